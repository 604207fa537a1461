import type { Target } from "../broad-phase/colliders.ts";
import { SIZE_SLACK, Volume } from "../broad-phase/volume.ts";
import type { Mover } from "../geometry/cell-cast.ts";
import { checkPoint, checkShape } from "../geometry/check-shape.ts";
import type { Circle, Impact } from "../geometry/circles.ts";
import type { Cell, Grid } from "../geometry/grid.ts";
import { wallsToCastAt } from "../grid/cast-at.ts";
import type { Point } from "../math/point.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { searchColliders } from "./collider-index.ts";
import { NO_OPTIONS, type QueryOptions, REGION } from "./search.ts";

/** Something that a ray or a moving shape meets. */
export interface Hit {
  /** `NONE` for a wall of the grid. */
  readonly entity: Entity;
  /** How far along the way, from 0 to 1. It is 0 for what was touched from the start. */
  readonly time: number;
  /** On the edge of what was met. */
  readonly point: Point;
  /** The unit vector out of it, at that point. */
  readonly normal: Point;
  /** Only for a wall. */
  readonly cell?: Cell;
}

/** What a cast takes. */
export interface CastOptions extends QueryOptions {
  /** This grid's walls stop it. A collider that is met at the same time as a wall comes first. */
  readonly grid?: Grid;
}

const START = /* @__PURE__ */ new Volume();

/** A shape on its way. */
export interface Cast {
  readonly mover: Mover;
  /** Round the shape where it starts. */
  readonly start: Volume;
  impactOn(target: Target, mover: Mover): Impact | undefined;
}

/** The first collider on the straight line between two points, with ties to the lowest id; or `undefined`. */
export function castRay(
  world: ReadonlyWorld,
  from: Point,
  to: Point,
  options: CastOptions = NO_OPTIONS,
): Hit | undefined {
  checkPoint("castRay", "from", from);
  return firstHit("castRay", world, circleCast("castRay", from, 0, to), options);
}

/** Every collider on the straight line between two points, each once, nearest first. A wall, if one is met, is the last. */
export function castRayAll(world: ReadonlyWorld, from: Point, to: Point, options: CastOptions = NO_OPTIONS): Hit[] {
  checkPoint("castRayAll", "from", from);
  const hits: Hit[] = [];
  const wall = searchAlong("castRayAll", world, circleCast("castRayAll", from, 0, to), options, (hit) => {
    hits.push(hit);
    return false;
  });
  hits.sort((a, b) => a.time - b.time || a.entity - b.entity);
  if (wall) hits.push(wall);
  return hits;
}

/** The first collider that a circle would touch on its way straight to a point, as `castRay` has it. */
export function castCircle(
  world: ReadonlyWorld,
  circle: Circle,
  to: Point,
  options: CastOptions = NO_OPTIONS,
): Hit | undefined {
  checkShape("castCircle: circle", circle, ["x", "y"], ["radius"]);
  return firstHit("castCircle", world, circleCast("castCircle", circle, circle.radius, to), options);
}

export function circleCast(caller: string, { x, y }: Point, radius: number, to: Point): Cast {
  checkPoint(caller, "to", to);
  const mover = { fromX: x, fromY: y, x: to.x, y: to.y, radius };
  return { mover, start: START.setUpright(x, y, radius, radius), impactOn: impactOfCircle };
}

function impactOfCircle(target: Target, mover: Mover): Impact | undefined {
  return target.impactOf(mover);
}

export function firstHit(caller: string, world: ReadonlyWorld, cast: Cast, options: CastOptions): Hit | undefined {
  let first: Hit | undefined;
  const wall = searchAlong(caller, world, cast, options, (hit) => {
    if (hit.time !== first?.time || hit.entity < first.entity) first = hit;
    return true;
  });
  return first ?? wall;
}

/**
 * Reports the colliders that are met no later than the first wall, in no fixed order, and returns that wall.
 * Once `onHit` returns true, no later hit than that one is reported.
 */
function searchAlong(
  caller: string,
  world: ReadonlyWorld,
  { mover, start, impactOn }: Cast,
  options: CastOptions,
  onHit: (hit: Hit) => boolean,
): Hit | undefined {
  const wall = options?.grid === undefined ? undefined : wallsToCastAt(caller, world, options.grid).cast(mover);
  const [pathX, pathY] = [mover.x - mover.fromX, mover.y - mover.fromY];
  start.place(0, 0, (Math.abs(pathX) + Math.abs(pathY)) * SIZE_SLACK).pad();
  const search = {
    x: start.x,
    y: start.y,
    region: REGION.copy(start).sweep(pathX, pathY).pad(),
    limit: wall?.time ?? 1,
    scoreOf(records: Float64Array, at: number): number {
      return start.timeToMeet(records, at, pathX, pathY);
    },
    visit(entity: Entity, target: Target): void {
      const impact = impactOn(target, mover);
      if (!impact || impact.time > search.limit) return;
      const { time, point, normal } = impact;
      if (!onHit({ entity, time, point, normal })) return;
      search.limit = time;
      search.region
        .copy(start)
        .sweep(pathX * time, pathY * time)
        .pad();
    },
  };
  searchColliders(caller, world, options, search, "grid");
  return wall && { entity: NONE, ...wall };
}
