import type { Target } from "../broad-phase/colliders.ts";
import { SIZE_SLACK, Volume } from "../broad-phase/volume.ts";
import type { Mover } from "../geometry/cell-cast.ts";
import { checkPoint, checkShape } from "../geometry/check-shape.ts";
import type { Circle, Impact } from "../geometry/circles.ts";
import { castOff, type Judge } from "../geometry/departure.ts";
import type { Cell, Grid } from "../geometry/grid.ts";
import { castAtGrids, gridsToCastAt } from "../grid/cast-at.ts";
import type { Point } from "../math/point.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { searchColliders } from "./collider-index.ts";
import { NO_OPTIONS, type QueryOptions, REGION } from "./search.ts";

/** Something that a ray or a moving shape meets. */
export interface Hit {
  /** `NONE` for a wall of the grid. */
  readonly entity: Entity;
  /** How far along the way, from 0 to 1. It is 0 for what it began inside, or touching and going into. */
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
  /**
   * The grid whose walls stop it, or `false` for none. By default, those that the game's `physics` or `solidWalls` make
   * solid. A collider that is met at the same time as a wall comes first.
   */
  readonly grid?: Grid | false;
}

const START = /* @__PURE__ */ new Volume();
const PADDED = /* @__PURE__ */ new Volume();

/** A shape on its way. */
export interface Cast {
  readonly mover: Mover;
  /** Round the shape where it starts. */
  readonly start: Volume;
  impactOn(target: Target, mover: Mover, judge: Judge): Impact | undefined;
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
  return hitsOf("castRayAll", world, circleCast("castRayAll", from, 0, to), options, true);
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

function impactOfCircle(target: Target, mover: Mover, judge: Judge): Impact | undefined {
  return target.impactOf(mover, judge);
}

export function firstHit(caller: string, world: ReadonlyWorld, cast: Cast, options: CastOptions): Hit | undefined {
  return hitsOf(caller, world, cast, options, false)[0];
}

/** In order, up to the first wall. Unless `all` are wanted, only the first is sure to be right. */
function hitsOf(caller: string, world: ReadonlyWorld, cast: Cast, options: CastOptions, all: boolean): Hit[] {
  const store = storeOf(caller, world);
  const grids = gridsToCastAt(caller, store, options?.grid);
  return castOff(cast.mover, (mover, judge) => {
    const wall = castAtGrids(store, grids, mover, judge);
    const hits = searchAlong(caller, world, cast, options, { mover, judge, limit: wall?.time ?? 1, all });
    if (hits.length > 1) hits.sort((a, b) => a.time - b.time || a.entity - b.entity);
    if (wall) hits.push({ entity: NONE, ...wall });
    return hits;
  });
}

interface Attempt {
  /** The cast's own, or one that is a little larger. */
  readonly mover: Mover;
  readonly judge: Judge;
  /** No later hit counts. */
  readonly limit: number;
  readonly all: boolean;
}

/** The colliders that are met, in no fixed order. */
function searchAlong(
  caller: string,
  world: ReadonlyWorld,
  cast: Cast,
  options: CastOptions,
  { mover, judge, limit, all }: Attempt,
): Hit[] {
  const hits: Hit[] = [];
  const [pathX, pathY] = [mover.x - mover.fromX, mover.y - mover.fromY];
  const padding = mover.radius - cast.mover.radius + (Math.abs(pathX) + Math.abs(pathY)) * SIZE_SLACK;
  const start = PADDED.copy(cast.start).place(0, 0, padding).pad();
  const search = {
    x: start.x,
    y: start.y,
    region: REGION.copy(start).sweep(pathX, pathY).pad(),
    limit,
    scoreOf(records: Float64Array, at: number): number {
      return start.timeToMeet(records, at, pathX, pathY);
    },
    visit(entity: Entity, target: Target): void {
      const impact = cast.impactOn(target, mover, judge);
      if (!impact || impact.time > search.limit || !judge(target, impact)) return;
      const { time, point, normal } = impact;
      hits.push({ entity, time, point, normal });
      if (all) return;
      search.limit = time;
      search.region
        .copy(start)
        .sweep(pathX * time, pathY * time)
        .pad();
    },
  };
  searchColliders(caller, world, options, search, "grid");
  return hits;
}
