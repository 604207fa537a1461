// A tree of boxes that is built by the queries themselves: a node is split when one first looks into
// it. One query costs a few passes over the circles, and many cost no more than a whole tree would.
import { withRoom } from "../math/arrays.ts";

/** A circle's numbers in `LazyTree.circles`. `TAG` is whatever its owner knows it by. */
export const CIRCLE = { SIZE: 5, X: 0, Y: 1, RADIUS: 2, LAYER: 3, TAG: 4 } as const;
const { SIZE, X, Y, RADIUS, LAYER, TAG } = CIRCLE;

const LEAF_SIZE = 8;
/** Far more than any rounding in a box or in a test, as shares of a box's size and of its coordinates. */
const SIZE_SLACK = 1e-6;
const PLACE_SLACK = 1e-14;

/** A box that holds some circles, with room to spare. */
export class Node {
  left = Number.POSITIVE_INFINITY;
  top = Number.POSITIVE_INFINITY;
  right = Number.NEGATIVE_INFINITY;
  bottom = Number.NEGATIVE_INFINITY;
  layers = 0;
  readonly begin: number;
  readonly end: number;
  children: readonly [Node, Node] | undefined;

  constructor(circles: Float64Array, begin: number, end: number) {
    this.begin = begin;
    this.end = end;
    for (let at = begin; at < end; at += SIZE) {
      const radius = circles[at + RADIUS];
      if (circles[at + X] - radius < this.left) this.left = circles[at + X] - radius;
      if (circles[at + X] + radius > this.right) this.right = circles[at + X] + radius;
      if (circles[at + Y] - radius < this.top) this.top = circles[at + Y] - radius;
      if (circles[at + Y] + radius > this.bottom) this.bottom = circles[at + Y] + radius;
      this.layers |= circles[at + LAYER];
    }
    const size = this.right - this.left + this.bottom - this.top;
    const slack = size * SIZE_SLACK + (Math.abs(this.left) + Math.abs(this.top)) * PLACE_SLACK + 1e-150;
    this.left -= slack;
    this.top -= slack;
    this.right += slack;
    this.bottom += slack;
  }
}

/** What a query wants to know. Nodes are opened best first, and none that is worse than `limit`. */
export interface Probe {
  readonly mask: number;
  readonly limit: number;
  /** No circle in the node scores lower. */
  scoreOf(node: Node): number;
  /** Called with a circle's offset in `circles`. */
  visit(circles: Float64Array, at: number): void;
}

export class LazyTree {
  #circles: Float64Array = new Float64Array(0);
  #end = 0;
  #root: Node | undefined;

  clear(): void {
    this.#end = 0;
    this.#root = undefined;
  }

  /** Takes the circle at `id` in the columns. */
  add(x: Float64Array, y: Float64Array, radius: Float64Array, layer: Uint32Array, id: number, tag: number): void {
    const at = this.#end;
    this.#end += SIZE;
    if (this.#end > this.#circles.length) this.#circles = withRoom(this.#circles, this.#end);
    const circles = this.#circles;
    circles[at + X] = x[id];
    circles[at + Y] = y[id];
    circles[at + RADIUS] = radius[id];
    circles[at + LAYER] = layer[id] | 0;
    circles[at + TAG] = tag;
  }

  search(probe: Probe): void {
    const circles = this.#circles;
    // Latecomers are gone through one by one, until that costs about as much as starting again.
    const late = (this.#end - (this.#root?.end ?? 0)) / SIZE;
    if (!this.#root || late * late > (16 * this.#end) / SIZE) this.#root = new Node(circles, 0, this.#end);
    visitRun(circles, this.#root.end, this.#end, probe);

    const waiting = [this.#root];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if ((node.layers & probe.mask) === 0 || probe.scoreOf(node) > probe.limit) continue;
      if (node.end - node.begin <= LEAF_SIZE * SIZE) {
        visitRun(circles, node.begin, node.end, probe);
        continue;
      }
      node.children ??= split(circles, node);
      const [first, second] = node.children;
      if (probe.scoreOf(first) <= probe.scoreOf(second)) waiting.push(second, first);
      else waiting.push(first, second);
    }
  }
}

function visitRun(circles: Float64Array, begin: number, end: number, probe: Probe): void {
  for (let at = begin; at < end; at += SIZE) {
    if ((circles[at + LAYER] & probe.mask) !== 0) probe.visit(circles, at);
  }
}

/** At the middle of the centres' wider range. Circles on one centre are simply halved. */
function split(circles: Float64Array, { begin, end }: Node): [Node, Node] {
  const [across, down] = [rangeOf(circles, begin + X, end), rangeOf(circles, begin + Y, end)];
  const [axis, { low, high }] = across.high - across.low >= down.high - down.low ? [X, across] : [Y, down];
  const pivot = (low + high) / 2 > low ? (low + high) / 2 : high;
  const middle =
    low < high ? partition(circles, begin, end, axis, pivot) : begin + (((end - begin) / SIZE) >> 1) * SIZE;
  return [new Node(circles, begin, middle), new Node(circles, middle, end)];
}

function rangeOf(circles: Float64Array, first: number, end: number): { low: number; high: number } {
  const range = { low: circles[first], high: circles[first] };
  for (let at = first; at < end; at += SIZE) {
    if (circles[at] < range.low) range.low = circles[at];
    if (circles[at] > range.high) range.high = circles[at];
  }
  return range;
}

/** There must be circles on both sides of the pivot. */
function partition(circles: Float64Array, begin: number, end: number, axis: number, pivot: number): number {
  for (let left = begin, right = end - SIZE; ; ) {
    while (circles[left + axis] < pivot) left += SIZE;
    while (circles[right + axis] >= pivot) right -= SIZE;
    if (left > right) return left;
    for (let i = 0; i < SIZE; i++) {
      const held = circles[left + i];
      circles[left + i] = circles[right + i];
      circles[right + i] = held;
    }
  }
}
