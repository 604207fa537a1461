import { queryCircle } from "carom";
import { median } from "../median.ts";
import type { Rounds } from "../search/race.ts";
import { worldOf } from "../shapes/contenders/carom.ts";
import { raysAmong } from "../shapes/rays.ts";
import { circles } from "../shapes/scenes/crowds.ts";
import { ENTRANTS, type Entrant, type Kind } from "./askers.ts";

const RAY_LENGTH = 100;
/** More than a circle drifts. Box2D passes over a circle that a ray starts in, so none starts in one. */
const CLEARANCE = 3;

export interface Heat {
  readonly kind: Kind;
  /** They move before each round, and the time includes what each library then has to do. */
  readonly areMoving: boolean;
  readonly colliders: number;
  readonly queries: number;
}

/** Each entrant's median milliseconds for all the queries; NaN if it cannot ask them. The answers are compared. */
export function raceQueries(heat: Heat, { warmUp, timed }: Rounds, entrants: readonly Entrant[] = ENTRANTS): number[] {
  const { kind, areMoving, colliders, queries } = heat;
  const scene = areMoving ? circles(colliders) : circles(0, colliders);
  const world = worldOf(scene.columns, []);
  const rays = raysAmong(scene.columns, RAY_LENGTH, 4 * queries)
    .filter(({ from }) => queryCircle(world, { ...from, radius: CLEARANCE }).length === 0)
    .slice(0, queries);
  if (rays.length < queries) throw new Error(`Expected room for ${queries} rays, got ${rays.length}.`);
  const runners = entrants.map((entrant) => ({
    ...entrant,
    asker: entrant.prepare(scene.columns, kind),
    answers: new Int32Array(queries),
    times: [] as number[],
  }));
  for (let round = -warmUp; round < timed; round++) {
    if (areMoving) scene.advance();
    for (const { name, tolerance, asker, answers, times } of runners) {
      if (!asker) continue;
      const start = performance.now();
      if (areMoving) asker.update();
      for (let i = 0; i < queries; i++) answers[i] = asker.ask(rays[i]);
      if (round >= 0) times.push(performance.now() - start);
      const differences = answers.filter((answer, i) => answer !== runners[0].answers[i]).length;
      if (differences > tolerance * queries) throw new Error(`${name} gave ${differences} other answers.`);
    }
  }
  for (const { asker } of runners) asker?.free?.();
  return runners.map(({ asker, times }) => (asker ? median(times) : Number.NaN));
}
