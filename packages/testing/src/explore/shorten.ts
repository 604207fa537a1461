// Makes a way shorter. To cut ticks out of one mostly spoils all that follows, so it is searched for again along its own
// course: from each place, short walks look for the quickest way to any place that the old way came to later.
import type { Value } from "fast-check";
import { newRow } from "./influence.ts";
import { mix } from "./mix.ts";
import { type Kit, TEMPOS } from "./search.ts";
import { WALLS } from "./senses.ts";
import { inputsOf, type Trail } from "./walker.ts";

/** Whether the walker has come to what the way is for. */
export type Arrival = (row: Float64Array) => boolean;

/** A place of the old way, with the last tick at which that way was there, and a new way to it. */
interface Stop {
  readonly progress: number;
  readonly trail: Trail;
}

/** So many walks of so many ticks are made from a stop, and then from the best within so many ticks of the old way. */
const [WALKS, WALK_TICKS, STRIDE] = [6, 48, 20];
/** After so many stops that led no further, it takes up the old way again. */
const MAX_SETBACKS = 40;
/** Of each pass, which of a place's keys must match. The first takes only the spot and the walls. */
const PASSES = [-1, 0, 1, 2, 0];

/** It takes until the walker's limit at most. */
export function shorten(kit: Kit, found: Trail, isEnd: Arrival): Trail {
  const { walker, places, placeOf } = kit;
  const { limit } = walker;
  let best = found;
  for (const [index, rank] of PASSES.entries()) {
    const keyOf = (row: Float64Array): number =>
      rank < 0 ? mix(places.spotOf(row), row[WALLS]) : places.keysOf(row)[rank];
    walker.limit = walker.ticks + Math.floor((limit - walker.ticks) / Math.min(PASSES.length - index + 1, 3));
    best = new Pass(kit, best, placeOf ?? keyOf, isEnd).run();
  }
  walker.limit = limit;
  return cutChunks(kit, best, isEnd);
}

class Pass {
  readonly #kit: Kit;
  readonly #keyOf: (row: Float64Array) => number;
  readonly #isEnd: Arrival;
  readonly #row = newRow();
  readonly #inputs: readonly Value<unknown>[];
  readonly #progressAt = new Map<number, number>();
  /** By progress. */
  readonly #stops: Stop[] = [];
  #best: Trail;

  constructor(kit: Kit, old: Trail, keyOf: (row: Float64Array) => number, isEnd: Arrival) {
    this.#kit = kit;
    this.#keyOf = keyOf;
    this.#isEnd = isEnd;
    this.#best = old;
    this.#inputs = inputsOf(old);
  }

  run(): Trail {
    const [{ walker, dice }, old] = [this.#kit, this.#best];
    const course = this.#survey();
    const passed: Stop[] = [];
    for (
      let [stop, furthest, setbacks] = [{ progress: 0, trail: walker.start }, 0, 0];
      !walker.isSpent && this.#best === old;
    ) {
      passed.push(stop);
      for (let walk = 0; walk < WALKS; walk++) this.#walkFrom(stop, walk);
      const frontier = Math.max(this.#stops.length - 1, stop.progress);
      if (frontier > furthest) [furthest, setbacks] = [frontier, 0];
      if (frontier > stop.progress) stop = this.#nextAfter(stop);
      else if (++setbacks < MAX_SETBACKS) stop = passed[Math.max(passed.length - 1 - dice.below(4), 0)];
      else {
        const progress = frontier + STRIDE;
        if (progress >= course.length - 1) break;
        stop = { progress, trail: course[progress] };
        [setbacks, passed.length, this.#stops.length] = [0, 0, 0];
      }
    }
    return this.#best;
  }

  /** Plays the old way, and returns it tick by tick. */
  #survey(): Trail[] {
    const { walker } = this.#kit;
    const course = [walker.start];
    for (const input of walker.goTo(walker.start) ? this.#inputs.slice(0, -1) : []) {
      course.push(walker.walk(input, 1));
      if (this.#readFooting()) this.#progressAt.set(this.#keyOf(this.#row), walker.at.tick);
    }
    return course;
  }

  /** Reads the world. False in mid-air, where a leap that will fall short looks as good as any. */
  #readFooting(): boolean {
    this.#kit.read(this.#row);
    return !this.#kit.walker.footing.isAloft;
  }

  /** The one that has saved the most ticks, of the next few. */
  #nextAfter({ progress }: Stop): Stop {
    const ahead = this.#stops.slice(progress + 1).filter(Boolean);
    const near = ahead.filter((stop) => stop.progress <= ahead[0].progress + STRIDE);
    return near.reduce((a, b) => (b.progress - b.trail.tick >= a.progress - a.trail.tick ? b : a));
  }

  /** The first walk does as the old way did from there, the next do so a little early or late, and the rest stray. */
  #walkFrom({ progress, trail }: Stop, index: number): void {
    const { walker, dice } = this.#kit;
    if (!walker.goTo(trail)) return;
    const pace = TEMPOS[dice.below(TEMPOS.length)];
    let [old, stray, left] = [
      progress + (index > 0 ? dice.below(STRIDE) - STRIDE / 2 : 0),
      trail.input ?? dice.input(),
      dice.below(pace),
    ];
    for (let tick = 0; tick < WALK_TICKS && !walker.isSpent && !walker.verdict; tick++) {
      if (left-- <= 0) [stray, left] = [dice.after(stray), dice.below(2 * pace)];
      const at = walker.walk((index < WALKS / 2 && this.#inputs[old++]) || stray, 1);
      const hasFooting = this.#readFooting();
      if (at.tick >= this.#best.tick) return;
      if (this.#isEnd(this.#row)) this.#best = at;
      const reached = walker.verdict || !hasFooting ? 0 : (this.#progressAt.get(this.#keyOf(this.#row)) ?? 0);
      const isQuicker = at.tick <= reached && at.tick < (this.#stops[reached]?.trail.tick ?? Number.POSITIVE_INFINITY);
      if (reached > progress && isQuicker) this.#stops[reached] = { progress: reached, trail: at };
    }
  }
}

/** Halves, then quarters, and so on down to single ticks. Each size goes from the end, where a try costs least. */
function cutChunks({ walker, read }: Kit, found: Trail, isEnd: Arrival): Trail {
  const row = newRow();
  let best = found;
  for (let size = best.tick >> 1; size > 0 && !walker.isSpent; size >>= 1) {
    for (let at = best.tick - size; at >= 0 && !walker.isSpent; at = Math.min(at, best.tick) - size) {
      let from = best;
      while (from.tick > at) from = from.parent as Trail;
      if (!walker.goTo(from)) break;
      for (const input of inputsOf(best).toSpliced(at, size).slice(from.tick)) {
        if (walker.verdict || walker.isSpent) break;
        walker.walk(input, 1);
      }
      read(row);
      if (isEnd(row)) best = walker.at;
    }
  }
  return best;
}
