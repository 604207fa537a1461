// The server whose rooms are counted: a process of its own, which answers each message with how it has been doing.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { attachRooms, rollbackRoom } from "carom/server";
import { bytesInUse } from "../bytes-in-use.ts";
import { MATCHES } from "./matches.ts";

export interface Reading {
  /** Of one core, by all of the process's threads. */
  readonly load: number;
  /** In milliseconds: the 99th percentile of how long a timer had to wait. */
  readonly lateness: number;
  /** Of heap and buffers, after a collection. */
  readonly bytes: number;
}

async function read(milliseconds: number): Promise<Reading> {
  const delays = monitorEventLoopDelay({ resolution: 2 });
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  delays.enable();
  await setTimeout(milliseconds);
  delays.disable();
  const { user, system } = process.cpuUsage(cpu);
  const load = (user + system) / 1000 / (performance.now() - start);
  globalThis.gc?.();
  return { load, lateness: delays.percentile(99) / 1e6, bytes: bytesInUse() };
}

const server = createServer();
const rooms = MATCHES.map(({ game, rules }) => rollbackRoom(game, rules));
await attachRooms(server, rooms, { maxRooms: 10_000, requestsPerMinute: 100_000 });
await once(server.listen(0, "127.0.0.1"), "listening");
process.on("message", async (milliseconds: number) => process.send?.(await read(milliseconds)));
process.on("disconnect", () => process.exit());
process.send?.((server.address() as AddressInfo).port);
