// The way to find pairs that no layout upsets: walk the tree against itself, opening the larger of
// any two nodes that touch.
import { Sweep } from "../sweep.ts";
import type { Collector } from "./collector.ts";
import { filtersMeet } from "./teams.ts";
import { RECORD_LAYOUT, type Tree } from "./tree.ts";

const { RECORD, FROM_X, FROM_Y, X, Y, RADIUS, LAYER, MASK, LINK } = RECORD_LAYOUT;
const sweep = /* @__PURE__ */ new Sweep();

export function searchTree(tree: Tree, collector: Collector): void {
  tree.build(collector.scene);
  within(tree, tree.root, collector);
}

function within(tree: Tree, node: number, collector: Collector): void {
  const { records, spans } = tree;
  if ((records[node + LAYER] & records[node + MASK]) === 0) return;
  const child = records[node + LINK] | 0;
  if (child !== 0) {
    within(tree, child, collector);
    within(tree, child + RECORD, collector);
    across(tree, child, child + RECORD, collector);
    return;
  }
  const span = tree.spanOf(node);
  const end = spans[span + 1];
  for (let circle = spans[span]; circle < end; circle += RECORD) {
    againstRun(records, circle, circle + RECORD, end, collector);
  }
}

function across(tree: Tree, a: number, b: number, collector: Collector): void {
  const { records, spans } = tree;
  if (!meet(records, a, b)) return;
  const large = records[a + RADIUS] >= records[b + RADIUS] ? a : b;
  const small = a + b - large;
  const child = records[large + LINK] | 0;
  if (child !== 0) {
    across(tree, child, small, collector);
    across(tree, child + RECORD, small, collector);
    return;
  }
  // A leaf's circles go on alone, as together they may span far more than they touch.
  const span = tree.spanOf(large);
  for (let circle = spans[span]; circle < spans[span + 1]; circle += RECORD) {
    if (meet(records, circle, small)) againstNode(tree, circle, small, collector);
  }
}

/** One circle against the members of a node that it touches. */
function againstNode(tree: Tree, circle: number, node: number, collector: Collector): void {
  const { records, spans } = tree;
  const first = records[node + LINK] | 0;
  if (first === 0) {
    const span = tree.spanOf(node);
    againstRun(records, circle, spans[span], spans[span + 1], collector);
    return;
  }
  for (let child = first; child <= first + RECORD; child += RECORD) {
    if (meet(records, circle, child)) againstNode(tree, circle, child, collector);
  }
}

function againstRun(records: Float64Array, circle: number, begin: number, end: number, collector: Collector): void {
  for (let other = begin; other < end; other += RECORD) {
    if (meet(records, circle, other)) collector.offer(records[circle + LINK] | 0, records[other + LINK] | 0);
  }
}

function meet(records: Float64Array, a: number, b: number): boolean {
  const layerA = records[a + LAYER] | 0;
  const layerB = records[b + LAYER] | 0;
  if (!filtersMeet(layerA, records[a + MASK] | 0, layerB, records[b + MASK] | 0)) return false;
  sweep.startX = records[a + FROM_X] - records[b + FROM_X];
  sweep.startY = records[a + FROM_Y] - records[b + FROM_Y];
  sweep.endX = records[a + X] - records[b + X];
  sweep.endY = records[a + Y] - records[b + Y];
  sweep.reach = records[a + RADIUS] + records[b + RADIUS];
  return sweep.touches();
}
