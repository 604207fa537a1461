import { count, figure, ratio, startTable } from "../table.ts";
import { box2d } from "./contenders/box2d.ts";
import { carom, sleepyCarom } from "./contenders/carom.ts";
import { rapier } from "./contenders/rapier.ts";
import { race } from "./race.ts";
import { stack } from "./scenes/heaps.ts";
import { PHYSICS_SCENES } from "./scenes/recipes.ts";
import type { SceneRecipe } from "./scenes/scene.ts";

const CONTENDERS = [carom, box2d, rapier];
const TIMED = 120;

export function reportPhysics(recipes: readonly SceneRecipe[], size: number): void {
  // Code that has met only one world and one shape can be quicker than it would be in a game.
  for (const recipe of PHYSICS_SCENES) race(recipe.build(50), CONTENDERS, 1);

  const caption = "Physics; median milliseconds a tick, and in brackets the deepest overlap.";
  const names = CONTENDERS.map(({ name }) => name.padStart(12));
  const printRow = startTable("physics", caption, ["Scene", "Bodies", ...names, "Ratio", "Garbage"], recipes.length);
  for (const recipe of recipes) {
    const scene = recipe.build(size);
    const [own, ...peers] = race(scene, CONTENDERS, TIMED);
    printRow([
      recipe.name,
      count(scene.bodies.length),
      ...[own, ...peers].map(({ time, overlap }) => `${figure(time)} (${(100 * overlap).toFixed(0)}%)`),
      ratio(Math.min(...peers.map(({ time }) => time)) / own.time),
      `${(own.garbage / 1000).toFixed(0)} kB`,
    ]);
  }
  console.log("\nRatio: the faster peer's time over Carom's. Garbage: what Carom allocates in a tick.");
}

export function reportSleep(size: number): void {
  const header = ["Bodies", "Awake", "Asleep", "Share"];
  const printRow = startTable("sleep", "Stacks that have settled; median milliseconds a tick.", header);
  const [awake, asleep] = race(stack(size), [carom, sleepyCarom], TIMED).map(({ time }) => time);
  printRow([count(size), figure(awake), figure(asleep), `${Math.round((100 * asleep) / awake)}%`]);
}
