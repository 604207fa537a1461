import { createServer, type Server as HttpServer } from "node:http";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { badInput, checkName, checkOptions, checkWhole } from "../../core/src/internal.ts";
import { Allowances } from "./allowances.ts";
import { crashLog } from "./crash-log.ts";
import { openFrontDoor } from "./front-door.ts";
import { DEFAULT_MAX_ROOMS, DEFAULT_REQUESTS_PER_MINUTE, MAX_MESSAGE_BYTES } from "./limits.ts";
import { answers, connectRedis } from "./redis.ts";
import type { GameRoom } from "./room/custom-room.ts";
import type { Services } from "./room/match-room.ts";

/** What `attachRooms` takes besides the server and the rooms. */
export interface RoomsOptions {
  /** Such as `redis://localhost:6379`. Processes with the same one share their rooms. */
  readonly redis?: string;
  /** With `redis`, and only then: where players reach this very process, such as `play.example.org/a` or `localhost:2567`. */
  readonly publicAddress?: string;
  /** In this process: 500 by default. */
  readonly maxRooms?: number;
  /** From one address: 120 by default. Joining takes two. Half as many sockets may be open at once. */
  readonly requestsPerMinute?: number;
  /** How many reverse proxies stand before it, so that it can tell addresses from `X-Forwarded-For`: 0 by default. */
  readonly proxies?: number;
  /** Where the replay of a match that threw is kept: `.carom` by default. */
  readonly saveIn?: string;
}

/** The rooms on a server. */
export interface Rooms {
  /** New rooms are of these classes from now on. Open ones play on. */
  define(rooms: readonly GameRoom[]): void;
  /** Tells every player, sends them their replays, and closes the rooms. The HTTP server is yours to close. */
  stop(): Promise<void>;
}

const KEYS = ["redis", "publicAddress", "maxRooms", "requestsPerMinute", "proxies", "saveIn"];
/** Colyseus keeps its matchmaker in module variables. */
let isAttached = false;

/**
 * Serves rooms, and a health check at `/health`, from an HTTP server. All other requests go to the listeners that it
 * has now. A process can have one of these at a time.
 */
export async function attachRooms(
  server: HttpServer,
  rooms: readonly GameRoom[],
  options: RoomsOptions = {},
): Promise<Rooms> {
  if (typeof server?.listeners !== "function") throw badInput("attachRooms", "an HTTP server", server);
  checkRooms(rooms);
  checkRoomsOptions("attachRooms", options);
  const { redis, publicAddress, maxRooms = DEFAULT_MAX_ROOMS, proxies = 0, saveIn = ".carom" } = options;
  const { requestsPerMinute = DEFAULT_REQUESTS_PER_MINUTE } = options;
  if (isAttached) throw new Error("attachRooms: expected one call in a process, got a second. Stop the first.");
  const shared = redis === undefined ? {} : await connectRedis(redis);
  isAttached = true;

  // Colyseus reads `WebSocket.OPEN` when a player reconnects, and Node 20 has no such global.
  globalThis.WebSocket ??= WebSocket as never;
  const inner = createServer();
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }).attachToServer(inner);
  const colyseus = new Server({ ...shared, publicAddress, transport, greet: false, gracefullyShutdown: false });
  const services: Services = { hasSpace: () => matchMaker.stats.local.roomCount < maxRooms, onCrash: crashLog(saveIn) };
  let stopping: Promise<void> | undefined;

  function define(classes: readonly GameRoom[]): void {
    checkRooms(classes);
    for (const room of classes) matchMaker.defineRoomType(room.roomType, room, services as never);
  }

  async function trouble(): Promise<string | undefined> {
    if (stopping) return "stopping";
    return (await answers(matchMaker.presence)) ? undefined : "Redis does not answer";
  }

  async function stop(): Promise<void> {
    await colyseus.gracefullyShutdown(false);
    // The transport stops its timer on this.
    inner.emit("close");
    for (const type of Object.keys(matchMaker.getAllHandlers())) matchMaker.removeRoomType(type);
    closeDoor();
    isAttached = false;
  }

  define(rooms);
  await colyseus.serverless();
  const allowances = new Allowances(requestsPerMinute, proxies);
  const closeDoor = openFrontDoor(server, { colyseus: inner, allowances, trouble });
  return { define, stop: () => (stopping ??= stop()) };
}

export function isGameRoom(value: unknown): value is GameRoom {
  return typeof value === "function" && typeof (value as GameRoom).roomType === "string";
}

export function checkRoomsOptions(caller: string, options: RoomsOptions): void {
  checkOptions(caller, options, KEYS);
  const { redis, publicAddress, maxRooms, requestsPerMinute, proxies, saveIn } = options;
  if (maxRooms !== undefined) checkWhole(`${caller}: maxRooms`, maxRooms, 1, 1_000_000);
  if (requestsPerMinute !== undefined) checkWhole(`${caller}: requestsPerMinute`, requestsPerMinute, 2, 1_000_000);
  if (proxies !== undefined) checkWhole(`${caller}: proxies`, proxies, 0, 10);
  if (saveIn !== undefined) checkName(`${caller}: saveIn`, saveIn);
  if (redis !== undefined) checkName(`${caller}: publicAddress, which redis needs`, publicAddress);
  else if (publicAddress !== undefined) throw badInput(`${caller}: publicAddress`, "none without redis", publicAddress);
}

function checkRooms(rooms: readonly GameRoom[]): void {
  if (!Array.isArray(rooms) || rooms.length === 0 || !rooms.every(isGameRoom)) {
    throw badInput("attachRooms: rooms", "a list of one or more, from rollbackRoom or customRoom", rooms);
  }
  const types = rooms.map(({ roomType }) => roomType);
  const twice = types.find((type, index) => types.indexOf(type) !== index);
  if (twice) throw new TypeError(`attachRooms: rooms: expected each game once, got ${twice} twice.`);
}
