// A bounding volume hierarchy (BVH) of oriented boxes, built lazily: a node is split when a search first enters it.
// One search costs a few passes over the items, and many cost no more than a full build.
import { withRoom } from "../math/arrays.ts";
import { type BvhItems, enclose } from "./bvh-items.ts";
import { LAYER, LINK, SIZE, type Volume } from "./volume.ts";

const LEAF_SIZE = 8;
/** A node's `LINK` is its first child, and the second follows that. Otherwise it is one of these. */
const UNSPLIT = -1;
const LEAF = -2;
/** What `#spans` holds for each node, at half its offset. */
const BEGIN = 0;
const END = 1;
const PARENT = 2;
/** Of a leaf's items, when its box was last fitted. */
const REMOVED = 3;

/** A search that visits the most promising items first, and may lower `limit` as it goes. */
export interface Probe {
  readonly mask: number;
  readonly limit: number;
  /** A lower bound on the score of all within a record. What scores above `limit` is passed over. */
  scoreOf(records: Float64Array, at: number): number;
  /** It may remove the item, but may not search. */
  visit(id: number): void;
}

/** Over one range of items, which it reorders. Nodes and items are named by their offsets. */
export class LazyBvh {
  begin = 0;
  end = 0;
  readonly #items: BvhItems;
  #nodes: Float64Array = new Float64Array(0);
  #spans: Int32Array = new Int32Array(0);
  #used = 0;
  readonly #stack: number[] = [];
  readonly #scores: number[] = [];

  constructor(items: BvhItems) {
    this.#items = items;
  }

  reset(begin: number, end: number): void {
    [this.begin, this.end, this.#used] = [begin, end, 0];
    this.#addNode(begin, end, -1);
  }

  /** Adds the ids of the items that overlap the volume and have a layer in the mask. */
  collect(volume: Volume, mask: number, into: { push(id: number): unknown }): void {
    const items = this.#items.records;
    const stack = this.#stack;
    let depth = 0;
    if (volume.overlaps(this.#nodes, 0)) stack[depth++] = 0;
    while (depth > 0) {
      const node = stack[--depth];
      const child = this.#childOf(node);
      const nodes = this.#nodes;
      if (child !== LEAF) {
        // Each is written, and kept only if it counts, as a branch here is mispredicted every other time.
        stack[depth] = child;
        depth += volume.meets(nodes, child, mask);
        stack[depth] = child + SIZE;
        depth += volume.meets(nodes, child + SIZE, mask);
        continue;
      }
      for (let at = this.#spans[(node >> 1) + BEGIN], end = this.#spans[(node >> 1) + END]; at < end; at += SIZE) {
        if (volume.meets(items, at, mask) !== 0) into.push(items[at + LINK] | 0);
      }
    }
  }

  search(probe: Probe): void {
    const stack = this.#stack;
    const scores = this.#scores;
    let depth = 0;
    scores[depth] = this.#scoreOf(0, probe);
    stack[depth++] = 0;
    while (depth > 0) {
      const node = stack[--depth];
      if (!(scores[depth] <= probe.limit)) continue;
      const child = this.#childOf(node);
      if (child === LEAF) {
        this.#searchLeaf(node, probe);
        continue;
      }
      const first = this.#scoreOf(child, probe);
      const second = this.#scoreOf(child + SIZE, probe);
      const isSwapped = second < first;
      scores[depth] = isSwapped ? first : second;
      stack[depth++] = isSwapped ? child : child + SIZE;
      scores[depth] = isSwapped ? second : first;
      stack[depth++] = isSwapped ? child + SIZE : child;
    }
  }

  /** NaN, which is within no limit, for a node with no layer in the mask. */
  #scoreOf(node: number, probe: Probe): number {
    return (this.#nodes[node + LAYER] & probe.mask) === 0 ? Number.NaN : probe.scoreOf(this.#nodes, node);
  }

  #searchLeaf(leaf: number, probe: Probe): void {
    const items = this.#items.records;
    const [nodes, spans] = [this.#nodes, this.#spans];
    const begin = spans[(leaf >> 1) + BEGIN];
    const end = spans[(leaf >> 1) + END];
    let removed = 0;
    for (let at = begin; at < end; at += SIZE) {
      if ((items[at + LAYER] & probe.mask) !== 0 && probe.scoreOf(items, at) <= probe.limit)
        probe.visit(items[at + LINK]);
      removed += +(items[at + LAYER] === 0);
    }
    if (removed === spans[(leaf >> 1) + REMOVED]) return;
    // Shrinking the boxes spares later searches a region that has been emptied.
    spans[(leaf >> 1) + REMOVED] = removed;
    enclose(items, begin, end, nodes, leaf);
    for (let node = spans[(leaf >> 1) + PARENT]; node >= 0; node = spans[(node >> 1) + PARENT])
      enclose(nodes, nodes[node + LINK] | 0, (nodes[node + LINK] | 0) + 2 * SIZE, nodes, node);
  }

  #childOf(node: number): number {
    const link = this.#nodes[node + LINK] | 0;
    return link === UNSPLIT ? this.#split(node) : link;
  }

  #split(node: number): number {
    const [begin, end] = [this.#spans[(node >> 1) + BEGIN], this.#spans[(node >> 1) + END]];
    const middle = this.#items.split(begin, end, this.#nodes, node);
    const child = this.#addNode(begin, middle, node);
    this.#addNode(middle, end, node);
    this.#nodes[node + LINK] = child;
    return child;
  }

  #addNode(begin: number, end: number, parent: number): number {
    const node = this.#used;
    this.#used += SIZE;
    if (this.#used > this.#nodes.length) {
      this.#nodes = withRoom(this.#nodes, 2 * this.#used);
      this.#spans = withRoom(this.#spans, this.#nodes.length >> 1);
    }
    enclose(this.#items.records, begin, end, this.#nodes, node);
    this.#nodes[node + LINK] = end - begin <= LEAF_SIZE * SIZE ? LEAF : UNSPLIT;
    this.#spans[(node >> 1) + BEGIN] = begin;
    this.#spans[(node >> 1) + END] = end;
    this.#spans[(node >> 1) + PARENT] = parent;
    this.#spans[(node >> 1) + REMOVED] = 0;
    return node;
  }
}
