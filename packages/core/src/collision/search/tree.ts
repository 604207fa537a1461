// A tree of circles that move. A node is a circle that holds all its members at the start of the
// tick and at the end; everything travels straight, so it holds them at every moment between. Two
// nodes are therefore tested just as two circles are, and a crowd that moves together costs no more
// than one at rest. A node's layer and mask are the union of its members'.
//
// Nodes split on whichever of start, end and radius is most spread out, so the tree assumes nothing
// of scale, and giants and racers part from the crowd near the root.
import { withRoom } from "../../math/arrays.ts";
import { SHORTEST_PATH } from "../sweep.ts";
import { type Scene, UNDERFLOW } from "./scene.ts";

/**
 * Circles and nodes are records of one layout. `LINK` is a circle's id; or a node's first child
 * (the second is the next record), or 0 in a leaf.
 */
export const RECORD_LAYOUT = {
  RECORD: 8,
  FROM_X: 0,
  FROM_Y: 1,
  X: 2,
  Y: 3,
  RADIUS: 4,
  LAYER: 5,
  MASK: 6,
  LINK: 7,
} as const;
const { RECORD, FROM_X, FROM_Y, X, Y, RADIUS, LAYER, MASK, LINK } = RECORD_LAYOUT;

const LEAF_SIZE = 12;
/** Halving a range gets nowhere on ever finer detail; this many levels behind, a node splits at a member. */
const MAX_LAG = 6;
/** Far more than the rounding in a node's radius and in a test of it, as a share of its reach. */
const RELATIVE_SLACK = 1e-12;

export class Tree {
  /** The circles in leaf order, then the nodes. Records are named by their offset. */
  records: Float64Array = new Float64Array(0);
  /** The first and the past-the-last circle of each node; see `spanOf`. */
  spans: Int32Array = new Int32Array(0);
  root = 0;
  #end = 0;
  #swept = false;
  // The range of each field over the node that was measured last.
  readonly #low = new Float64Array(RADIUS + 1);
  readonly #high = new Float64Array(RADIUS + 1);

  build({ ids, x, y, radius, fromX, fromY, swept, filters }: Scene): void {
    this.#swept = swept;
    this.root = ids.length * RECORD;
    this.#end = this.root;
    this.#addNodes(1);
    const { records } = this;
    for (let i = 0, at = 0; i < ids.length; i++, at += RECORD) {
      const id = ids[i];
      records[at + FROM_X] = fromX[id];
      records[at + FROM_Y] = fromY[id];
      records[at + X] = x[id];
      records[at + Y] = y[id];
      records[at + RADIUS] = radius[id];
      records[at + LAYER] = filters ? filters.layer[id] | 0 : 1;
      records[at + MASK] = filters ? filters.mask[id] | 0 : 1;
      records[at + LINK] = id;
    }
    this.#grow(this.root, 0, this.root, 0);
  }

  /** Where a node's two entries in `spans` are. */
  spanOf(node: number): number {
    return (node - this.root) >> 2;
  }

