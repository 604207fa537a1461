import type { Entity } from "./entity.ts";
import { Loops } from "./loops.ts";
import type { MemberList } from "./member-list.ts";
import type { Store } from "./store.ts";

/** What `select` returns: an array whose iterator passes over those who no longer belong. */
export class Selection extends Array<Entity> {
  readonly #members: MemberList;
  readonly #store: Store;
  /** As they were when it was made. */
  readonly #version: number;
  readonly #edition: number;
  readonly #tick: number;
  readonly #jumps: number;

  // One selection is handed to every caller until the next change, so none of them may rearrange it.
  static {
    for (const method of ["copyWithin", "fill", "pop", "push", "reverse", "shift", "sort", "splice", "unshift"]) {
      const value = (): never => {
        throw new TypeError(
          `select: its array is shared, so expected no call of ${method}. Copy it first: [...array].`,
        );
      };
      Object.defineProperty(Selection.prototype, method, { value });
    }
  }

  constructor(members: MemberList, store: Store) {
    super(members.size);
    members.spellOut(this);
    this.#members = members;
    this.#store = store;
    this.#version = members.version;
    this.#edition = members.edition;
    this.#tick = store.tick;
    this.#jumps = store.jumps;
  }

  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  get isCurrent(): boolean {
    if (this.#jumps !== this.#store.jumps) return false;
    // An id is not given out again within a tick, so there the same ids are the same entities.
    return this.#tick === this.#store.tick
      ? this.#edition === this.#members.edition
      : this.#version === this.#members.version;
  }

  override [Symbol.iterator](): ArrayIterator<Entity> {
    this.#store.loops ??= new Loops();
    const loop = this.#store.loops.open(this);
    if (!this.isCurrent) for (let index = 0; index < this.length; index++) loop.reconsiderAt(index);
    return loop as Iterator<Entity> as ArrayIterator<Entity>;
  }

  stillHolds(entity: Entity): boolean {
    const { jumps, idPool } = this.#store;
    return jumps === this.#jumps && idPool.hasSurvived(entity, this.#tick) && this.#members.has(entity);
  }
}
