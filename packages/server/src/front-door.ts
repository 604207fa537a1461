// Stands before an HTTP server. It answers the two calls that a game with codes needs, lets rooms' sockets through to
// Colyseus, and leaves every other request to whatever the server did before.
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { json } from "node:stream/consumers";
import { isRecord } from "../../core/src/internal.ts";
import { CODE_LENGTH, MAX_MESSAGE_BYTES } from "../../net/src/internal.ts";
import type { Allowances } from "./allowances.ts";
import { type Answer, type Reception, refusal, TOO_MANY } from "./reception.ts";

export interface FrontDoorOptions {
  /** A server that never listens, on which Colyseus takes its sockets. */
  readonly colyseus: Server;
  readonly reception: Reception;
  readonly allowances: Allowances;
  /** The path of the public address, which a proxy may leave on. */
  readonly prefix: string;
}

const MATCHMAKING = /^\/matchmake\/(create|joinById)\/([\w-]+)(\?|$)/;
const ROOM_SOCKET = new RegExp(`^(/[\\w.-]+)+/[0-9A-Z]{${CODE_LENGTH}}\\?[\\w=&%.-]*$`);

/** Returns a function that takes it away again. */
export function openFrontDoor(
  server: Server,
  { colyseus, reception, allowances, prefix }: FrontDoorOptions,
): () => void {
  const others = server.listeners("request") as RequestListener[];

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const { url = "", method } = request;
    const [, call, name] = MATCHMAKING.exec(url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : url) ?? [];
    if (url === "/health") void trouble().then((reason) => sendText(response, reason ? 503 : 200, reason ?? "ok"));
    else if (call && method === "OPTIONS") sendJson(request, response, { status: 200, body: {} });
    else if (call && method === "POST") {
      void matchmake(request, call, name)
        .catch(failure)
        .then((answer) => sendJson(request, response, answer));
    } else if (others.length === 0) sendText(response, 404, "Not found.");
    else for (const listener of others) listener.call(server, request, response);
  }

  async function trouble(): Promise<string | undefined> {
    if (reception.isStopping) return "stopping";
    return (await reception.directory?.answers()) === false ? "Redis does not answer" : undefined;
  }

  async function matchmake(request: IncomingMessage, call: string, name: string): Promise<Answer> {
    if (!(await allowances.allowsRequest(request))) return TOO_MANY;
    if (!(Number(request.headers["content-length"]) <= MAX_MESSAGE_BYTES)) {
      return refusal(413, `Expected at most ${MAX_MESSAGE_BYTES} bytes.`);
    }
    const hello = await json(request).catch(() => undefined);
    if (!isRecord(hello)) return refusal(400, "Expected a JSON object.");
    return call === "create" ? reception.create(request, name, hello) : reception.join(request, name, hello);
  }

  async function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const isOurs = ROOM_SOCKET.test(request.url ?? "");
    if (isOurs && (await allowances.allowsSocket(request))) colyseus.emit("upgrade", request, socket, head);
    else if (isOurs || server.listenerCount("upgrade") === 1) socket.destroy();
  }

  server.removeAllListeners("request").on("request", onRequest).on("upgrade", onUpgrade);
  return () => {
    server.off("request", onRequest).off("upgrade", onUpgrade);
    for (const listener of others) server.on("request", listener);
  };
}

/** No request may end the process. */
function failure(error: unknown): Answer {
  console.error(error);
  return refusal(500, "The server met an error. Try again later.");
}

/** The page may be on another site. No cookie counts for anything here, so that is safe. */
function sendJson({ headers }: IncomingMessage, response: ServerResponse, { status, body }: Answer): void {
  response.writeHead(status, {
    "Access-Control-Allow-Origin": headers.origin ?? "*",
    "Access-Control-Allow-Credentials": "true",
    "Access-Control-Allow-Headers": "Content-Type",
    "Content-Type": "application/json",
  });
  response.end(JSON.stringify(body));
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain", "Cache-Control": "no-store" }).end(`${text}\n`);
}
