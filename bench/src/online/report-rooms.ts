// How many rooms one core holds on time. Rooms are added, with real sockets, until the server falls behind.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { count, figure, startTable } from "../table.ts";
import { type Bot, joinBot } from "./bot.ts";
import { type BenchMatch, MATCHES } from "./matches.ts";
import type { Reading } from "./server-process.ts";

const FIRST_ROOMS = 4;
/** Rooms are added by the first of these, and by the second once the core is nearly full. */
const [GROWTH, LAST_GROWTH, NEARLY_FULL] = [1.25, 1.04, 0.9];
/** A room sends each tick by itself, and on a busy server up to four together. A timer's jitter adds a little to each. */
const [ALONE, TOGETHER] = [1.3, 4.3];
const [SETTLE_MS, READ_MS] = [3000, 2500];
const PLAYERS_ON_PAPER = 100_000;

interface Held extends Reading {
  readonly rooms: number;
  /** A second, for one player. */
  readonly traffic: number;
  readonly ticksAMessage: number;
}

export async function reportRooms(): Promise<void> {
  const header = [
    "Game".padEnd(16),
    "Players",
    "Rooms",
    "Ticks a message",
    "Of a core",
    "Late by",
    "Memory a room",
    "Traffic a player",
  ];
  const printRow = startTable("rooms", "The most rooms that one process ran on time.", header);
  const onPaper: string[][] = [];
  for (const match of MATCHES) {
    const { players } = match.game;
    const held = await mostHeld(match);
    for (const { rooms, ticksAMessage, load, lateness, bytes, traffic } of held) {
      const cells = [`${Math.round(100 * load)}%`, `${figure(lateness)} ms`, `${count(Math.round(bytes / 1e3))} kB`];
      printRow([
        match.name,
        String(players),
        count(rooms),
        ticksAMessage.toFixed(1),
        ...cells,
        `${figure(traffic / 1e3)} kB/s`,
      ]);
    }
    const [, { rooms, bytes, traffic }] = held;
    const needed = PLAYERS_ON_PAPER / players;
    const totals = [`${figure((needed * bytes) / 1e9)} GB`, `${figure((8 * PLAYERS_ON_PAPER * traffic) / 1e9)} Gbit/s`];
    onPaper.push([match.name, count(needed), count(Math.ceil(needed / rooms)), ...totals]);
  }
  const paper = ["Game".padEnd(16), "Rooms", "Cores", "Memory", "Traffic"];
  const printPaper = startTable("on-paper", `For ${count(PLAYERS_ON_PAPER)} players.`, paper);
  for (const cells of onPaper) printPaper(cells);
}

/** With each tick sent by itself, and at all. */
async function mostHeld(match: BenchMatch): Promise<Held[]> {
  const child = fork(new URL("server-process.ts", import.meta.url), { execArgv: [...process.execArgv, "--expose-gc"] });
  const bots: Bot[] = [];
  try {
    const [port] = await once(child, "message");
    const read = async (milliseconds: number): Promise<Reading> => {
      child.send(milliseconds);
      return (await once(child, "message"))[0];
    };
    const { players } = match.game;
    let [first, prompt, held]: (Held | undefined)[] = [];
    for (let rooms = FIRST_ROOMS, misses = 0; misses < 2; ) {
      while (bots.length < rooms * players) bots.push(...(await fillRoom(`http://127.0.0.1:${port}`, match)));
      await setTimeout(SETTLE_MS);
      const [before, start] = [totalsOf(bots), performance.now()];
      const reading = await read(READ_MS);
      const [after, seconds] = [totalsOf(bots), (performance.now() - start) / 1000];
      const pace = (after.ticks - before.ticks) / bots.length / seconds / match.game.tickRate;
      const ticksAMessage = (after.ticks - before.ticks) / (after.messages - before.messages);
      // A second try, as another process may have had the core.
      const isOnTime =
        pace > 0.95 && ticksAMessage <= TOGETHER && reading.load <= 1 && reading.lateness <= 1000 / match.game.tickRate;
      misses = isOnTime ? 0 : misses + 1;
      if (!isOnTime) continue;
      held = { ...reading, rooms, ticksAMessage, traffic: (after.bytes - before.bytes) / bots.length / seconds };
      first ??= held;
      if (ticksAMessage <= ALONE) prompt = held;
      rooms = Math.ceil(rooms * (reading.load < NEARLY_FULL ? GROWTH : LAST_GROWTH));
    }
    if (!first || !prompt || !held || first === held)
      throw new Error(`${match.name}: the machine is too busy to measure rooms.`);
    const bytes = (held.bytes - first.bytes) / (held.rooms - first.rooms);
    return [prompt, held].map((each) => ({ ...each, bytes }));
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

function totalsOf(bots: readonly Bot[]): { ticks: number; messages: number; bytes: number } {
  const ended = bots.find(({ party }) => party.ended !== undefined || party.lobby.phase === "over");
  if (ended) throw new Error(`A match ended while it was measured. ${ended.party.ended ?? ""}`);
  return {
    ticks: bots.reduce((total, { tick }) => total + tick, 0),
    messages: bots.reduce((total, { messages }) => total + messages, 0),
    bytes: bots.reduce((total, { bytes }) => total + bytes, 0),
  };
}
