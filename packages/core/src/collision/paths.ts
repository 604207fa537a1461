// The colliders' paths in a tick, some of which may be bent. Between the times at which either of two paths bends,
// both are straight, so a bent pair is tested as a few straight ones.
import { contactTime } from "../broad-phase/colliders.ts";
import type { Scene } from "../broad-phase/scene.ts";
import { MAX_COORDINATE } from "../checks/limits.ts";
import { withRoom } from "../math/arrays.ts";
import type { Bend } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";

export const NO_BENDS: ReadonlyMap<Entity, readonly Bend[]> = /* @__PURE__ */ new Map();

/** More than the rounding error of a distance, as a share of the numbers that it comes from. */
const ROUNDING = 1e-12;

const COLUMNS = ["x", "y", "fromX", "fromY", "radius"] as const;

/** Scratch space, by entity. It holds nothing from one call to the next. */
const spare: Record<(typeof COLUMNS)[number] | "widened", Float64Array> = {
  x: /* @__PURE__ */ new Float64Array(0),
  y: /* @__PURE__ */ new Float64Array(0),
  fromX: /* @__PURE__ */ new Float64Array(0),
  fromY: /* @__PURE__ */ new Float64Array(0),
  radius: /* @__PURE__ */ new Float64Array(0),
  widened: /* @__PURE__ */ new Float64Array(0),
};

export class Paths {
  /** It has the two ends of each path. */
  readonly scene: Scene;
  readonly bends: ReadonlyMap<Entity, readonly Bend[]>;
  /** A leg of two paths at a time. */
  readonly #legs: Scene;

  /** No entity is as high as `limit`. */
  constructor(scene: Scene, bends: ReadonlyMap<Entity, readonly Bend[]>, limit: number) {
    for (const name of [...COLUMNS, "widened"] as const) spare[name] = withRoom(spare[name], limit);
    this.scene = scene;
    this.bends = bends;
    this.#legs = { ...scene, ...spare, swept: true };
  }

  /** The scene, with each bent path as a straight one that is wide enough to hold it at every moment. */
  widened(limit: number): Scene {
    const { x, y, fromX, fromY, radius } = this.scene;
    const { widened } = spare;
    widened.set(radius.subarray(0, limit));
    for (const [id, bends] of this.bends) {
      let farthest = 0;
      for (const bend of bends) {
        const across = bend.x - (fromX[id] + (x[id] - fromX[id]) * bend.time);
        const down = bend.y - (fromY[id] + (y[id] - fromY[id]) * bend.time);
        const slack = ROUNDING * (Math.abs(bend.x) + Math.abs(bend.y) + Math.abs(across) + Math.abs(down));
        farthest = Math.max(farthest, Math.sqrt(across * across + down * down) + slack);
      }
      // A path that ends in no number is left for the search to refuse.
      widened[id] = Math.min(radius[id] + (farthest || 0), Math.max(radius[id], MAX_COORDINATE));
    }
    return { ...this.scene, radius: widened };
  }

  /** When two first come within `margin` of each other; −1 if they never do. */
  timeOf(a: Entity, b: Entity, margin = 0): number {
    for (const [from, to] of this.legsOf(a, b)) {
      this.leg(a, from, to).radius[a] += margin;
      const time = contactTime(this.leg(b, from, to), a, b);
      if (time >= 0) return from + (to - from) * time;
    }
    return -1;
  }

  /** The spans of time in which all of these go straight. */
  legsOf(...entities: Entity[]): [from: number, to: number][] {
    const bends = entities.flatMap((entity) => this.bends.get(entity) ?? []);
    const times = [...new Set([0, 1, ...bends.map(({ time }) => time)])].sort((a, b) => a - b);
    return times.slice(1).map((to, i) => [times[i], to]);
  }

  /** A scene in which the entity goes only that part of its way. */
  leg(entity: Entity, from: number, to: number): Scene {
    const legs = this.#legs;
    [legs.fromX[entity], legs.fromY[entity]] = this.#placeAt(entity, from);
    [legs.x[entity], legs.y[entity]] = this.#placeAt(entity, to);
    legs.radius[entity] = this.scene.radius[entity];
    return legs;
  }

  #placeAt(entity: Entity, time: number): [x: number, y: number] {
    const { x, y, fromX, fromY } = this.scene;
    if (time === 1) return [x[entity], y[entity]];
    const bends = this.bends.get(entity) ?? [];
    const last = bends.findLast((bend) => bend.time <= time) ?? { time: 0, x: fromX[entity], y: fromY[entity] };
    const next = bends.find((bend) => bend.time > time) ?? { time: 1, x: x[entity], y: y[entity] };
    const share = (time - last.time) / (next.time - last.time);
    return [last.x + (next.x - last.x) * share, last.y + (next.y - last.y) * share];
  }
}
