import type { Search } from "../broad-phase/search.ts";
import { distanceTo } from "../broad-phase/volume.ts";
import { badInput } from "../checks/errors.ts";
import { checkPoint } from "../geometry/check-shape.ts";
import type { Point } from "../math/point.ts";
import type { Entity } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { searchColliders } from "./collider-index.ts";
import { NO_OPTIONS, type QueryOptions, REGION } from "./search.ts";

/** Options for `queryNearest`. */
export interface NearestOptions extends QueryOptions {
  /** Look no farther than this. */
  readonly within?: number;
}

/** What `queryNearest` finds. */
export interface Nearest {
  readonly entity: Entity;
  /** To its edge; 0 from inside. */
  readonly distance: number;
}

/** The collider whose edge is nearest to a point, with ties to the lowest id; `undefined` if there is none. */
export function queryNearest(
  world: ReadonlyWorld,
  point: Point,
  options: NearestOptions = NO_OPTIONS,
): Nearest | undefined {
  checkPoint("queryNearest", "point", point);
  const within = options?.within ?? Number.POSITIVE_INFINITY;
  if (typeof within !== "number" || !(within >= 0))
    throw badInput("queryNearest: within", "a number of at least 0", within);
  let nearest: Nearest | undefined;
  const { x, y } = point;
  const search: Search = {
    x,
    y,
    region: REGION.setUpright(x, y, within, within).pad(),
    limit: within,
    scoreOf(records, at): number {
      return distanceTo(records, at, x, y);
    },
    visit(entity, target): void {
      const distance = target.distanceTo(point);
      if (distance > search.limit || (distance === nearest?.distance && entity > nearest.entity)) return;
      nearest = { entity, distance };
      search.limit = distance;
      search.region.setUpright(x, y, distance, distance).pad();
    },
  };
  searchColliders("queryNearest", world, options, search, "within");
  return nearest;
}
