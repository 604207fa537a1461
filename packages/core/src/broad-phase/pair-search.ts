// Finds every touching pair from scratch on each run. The spatial hash is tried first, as it is many times faster
// where it fits. If it exceeds its work budget the BVH is tried; then both again, with larger budgets. Both feed the
// same narrow phase and the pairs are sorted, so a game cannot tell which broad phase ran.
import { checkWhole } from "../checks/arguments.ts";
import { MAX_COORDINATE } from "../checks/limits.ts";
import { type Backend, isSparse, load } from "./backend.ts";
import { bestBackend, trimMemory } from "./backends.ts";
import { MOST_CONTACTS } from "./kernel/circles.ts";
import { Pairs } from "./pairs.ts";
import { checkScene, type Scene } from "./scene.ts";

export const DEFAULT_MAX_CONTACTS = 8_000_000;

export function checkMaxContacts(where: string, maxContacts: unknown): void {
  checkWhole(`${where}: maxContacts`, maxContacts, 1, MOST_CONTACTS);
}

export interface Attempt {
  readonly byBvh: boolean;
  readonly effort: number;
}

const ATTEMPTS: readonly Attempt[] = [
  { byBvh: false, effort: 1 },
  { byBvh: true, effort: 1 },
  { byBvh: false, effort: 8 },
  { byBvh: true, effort: 8 },
  { byBvh: false, effort: 64 },
  { byBvh: true, effort: 1e300 },
];

const GAVE_UP = -1;
const TOO_MANY = -2;

export class PairSearch {
  /** What the last run found, sorted by (a, b) with a < b. */
  readonly pairs: Pairs = new Pairs();
  /** What the last run cost, in quantised tests. Unlike time, this is deterministic, so tests can check it. */
  work = 0;
  readonly #backend: Backend;

  constructor(backend: Backend = bestBackend()) {
    this.#backend = backend;
  }

  /** Searches the scene's circles. Returns whether one of the attempts finished, as one of the default ones always does. */
  run(scene: Scene, maxContacts: number, attempts: readonly Attempt[] = ATTEMPTS): boolean {
    const outcome = this.#search(scene, maxContacts, attempts);
    if (outcome !== TOO_MANY) return outcome !== GAVE_UP;
    this.#backend.release();
    throw tooManyContacts(scene, maxContacts);
  }

  /** Returns the number of pairs, `GAVE_UP` or `TOO_MANY`. */
  #search(scene: Scene, maxContacts: number, attempts: readonly Attempt[]): number {
    this.work = 0;
    if (scene.ids.length < 2) {
      if (!scene.isChecked) checkScene(scene);
      this.pairs.clear();
      return 0;
    }
    let outcome = GAVE_UP;
    try {
      for (let i = 0; i < attempts.length && outcome === GAVE_UP; i++) {
        outcome = this.#attempt(scene, maxContacts, attempts[i]);
      }
    } catch (error) {
      throw this.#backend.recover(error);
    }
    return outcome;
  }

  #attempt(scene: Scene, maxContacts: number, { byBvh, effort }: Attempt): number {
    const backend = this.#backend;
    const { kernel } = backend;
    const circles = load(backend, scene);
    if (!scene.isChecked && (isSparse(scene.ids) || !kernel.areInRange(circles, MAX_COORDINATE))) checkScene(scene);
    const narrowPhase = kernel.search(circles, byBvh, effort, maxContacts);
    const outcome = kernel.outcomeOf(narrowPhase);
    this.work += kernel.workOf(narrowPhase);
    if (outcome < 0) return outcome;

    const { pairs } = this;
    pairs.clear();
    pairs.reserve(outcome);
    pairs.length = outcome;
    pairs.a.set(backend.intsOut(kernel.firstsOf(narrowPhase), outcome));
    pairs.b.set(backend.intsOut(kernel.secondsOf(narrowPhase), outcome));
    if (scene.swept && !scene.judge) pairs.time.set(backend.floatsOut(kernel.timesOf(narrowPhase), outcome));
    else pairs.time.fill(1, 0, outcome);
    trimMemory(backend);
    return outcome;
  }
}

export function tooManyContacts({ ids }: Scene, maxContacts: number): Error {
  return new RangeError(
    `Expected at most ${maxContacts} contacts (the maxContacts limit), got more from ${ids.length} circles. ` +
      "Spread them out, keep them apart with layers, or raise maxContacts.",
  );
}
