import { badInput } from "../checks/errors.ts";
import { MAX_COORDINATE } from "../checks/limits.ts";
import type { Point } from "../math/point.ts";
import { type Component, componentWithTraits, type Filled, type GivenValues } from "../world/component.ts";
import { has, writeParts } from "../world/entities.ts";
import type { Entity } from "../world/entity.ts";
import type { ReadonlyWorld, World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";

export type PointFields = { readonly x: { readonly type: "f64" }; readonly y: { readonly type: "f64" } };
export type PointColumns = { readonly x: Float64Array; readonly y: Float64Array };

export const COORDINATE = { type: "f64", min: -MAX_COORDINATE, max: MAX_COORDINATE } as const;

/**
 * Where an entity's centre is, within ±1e12. y points down. It takes anything that has an x and a y, such as a
 * pointer's sample, or that has a `point`, such as a hit.
 */
export const Position: ((at: { readonly point: Point }) => Filled) & Component<PointFields> =
  /* @__PURE__ */ componentWithTraits(
    "Position",
    { x: COORDINATE, y: COORDINATE },
    { remembered: true, pick: (given) => pickPoint(given) ?? pickPoint((given as { point?: object }).point ?? {}) },
  ) as typeof Position;

/** With both there, no other key can be a misspelling of one. */
export function pickPoint({ x, y }: Partial<Point>): GivenValues | undefined {
  return x === undefined || y === undefined ? undefined : { x, y };
}

/**
 * Where each entity's path in the latest tick began: where it was as the tick began, or where it
 * has since been spawned or teleported. Sweeping and drawing between ticks both start from here.
 */
export function previousPositions(world: ReadonlyWorld): {
  readonly x: Readonly<Float64Array>;
  readonly y: Readonly<Float64Array>;
} {
  return pathStarts("previousPositions", world);
}

export function pathStarts(caller: string, world: ReadonlyWorld): PointColumns {
  return storeOf(caller, world).tableOf(caller, Position).previous as PointColumns;
}

/** Puts an entity somewhere else, leaving no path: it hits nothing on the way, and is not drawn there. */
export function teleport(world: World, entity: Entity, to: Point): void {
  if (!has(world, entity, Position)) throw badInput("teleport", "a living entity with Position", entity);
  if (to?.x === undefined || to.y === undefined) throw badInput("teleport", "a point with both x and y", to);
  writeParts("teleport", world, entity, [Position({ x: to.x, y: to.y })]);
}
