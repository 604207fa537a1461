// Apart from the other queries, which need no polygon code of their own.
import { boxAround } from "../broad-phase/outline.ts";
import { Volume } from "../broad-phase/volume.ts";
import { impactOn, impactOnSquare } from "../geometry/cast.ts";
import type { Convex } from "../geometry/core.ts";
import { touches } from "../geometry/distance.ts";
import { convexOf, type Shape } from "../geometry/shapes.ts";
import type { Point } from "../math/point.ts";
import type { Entity } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { type Cast, type CastOptions, circleCast, firstHit, type Hit } from "./casts.ts";
import { collect } from "./overlaps.ts";
import { NO_OPTIONS, type QueryOptions } from "./search.ts";

/** The entities whose colliders touch a shape, in ascending order. */
export function queryShape(world: ReadonlyWorld, shape: Shape, options: QueryOptions = NO_OPTIONS): Entity[] {
  const convex = convexOf("queryShape: shape", shape);
  return collect("queryShape", world, options, volumeOf(convex), (target) => touches(convex, target));
}

/** The first collider that a shape would touch on its way straight to a point, without turning, as `castRay` has it. */
export function castShape(
  world: ReadonlyWorld,
  shape: Shape,
  to: Point,
  options: CastOptions = NO_OPTIONS,
): Hit | undefined {
  const convex = convexOf("castShape: shape", shape);
  let cast: Cast = circleCast("castShape", convex, convex.radius, to);
  if (convex.core) {
    const { x, y, fromX, fromY, radius } = cast.mover;
    const mover = { x, y, fromX, fromY, radius, core: convex.core, impactOnSquare };
    cast = { mover, start: volumeOf(convex), impactOn };
  }
  return firstHit("castShape", world, cast, options);
}

function volumeOf({ x, y, radius, core }: Convex): Volume {
  const isTurned = core !== undefined && !core.isUpright;
  const volume = isTurned
    ? boxAround(core)
    : new Volume().setUpright(0, 0, core?.halfWidth ?? 0, core?.halfHeight ?? 0);
  return volume.place(x, y, radius);
}
