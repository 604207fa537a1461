import { dice } from "../dice.ts";
import { median } from "../median.ts";
import { sideFor } from "../search/scenes/shapes.ts";

export const ENTITIES = 100_000;
export const CHURN = ENTITIES / 100;
export const SIDE = sideFor(ENTITIES, 25);

export interface Member {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  /** Which of the crowd it replaces, when it is a newcomer. */
  readonly seat: number;
}

/** The uniform scene, and an endless supply of newcomers to it. They are made ahead, so that no dice are timed. */
export function crowd(): { members: Member[]; newcomer: () => Member } {
  const next = dice("crowd");
  const members = Array.from({ length: ENTITIES }, () => ({
    x: next() * SIDE,
    y: next() * SIDE,
    vx: 4 * next() - 2,
    vy: 4 * next() - 2,
    seat: Math.floor(next() * ENTITIES),
  }));
  let turn = 0;
  return { members, newcomer: () => members[turn++ % ENTITIES] };
}

/** Median milliseconds for each job. They take turns. */
export function timeInTurns(jobs: readonly (() => void)[], warmUp: number, timed: number): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = -warmUp; round < timed; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}
