import type { Dice } from "./dice.ts";
import type { Trail } from "./walker.ts";

export interface Place {
  readonly key: number;
  /** A way there: the shortest, until that has been tried for a while. */
  trail: Trail;
  /** How far on it is, by its archive's own measure. */
  depth: number;
  visits: number;
  /** How often it has been gone on from, by this way. While it is dropped, how many more visits bring it back. */
  tries: number;
  /** How often the game has proved to be over there. */
  drops: number;
  isDropped: boolean;
}

/** After so many tries, a way that is longer by so many ticks a try takes over. It may come with a run-up, or as a lift does. */
const [TRIES_A_WAY, DETOUR] = [3, 60];
/** To go on from a place counts as this many visits. */
const CHOOSING = 2;
const [DEEP_SHARE, LATEST_SHARE] = [0.7, 0.8];

/** One way to tell places apart, with a way to each place that it has seen. */
export class Archive {
  /** By depth, and then those that were found since the last sort. */
  places: Place[] = [];
  /** How much that was new has lately come of choosing from it. */
  yield = 1;
  #byKey = new Map<number, Place>();
  #untilSort = 0;
  /** How many places there were when the game last moved on. */
  #earlier = 0;

  /** With those that are dropped. */
  get size(): number {
    return this.#byKey.size;
  }

  depthOf(key: number): number | undefined {
    return this.#byKey.get(key)?.depth;
  }

  /** Returns whether it is a new place. Without a depth, the newest place is the deepest. */
  visit(key: number, trail: Trail, visits = 1, depth: number = this.#byKey.size): boolean {
    const known = this.#byKey.get(key);
    if (!known) {
      const place = { key, trail, depth, visits, tries: 0, drops: 0, isDropped: false };
      this.#byKey.set(key, place);
      this.places.push(place);
      return true;
    }
    known.visits++;
    if (depth < known.depth) known.depth = depth;
    if (known.isDropped && --known.tries > 0) return false;
    if (known.isDropped) this.places.push(known);
    else if (trail.tick >= known.trail.tick + (known.tries < TRIES_A_WAY ? 0 : known.tries * DETOUR)) return false;
    known.trail = trail;
    known.tries = 0;
    known.isDropped = false;
    return false;
  }

  /** The least visited of a few: of any at all, or else of the deepest, where the frontier is. */
  choose(dice: Dice): Place {
    const { places } = this;
    if (--this.#untilSort < 0) {
      places.sort((a, b) => a.depth - b.depth);
      this.#untilSort = 4 + (places.length >> 6);
    }
    const isDeep = dice.share() < DEEP_SHARE;
    const among = dice.share() < LATEST_SHARE ? Math.max(places.length - this.#earlier, 1) : places.length;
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
    return chosen;
  }

  /** The game has moved on, as to another level. Most choices are now from as many of the deepest as are found from here on. */
  moveOn(): void {
    this.#earlier = this.places.length;
  }

  /** Its way leads to a game that is over. Another may not, so it comes back after some more visits. */
  drop(place: Place): void {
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
