import { bytesInUse } from "../bytes-in-use.ts";
import { median } from "../median.ts";
import { type Contender, type Places, placesOf } from "./contenders/contender.ts";
import { deepestOverlap, firstEscaped, widestJointGap } from "./overlap.ts";
import type { Scene } from "./scenes/scene.ts";

export interface Finish {
  readonly contender: Contender;
  /** Of a tick in each timed turn, in milliseconds. */
  readonly times: readonly number[];
  /** Their median. */
  readonly time: number;
  /** The median of the bytes that they put on JavaScript's heap. */
  readonly garbage: number;
  /** The worst after any of them. */
  readonly overlap: number;
  readonly jointGap: number;
  /** How far a body went in one of them, on average. */
  readonly speed: number;
  /** After the last. */
  readonly places: Places;
}

/**
 * The contenders take turns, with a different one first each time. Throws if a body escapes. Carom's solver caches one
 * world at a time, so a race must have no more than one Carom.
 */
export function race(scene: Scene, contenders: readonly Contender[], timed: number): Finish[] {
  const { warmUp, batch = 1 } = scene;
  const runners = contenders.map((contender) => ({
    contender,
    simulation: contender.prepare(scene),
    places: placesOf(scene),
    times: [] as number[],
    garbage: [] as number[],
    overlap: 0,
    jointGap: 0,
    travel: 0,
  }));
  const before = placesOf(scene);
  try {
    for (let round = 0; round < warmUp + timed; round++) {
      scene.level?.script.advance();
      for (let turn = 0; turn < runners.length; turn++) {
        const runner = runners[(turn + round) % runners.length];
        const { contender, simulation, places } = runner;
        const bytes = bytesInUse();
        const start = performance.now();
        for (let tick = 0; tick < batch; tick++) simulation.tick();
        const time = (performance.now() - start) / batch;
        const allocated = (bytesInUse() - bytes) / batch;
        if (round < warmUp - 1) continue;
        before.x.set(places.x);
        before.y.set(places.y);
        simulation.read(places);
        checkInside(contender, scene, places);
        if (round < warmUp) continue;
        runner.times.push(time);
        // A tick in which the collector ran says nothing of what was allocated.
        if (allocated >= 0) runner.garbage.push(allocated);
        runner.overlap = Math.max(runner.overlap, deepestOverlap(scene, places, (round + 1) * batch));
        runner.jointGap = Math.max(runner.jointGap, widestJointGap(scene, places));
        runner.travel += meanDistance(before, places);
      }
    }
  } finally {
    for (const { simulation } of runners) simulation.free?.();
  }
  return runners.map(({ contender, times, garbage, overlap, jointGap, travel, places }) => ({
    contender,
    times,
    time: median(times),
    garbage: median(garbage),
    overlap,
    jointGap,
    speed: travel / (timed * batch),
    places,
  }));
}

function checkInside({ name }: Contender, scene: Scene, places: Places): void {
  const body = firstEscaped(scene, places);
  if (body >= 0) throw new Error(`${name} let body ${body} through a wall, to (${places.x[body]}, ${places.y[body]}).`);
}

function meanDistance(from: Places, to: Places): number {
  return from.x.reduce((sum, x, i) => sum + Math.hypot(to.x[i] - x, to.y[i] - from.y[i]), 0) / from.x.length;
}
