import { CoreColumns } from "../broad-phase/core-columns.ts";
import type { PairSearch } from "../broad-phase/pair-search.ts";
import type { Scene } from "../broad-phase/scene.ts";
import { ShapeSearch } from "../broad-phase/shape-search.ts";
import { pointsOf } from "../geometry/outline.ts";
import type { Shape } from "../geometry/shapes.ts";
import type { Entity } from "../world/entity.ts";
import type { Store } from "../world/store.ts";
import type { Table } from "../world/table.ts";
import { featuresOf } from "./features.ts";
import type { Polygons } from "./polygons.ts";
import { Rotation } from "./rotation.ts";

/** A world's boxes and polygons. */
export class WorldCores {
  /** The components' own columns. Those that the game does not list read as 0. */
  readonly columns: CoreColumns = new CoreColumns();
  /** Of `Box` and `Polygon`, as far as the game lists them. */
  readonly tables: Table[] = [];
  #boxes: Table | undefined;
  readonly #search = new ShapeSearch();

  constructor(store: Store) {
    const { columns } = this;
    const zeros = new Float64Array(store.idPool.capacity + 1);
    columns.width = columns.height = columns.angle = zeros;
    columns.shape = new Uint32Array(zeros.buffer, 0, zeros.length);
    if (store.declares(Rotation)) columns.angle = store.tableOf("createWorld", Rotation).columns.angle as Float64Array;
  }

  useBoxes(table: Table): void {
    this.tables.push(table);
    this.#boxes = table;
    this.columns.width = table.columns.width as Float64Array;
    this.columns.height = table.columns.height as Float64Array;
  }

  usePolygons(table: Table, polygons: Polygons): void {
    this.tables.push(table);
    this.columns.shape = table.columns.shape as Uint32Array;
    this.columns.polygons = { outlineOf: (shape) => polygons.outlineOf(shape), has: (id) => table.members.has(id) };
  }

  /** Leaves the contacts in `kernel.pairs`. */
  search(kernel: PairSearch, scene: Scene, maxContacts: number): void {
    this.#search.run(kernel, scene, this.columns, maxContacts);
  }

  /** The part of a plain shape that an entity's `Box` or `Polygon` gives. */
  coreOf(entity: Entity): Pick<Shape, "width" | "height" | "points" | "chain"> {
    const { columns } = this;
    const outline = columns.outlineOf(entity);
    if (outline?.core.contour) return outline.core.contour.toShape();
    if (outline) return { points: pointsOf(outline.core) };
    return this.#boxes?.members.has(entity) ? { width: columns.width[entity], height: columns.height[entity] } : {};
  }

  /** For a system that knows only circles. */
  refuseOthers(caller: string, entities: Uint32Array): void {
    for (const { members, component } of this.tables) {
      const entity = members.size > 0 ? entities.find((id) => members.has(id)) : undefined;
      if (entity === undefined) continue;
      throw new TypeError(`${caller}: expected only circles, got entity ${entity}, which has a ${component.name}.`);
    }
  }
}

export function coresOf(store: Store): WorldCores {
  const features = featuresOf(store);
  features.cores ??= new WorldCores(store);
  return features.cores;
}
