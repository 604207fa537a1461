// How many rooms one core holds on time. Rooms are added, with real sockets, until the server falls behind.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { count, figure, startTable } from "../table.ts";
import { type Bot, joinBot } from "./bot.ts";
import { type BenchMatch, MATCHES } from "./matches.ts";
import type { Reading } from "./server-process.ts";

const FIRST_ROOMS = 4;
const GROWTH = 1.25;
const [SETTLE_MS, READ_MS] = [1000, 2500];
const PLAYERS_ON_PAPER = 100_000;

interface Held extends Reading {
  readonly rooms: number;
  /** A second, for one player. */
  readonly traffic: number;
}

export async function reportRooms(): Promise<void> {
  const header = ["Game".padEnd(16), "Players", "Rooms", "Of a core", "Late by", "Memory a room", "Traffic a player"];
  const printRow = startTable("rooms", "The most rooms that one process ran on time.", header);
  const onPaper: string[][] = [];
  for (const match of MATCHES) {
    const { rooms, load, lateness, bytes, traffic } = await mostHeld(match);
    const { players } = match.game;
    const cells = [`${Math.round(100 * load)}%`, `${figure(lateness)} ms`, `${count(Math.round(bytes / 1e3))} kB`];
    printRow([match.name, String(players), count(rooms), ...cells, `${figure(traffic / 1e3)} kB/s`]);
    const needed = PLAYERS_ON_PAPER / players;
    const totals = [`${figure((needed * bytes) / 1e9)} GB`, `${figure((8 * PLAYERS_ON_PAPER * traffic) / 1e9)} Gbit/s`];
    onPaper.push([match.name, count(needed), count(Math.ceil(needed / rooms)), ...totals]);
  }
  const paper = ["Game".padEnd(16), "Rooms", "Cores", "Memory", "Traffic"];
  const printPaper = startTable("on-paper", `For ${count(PLAYERS_ON_PAPER)} players.`, paper);
  for (const cells of onPaper) printPaper(cells);
}

async function mostHeld(match: BenchMatch): Promise<Held> {
  const child = fork(new URL("server-process.ts", import.meta.url), { execArgv: [...process.execArgv, "--expose-gc"] });
  const bots: Bot[] = [];
  try {
    const [port] = await once(child, "message");
    const read = async (milliseconds: number): Promise<Reading> => {
      child.send(milliseconds);
      return (await once(child, "message"))[0];
    };
    const { players } = match.game;
    let [first, held]: (Held | undefined)[] = [];
    for (let rooms = FIRST_ROOMS, misses = 0; misses < 2; ) {
      while (bots.length < rooms * players) bots.push(...(await fillRoom(`http://127.0.0.1:${port}`, match)));
      await setTimeout(SETTLE_MS);
      const [before, start] = [totalsOf(bots), performance.now()];
      const reading = await read(READ_MS);
      const [after, seconds] = [totalsOf(bots), (performance.now() - start) / 1000];
      const pace = (after.ticks - before.ticks) / bots.length / seconds / match.game.tickRate;
      // A second try, as another process may have had the core.
      const isOnTime = pace > 0.95 && reading.load <= 1 && reading.lateness <= 1000 / match.game.tickRate;
      misses = isOnTime ? 0 : misses + 1;
      if (!isOnTime) continue;
      held = { ...reading, rooms, traffic: (after.bytes - before.bytes) / bots.length / seconds };
      first ??= held;
      rooms = Math.ceil(rooms * GROWTH);
    }
    if (!first || !held || first === held) throw new Error(`${match.name}: the machine is too busy to measure rooms.`);
    return { ...held, bytes: (held.bytes - first.bytes) / (held.rooms - first.rooms) };
  } finally {
    for (const { party } of bots) party.leave();
    await setTimeout(SETTLE_MS);
    child.disconnect();
  }
}

async function fillRoom(server: string, match: BenchMatch): Promise<Bot[]> {
  const bots = [await joinBot(server, match)];
  while (bots.length < match.game.players) bots.push(await joinBot(server, match, bots[0].party.code));
  for (const { party } of bots) party.setReady(true);
  return bots;
}

function totalsOf(bots: readonly Bot[]): { ticks: number; bytes: number } {
  const ended = bots.find(({ party }) => party.ended !== undefined || party.lobby.phase === "over");
  if (ended) throw new Error(`A match ended while it was measured. ${ended.party.ended ?? ""}`);
  return {
    ticks: bots.reduce((total, { tick }) => total + tick, 0),
    bytes: bots.reduce((total, { bytes }) => total + bytes, 0),
  };
}
