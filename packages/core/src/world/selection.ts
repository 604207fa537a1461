import { type Entity, NONE } from "./entity.ts";
import type { MemberList } from "./member-list.ts";
import type { Roster } from "./roster.ts";

/** What `select` returns: a frozen array whose iterator passes over those who no longer belong. */
export class Selection extends Array<Entity> {
  /** The same ids again, as engines read a frozen array slowly. */
  readonly #ids: Uint32Array;
  readonly #members: MemberList;
  readonly #roster: Roster;
  readonly #version: number;
  readonly #births: number;

  constructor(members: MemberList, roster: Roster) {
    const ids = members.ids();
    super(ids.length);
    for (let i = 0; i < ids.length; i++) this[i] = ids[i];
    this.#ids = ids.slice();
    this.#members = members;
    this.#roster = roster;
    this.#version = members.version;
    this.#births = roster.births;
    // It is handed to every caller until the next change, so none of them may sort it.
    Object.freeze(this);
  }

  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  get isCurrent(): boolean {
    return this.#version === this.#members.version;
  }

  override [Symbol.iterator](): ArrayIterator<Entity> {
    return new SelectionIterator(this, this.#ids, this.#roster) as Iterator<Entity> as ArrayIterator<Entity>;
  }

  stillHolds(entity: Entity): boolean {
    return this.#roster.hasSurvived(entity, this.#births) && this.#members.has(entity);
  }
}

/** Written out, because engines inline this into the loop and do not inline a generator. */
class SelectionIterator implements IterableIterator<Entity> {
  readonly #selection: Selection;
  readonly #ids: Uint32Array;
  readonly #roster: Roster;
  /** While the roster's count of losses stays at this, all still belong. */
  readonly #losses: number;
  #index = 0;

  constructor(selection: Selection, ids: Uint32Array, roster: Roster) {
    this.#selection = selection;
    this.#ids = ids;
    this.#roster = roster;
    this.#losses = selection.isCurrent ? roster.losses : -1;
  }

  next(): IteratorResult<Entity> {
    if (this.#roster.losses !== this.#losses) this.#passOverLost();
    const index = this.#index++;
    const done = index >= this.#ids.length;
    return { done, value: done ? NONE : this.#ids[index] | 0 } as IteratorResult<Entity>;
  }

  [Symbol.iterator](): this {
    return this;
  }

  #passOverLost(): void {
    while (this.#index < this.#ids.length && !this.#selection.stillHolds(this.#ids[this.#index])) this.#index++;
  }
}
