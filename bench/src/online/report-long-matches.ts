// What a host holds after an hour of inputs that never rest, and how long its worst moments take.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { button, defineGame, encodeReplay, point, stick } from "carom";
import { createHost } from "carom/net";
import { hostRules } from "../../../packages/net/src/rules.ts";
import { INPUT, PING } from "../../../packages/net/src/wire/header.ts";
import { writeRequest } from "../../../packages/net/src/wire/to-host.ts";
import { dice } from "../dice.ts";
import { figure, startTable } from "../table.ts";
import { type BenchMatch, HOCKEY } from "./matches.ts";

const TICKS = 60 * 3600;
const AREA = { x: 0, y: 0, width: 1280, height: 720 };

/** Rules that do nothing, and hands that tremble. */
function restless(players: number, isDeclared: boolean): BenchMatch {
  const random = dice(players);
  const input = { move: stick(), aim: point(AREA), fire: button() };
  const sweep = (tick: number, reach: number): number => Math.round(reach * Math.sin(tick) + 4 * random() - 2) + 0;
  const sample = (seat: number, tick: number): unknown => ({
    move: { x: sweep(tick / 19 + seat, 20) / 32, y: sweep(tick / 23, 20) / 32 },
    aim: { x: 640 + sweep(tick / 47 + seat, 500), y: 360 + sweep(tick / 31, 300) },
    fire: { held: random() < 0.5, pressed: random() < 0.1 },
  });
  return {
    name: isDeclared ? "a stick, a point and a button" : "the same, as undeclared JSON",
    game: defineGame({ name: "restless", components: [], systems: [], players, ...(isDeclared && { input }) }),
    rules: { capacity: 1, ...(!isDeclared && { idle: sample(0, 0) }) },
    input: sample,
  } as BenchMatch;
}

export function reportLongMatches(): void {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const header = ["Input".padEnd(30), "Players", "Memory", "Replay", "Longest tick", "Ending"];
  const printRow = startTable("long-matches", "A host after an hour; times in milliseconds.", header);
  const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;
  const settledBytes = (): number => {
    // The physics kernel holds on to the last world that it ran.
    play(HOCKEY, 100, () => 0);
    // Buffers are freed by the collection after the one that finds them dead.
    for (const _ of [0, 1]) collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  for (const match of [HOCKEY, restless(4, true), restless(4, false), restless(32, true)]) {
    play(match, 10_000, () => 0);
    const { bytes, file, longest, ending } = play(match, TICKS, settledBytes);
    const cells = [megabytes(bytes - settledBytes()), megabytes(file), figure(longest), figure(ending)];
    printRow([match.name, String(match.game.players), ...cells]);
  }
}

function play(
  { game, rules, input }: BenchMatch,
  ticks: number,
  measure: () => number,
): Record<"bytes" | "file" | "longest" | "ending", number> {
  const host = createHost(game, { ...rules, send(): void {} });
  const coding = hostRules("bench", game, rules);
  const seats = Array.from({ length: game.players }, () => host.join());
  let longest = 0;
  host.update(0);
  for (let tick = 0; tick < ticks; tick++) {
    for (const seat of seats) {
      const from = { seat, visit: seat };
      host.receive(seat, writeRequest(from, { kind: INPUT, tick, input: input(seat, tick) }, coding));
      if (tick % 6 === 0) host.receive(seat, writeRequest(from, { kind: PING, id: 0, heardTick: tick }, coding));
    }
    const start = performance.now();
    host.update(((tick + 1) * 1000) / game.tickRate);
    longest = Math.max(longest, performance.now() - start);
  }
  const bytes = measure();
  const start = performance.now();
  const file = encodeReplay(host.replay()).length;
  return { bytes, file, longest, ending: performance.now() - start };
}
