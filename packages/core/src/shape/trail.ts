// The way that the engine has moved each entity in this tick, for `collisions` to sweep. A system that moves things
// calls `depart` before and `arrive` after. An entity that is later not where it arrived has been put there by a rule,
// which is a jump: its path ends, and a new one begins at that place.
//
// Most paths are one straight leg, from `start` to `end`. The others also have a course, with their earlier legs.
// None of it is state: it lasts for one tick.
import { copyRuns } from "../math/arrays.ts";
import type { Point } from "../math/point.ts";
import { createColumns } from "../world/column-memory.ts";
import type { Entity } from "../world/entity.ts";
import { perWorld, type Store } from "../world/store.ts";
import { Collider } from "./collider.ts";
import { type PointColumns, Position } from "./position.ts";

/** A place that a path passed through, at this fraction of the tick. */
export interface Bend extends Point {
  readonly time: number;
}

/** A straight part of a path. */
export type Leg = readonly [from: Bend, to: Bend];

interface Course {
  readonly legs: Leg[];
  /** When the present leg began. */
  since: number;
  /** Whether a rule has moved the entity too. */
  hasJump: boolean;
}

export class Trail {
  /** Of each entity's present leg. They are equal for one that has not moved. */
  readonly start: PointColumns;
  readonly end: PointColumns;
  readonly courses: Map<Entity, Course> = new Map();
  readonly #store: Store;
  readonly #position: PointColumns;
  readonly #previous: PointColumns;
  #epoch = -1;
  #pending: ((trail: Trail) => void) | undefined;

  constructor(store: Store) {
    const table = store.tableOf("collisions", Position);
    const ends = createColumns(["f64", "f64", "f64", "f64"], store.idPool.capacity) as Float64Array[];
    [this.start, this.end] = [0, 2].map((at) => ({ x: ends[at], y: ends[at + 1] }));
    this.#store = store;
    this.#position = table.columns as PointColumns;
    this.#previous = table.previous as PointColumns;
    this.#land(Uint32Array.of(0, store.idPool.alive.end));
    // Statics are kept up to date by this alone.
    table.onPlaced = (entity) => this.erase(entity);
  }

  /** Whether anything has used it in this tick. */
  get isCurrent(): boolean {
    return this.#epoch === this.#store.epoch;
  }

  /** Forgets an earlier tick's paths. */
  renew(): this {
    if (this.isCurrent) return this.#catchUp();
    this.#pending = undefined;
    this.#epoch = this.#store.epoch;
    this.courses.clear();
    this.#land(this.#everyone());
    return this;
  }

  /** Puts off adding some bends until the paths are next used, which in most games is never. */
  later(addBends: (trail: Trail) => void): void {
    this.#pending = addBends;
  }

