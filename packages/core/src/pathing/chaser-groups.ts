import { withRoom } from "../math/arrays.ts";
import { type Entity, NONE } from "../world/entity.ts";
import { WideChasers } from "./wide/wide-chasers.ts";

/** Chasers, grouped by target, so that each target's flow field is needed only once in a tick. */
export class ChaserGroups {
  /** The head of each group's linked list: its lowest id. In ascending order. */
  heads: Uint32Array = new Uint32Array(0);
  count = 0;
  /** Indexed by chaser: the next in its group, or `NONE`. */
  next: Uint32Array = new Uint32Array(0);
  /** Indexed by chaser, for routes. */
  blockers: Uint32Array = new Uint32Array(0);
  /** Those of the group in hand that are wider than a cell. */
  readonly wide: WideChasers = new WideChasers();
  /** Indexed by target: the tail of its group's list. All `NONE` between calls. */
  #lastOf: Uint32Array = new Uint32Array(0);

  /** Groups the chasers. Skips one that targets itself, or an id of `idLimit` or more, which no entity has. */
  gather(chasers: Uint32Array, targets: Uint32Array, idLimit: Entity): void {
    this.heads = withRoom(this.heads, chasers.length);
    this.next = withRoom(this.next, idLimit);
    this.blockers = withRoom(this.blockers, idLimit);
    this.#lastOf = withRoom(this.#lastOf, idLimit);
    const { heads, next } = this;
    const lastOf = this.#lastOf;
    this.count = 0;
    for (let i = 0; i < chasers.length; i++) {
      const chaser = chasers[i];
      const target = targets[chaser];
      if (target === chaser || target >= idLimit) continue;
      if (lastOf[target] === NONE) heads[this.count++] = chaser;
      else next[lastOf[target]] = chaser;
      next[chaser] = NONE;
      lastOf[target] = chaser;
    }
    for (let group = 0; group < this.count; group++) lastOf[targets[heads[group]]] = NONE;
  }
}
