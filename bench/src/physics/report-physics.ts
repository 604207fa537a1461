import { median } from "../median.ts";
import { count, figure, ratio, startTable } from "../table.ts";
import { box2d } from "./contenders/box2d.ts";
import { carom, sleepyCarom } from "./contenders/carom.ts";
import type { Contender } from "./contenders/contender.ts";
import { rapier } from "./contenders/rapier.ts";
import { type Finish, race } from "./race.ts";
import { collapse, rolling, stack } from "./scenes/heaps.ts";
import { pyramids } from "./scenes/pyramids.ts";
import { PHYSICS_SCENES } from "./scenes/recipes.ts";
import { rubble } from "./scenes/rubble.ts";
import type { SceneRecipe } from "./scenes/scene.ts";

const CONTENDERS = [carom, box2d, rapier];
const TIMED = 120;
const COLLAPSE = { ticks: 300, runs: 3 };
const SCALING = { scenes: { pyramids, rolling, rubble }, sizes: [1000, 5000, 50_000], ticks: 30 };

export function reportPhysics(recipes: readonly SceneRecipe[], size: number): void {
  warmUpCode(CONTENDERS);
  const caption =
    "Physics; median milliseconds a tick, and in brackets the deepest overlap and the widest gap at a joint.";
  const names = CONTENDERS.map(({ name }) => name.padStart(17));
  const printRow = startTable("physics", caption, ["Scene", "Bodies", ...names, "Ratio", "Garbage"], recipes.length);
  for (const recipe of recipes) {
    const scene = recipe.build(size);
    const [own, ...peers] = race(scene, CONTENDERS, TIMED);
    printRow([
      recipe.name,
      count(scene.bodies.length),
      ...[own, ...peers].map((finish) => summaryOf(finish, scene.hinges !== undefined)),
      ratio(Math.min(...peers.map(({ time }) => time)) / own.time),
      `${(own.garbage / 1000).toFixed(0)} kB`,
    ]);
  }
  console.log("\nRatio: the faster peer's time over Carom's. Garbage: what Carom allocates in a tick.");
}

export function reportCollapse(size: number): void {
  warmUpCode(CONTENDERS);
  const caption = `${count(size)} boxes in columns that topple; milliseconds a tick.`;
  const printRow = startTable("collapse", caption, ["Engine", "Median", "Worst", "Worst over median"]);
  for (const contender of CONTENDERS) {
    const runs = Array.from(
      { length: COLLAPSE.runs },
      () => race(collapse(size), [contender], COLLAPSE.ticks)[0].times,
    );
    // Every run does the same work in a given tick, so the quickest is the one that the machine disturbed least.
    const times = runs[0].map((_, tick) => Math.min(...runs.map((run) => run[tick])));
    const [usual, worst] = [median(times), Math.max(...times)];
    printRow([contender.name, figure(usual), figure(worst), ratio(worst / usual)]);
  }
}

export function reportBodies(): void {
  warmUpCode([carom]);
  const { scenes, sizes, ticks } = SCALING;
  const caption = "Carom's physics at each number of bodies; median microseconds a tick for each body.";
  const printRow = startTable("bodies", caption, ["Scene", ...sizes.map(count)]);
  for (const [name, build] of Object.entries(scenes)) {
    const costs = sizes.map((size) => {
      const scene = build(size);
      return (1000 * race(scene, [carom], ticks)[0].time) / scene.bodies.length;
    });
    printRow([name, ...costs.map(figure)]);
  }
}

export function reportSleep(size: number): void {
  const header = ["Bodies", "Awake", "Asleep", "Share"];
  const printRow = startTable("sleep", "Stacks that have settled; median milliseconds a tick.", header);
  const settled = { ...stack(size), warmUp: 400 };
  const [awake, asleep] = [carom, sleepyCarom].map((contender) => race(settled, [contender], TIMED)[0].time);
  printRow([count(size), figure(awake), figure(asleep), `${Math.round((100 * asleep) / awake)}%`]);
}

/** Code that has met only one world and one shape can be quicker than it would be in a game. */
function warmUpCode(contenders: readonly Contender[]): void {
  for (const recipe of PHYSICS_SCENES) race(recipe.build(50), contenders, 1);
}

function summaryOf({ time, overlap, jointGap }: Finish, hasJoints: boolean): string {
  const shares = hasJoints ? [overlap, jointGap] : [overlap];
  return `${figure(time)} (${shares.map((share) => `${(100 * share).toFixed(0)}%`).join(", ")})`;
}
