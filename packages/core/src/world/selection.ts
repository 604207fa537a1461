import type { Entity } from "./entity.ts";
import type { MemberList } from "./member-list.ts";
import type { Roster } from "./roster.ts";

/** What `select` returns: a frozen array whose iterator passes over those who no longer belong. */
export class Selection extends Array<Entity> {
  readonly #members: MemberList;
  readonly #roster: Roster;
  readonly #version: number;
  readonly #births: number;

  constructor(members: MemberList, roster: Roster) {
    const ids = members.ids();
    super(ids.length);
    for (let i = 0; i < ids.length; i++) this[i] = ids[i];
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
    return new SelectionIterator(this) as Iterator<Entity> as ArrayIterator<Entity>;
  }

  stillHolds(entity: Entity): boolean {
    return this.#roster.hasSurvived(entity, this.#births) && this.#members.has(entity);
  }
}

/** Written out, because engines inline this into the loop and do not inline a generator. */
class SelectionIterator implements IterableIterator<Entity> {
  readonly #selection: Selection;
  #index = 0;

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  next(): IteratorResult<Entity> {
    const selection = this.#selection;
    let index = this.#index;
    while (index < selection.length && !selection.stillHolds(selection[index])) index++;
    this.#index = index + 1;
    const done = index >= selection.length;
    return { done, value: done ? undefined : selection[index] } as IteratorResult<Entity>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
