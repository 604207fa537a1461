// The colliders' paths in a tick. Most are straight, and a scene holds those. One of several legs is searched through
// stand-ins, a circle round each leg, and the pairs that those are in are then tested leg by leg.
import { contactTime, reachOf } from "../broad-phase/colliders.ts";
import type { CoreColumns } from "../broad-phase/core-columns.ts";
import type { Filters, Scene } from "../broad-phase/scene.ts";
import { MAX_COORDINATE } from "../checks/limits.ts";
import { withRoom } from "../math/arrays.ts";
import type { Leg } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";

/** More than the rounding error of a distance, as a share of the numbers that it comes from. */
const ROUNDING = 1e-12;

const COLUMNS = ["x", "y", "fromX", "fromY", "radius"] as const;

export class Paths {
  scene!: Scene;
  /** Of the paths that the scene's straight lines do not describe. */
  readonly legs: Map<Entity, readonly Leg[]> = new Map();
  /** The entity that each stand-in is for. Their ids begin at `firstStandIn`. */
  readonly owners: Entity[] = [];
  firstStandIn = 0;
  readonly #spare = Object.fromEntries(COLUMNS.map((name) => [name, new Float64Array(0)])) as Record<
    (typeof COLUMNS)[number],
    Float64Array
  >;
  readonly #filters: Record<keyof Filters, Uint32Array> = { layer: new Uint32Array(0), mask: new Uint32Array(0) };
  #cores: CoreColumns | undefined;
  #ids: Uint32Array = new Uint32Array(0);
  /** The scene on the spare columns, where two entities at a time are put on a part of their paths. */
  #parts: Scene | undefined;

  /** No entity is as high as `limit`. */
  reset(scene: Scene, limit: number): void {
    this.scene = scene;
    this.firstStandIn = limit;
    this.legs.clear();
    this.#parts = undefined;
  }

  /** A copy of the scene that has the stand-ins too. It lasts until any other call. */
  withStandIns(): Scene {
    const { scene, owners, firstStandIn: first } = this;
    const legs = [...this.legs.values()].flat();
    owners.length = 0;
    for (const [entity, own] of this.legs) for (const _ of own) owners.push(entity);
    const limit = first + legs.length;
    this.#reserve(limit);
    const [spare, filters, { length }] = [this.#spare, this.#filters, scene.ids];
    for (const name of COLUMNS) spare[name].set(scene[name].subarray(0, first));
    for (const name of ["layer", "mask"] as const) {
      filters[name] = withRoom(filters[name], limit);
      filters[name].set((scene.filters as Filters)[name].subarray(0, first));
      for (const [i, owner] of owners.entries()) filters[name][first + i] = filters[name][owner];
    }
    const cores = scene.cores?.copyTo(this.#cores, Uint32Array.of(0, Math.min(first, scene.x.length)), limit);
    this.#cores = cores;
    for (const column of cores ? [cores.width, cores.height, cores.angle, cores.shape] : [])
      column.fill(0, first, limit);
    this.#ids = withRoom(this.#ids, length + legs.length);
    this.#ids.set(scene.ids);
    for (const [i, leg] of legs.entries()) {
      this.#ids[length + i] = first + i;
      this.#enclose(first + i, leg, reachOf(scene, owners[i]));
    }
    const nameOf: Scene["nameOf"] = (column, id) => scene.nameOf(column, id < first ? id : owners[id - first]);
    return { ...scene, ...spare, filters, cores, nameOf, ids: this.#ids.subarray(0, length + legs.length) };
  }

  /** When two first come within `margin` of each other; −1 if they never do. */
  timeOf(a: Entity, b: Entity, margin = 0): number {
    let first = Number.POSITIVE_INFINITY;
    const others = this.legsOf(b);
    for (const own of this.legsOf(a)) {
      for (const other of others) {
        const [from, to] = [Math.max(own[0].time, other[0].time), Math.min(own[1].time, other[1].time)];
        if (from > to || from >= first) continue;
        this.along(a, own, from, to).radius[a] += margin;
        const time = contactTime(this.along(b, other, from, to), a, b);
        if (time >= 0) first = Math.min(first, from + (to - from) * time);
      }
    }
    return first <= 1 ? first : -1;
  }

  legsOf(entity: Entity): readonly Leg[] {
    const { x, y, fromX, fromY } = this.scene;
    return (
      this.legs.get(entity) ?? [
        [
          { time: 0, x: fromX[entity], y: fromY[entity] },
          { time: 1, x: x[entity], y: y[entity] },
        ],
      ]
    );
  }

  /** A scene in which the entity goes along a leg, or the part of it between two times. */
  along(entity: Entity, leg: Leg, from: number = leg[0].time, to: number = leg[1].time): Scene {
    const parts = this.#parts ?? this.#reserve(this.firstStandIn);
    parts.fromX[entity] = placeOn(leg, "x", from);
    parts.fromY[entity] = placeOn(leg, "y", from);
    parts.x[entity] = placeOn(leg, "x", to);
    parts.y[entity] = placeOn(leg, "y", to);
    parts.radius[entity] = this.scene.radius[entity];
    return parts;
  }

  #enclose(id: number, [from, to]: Leg, reach: number): void {
    const { x, y, fromX, fromY, radius } = this.#spare;
    const [across, down] = [to.x - from.x, to.y - from.y];
    x[id] = fromX[id] = (from.x + to.x) / 2;
    y[id] = fromY[id] = (from.y + to.y) / 2;
    const exact = reach + Math.sqrt(across * across + down * down) / 2;
    radius[id] = Math.min(exact + ROUNDING * (exact + Math.abs(x[id]) + Math.abs(y[id])), MAX_COORDINATE);
  }

  #reserve(limit: number): Scene {
    for (const name of COLUMNS) this.#spare[name] = withRoom(this.#spare[name], limit);
    this.#parts = { ...this.scene, ...this.#spare, swept: true };
    return this.#parts;
  }
}

function placeOn([from, to]: Leg, axis: "x" | "y", time: number): number {
  return time === to.time
    ? to[axis]
    : from[axis] + (to[axis] - from[axis]) * ((time - from.time) / (to.time - from.time));
}
