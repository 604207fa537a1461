// Looks for a place from which the game goes on, but cannot be won. From each place it searches again, until it comes to
// the goal or to a place that is known to lead there. To find no way is no proof that there is none.
import { newRow } from "./influence.ts";
import { type Kit, PATIENCE, Search } from "./search.ts";
import { inputsOf, type Trail } from "./walker.ts";

/** A search is given up once it has found nothing new in this many ticks, and in the latter half of its time. */
const STALE_TICKS = 30_000;
/** Or in this many, if every game that it has played from there was soon lost. */
const DOOMED_TICKS = 4000;
/** One that is still finding new places goes on for this many at least, and then says nothing. */
const LEAST_PATIENCE = 600_000;

export class DeadEnds {
  /** The ticks that it spent on the last place. */
  spent = 0;
  readonly #kit: Kit;
  readonly #patience: number;
  readonly #row = newRow();
  readonly #good = new Set<number>();

  /** From any one place, it searches for `patience` ticks at most. */
  constructor(kit: Kit, way: Trail, patience: number) {
    this.#kit = kit;
    this.#patience = Math.max(patience, LEAST_PATIENCE);
    this.#trust(kit.walker.start, way);
  }

  keyOf(row: Float64Array): number {
    return this.#kit.placeOf?.() ?? this.#kit.places.keysOf(row)[1];
  }

  /** Nothing, if there are no ticks left to get there. */
  keyAt(trail: Trail): number | undefined {
    if (!this.#kit.walker.goTo(trail)) return undefined;
    this.#kit.read(this.#row);
    return this.keyOf(this.#row);
  }

  judge(from: Trail): "dead end" | "fine" | "unknown" {
    const { walker } = this.#kit;
    const [key, began] = [this.keyAt(from), walker.ticks];
    if (key === undefined) return "unknown";
    const verdict = this.#good.has(key) ? "fine" : this.#searchFrom(from);
    this.spent = walker.ticks - began;
    return verdict;
  }

  #searchFrom(from: Trail): "dead end" | "fine" | "unknown" {
    const { walker } = this.#kit;
    const search = new Search(this.#kit, from);
    const { atlas } = search;
    const began = walker.ticks;
    search.isAsGood = (row): boolean => this.#good.has(this.keyOf(row));
    atlas.mustLast = from.tick + PATIENCE;
    for (let [grewAt, growth] = [began, 0]; !walker.isSpent; ) {
      const find = search.round();
      if (walker.fault) break;
      if (find) {
        this.#trust(from, find.trail);
        return "fine";
      }
      const now = atlas.arranged.size + Math.min(atlas.lastedUntil, atlas.mustLast);
      if (now > growth) [grewAt, growth] = [walker.ticks, now];
      const goesOn = atlas.lastedUntil >= atlas.mustLast;
      const isStale = walker.ticks - grewAt > Math.max(goesOn ? STALE_TICKS : DOOMED_TICKS, grewAt - began);
      if (isStale) return goesOn ? "dead end" : "fine";
      if (walker.ticks - began > this.#patience) break;
    }
    return "unknown";
  }

  /** Every place between the two leads to the goal. */
  #trust(from: Trail, to: Trail): void {
    const { walker, read } = this.#kit;
    const inputs = inputsOf(to);
    for (let isOn = walker.goTo(from); isOn && !walker.verdict; isOn = walker.at.tick < to.tick && !walker.isSpent) {
      read(this.#row);
      this.#good.add(this.keyOf(this.#row));
      if (walker.at.tick < to.tick) walker.walk(inputs[walker.at.tick], 1);
    }
  }
}
