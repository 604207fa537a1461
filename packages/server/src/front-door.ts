// Stands between an HTTP server and Colyseus. It lets through only the three calls that a game with codes needs,
// within each address's allowance, and leaves every other request to whatever the server did before.
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { CODE_LENGTH } from "../../net/src/internal.ts";
import type { Allowances } from "./allowances.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";

export interface FrontDoorOptions {
  /** A server that never listens, on which Colyseus has its routes and its sockets. */
  readonly colyseus: Server;
  readonly allowances: Allowances;
  /** Why the server cannot take players, or `undefined` if it can. */
  readonly trouble: () => Promise<string | undefined>;
}

const MATCHMAKING = /^\/matchmake\/(create|joinById|reconnect)\/[\w-]+$/;
const ROOM_SOCKET = new RegExp(`^(/[\\w.-]+)+/[0-9A-Z]{${CODE_LENGTH}}\\?[\\w=&-]*$`);

/** Returns a function that takes it away again. */
export function openFrontDoor(server: Server, { colyseus, allowances, trouble }: FrontDoorOptions): () => void {
  const others = server.listeners("request") as RequestListener[];

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const { url = "", method } = request;
    if (url === "/health") void trouble().then((reason) => answer(response, reason ? 503 : 200, reason ?? "ok"));
    else if (MATCHMAKING.test(url) && (method === "POST" || method === "OPTIONS")) matchmake(request, response);
    else if (others.length === 0) answer(response, 404, "Not found.");
    else for (const listener of others) listener.call(server, request, response);
  }

  function matchmake(request: IncomingMessage, response: ServerResponse): void {
    const { origin, "content-length": length } = request.headers;
    const refusal = request.method === "POST" ? refusalOf(request) : undefined;
    if (refusal) {
      // The page may be on another site. No cookie counts for anything here, so that is safe.
      const cors = { "Access-Control-Allow-Origin": origin ?? "*", "Access-Control-Allow-Credentials": "true" };
      response.writeHead(refusal.code, { ...cors, "Content-Type": "application/json", Connection: "close" });
      response.end(JSON.stringify(refusal));
      return;
    }
    // Colyseus makes a URL of the other headers, and would throw on a bad one where nothing can catch it.
    const kept = { host: "localhost", "content-type": "application/json", "content-length": length ?? "0" };
    request.headers = origin === undefined ? kept : { ...kept, origin };
    colyseus.emit("request", request, response);
  }

  function refusalOf(request: IncomingMessage): { code: number; error: string } | undefined {
    if (!allowances.allowsRequest(request))
      return { code: 429, error: "Too many tries. Wait a minute, and try again." };
    if (Number(request.headers["content-length"]) <= MAX_MESSAGE_BYTES) return undefined;
    return { code: 413, error: `Expected at most ${MAX_MESSAGE_BYTES} bytes.` };
  }

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const isOurs = ROOM_SOCKET.test(request.url ?? "");
    if (isOurs && allowances.allowsSocket(request)) colyseus.emit("upgrade", request, socket, head);
    else if (isOurs || server.listenerCount("upgrade") === 1) socket.destroy();
  }

  server.removeAllListeners("request").on("request", onRequest).on("upgrade", onUpgrade);
  return () => {
    server.off("request", onRequest).off("upgrade", onUpgrade);
    for (const listener of others) server.on("request", listener);
  };
}

function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain", "Cache-Control": "no-store" }).end(`${text}\n`);
}
