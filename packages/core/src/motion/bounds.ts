import type { CoreColumns } from "../broad-phase/core-columns.ts";
import type { Scene } from "../broad-phase/scene.ts";
import { checkChoice } from "../checks/arguments.ts";
import { type Bounds, copyBounds } from "../geometry/bounds.ts";
import { Collider } from "../shape/collider.ts";
import { featuresOf } from "../shape/features.ts";
import type { PointColumns } from "../shape/position.ts";
import { sceneOf } from "../shape/scene-of.ts";
import { columns } from "../world/columns.ts";
import type { Entity } from "../world/entity.ts";
import type { EntitySet } from "../world/entity-set.ts";
import type { Only } from "../world/filter.ts";
import type { World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";

/** What `cull` and `confine` both take. */
export interface BoundsOptions<State> {
  /** The rectangle; or a function that gives it each tick, where it depends on the world. */
  readonly bounds: Bounds | ((world: World<State>) => Bounds);
  /** Act only on the entities that match this component or filter, or all of these. */
  readonly only?: Only;
  /** Whether an entity counts by its centre (the default) or by its whole collider. */
  readonly by?: "centre" | "center" | "shape";
}

/** Checks fixed bounds now, and changing ones each time that they are read. */
export function boundsReader<State>(caller: string, { bounds }: BoundsOptions<State>): (world: World<State>) => Bounds {
  if (typeof bounds === "function") return (world) => copyBounds(`${caller}: bounds`, bounds(world));
  const fixed = copyBounds(`${caller}: bounds`, bounds);
  return () => fixed;
}

export function isByShape<State>(caller: string, { by = "centre" }: BoundsOptions<State>): boolean {
  checkChoice(`${caller}: by`, by, ["centre", "center", "shape"]);
  return by === "shape";
}

/** The world's colliders, for `radiusOf`. */
export interface Radii {
  readonly members: EntitySet;
  readonly radius: Float64Array;
}

export function radiiOf(caller: string, world: World): Radii {
  const { members } = storeOf(caller, world).tableOf(caller, Collider);
  return { members, radius: columns(world, Collider).radius };
}

/** Without radii, or without a `Collider`, an entity is a point. */
export function radiusOf(radii: Radii | undefined, entity: Entity): number {
  return radii?.members.has(entity) ? radii.radius[entity] : 0;
}

export type ShapeScene = Scene & { readonly cores: CoreColumns };

/** The entities as a checked scene, if the world may have shapes other than circles. */
export function shapesAmong(caller: string, world: World, entities: () => Uint32Array): ShapeScene | undefined {
  const cores = featuresOf(storeOf(caller, world)).cores?.columns;
  if (!cores) return undefined;
  const scene = { ...sceneOf(caller, world, false, entities()), cores };
  cores.check(scene);
  return scene;
}

/** The entities whose centres are outside the bounds. */
export function strays(runs: Uint32Array, { x, y }: PointColumns, bounds: Bounds): Entity[] {
  const { x: left, y: top } = bounds;
  const right = left + bounds.width;
  const bottom = top + bounds.height;
  const found: Entity[] = [];
  for (let run = 0; run < runs.length; run += 2) {
    for (let entity = runs[run] | 0, end = runs[run + 1] | 0; entity < end; entity++) {
      // Two at a time while both are inside, as the engine's checks in each turn cost more than ours.
      for (; entity + 2 < end; entity += 2) {
        const firstX = x[entity];
        const firstY = y[entity];
        const nextX = x[entity + 1];
        const nextY = y[entity + 1];
        if (firstX < left || firstX > right || firstY < top || firstY > bottom) break;
        if (nextX < left || nextX > right || nextY < top || nextY > bottom) break;
      }
      if (x[entity] < left || x[entity] > right || y[entity] < top || y[entity] > bottom) found.push(entity);
    }
  }
  return found;
}
