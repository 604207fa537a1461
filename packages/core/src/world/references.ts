import { withRoom } from "../math/arrays.ts";
import { type Entity, NONE } from "./entity.ts";
import type { EntitySet } from "./entity-set.ts";
import { MemberList } from "./member-list.ts";

/**
 * Keeps an "entity" field from pointing at the dead.
 *
 * Systems write to columns directly, so no index of who points at whom stays true for long. One is
 * built at a system's first despawn and serves the rest of them, and `sweep` clears whatever was
 * written behind its back. Any number of despawns thus cost two passes over the holders.
 */
export class References {
  /** From a despawn until the next sweep. */
  indexed = false;
  /** If set, a holder goes with its target: it is added to this list, to be despawned next. */
  orphans: Entity[] | undefined;
  readonly #targets: Uint32Array;
  readonly #holders: MemberList;
  readonly #alive: EntitySet;
  /** Each target's newest link, or 0. A link is two numbers: a holder, and the link before. */
  readonly #newestLink: Uint32Array;
  #links: Uint32Array = new Uint32Array(0);
  #lastLink = 0;

  constructor(targets: Uint32Array, holders: EntitySet, alive: EntitySet) {
    this.#targets = targets;
    this.#holders = new MemberList([holders]);
    this.#alive = alive;
    this.#newestLink = new Uint32Array(targets.length);
  }

  /** After `spawn` or `attach` has written the field. */
  written(holder: Entity): void {
    if (this.indexed) this.#link(holder);
  }

  despawned(target: Entity): void {
    if (!this.indexed) this.#index();
    for (let link = this.#newestLink[target]; link !== 0; link = this.#links[link + 1]) {
      const holder = this.#links[link];
      if (this.#targets[holder] !== target) continue;
      this.#targets[holder] = NONE;
      this.orphans?.push(holder);
    }
  }

  /** Clears every reference to the dead, however it was written. */
  sweep(): void {
    const targets = this.#targets;
    const holders = this.#holders.ids();
    for (let i = 0; i < holders.length; i++) {
      if (!this.#alive.has(targets[holders[i]])) targets[holders[i]] = NONE;
    }
    this.indexed = false;
  }

  #index(): void {
    this.#newestLink.fill(0, 0, this.#alive.limit);
    this.#lastLink = 0;
    const holders = this.#holders.ids();
    for (let i = 0; i < holders.length; i++) this.#link(holders[i]);
    this.indexed = true;
  }

  #link(holder: Entity): void {
    const target = this.#targets[holder];
    if (target === NONE || target >= this.#alive.limit) return;
    this.#lastLink += 2;
    const link = this.#lastLink;
    this.#links = withRoom(this.#links, link + 2);
    this.#links[link] = holder;
    this.#links[link + 1] = this.#newestLink[target];
    this.#newestLink[target] = link;
  }
}
