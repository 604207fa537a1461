// The way that the engine has moved each entity in this tick, for `collisions` to sweep. A system that moves things
// calls `depart` before and `arrive` after. An entity that is later not where it arrived has been put there by a rule,
// which is a jump.
//
// It is not state: it lasts for one tick.
import { copyRuns } from "../math/arrays.ts";
import type { Entity } from "../world/entity.ts";
import { perWorld, type Store } from "../world/store.ts";
import { Collider } from "./collider.ts";
import { type PointColumns, Position } from "./position.ts";

/** A place that a path passed through, at this fraction of the tick. */
export interface Bend {
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

export class Trail {
  /** Where each path began, and where the engine left it. With no path they are equal, and may be out of date. */
  readonly start: PointColumns;
  readonly end: PointColumns;
  /** In order of time, for the paths that are not straight. */
  readonly bends: Map<Entity, Bend[]> = new Map();
  /** Whether any system has moved anything yet. */
  isUsed = false;
  readonly #store: Store;
  readonly #position: PointColumns;
  #epoch = -1;

  constructor(store: Store) {
    const table = store.tableOf("collisions", Position);
    const position = table.columns as PointColumns;
    const copyOf = (column: Float64Array): Float64Array =>
      copyRuns(column, new Float64Array(column.length), this.#everyone());
    this.#store = store;
    this.#position = position;
    this.start = { x: copyOf(position.x), y: copyOf(position.y) };
    this.end = { x: copyOf(position.x), y: copyOf(position.y) };
    table.onPlaced = (entity) => this.restart(entity);
  }

  /** Forgets an earlier tick's paths. */
  renew(): this {
    if (this.#epoch === this.#store.epoch) return this;
    this.#epoch = this.#store.epoch;
    this.isUsed = false;
    this.bends.clear();
    copyPoints(this.end, this.start, this.#store.movable?.runs() ?? this.#everyone());
    return this;
  }

  /** For runs of ids, each a first and the one after its last. A path that a jump has broken begins again. */
  depart(runs: Uint32Array): void {
    if (this.isUsed) this.#forEachJump(runs, (entity) => this.restart(entity));
    else copyPoints(this.#position, this.start, runs);
    this.isUsed = true;
  }

  arrive(runs: Uint32Array): void {
    copyPoints(this.#position, this.end, runs);
  }

  /** For a system that moves only a few: call it for one that had not jumped, and that it has moved on. */
  arriveAlone(entity: Entity): void {
    this.isUsed = true;
    this.end.x[entity] = this.#position.x[entity];
    this.end.y[entity] = this.#position.y[entity];
  }

  /** Gives it a new path, which ends where it is. */
  lead(entity: Entity, fromX: number, fromY: number, bends: readonly Bend[]): void {
    this.restart(entity);
    this.isUsed = true;
    this.start.x[entity] = fromX;
    this.start.y[entity] = fromY;
    if (bends.length > 0) this.bends.set(entity, [...bends]);
  }

  bend(entity: Entity, bend: Bend): void {
    const bends = this.bends.get(entity);
    if (bends) bends.push(bend);
    else this.bends.set(entity, [bend]);
  }

  /** Leaves it where it is, with no path. */
  restart(entity: Entity): void {
    this.start.x[entity] = this.end.x[entity] = this.#position.x[entity];
    this.start.y[entity] = this.end.y[entity] = this.#position.y[entity];
    if (this.bends.size > 0) this.bends.delete(entity);
  }

  hasJumped(entity: Entity): boolean {
    return this.#position.x[entity] !== this.end.x[entity] || this.#position.y[entity] !== this.end.y[entity];
  }

  /** Brings those with no path up to date. Returns whether any others have jumped from the end of theirs. */
  settle(runs: Uint32Array): boolean {
    const { start, end, bends } = this;
    let haveJumped = false;
    this.#forEachJump(runs, (entity) => {
      const hasPath = start.x[entity] !== end.x[entity] || start.y[entity] !== end.y[entity] || bends.has(entity);
      if (hasPath) haveJumped = true;
      else this.restart(entity);
    });
    return haveJumped;
  }

  #forEachJump(runs: Uint32Array, visit: (entity: Entity) => void): void {
    const [{ x, y }, { x: endX, y: endY }] = [this.#position, this.end];
    for (let run = 0; run < runs.length; run += 2) {
      for (let entity = runs[run] | 0, end = runs[run + 1] | 0; entity < end; entity++) {
        if (x[entity] !== endX[entity] || y[entity] !== endY[entity]) visit(entity);
      }
    }
  }

  #everyone(): Uint32Array {
    return Uint32Array.of(0, this.#store.idPool.alive.end);
  }
}

function copyPoints(from: PointColumns, to: PointColumns, runs: Uint32Array): void {
  copyRuns(from.x, to.x, runs);
  copyRuns(from.y, to.y, runs);
}

const trails = /* @__PURE__ */ perWorld((store) => new Trail(store));

/** This tick's; `undefined` in a game with nothing to collide. */
export function trailOf(store: Store): Trail | undefined {
  return store.declares(Collider) ? trails(store).renew() : undefined;
}

/** Runs what moves these entities, and notes their paths. */
export function moveAlong(store: Store, runs: Uint32Array, move: () => void): void {
  const trail = trailOf(store);
  trail?.depart(runs);
  move();
  trail?.arrive(runs);
}
