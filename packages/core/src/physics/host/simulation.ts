// Runs one `physics` system on one world. The kernel holds the world that ran last, and is told only what has changed.
// After a rewind, a change of scenery or another world's tick it is emptied and given all again, with the same result.

import type { Bounds } from "../../geometry/bounds.ts";
import type { Walls } from "../../grid/walls.ts";
import { withRoom } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import type { Point } from "../../math/point.ts";
import { featuresOf, movable } from "../../shape/features.ts";
import { type Trail, trailOf } from "../../shape/trail.ts";
import type { Entity } from "../../world/entity.ts";
import { not, type Term } from "../../world/filter.ts";
import type { World } from "../../world/game.ts";
import type { MemberList } from "../../world/member-list.ts";
import { memberListOf } from "../../world/select.ts";
import { type EntityWatcher, perWorld, type Store, storeOf } from "../../world/store.ts";
import { Body } from "../body.ts";
import { Character } from "../character.ts";
import { type Joints, jointsOf } from "../joints/registry.ts";
import * as at from "../kernel/records.ts";
import { type PhysicsState, physicsStateOf } from "../state.ts";
import { Bodies } from "./bodies.ts";
import { type Kernel, sharedKernel } from "./kernel.ts";
import { Mirror, roundedUp } from "./mirror.ts";
import { Scenery } from "./scenery.ts";

export interface Settings {
  readonly gravity: Point;
  readonly sleep: boolean;
  /** The bodies that it takes; and those that move, and are another system's. */
  readonly solids: readonly Term[];
  readonly others: readonly Term[] | undefined;
}

/** The kernel's outputs, by number. */
const [SAVED, BENDS, BREAKS, STANCES] = [0, 1, 2, 3];
const MOTION_COLUMNS = 6;
/** What is given again leaves a little behind. Past four times what it first needed, and this, the kernel starts afresh. */
const SPARE_BYTES = 16e6;
const STANCE_FIELDS = ["grounded", "ground", "crushed", "wall", "ceiling", "normalX", "normalY"];

let resident: Simulation | undefined;

/** Where several systems share a world's bodies: the state that the tick began with, for each of them. */
const earlierOf = /* @__PURE__ */ perWorld(() => ({ values: new Float64Array(0), epoch: -1 }));

export class Simulation implements EntityWatcher {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #state: PhysicsState;
  readonly #kernel: Kernel = sharedKernel();
  readonly #bodies: Bodies;
  readonly #scenery: Scenery;
  readonly #joints: Joints | undefined;
  readonly #mirrors: readonly Mirror[];
  readonly #others: MemberList | undefined;
  /** Entities that have a component without the one that it needs, and what to say of them. */
  readonly #ghosts: readonly { readonly list: MemberList; readonly lack: string }[];
  readonly #stale = new IdList();
  /** Whether the kernel's world is this one, but for what has been marked as stale. */
  #isLoaded = false;
  #edition = -1;
  #limit = 0;
  #firstBytes = 0;
  /** Views of the kernel's memory. */
  #shown: Float64Array | undefined;
  #copies: Float64Array | undefined;
  #stances: Float64Array | undefined;
  #bends: Float64Array = new Float64Array(0);
  #bendCount = 0;

