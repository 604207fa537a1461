// A frozen game's world is of another copy of the engine, so no view can read it. Its mirror is a world of today's
// game, which is restored from its snapshots.
import { FormatError } from "../format/format-error.ts";
import { featuresOf } from "../shape/features.ts";
import { restore } from "../snapshot/restore.ts";
import { createWorld } from "../world/create-world.ts";
import { relayEvents } from "../world/events.ts";
import type { FrozenWorld, Move, NamedEvent } from "../world/frozen-game.ts";
import type { Game, World } from "../world/game.ts";
import { type Settings, type Store, storeOf } from "../world/store.ts";

export class Mirror {
  readonly world: World;
  readonly #store: Store;
  readonly #frozen: FrozenWorld;
  #events: readonly NamedEvent[] = [];

  constructor(game: Game, settings: Settings, frozen: FrozenWorld, version: number) {
    if (version < game.version && !game.migrate) {
      throw new FormatError("other-game", `expected a migrate, to show the worlds of frozen version ${version}.`);
    }
    this.world = createWorld({ ...game, setup: undefined }, settings);
    this.#store = storeOf("replay", this.world);
    this.#frozen = frozen;
  }

  /** Makes the world as the frozen one is, with the paths and contacts of its last tick. */
  reflect(): void {
    restore(this.world, this.#frozen.snapshot());
    const { events, moves, contacts } = this.#frozen.traces();
    for (const move of moves) this.#retrace(move);
    featuresOf(this.#store).relayed = { epoch: this.#store.epoch, contacts: [...contacts] };
    this.#events = events;
  }

  /** Gives the world that tick's events. It is a step apart, as a listener may throw, or move the playback on. */
  tell(): void {
    const events = this.#events;
    this.#events = [];
    if (events.length > 0) relayEvents(this.#store, events);
  }

  #retrace({ component, field, from, to }: Move): void {
    const table = this.#store.tables.find((each) => each.component.name === component);
    const [previous, column] = [table?.previous[field], table?.columns[field]];
    if (!table || !previous || !column) return;
    for (let entity = 1, { end } = table.members; entity < end; entity++) {
      // What `migrate` has put elsewhere has no path.
      if (table.members.has(entity) && column[entity] === to[entity]) previous[entity] = from[entity];
    }
  }
}
