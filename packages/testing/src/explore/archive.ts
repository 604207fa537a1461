import type { Dice } from "./dice.ts";
import type { Trail } from "./walker.ts";

/** A way to a place, and the stage that it is in. */
export interface Visit {
  readonly trail: Trail;
  readonly stage: number;
  readonly isAfoot?: boolean;
}

export interface Place {
  readonly key: number;
  /** A way there: the shortest, until that has been tried. */
  trail: Trail;
  /** The ticks of the shortest. */
  soonest: number;
  /** That way ends on the ground, in a game with gravity. */
  isAfoot: boolean;
  /** The set of walls that it was found among, counted in the order that they came. */
  readonly stage: number;
  /** How far on it is, by its archive's own measure. */
  depth: number;
  visits: number;
  /** How often it has been gone on from, by this way. While it is dropped, how many more visits bring it back. */
  tries: number;
  /** How often the game has proved to be over there. */
  drops: number;
  isDropped: boolean;
  /** It has not been seen since what counts as a place changed. */
  isStale: boolean;
}

/** Once a way has been tried, one that is up to this many ticks longer takes over. It may come with a run-up, or as a lift does. */
const DETOUR = 400;
/** To go on from a place counts as this many visits. */
const CHOOSING = 2;
const [DEEP_SHARE, LATEST_SHARE] = [0.7, 0.8];

/** One way to tell places apart, with a way to each place that it has seen. */
export class Archive {
  /** By stage and depth, and then those that were found since the last sort. */
  places: Place[] = [];
  /** How much that was new has lately come of choosing from it. */
  yield = 1;
  /** The latest of any of its places. */
  stage = 0;
  #byKey = new Map<number, Place>();
  #untilSort = 0;
  /** How many places were of the latest stage, at the last sort. */
  #latest = 0;

  /** With those that are dropped. */
  get size(): number {
    return this.#byKey.size;
  }

  depthOf(key: number): number | undefined {
    return this.#byKey.get(key)?.depth;
  }

  /** Returns whether it is a new place. Without a depth, the newest place is the deepest. */
  visit(key: number, { trail, stage, isAfoot = false }: Visit, depth: number = this.#byKey.size): boolean {
    const known = this.#byKey.get(key);
    if (!known) {
      const place = {
        key,
        trail,
        soonest: trail.tick,
        isAfoot,
        stage,
        depth,
        visits: 1,
        tries: 0,
        drops: 0,
        isDropped: false,
        isStale: false,
      };
      this.#byKey.set(key, place);
      this.places.push(place);
      if (stage >= this.stage) [this.stage, this.#latest] = [stage, stage > this.stage ? 1 : this.#latest + 1];
      return true;
    }
    known.visits++;
    if (depth < known.depth) known.depth = depth;
    if (known.isDropped && --known.tries > 0) return false;
    if (known.isDropped) this.places.push(known);
    else if (!known.isStale && trail.tick >= known.soonest + (known.tries > 0 ? DETOUR : 0)) return false;
    known.soonest = Math.min(known.soonest, trail.tick);
    known.trail = trail;
    known.isAfoot = isAfoot;
    known.tries = 0;
    known.isDropped = known.isStale = false;
    return false;
  }

  /** The least visited of a few: of any at all, or else of the deepest, where the frontier is. */
  choose(dice: Dice): Place {
    const { places } = this;
    if (--this.#untilSort < 0) {
      places.sort((a, b) => a.stage - b.stage || a.depth - b.depth);
      this.#latest = places.length - places.findIndex(({ stage }) => stage === this.stage);
      this.#untilSort = 4 + (places.length >> 6);
    }
    const isDeep = dice.share() < DEEP_SHARE;
    const among = dice.share() < LATEST_SHARE ? Math.min(this.#latest, places.length) : places.length;
    const draw = (): Place => {
      const rank = isDeep ? Math.floor((among + 1) ** dice.share()) - 1 : dice.below(among);
      return places[Math.max(places.length - 1 - rank, 0)];
    };
    let chosen = draw();
    for (let left = isDeep ? dice.below(6) : 2 << dice.below(5); left > 0; left--) {
      const other = draw();
      if (other.visits < chosen.visits) chosen = other;
    }
    chosen.tries++;
    chosen.visits += CHOOSING;
    if (chosen.isStale) this.drop(chosen);
    return chosen;
  }

  /** What counts as a place has changed. One that is not seen again is gone on from once more, and then dropped. */
  expire(): void {
    for (const place of this.places) place.isStale = true;
  }

  /** Its way leads to a game that is over. Another may not, so it comes back after some more visits. */
  drop(place: Place): void {
    if (place.isDropped) return;
    this.places.splice(this.places.lastIndexOf(place), 1);
    place.isDropped = true;
    place.tries = 4 ** place.drops++;
  }

  /** Forgets every other place. */
  thin(): void {
    this.places = this.places.filter((_, index) => index % 2 === 1);
    this.#byKey = new Map(this.places.map((place) => [place.key, place]));
  }
}
