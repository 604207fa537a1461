// The outlines of a scene's polygons, as the mid-phase's kernel reads them.
import { Core } from "../../geometry/core.ts";
import { withRoom } from "../../math/arrays.ts";
import type { CoreColumns } from "../core-columns.ts";
import type { Outline } from "../outline.ts";
import { Volume } from "../volume.ts";
import { MOST_CORNERS } from "./kernel/records.ts";

export class OutlineTable {
  /** It begins with a square's, which stands for every box. */
  records: Float64Array = Float64Array.from(recordOf(square()));
  length = 0;
  /** By id, where its record is, or 0. */
  places: Uint32Array = new Uint32Array(0);
  /** By shape, the same; and the shapes that have one. */
  #byShape: Uint32Array = new Uint32Array(0);
  readonly #shapes: number[] = [];
  readonly #squareLength = this.records.length;
  readonly #known = new WeakMap<Outline, readonly number[]>();

  /** False if one of them has an unknown shape. The last id must be the highest. */
  take(cores: CoreColumns, ids: Uint32Array): boolean {
    const limit = ids[ids.length - 1] + 1;
    this.places = withRoom(this.places, limit);
    this.length = this.#squareLength;
    while (this.#shapes.length > 0) this.#byShape[this.#shapes.pop() as number] = 0;
    const { places } = this;
    const { shape, polygons } = cores;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      places[id] = 0;
      if (shape[id] === 0 && !polygons.has(id)) continue;
      places[id] = (shape[id] < this.#byShape.length && this.#byShape[shape[id]]) || this.#add(cores, shape[id]);
      if (places[id] === 0) return false;
    }
    return true;
  }

  #add({ polygons }: CoreColumns, shape: number): number {
    const outline = polygons.outlineOf(shape);
    if (!outline) return 0;
    const record = this.#known.get(outline) ?? recordOf(outline);
    this.#known.set(outline, record);
    const at = this.length;
    this.length += record.length;
    this.records = withRoom(this.records, this.length);
    this.records.set(record, at);
    this.#byShape = withRoom(this.#byShape, shape + 1);
    this.#byShape[shape] = at;
    this.#shapes.push(shape);
    return at;
  }
}

type Source = Pick<Outline, "core" | "box" | "inner" | "reach">;

/** Not by `outlineOf`, which would bring the code for polygons into a game of boxes. */
function square(): Source {
  return { core: new Core(4).setBox(2, 2), box: new Volume().setUpright(0, 0, 1, 1), inner: 1, reach: Math.SQRT2 };
}

function recordOf({ core, box, inner, reach }: Source): number[] {
  const isTall = box.halfWidth > box.halfLength;
  const [cosine, sine] = isTall ? [-box.axisY, box.axisX] : [box.axisX, box.axisY];
  const [length, width] = isTall ? [box.halfWidth, box.halfLength] : [box.halfLength, box.halfWidth];
  const count = core.contour || core.count < 3 || core.count > MOST_CORNERS ? 0 : core.count;
  const record = [box.x, box.y, cosine, sine, length, width, inner, reach, count];
  const inFrame = (x: number, y: number): number[] => [x * cosine + y * sine, y * cosine - x * sine];
  for (let i = 0; i < count; i++) {
    const [edgeX, edgeY] = [core.edgeX[i] / core.edgeLength[i], core.edgeY[i] / core.edgeLength[i]];
    const side = (core.x[core.after(i)] - core.x[i]) * edgeX + (core.y[core.after(i)] - core.y[i]) * edgeY;
    record.push(...inFrame(core.x[i] - box.x, core.y[i] - box.y), ...inFrame(edgeX, edgeY), side);
  }
  return record;
}
