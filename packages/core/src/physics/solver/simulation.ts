// One tick of `physics`. It finds the pairs that may touch, and solves each island of them in one of two ways:
//
//   flight   where all is bouncing: exactly, from impact to impact
//   drift    where anything rests: characters walk; one straight move is solved, and made safe by impact zones; then
//            the velocities settle
//
// The world is written only at the end, so an error leaves it as it was.
import { movable } from "../../shape/features.ts";
import type { Term } from "../../world/filter.ts";
import type { World } from "../../world/game.ts";
import { membersOf } from "../../world/select.ts";
import type { Store } from "../../world/store.ts";
import { contactCacheOf } from "../contact-cache.ts";
import { ContactTable } from "../contact-table.ts";
import { BroadPhase } from "./broad-phase.ts";
import { Characters } from "./characters.ts";
import { Drift } from "./drift.ts";
import { EnergyLimit } from "./energy.ts";
import { chooseEscapes } from "./escape.ts";
import { Flight } from "./flight.ts";
import { ImpactZones } from "./impact-zones.ts";
import { Impacts } from "./impacts.ts";
import { recordDrops, recordIsland } from "./record.ts";
import { Settle } from "./settle.ts";
import { Sleep } from "./sleep.ts";
import { type Settings, Source } from "./source.ts";
import { Workspace } from "./workspace.ts";

export class Simulation {
  readonly #store: Store;
  readonly #broadPhase: BroadPhase;
  readonly #space = new Workspace();
  readonly #impacts = new Impacts(this.#space);
  readonly #flight = new Flight(this.#space, this.#impacts);
  readonly #characters = new Characters(this.#space);
  readonly #drift = new Drift(this.#space);
  readonly #zones = new ImpactZones(this.#space, this.#drift);
  readonly #settle = new Settle(this.#space, this.#impacts);
  readonly #energy = new EnergyLimit(this.#space);
  readonly #sleep = new Sleep(this.#space);
  /** What the present attempt has recorded. */
  readonly #rows = new ContactTable();

  constructor(store: Store) {
    this.#store = store;
    this.#broadPhase = new BroadPhase(store, this.#space.bodies, this.#space.contacts);
  }

  run(world: World, solids: readonly Term[], settings: Settings): void {
    const store = this.#store;
    const { bodies, contacts, narrow, leashes } = this.#space;
    const ids = membersOf("physics", world, movable(store, solids));
    const source = new Source(store, world, ids, settings);
    const cache = contactCacheOf(store);
    contacts.previous = cache.previous;
    narrow.scene = source.scene;
    bodies.firstWall = store.idPool.idLimit + 1;
    bodies.reserve(bodies.firstWall);
    for (let attempt = 0; attempt === 0 || leashes.lengthen(ids, attempt); attempt++) {
      source.load(bodies, ids);
      if (attempt === 0) leashes.fit(source);
      this.#attempt(source);
    }
    const table = cache.open();
    table.take(this.#rows);
    recordDrops(this.#space, source, table);
    this.#characters.save(source);
    source.save(bodies);
  }

  #attempt(source: Source): void {
    const { island, leashes } = this.#space;
    const { ids } = source.scene;
    leashes.reset(ids);
    this.#rows.clear();
    this.#broadPhase.run(source, leashes);
    island.link(ids);
    for (let i = 0; i < ids.length; i++) {
      if (!island.open(ids[i] | 0)) continue;
      this.#solveIsland(source);
      if (island.contacts.length > 0) recordIsland(this.#space, source, this.#rows);
    }
    leashes.visitAll(source);
  }

  #solveIsland(source: Source): void {
    const { bodies, island } = this.#space;
    const { sleep } = source.settings;
    if (island.contacts.length === 0 && !island.hasCharacter) {
      bodies.accelerate(island.bodies);
      return;
    }
    if (sleep && this.#sleep.holds()) return;
    this.#impacts.hasBounced = false;
    const hasFlown = this.#flight.suits(source) && this.#flight.fly(source);
    if (!hasFlown) this.#driftIsland(source);
    if (hasFlown ? !this.#flight.wasSimple : !island.hasCharacter)
      this.#energy.enforce(source, this.#impacts.hasBounced);
    if (sleep) this.#sleep.watch(source);
  }

  #driftIsland(source: Source): void {
    const { island } = this.#space;
    if (island.hasCharacter) this.#characters.walk(source);
    if (island.contacts.length > 0) {
      chooseEscapes(this.#space);
      this.#drift.run();
      this.#zones.enforce();
      this.#settle.run(this.#drift);
    }
    if (island.hasCharacter) this.#characters.land(source);
  }
}