  constructor(world: World, settings: Settings) {
    const store = storeOf("physics", world);
    const listOf = (terms: readonly Term[]): MemberList => memberListOf("physics", world, terms);
    [this.#store, this.#settings] = [store, settings];
    this.#bodies = new Bodies(store);
    this.#state = physicsStateOf(store);
    this.#scenery = new Scenery(world, this.#bodies);
    const { watched } = this.#bodies;
    const bodies = new Mirror(listOf(movable(store, settings.solids)), watched, 0);
    this.#joints = jointsOf(store).create?.(world, bodies.members);
    this.#mirrors = this.#joints
      ? [bodies, new Mirror(this.#joints.members, this.#joints.watched, watched.length)]
      : [bodies];
    this.#others = settings.others && listOf(settings.others);
    const { kinds, component: joint } = jointsOf(store);
    this.#ghosts = [
      ...(this.#bodies.characters
        ? [{ list: listOf([Character, not(Body)]), lack: "a Body, as it is a Character" }]
        : []),
      ...kinds.map(({ table: { component } }) => ({
        list: listOf(joint ? [component, not(joint)] : [component]),
        lack: `a Joint beside its ${component.name}, as jointAt gives`,
      })),
    ];
    store.entityWatchers.push(this);
  }

  written(entity: Entity): void {
    if (entity >= this.#limit || featuresOf(this.#store).statics?.members.has(entity)) this.#isLoaded = false;
    if (resident === this && this.#isLoaded) this.#kernel.calls.markStale(entity, false);
  }

  reduced(entity: Entity): void {
    this.written(entity);
    if (resident === this && this.#isLoaded && !featuresOf(this.#store).bodies?.has(entity))
      this.#kernel.calls.markStale(entity, true);
  }

  run(walls: Walls | undefined, bounds: Bounds | undefined): void {
    for (let i = 0; i < this.#ghosts.length; i++) {
      const { list, lack } = this.#ghosts[i];
      const ids = list.ids();
      if (ids.length > 0) throw new TypeError(`physics: expected entity ${ids[0]} to have ${lack}, got none.`);
    }
    const state = this.#state;
    const isShared = state.epoch === this.#store.epoch || (this.#others?.ids().length ?? 0) > 0;
    const isCurrent = this.#scenery.isCurrent(walls, bounds) && resident === this && state.edition === this.#edition;
    const isLoaded = this.#isLoaded && isCurrent && !isShared;
    this.#isLoaded = false;
    try {
      if (!isLoaded || !this.#update()) this.#load(walls, bounds, isShared);
      if (this.#kernel.calls.step() > 0) this.#takeBack();
    } catch (error) {
      const recovered = this.#kernel.recover(error);
      if (recovered !== error) state.fetch = undefined;
      throw recovered;
    }
    if (isShared) state.replace(this.#fetch(), state.epoch === this.#store.epoch ? state.records.length : 0);
    else state.leaveWith(this.#fetch);
    const bytes = this.#kernel.calls.memoryInUse();
    this.#firstBytes ||= bytes;
    this.#isLoaded = bytes < 4 * this.#firstBytes + SPARE_BYTES;
    this.#edition = state.edition;
    state.epoch = this.#store.epoch;
    if (this.#kernel.calls.outputLength(BREAKS) > 0) this.#joints?.snap(this.#output(BREAKS).slice());
  }

  readonly #fetch = (): Float64Array => {
    this.#kernel.calls.save();
    return this.#output(SAVED);
  };

  #output(which: number, old?: Float64Array): Float64Array {
    return this.#kernel.view(this.#kernel.calls.output(which), this.#kernel.calls.outputLength(which), old);
  }

  #load(walls: Walls | undefined, bounds: Bounds | undefined, isShared: boolean): void {
    const { calls } = this.#kernel;
    const { gravity, sleep } = this.#settings;
    if (resident) resident.#state.settle();
    resident = this;
    const values = this.#startingState(isShared);
    const { idLimit, capacity } = this.#store.idPool;
    const columns = this.#mirrors.reduce((sum, mirror) => sum + mirror.columns.length, 0);
    [this.#limit, this.#firstBytes] = [roundedUp(Math.min(idLimit + (idLimit >> 2) + 32, capacity + 1)), 0];
    this.#kernel.host = this.#scenery;
    calls.reset(this.#limit, columns, gravity.x, gravity.y, this.#scenery.isNeeded(walls), sleep);
    this.#kernel.view(calls.columns(), MOTION_COLUMNS * this.#limit).fill(0);
    this.#scenery.begin(calls, walls, bounds);
    for (const { members } of this.#mirrors) for (const entity of members.ids()) calls.markStale(entity, false);
    this.#update();
    for (let i = 0; i < values.length; i += at.lengthOf(values[i])) {
      if (values[i] === at.CONTACT) this.#scenery.giveStatic(values[i + at.OTHER]);
    }
    calls.reserve(values.length);
    this.#output(SAVED).set(values);
    calls.load(values.length);
  }

  #startingState(isShared: boolean): Float64Array {
    const { values, length } = this.#state.records;
    const earlier = earlierOf(this.#store);
    if (this.#state.epoch === this.#store.epoch)
      return earlier.epoch === this.#store.epoch ? earlier.values : values.subarray(0, 0);
    if (isShared) Object.assign(earlier, { values: values.slice(0, length), epoch: this.#store.epoch });
    return values.subarray(0, length);
  }

  /** Gives the kernel what is stale, once all of it has been checked. False if it must be given everything. */
  #update(): boolean {
    const { calls } = this.#kernel;
    const { members } = this.#mirrors[0];
    const statics = featuresOf(this.#store).statics?.members;
    const joints = this.#joints;
    const stale = this.#stale;
    this.#shown = this.#kernel.view(calls.shown(), this.#limit, this.#shown);
    for (let i = 0; i < this.#mirrors.length; i++) this.#mirrors[i].show(this.#kernel, this.#shown);
    stale.length = 0;
    for (let id = calls.nextStale(0); id > 0; id = calls.nextStale(id)) {
      if (members.has(id)) this.#bodies.check(id);
      if (joints?.members.has(id)) joints.check(id);
      stale.push(id);
    }
    // A joint whose body has gone from this system must be checked again. The kernel has not been changed yet.
    for (let i = 0; joints && i < stale.length; i++) {
      const id = stale.ids[i];
      if (members.has(id) && !calls.isGone(id)) continue;
      for (let joint = calls.jointOn(id, 0); joint > 0; joint = calls.jointOn(id, joint))
        if (joints.members.has(joint)) return false;
    }
    for (let i = 0; i < stale.length; i++) {
      const id = stale.ids[i];
      if (!statics?.has(id)) calls.dropIfGone(id, members.has(id), joints?.members.has(id) ?? false);
      if (members.has(id)) this.#bodies.give(calls, id, false);
    }
    for (let i = 0; joints && i < stale.length; i++) {
      if (joints.members.has(stale.ids[i])) joints.give(calls, stale.ids[i], this.#scenery);
    }
    return true;
  }

  #takeBack(): void {
    const { calls } = this.#kernel;
    this.#copies = this.#kernel.view(calls.columns(), MOTION_COLUMNS * this.#limit, this.#copies);
    this.#mirrors[0].takeBack(this.#copies, this.#limit, MOTION_COLUMNS);
    const { characters } = this.#bodies;
    if (characters) this.#stances = this.#output(STANCES, this.#stances);
    for (let field = 0; characters && field < STANCE_FIELDS.length; field++) {
      const [column, stances] = [characters.columns[STANCE_FIELDS[field]], this.#stances as Float64Array];
      for (let i = 0; i < stances.length; i += STANCE_FIELDS.length + 1) column[stances[i]] = stances[i + 1 + field];
    }
    this.#bendCount = calls.outputLength(BENDS);
    if (this.#bendCount === 0) return;
    this.#bends = withRoom(this.#bends, this.#bendCount);
    this.#bends.set(this.#output(BENDS));
    trailOf(this.#store)?.later(this.#bend);
  }

  readonly #bend = (trail: Trail): void => {
    const bends = this.#bends;
    for (let i = 0; i < this.#bendCount; i += 4)
      trail.bend(bends[i], { time: bends[i + 1], x: bends[i + 2], y: bends[i + 3] });
  };
}
