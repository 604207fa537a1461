import type { Contender } from "../search/contenders/contender.ts";
import { type RaceResult, type Rounds, race } from "../search/race.ts";
import type { Scene } from "../search/scenes/scene.ts";
import { count, figure, ratio, startTable } from "../table.ts";
import { boxIntersect, flatbush } from "./contenders/box-indexes.ts";
import { box2d } from "./contenders/box2d.ts";
import { caromFinder, caromSwept, caromWorld } from "./contenders/carom.ts";
import { check2d } from "./contenders/check2d.ts";
import { rapier } from "./contenders/rapier.ts";
import { boxes, circles, mixed } from "./scenes/crowds.ts";
import type { Shapes } from "./scenes/scene.ts";

const INDEXES = [flatbush, boxIntersect];
const ENGINES = [check2d, rapier, box2d];
const PEERS = [...INDEXES, ...ENGINES];
const ROUNDS = { warmUp: 6, timed: 15 };
/** An engine that is further from Carom's pairs than this share of them, and a few, is not doing the same job. */
const MOST_WRONG = { share: 0.02, few: 3 };

export interface Heat {
  readonly name: string;
  readonly build: (size: number) => Scene<Shapes>;
  /** Carom is the first, and its default tick the second. */
  readonly contenders: readonly Contender<Shapes>[];
}

export const HEATS: readonly Heat[] = [
  { name: "circles", build: circles, contenders: [caromWorld, caromSwept, ...ENGINES] },
  { name: "boxes", build: boxes, contenders: [caromFinder, caromSwept, ...PEERS] },
  { name: "turned", build: mixed, contenders: [caromWorld, caromSwept, ...ENGINES] },
  {
    name: "spinning",
    build: (size) => mixed(size, { spinning: true }),
    contenders: [caromWorld, caromSwept, ...ENGINES],
  },
];

export function reportShapes(size: number): void {
  const header = ["Scene", "Contacts", "Carom", ...PEERS.map(({ name }) => name), "Ratio", "Default tick", "Its ratio"];
  const printRow = startTable("shapes", `${count(size)} shapes; median milliseconds a tick.`, header, HEATS.length);
  const errorRows = HEATS.map((heat) => {
    const { contacts, finishes } = runHeat(heat, size, ROUNDS);
    const [own, swept, ...peers] = finishes;
    const times = PEERS.map((peer) => peers.find(({ contender }) => contender === peer)?.time);
    const best = Math.min(...peers.map(({ time }) => time));
    const figures = [own.time, ...times].map((time) => (time ? figure(time) : "-"));
    printRow([
      heat.name,
      count(contacts),
      ...figures,
      ratio(best / own.time),
      figure(swept.time),
      ratio(best / swept.time),
    ]);
    const engines = peers.filter(({ contender }) => contender.engine);
    return [heat.name, ...engines.map(({ missed, extra }) => `${count(missed)} / ${count(extra)}`)];
  });
  console.log("\nRatio: the fastest peer's time over Carom's.");

  const caption = "Pairs missed / pairs too many. The indexes found exactly Carom's pairs in every round.";
  const printErrors = startTable("shape-differences", caption, ["Scene", ...ENGINES.map(({ name }) => name)]);
  for (const row of errorRows) printErrors(row);
}

export function runHeat({ name, build, contenders }: Heat, size: number, rounds: Rounds): RaceResult<Shapes> {
  const result = race(build(size), contenders, rounds);
  for (const { contender, missed, extra } of result.finishes) {
    if (missed + extra <= MOST_WRONG.share * result.contacts + MOST_WRONG.few) continue;
    throw new Error(
      `${name}: of Carom's ${result.contacts} pairs, ${contender.name} missed ${missed}, and had ${extra} too many.`,
    );
  }
  return result;
}
