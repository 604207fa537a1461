import { Client, type Room } from "@colyseus/sdk";
import { type Hello, roomTypeOf } from "../../net/src/internal.ts";
import { NO_ANSWER, whyNotJoined } from "./refusals.ts";

const PATIENCE_MS = 15_000;

/** Makes a room, or joins the one with that code: with a token, in the seat that is being held. */
export async function enter(server: string, hello: Hello, code?: string, token?: string): Promise<Room> {
  const client = new Client(server);
  const afresh = (): Promise<Room> =>
    code === undefined ? client.create(roomTypeOf(hello.game), hello) : client.joinById(code, hello);
  const joining = token === undefined ? afresh() : client.reconnect(token).catch(afresh);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(NO_ANSWER));
      joining.then((late) => late.leave()).catch(() => {});
    }, PATIENCE_MS);
    joining
      .then(resolve, (cause) => reject(new Error(whyNotJoined(cause), { cause })))
      .finally(() => clearTimeout(timer));
  });
}