  /** Takes note of the jumps among these runs of ids, each a first and the one after its last; or among all. */
  depart(runs: Uint32Array = this.#everyone()): void {
    const [{ x, y }, { x: endX, y: endY }] = [this.#position, this.end];
    for (let run = 0; run < runs.length; run += 2) {
      let at = runs[run] | 0;
      const end = runs[run + 1] | 0;
      // Four at a time until one has jumped, as an engine checks each array once in every turn of a loop.
      for (; at + 4 <= end; at += 4) {
        if (
          x[at] !== endX[at] ||
          x[at + 1] !== endX[at + 1] ||
          x[at + 2] !== endX[at + 2] ||
          x[at + 3] !== endX[at + 3]
        )
          break;
        if (
          y[at] !== endY[at] ||
          y[at + 1] !== endY[at + 1] ||
          y[at + 2] !== endY[at + 2] ||
          y[at + 3] !== endY[at + 3]
        )
          break;
      }
      for (; at < end; at++) if (x[at] !== endX[at] || y[at] !== endY[at]) this.jump(at);
    }
  }

  /** Their present legs now end where they are. */
  arrive(runs: Uint32Array): void {
    copyRuns(this.#position.x, this.end.x, runs);
    copyRuns(this.#position.y, this.end.y, runs);
  }

  departOne(entity: Entity): void {
    if (this.#position.x[entity] !== this.end.x[entity] || this.#position.y[entity] !== this.end.y[entity])
      this.jump(entity);
  }

  arriveOne(entity: Entity): void {
    this.end.x[entity] = this.#position.x[entity];
    this.end.y[entity] = this.#position.y[entity];
  }

  /** Ends its path, and begins a new one where it is. */
  jump(entity: Entity): void {
    if (this.hasPath(entity)) {
      const course = this.#courseOf(entity);
      course.legs.push(this.presentLeg(entity));
      course.since = 0;
      course.hasJump = true;
    }
    this.start.x[entity] = this.end.x[entity] = this.#position.x[entity];
    this.start.y[entity] = this.end.y[entity] = this.#position.y[entity];
  }

  /** Leaves it where it is, with no path at all. */
  erase(entity: Entity): void {
    if (this.isCurrent) this.#catchUp();
    if (this.courses.size > 0) this.courses.delete(entity);
    this.start.x[entity] = this.end.x[entity] = this.#position.x[entity];
    this.start.y[entity] = this.end.y[entity] = this.#position.y[entity];
  }

  /** Cuts its present leg short at a bend. The next goes on from there, or from another place at the same time. */
  bend(entity: Entity, bend: Bend, next: Point = bend): void {
    const [from] = this.presentLeg(entity);
    if (bend.time > from.time || next.x !== bend.x || next.y !== bend.y) {
      const course = this.#courseOf(entity);
      course.legs.push([from, bend]);
      course.since = bend.time;
    }
    this.start.x[entity] = next.x;
    this.start.y[entity] = next.y;
  }

  /** Gives it the path of another, moved by an offset that goes evenly from one to another through the tick. */
  follow(entity: Entity, leader: Entity, first: Point, last: Point): void {
    const course = this.courses.size > 0 ? this.courses.get(leader) : undefined;
    const from = offset({ time: course?.since ?? 0, x: this.start.x[leader], y: this.start.y[leader] }, first, last);
    this.erase(entity);
    this.start.x[entity] = from.x;
    this.start.y[entity] = from.y;
    if (!course) return;
    const legs = course.legs.map(([a, b]): Leg => [offset(a, first, last), offset(b, first, last)]);
    this.courses.set(entity, { ...course, legs });
  }

  hasPath(entity: Entity): boolean {
    const { start, end, courses } = this;
    return start.x[entity] !== end.x[entity] || start.y[entity] !== end.y[entity] || courses.has(entity);
  }

  presentLeg(entity: Entity): Leg {
    const { start, end } = this;
    const time = this.courses.get(entity)?.since ?? 0;
    return [
      { time, x: start.x[entity], y: start.y[entity] },
      { time: 1, x: end.x[entity], y: end.y[entity] },
    ];
  }

  #catchUp(): this {
    const pending = this.#pending;
    this.#pending = undefined;
    pending?.(this);
    return this;
  }

  #courseOf(entity: Entity): Course {
    const { start } = this;
    const hasJump = start.x[entity] !== this.#previous.x[entity] || start.y[entity] !== this.#previous.y[entity];
    const course = this.courses.get(entity) ?? { legs: [], since: 0, hasJump };
    this.courses.set(entity, course);
    return course;
  }

  #land(runs: Uint32Array): void {
    copyRuns(this.#position.x, this.start.x, runs);
    copyRuns(this.#position.y, this.start.y, runs);
    this.arrive(runs);
  }

  #everyone(): Uint32Array {
    return this.#store.movable?.runs() ?? Uint32Array.of(0, this.#store.idPool.alive.end);
  }
}

function offset({ time, x, y }: Bend, first: Point, last: Point): Bend {
  return { time, x: x + (first.x * (1 - time) + last.x * time), y: y + (first.y * (1 - time) + last.y * time) };
}

const trails = /* @__PURE__ */ perWorld((store) => new Trail(store));

/** This tick's; `undefined` in a game with nothing to collide. */
export function trailOf(store: Store): Trail | undefined {
  return store.declares(Collider) ? trails(store).renew() : undefined;
}

/** This tick's, if the engine has moved anything yet. */
export function trailIfAny(store: Store): Trail | undefined {
  return trails(store).isCurrent ? trails(store).renew() : undefined;
}

/** Runs what moves these runs of entities, and notes their paths. */
export function moveAlong(store: Store, runs: Uint32Array, move: () => void): void {
  const mayHaveJumps = store.declares(Collider) && trails(store).isCurrent;
  const trail = trailOf(store);
  if (mayHaveJumps) trail?.depart(runs);
  move();
  trail?.arrive(runs);
}
