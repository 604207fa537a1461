import { type Entity, NONE } from "./entity.ts";
import type { IdPool } from "./id-pool.ts";
import type { MemberList } from "./member-list.ts";
import type { Store } from "./store.ts";

/** What `select` returns: an array whose iterator passes over those who no longer belong. */
export class Selection extends Array<Entity> {
  /** The same ids as runs, which are quicker to walk. */
  readonly #runs: Int32Array;
  readonly #members: MemberList;
  readonly #store: Store;
  /** As they were when it was made. */
  readonly #version: number;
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
    const runs = new Int32Array(members.runs());
    super(lengthOf(runs));
    spellOut(runs, this);
    this.#runs = runs;
    this.#members = members;
    this.#store = store;
    this.#version = members.version;
    this.#tick = store.tick;
    this.#jumps = store.jumps;
  }

  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  get isCurrent(): boolean {
    return this.#version === this.#members.version && this.#jumps === this.#store.jumps;
  }

  override [Symbol.iterator](): ArrayIterator<Entity> {
    return new SelectionIterator(this, this.#runs, this.#store.idPool) as Iterator<Entity> as ArrayIterator<Entity>;
  }

  stillHolds(entity: Entity): boolean {
    const { jumps, idPool } = this.#store;
    return jumps === this.#jumps && idPool.hasSurvived(entity, this.#tick) && this.#members.has(entity);
  }
}

/** Apart from the one that member lists use, so that each of the two hot loops meets one kind of array. */
function spellOut(runs: Int32Array, entities: Entity[]): void {
  for (let run = 0, index = 0; run < runs.length; run += 2) {
    for (let entity = runs[run], end = runs[run + 1]; entity < end; entity++) entities[index++] = entity;
  }
}

function lengthOf(runs: Int32Array): number {
  let length = 0;
  for (let run = 0; run < runs.length; run += 2) length += runs[run + 1] - runs[run];
  return length;
}

/** Written out, because engines inline this into the loop and do not inline a generator. */
class SelectionIterator implements IterableIterator<Entity> {
  readonly #selection: Selection;
  readonly #runs: Int32Array;
  readonly #idPool: IdPool;
  /** While the id pool's count of losses stays at this, all still belong. */
  readonly #losses: number;
  /** What is left of the present run, and where the next one is. */
  #entity = 0;
  #end = 0;
  #run = 0;

  constructor(selection: Selection, runs: Int32Array, idPool: IdPool) {
    this.#selection = selection;
    this.#runs = runs;
    this.#idPool = idPool;
    this.#losses = selection.isCurrent ? idPool.losses : -1;
  }

  next(): IteratorResult<Entity> {
    let value: Entity;
    do {
      if (this.#entity === this.#end && this.#run < this.#runs.length) {
        this.#entity = this.#runs[this.#run++];
        this.#end = this.#runs[this.#run++];
      }
      value = this.#entity < this.#end ? this.#entity++ : NONE;
    } while (this.#idPool.losses !== this.#losses && value !== NONE && !this.#selection.stillHolds(value));
    return { done: value === NONE, value } as IteratorResult<Entity>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
