import type { Target } from "../broad-phase/colliders.ts";
import type { Volume } from "../broad-phase/volume.ts";
import type { Bounds } from "../geometry/bounds.ts";
import { checkPoint, checkShape } from "../geometry/check-shape.ts";
import type { Circle } from "../geometry/circles.ts";
import type { Point } from "../math/point.ts";
import type { Entity } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { searchColliders } from "./collider-index.ts";
import { NO_OPTIONS, type QueryOptions, REGION } from "./search.ts";

const FEW = 24;

/** The entities whose colliders hold a point, edge included, in ascending order. */
export function queryPoint(world: ReadonlyWorld, point: Point, options: QueryOptions = NO_OPTIONS): Entity[] {
  checkPoint("queryPoint", "point", point);
  return touching("queryPoint", world, point, 0, options);
}

/** The entities whose colliders touch a circle, in ascending order. */
export function queryCircle(world: ReadonlyWorld, circle: Circle, options: QueryOptions = NO_OPTIONS): Entity[] {
  checkShape("queryCircle: circle", circle, ["x", "y"], ["radius"]);
  return touching("queryCircle", world, circle, circle.radius, options);
}

/** The entities whose colliders touch a rectangle, in ascending order. */
export function queryRectangle(world: ReadonlyWorld, rectangle: Bounds, options: QueryOptions = NO_OPTIONS): Entity[] {
  checkShape("queryRectangle: rectangle", rectangle, ["x", "y"], ["width", "height"]);
  const { x: left, y: top, width, height } = rectangle;
  const [right, bottom] = [left + width, top + height];
  const region = REGION.setUpright(left + width / 2, top + height / 2, width / 2, height / 2);
  return collect("queryRectangle", world, options, region, (target) =>
    target.touchesRectangle(left, top, right, bottom),
  );
}

function touching(
  caller: string,
  world: ReadonlyWorld,
  { x, y }: Point,
  radius: number,
  options: QueryOptions,
): Entity[] {
  const circle = { x, y, radius };
  const region = REGION.setUpright(x, y, radius, radius);
  return collect(caller, world, options, region, (target) => target.touchesCircle(circle));
}

/** The entities that pass `isWanted`, sorted. All that could must reach into the region. */
export function collect(
  caller: string,
  world: ReadonlyWorld,
  options: QueryOptions,
  region: Volume,
  isWanted: (target: Target) => boolean,
): Entity[] {
  const found: Entity[] = [];
  searchColliders(caller, world, options, {
    x: region.x,
    y: region.y,
    region: region.pad(),
    limit: 0,
    scoreOf(records, at): number {
      return region.overlaps(records, at) ? 0 : 1;
    },
    visit(entity, target): void {
      if (!isWanted(target)) return;
      // A few are kept in order as they come, which is quicker than a call of `sort`.
      let at = found.length;
      if (at < FEW) for (; at > 0 && found[at - 1] > entity; at--) found[at] = found[at - 1];
      found[at] = entity;
    },
  });
  return found.length > FEW ? found.sort((a, b) => a - b) : found;
}
