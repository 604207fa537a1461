// One tick of `physics`. It finds the pairs that may touch, and solves each island of them in one of two ways:
//
//   flight   where all is bouncing: exactly, from impact to impact
//   drift    where anything rests: characters walk; one straight move is solved, and made safe by impact zones; then
//            the velocities settle
//
// The world is written only at the end, so an error leaves it as it was.
import type { Scene } from "../../broad-phase/scene.ts";
import { movable } from "../../shape/features.ts";
import { trailOf } from "../../shape/trail.ts";
import type { Term } from "../../world/filter.ts";
import type { World } from "../../world/game.ts";
import { membersOf } from "../../world/select.ts";
import type { Store } from "../../world/store.ts";
import { contactCacheOf } from "../contact-cache.ts";
import { ContactTable } from "../contact-table.ts";
import { BroadPhase } from "./broad-phase.ts";
import { Characters } from "./characters.ts";
import { Dormancy } from "./dormancy.ts";
import { Drift } from "./drift.ts";
import { EnergyLimit } from "./energy.ts";
import { chooseEscapes } from "./escape.ts";
import { Flight } from "./flight.ts";
import { ImpactZones } from "./impact-zones.ts";
import { Impacts } from "./impacts.ts";
import { CROWDED_ATTEMPT } from "./leashes.ts";
import { recordDrops, recordIsland } from "./record.ts";
import { Settle } from "./settle.ts";
import { Sleep } from "./sleep.ts";
import { type Settings, Source } from "./source.ts";
import { Workspace } from "./workspace.ts";

/** A tick that keeps waking islands wakes them all, so that it ends soon. */
const MOST_STARTS = 4;

export class Simulation {
  readonly #store: Store;
  readonly #broadPhase: BroadPhase;
  readonly #dormancy: Dormancy;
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
    this.#dormancy = new Dormancy(store, this.#space);
  }

  run(world: World, solids: readonly Term[], settings: Settings): void {
    const store = this.#store;
    const { bodies, contacts } = this.#space;
    const ids = membersOf("physics", world, movable(store, solids));
    const cache = contactCacheOf(store);
    contacts.previous = cache.previous;
    bodies.firstWall = store.idPool.idLimit + 1;
    bodies.reserve(bodies.firstWall);
    this.#dormancy.begin(solids, settings, cache.previous);
    let source: Source;
    let starts = 0;
    do source = new Source(store, world, this.#dormancy.awakeAmong(ids), settings);
    while (!this.#solve(source, ++starts >= MOST_STARTS));
    const table = cache.open();
    table.take(this.#rows);
    this.#dormancy.end(table);
    recordDrops(this.#space, source, table);
    this.#characters.save(source);
    source.save(bodies);
    const trail = trailOf(store);
    for (const bounce of this.#space.bounces) trail?.bend(bounce.body, bounce);
  }

  /** False if it woke a dormant island, and must start again with that. */
  #solve(source: Source, wakesAll: boolean): boolean {
    const { bodies, narrow, leashes } = this.#space;
    const { ids } = source.scene;
    narrow.scene = source.scene;
    for (let attempt = 0; attempt === 0 || leashes.lengthen(ids, attempt); attempt++) {
      source.load(bodies, ids);
      if (attempt === 0) leashes.fit(source);
      const leashed = this.#broadPhase.leashed(source.scene, leashes);
      if (this.#dormancy.disturb(leashed, wakesAll || attempt >= CROWDED_ATTEMPT)) return false;
      this.#attempt(source, leashed);
    }
    return true;
  }

  #attempt(source: Source, leashed: Scene): void {
    const { bodies, contacts, island, leashes } = this.#space;
    const { ids } = source.scene;
    const rows = this.#rows;
    leashes.reset(ids);
    rows.clear();
    this.#space.bounces.length = 0;
    contacts.leftOut = this.#dormancy.open();
    this.#broadPhase.run(source, leashed, leashes);
    island.link(ids);
    for (let i = 0; i < ids.length; i++) {
      if (!island.open(ids[i] | 0)) continue;
      if (island.contacts.length === 0 && !island.hasCharacter) {
        bodies.accelerate(island.bodies);
        continue;
      }
      this.#dormancy.recordBefore(ids[i], rows);
      const firstRow = rows.end;
      const sleeps = source.settings.sleep && this.#sleep.holds();
      if (!sleeps) this.#solveIsland(source);
      recordIsland(this.#space, source, rows);
      if (sleeps) this.#dormancy.note(leashed, rows, firstRow);
    }
    this.#dormancy.recordBefore(bodies.firstWall, rows);
    leashes.visitAll(source);
  }

  #solveIsland(source: Source): void {
    const { island } = this.#space;
    this.#impacts.hasBounced = false;
    const hasFlown = this.#flight.suits(source) && this.#flight.fly(source);
    if (!hasFlown) this.#driftIsland(source);
    if (hasFlown ? !this.#flight.wasSimple : !island.hasCharacter)
      this.#energy.enforce(source, this.#impacts.hasBounced);
    if (source.settings.sleep) this.#sleep.watch(source);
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
