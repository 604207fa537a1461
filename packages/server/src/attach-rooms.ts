import { createServer, type Server as HttpServer } from "node:http";
import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { badInput, checkName, checkOptions, checkWhole } from "../../core/src/internal.ts";
import { MAX_MESSAGE_BYTES } from "../../net/src/internal.ts";
import { Allowances } from "./allowances.ts";
import { crashLog } from "./crash-log.ts";
import { openDirectory } from "./directory.ts";
import { openFrontDoor } from "./front-door.ts";
import { DEFAULT_MAX_ROOMS, DEFAULT_REQUESTS_PER_MINUTE } from "./limits.ts";
import { Reception } from "./reception.ts";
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
  /** New rooms and wrong codes, from one address: 120 by default. As many sockets may be open at once. */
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
  const allowances = new Allowances(requestsPerMinute, proxies);
  const reception = new Reception(allowances, maxRooms);
  const listing = { address: publicAddress as string, maxRooms, codes: () => [...reception.rooms.keys()] };
  if (redis !== undefined) reception.directory = await openDirectory(redis, listing);
  isAttached = true;

  const inner = createServer();
  // Rooms watch their own connections. Colyseus's pings would give up on one that is only slow.
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, pingInterval: 0 });
  const colyseus = new Server({
    // Named, as Colyseus would otherwise take a Redis from the environment.
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    publicAddress,
    transport: transport.attachToServer(inner),
    greet: false,
    gracefullyShutdown: false,
  });
  const services: Services = {
    onOpen(code, room): () => void {
      reception.rooms.set(code, room);
      return () => {
        reception.rooms.delete(code);
        reception.directory?.remove(code);
      };
    },
    onCrash: crashLog(saveIn),
  };
  let stopping: Promise<void> | undefined;

  function define(classes: readonly GameRoom[]): void {
    checkRooms(classes);
    for (const room of classes) matchMaker.defineRoomType(room.roomType, room, services as never);
  }

  async function stop(): Promise<void> {
    reception.isStopping = true;
    await Promise.all([colyseus.gracefullyShutdown(false), reception.directory?.close()]);
    for (const type of Object.keys(matchMaker.getAllHandlers())) matchMaker.removeRoomType(type);
    closeDoor();
    isAttached = false;
  }

  define(rooms);
  await colyseus.serverless();
  const prefix = /\/.*/.exec(publicAddress ?? "")?.[0] ?? "";
  const closeDoor = openFrontDoor(server, { colyseus: inner, reception, allowances, prefix });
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