  #addNodes(count: number): number {
    const first = this.#end;
    this.#end += count * RECORD;
    this.records = withRoom(this.records, this.#end);
    this.spans = withRoom(this.spans, this.spanOf(this.#end));
    return first;
  }

  #grow(node: number, begin: number, end: number, depth: number): void {
    this.spans[this.spanOf(node)] = begin;
    this.spans[this.spanOf(node) + 1] = end;
    this.#measure(begin, end);
    enclose(this.records, node, this.#low, this.#high);
    if (end - begin <= LEAF_SIZE * RECORD) {
      uniteFilters(this.records, node, begin, end);
      this.records[node + LINK] = 0;
      return;
    }
    const middle = this.#split(begin, end, depth);
    const child = this.#addNodes(2);
    this.#grow(child, begin, middle, depth + 1);
    this.#grow(child + RECORD, middle, end, depth + 1);
    uniteFilters(this.records, node, child, child + 2 * RECORD);
    this.records[node + LINK] = child;
  }

  #measure(begin: number, end: number): void {
    const { records } = this;
    const low = this.#low;
    const high = this.#high;
    for (let field = this.#swept ? FROM_X : X; field <= RADIUS; field++) {
      let min = records[begin + field];
      let max = min;
      for (let at = begin + RECORD + field; at < end; at += RECORD) {
        const value = records[at];
        if (value < min) min = value;
        if (value > max) max = value;
      }
      low[field] = min;
      high[field] = max;
    }
    if (this.#swept) return;
    for (let axis = 0; axis < 2; axis++) {
      low[FROM_X + axis] = low[X + axis];
      high[FROM_X + axis] = high[X + axis];
    }
  }

  /** Reorders the circles into two parts, neither empty, and returns where the second begins. */
  #split(begin: number, end: number, depth: number): number {
    const { records } = this;
    const low = this.#low;
    const high = this.#high;
    let field: number = RADIUS;
    let spread = 2 * (high[RADIUS] - low[RADIUS]);
    for (let other = FROM_X; other <= Y; other++) {
      if (high[other] - low[other] <= spread) continue;
      field = other;
      spread = high[other] - low[other];
    }

    // In a heap, place tells nobody apart, but layers may.
    const byFilter = spread <= high[RADIUS] ? splitByFilter(records, begin, end) : end;
    if (byFilter < end) return byFilter;
    const count = (end - begin) / RECORD;
    if (spread === 0) return begin + (count >> 1) * RECORD;

    const anyMember = begin + ((Math.imul(depth, 0x9e3779b1) >>> 1) % count) * RECORD;
    const lag = depth - 1.5 * (Math.clz32(end - begin) - Math.clz32(this.root));
    const pivot = lag < MAX_LAG ? (low[field] + high[field]) / 2 : records[anyMember + field];
    return partition(records, begin, end, field, pivot > low[field] ? pivot : high[field]);
  }
}

/** Writes the moving circle that holds everything in the given ranges. */
function enclose(records: Float64Array, node: number, low: Float64Array, high: Float64Array): void {
  let cornerSquared = 0;
  for (let field = FROM_X; field <= X; field += 2) {
    const x = (low[field] + high[field]) / 2;
    const y = (low[field + 1] + high[field + 1]) / 2;
    const halfWidth = Math.max(high[field] - x, x - low[field]);
    const halfHeight = Math.max(high[field + 1] - y, y - low[field + 1]);
    records[node + field] = x;
    records[node + field + 1] = y;
    cornerSquared = Math.max(cornerSquared, halfWidth * halfWidth + halfHeight * halfHeight);
  }
  const radius = high[RADIUS] + Math.sqrt(cornerSquared);
  const path =
    Math.abs(records[node + X] - records[node + FROM_X]) + Math.abs(records[node + Y] - records[node + FROM_Y]);
  // A node's path may be too short to be swept when a member's is not; the radius makes up for it.
  const unswept = Math.min(path, 2 * SHORTEST_PATH);
  records[node + RADIUS] = radius + (radius + path) * RELATIVE_SLACK + unswept + UNDERFLOW;
}

function uniteFilters(records: Float64Array, node: number, begin: number, end: number): void {
  let layer = 0;
  let mask = 0;
  for (let at = begin; at < end; at += RECORD) {
    layer |= records[at + LAYER];
    mask |= records[at + MASK];
  }
  records[node + LAYER] = layer;
  records[node + MASK] = mask;
}

/** Splits on the highest bit in which layers, or else masks, differ. Returns `end` if none do. */
function splitByFilter(records: Float64Array, begin: number, end: number): number {
  for (let field = LAYER; field <= MASK; field++) {
    let differing = 0;
    for (let at = begin; at < end; at += RECORD) differing |= records[at + field] ^ records[begin + field];
    if (differing === 0) continue;
    // All agree on the bits above, so the least value with this bit set is the pivot.
    const bit = 31 - Math.clz32(differing);
    const pivot = bit === 31 ? 0 : ((records[begin + field] >> bit) | 1) << bit;
    return partition(records, begin, end, field, pivot);
  }
  return end;
}

/** Puts first the records whose field is below the pivot. There must be some on each side. */
function partition(records: Float64Array, begin: number, end: number, field: number, pivot: number): number {
  let left = begin;
  let right = end - RECORD;
  for (;;) {
    while (records[left + field] < pivot) left += RECORD;
    while (records[right + field] >= pivot) right -= RECORD;
    if (left > right) return left;
    for (let i = 0; i < RECORD; i++) {
      const held = records[left + i];
      records[left + i] = records[right + i];
      records[right + i] = held;
    }
  }
}
