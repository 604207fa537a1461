import { createWorld, defineGame, step } from "carom";
import { explore } from "carom/testing";
import { playersInput } from "../../../packages/testing/src/arbitraries/declared-input.ts";
import { Dealer } from "../../../packages/testing/src/draw.ts";
import { type Course, jumps, maze } from "../../../packages/testing/src/explore/fixtures/courses.ts";
import { dealInputs } from "../../../packages/testing/src/game/inputs.ts";
import { median } from "../median.ts";
import { count, startTable } from "../table.ts";
import { dungeon, gates, lander, safe, snake, trader } from "./unseen.ts";

const TICKS = 2_000_000;
const SEEDS = [1, 2, 3, 4, 5];
/** Random play begins again after so many ticks, which is enough for every goal. */
const RUN_TICKS = 5000;

const COURSES: Record<string, () => Course> = {
  "maze, by steps": () => maze(21, false),
  "maze, as a body": () => maze(21, true),
  "fifteen jumps": () => jumps(15, "ends"),
  "jumps, with restarts": () => jumps(15, "restarts"),
  ...{ safe, gates, lander, dungeon, snake, trader },
};

export function reportExploring(): void {
  const header = [
    "Game",
    "Found",
    "Ticks, median",
    "Most",
    "The way",
    "Random play finds",
    "Its ticks",
    "Time in ticks",
  ];
  const row = startTable(
    "exploring",
    `Ticks to a goal, from ${SEEDS.length} seeds.`,
    header,
    Object.keys(COURSES).length,
  );
  for (const [name, make] of Object.entries(COURSES)) {
    const course = make();
    const found = SEEDS.map((seed) => explore(course.game, { goal: course.goal, seed, ticks: TICKS }));
    const [ticks, byChance] = [
      found.map(({ foundAfter }) => foundAfter),
      SEEDS.map((seed) => playAtRandom(course, seed)),
    ];
    const ways = found.flatMap(({ replay }) => replay?.inputs.length ?? []);
    const successes = (all: (number | undefined)[]): string =>
      `${all.filter((each) => each !== undefined).length} of ${all.length}`;
    const shown = (pick: (all: number[]) => number, all: (number | undefined)[]): string => {
      const picked = pick(all.map((each) => each ?? Number.POSITIVE_INFINITY));
      return Number.isFinite(picked) ? count(Number(picked.toPrecision(2))) : "–";
    };
    row([
      ...[
        name,
        successes(ticks),
        shown(median, ticks),
        shown((all) => Math.max(...all), ticks),
        ways.length > 0 ? shown(median, ways) : "–",
      ],
      ...[successes(byChance), shown(median, byChance), `${Math.round(100 * shareInTicks(course))}%`],
    ]);
  }
}

function playAtRandom({ game, goal }: Course, seed: number): number | undefined {
  const [dealer, inputs] = [new Dealer(seed), playersInput(game)];
  for (let played = 0; played < TICKS; played += RUN_TICKS) {
    const world = createWorld(game, { seed });
    for (const { value_ } of dealInputs(dealer, inputs, RUN_TICKS, played)) {
      step(world, value_);
      if (goal(world)) return played + world.tick;
    }
  }
  return undefined;
}

/** The time in the game's systems, less the clock's own, and in what `step` does around them, over that of a whole exploration. */
function shareInTicks({ game }: Course): number {
  const settings = { goal: (): boolean => false, seed: 1, ticks: 300_000 };
  let [began, inTicks, empty] = [0, 0, 0];
  const start = (): void => {
    const first = performance.now();
    began = performance.now();
    empty += began - first;
  };
  const stop = (): void => {
    inTicks += performance.now() - began;
  };
  explore(defineGame({ ...game, systems: [start, ...game.systems, stop] }), settings);
  const bare = defineGame({ ...game, systems: [] });
  const [world, [{ value_ }]] = [createWorld(bare), dealInputs(new Dealer(1), playersInput(game), 1, 0)];
  const around = timed(() => {
    while (world.tick < settings.ticks) step(world, value_);
  });
  return (inTicks - empty + around) / timed(() => explore(game, settings));
}

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
