import { unknownShape } from "../broad-phase/core-columns.ts";
import { checkOptions } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { chainFigure, polygonFigure } from "../geometry/figure.ts";
import type { Point } from "../math/point.ts";
import { type Component, componentWithTraits } from "../world/component.ts";
import type { World } from "../world/game.ts";
import { type Store, storeOf } from "../world/store.ts";
import { POLYGONS, type Polygons } from "./polygons.ts";
import { coresOf } from "./world-cores.ts";

/** Makes an entity's `Collider` a polygon or a chain. `shape` is a number from `createPolygon` or `createChain`. */
export const Polygon: Component<{ readonly shape: { readonly type: "u32" } }> = /* @__PURE__ */ componentWithTraits(
  "Polygon",
  { shape: { type: "u32" } },
  {
    exclusive: ["core"],
    namesEntity: true,
    section: POLYGONS,
    install: (store, table) => coresOf(store).usePolygons(table, polygonsOf(store)),
    check({ shape = 0 }, store, entity, caller): void {
      if (!polygonsOf(store).has(shape)) throw unknownShape(`${caller}: Polygon.shape of entity ${entity}`, shape);
    },
  },
);

/**
 * Gives an outline a number in this world, for `Polygon({ shape })`. It takes 3 to 1,024 points, relative to
 * `Position`, in either winding. It may be concave, but must not cross or touch itself. Equal outlines share one number.
 */
export function createPolygon(world: World, points: readonly Point[]): number {
  const store = storeOf("createPolygon", world);
  store.tableOf("createPolygon", Polygon);
  return polygonsOf(store).add("createPolygon", polygonFigure("createPolygon: points", points));
}

/** Options for `createChain`. */
export interface ChainOptions {
  /** Joins the last point to the first. The loop is hollow. */
  readonly loop?: boolean;
}

/**
 * Gives a line of segments a number in this world, for `Polygon({ shape })`. It takes 2 to 65,536 points, relative to
 * `Position`. It has two sides and no inside, and may cross itself. Equal chains share one number.
 */
export function createChain(world: World, points: readonly Point[], options: ChainOptions = {}): number {
  const store = storeOf("createChain", world);
  store.tableOf("createChain", Polygon);
  checkOptions("createChain", options, ["loop"]);
  const { loop = false } = options;
  if (typeof loop !== "boolean") throw badInput("createChain: loop", "true or false", loop);
  return polygonsOf(store).add("createChain", chainFigure("createChain: points", points, loop ? "loop" : "open"));
}

/** Frees a polygon or a chain, whose number may then be given out again. It is refused while an entity has it. */
export function destroyPolygon(world: World, shape: number): void {
  const store = storeOf("destroyPolygon", world);
  const { members, columns } = store.tableOf("destroyPolygon", Polygon);
  if (!polygonsOf(store).has(shape)) throw unknownShape("destroyPolygon", shape);
  const shapes = columns.shape.subarray(0, members.limit);
  for (let entity = shapes.indexOf(shape); entity >= 0; entity = shapes.indexOf(shape, entity + 1)) {
    if (!members.has(entity)) continue;
    throw new Error(`destroyPolygon: expected a shape that no entity has, got ${shape}, which entity ${entity} has.`);
  }
  polygonsOf(store).remove(shape);
}

function polygonsOf(store: Store): Polygons {
  return store.section(POLYGONS) as Polygons;
}
