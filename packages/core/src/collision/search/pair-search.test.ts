// The finder picks a search by itself, and small scenes seldom reach the tree. Here each is made to run.
import { bruteForcePairs, scene, toArrays } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SceneReader } from "../circle-arrays.ts";
import { PairsView } from "../contact-list.ts";
import { Pairs } from "../pairs.ts";
import { Collector } from "./collector.ts";
import { GridSearch } from "./grid-search.ts";
import { Tree } from "./tree.ts";
import { searchTree } from "./tree-search.ts";

function collect(circles, search) {
  const read = new SceneReader().read(toArrays(circles));
  const pairs = new Pairs();
  const collector = new Collector(read, pairs, 1e6);
  search(read, collector);
  collector.flush();
  return [...new PairsView(pairs)].sort((p, q) => p.a - q.a || p.b - q.b);
}

// Used again from case to case, so that anything left over from one would show in the next.
const grids = new GridSearch();
const tree = new Tree();

const byGrids = (circles) => collect(circles, (read, collector) => fc.pre(grids.run(read, collector)));
const byTree = (circles) => collect(circles, (_, collector) => searchTree(tree, collector));

describe.each([
  ["the grids", byGrids],
  ["the tree", byTree],
])("%s", (_, find) => {
  it.each([{}, { swept: true }, { layers: true }, { swept: true, layers: true }])(
    "match brute force: %o",
    (options) => {
      const scenes = fc.oneof(scene({ ...options, maxCircles: 12 }), scene({ ...options, maxCircles: 120 }));
      fc.assert(
        fc.property(scenes, (circles) => {
          fc.pre(circles.length >= 2);
          expect(JSON.stringify(find(circles))).toBe(JSON.stringify(bruteForcePairs(circles)));
        }),
      );
    },
  );
});

it("finds a pair once in every direction, at every table size", () => {
  for (let count = 2; count < 600; count = Math.ceil(count * 1.5)) {
    const far = Array.from({ length: count - 2 }, (_, i) => ({ x: 1000 + 7 * i, y: 1000, radius: 1 }));
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const pair = [-0.5, 0.5].map((side) => ({ x: side * dx, y: side * dy, radius: 1 }));
        expect(byGrids([...pair, ...far])).toEqual([{ a: 0, b: 1, time: 1 }]);
      }
    }
  }
});

it("builds a tree over detail at every scale without running out of stack", () => {
  const circles = Array.from({ length: 2000 }, (_, i) => {
    const size = 2 ** (30 - (i >> 2));
    return { x: i & 1 ? size : -size, y: i & 2 ? size : -size, radius: size * 0.4 };
  });
  expect(byTree(circles)).toEqual(bruteForcePairs(circles));
});

it("splits a tree by radius alone, however the radii round", () => {
  for (let small = 1; small < 30; small++) {
    for (let large = small; large < 30; large++) {
      const circles = Array.from({ length: 14 }, (_, i) => ({ x: 0, y: 0, radius: (i & 1 ? small : large) / 10 }));
      const afterThem = Array(2).fill({ x: 1000, y: 0, radius: 0 });
      expect(byTree([...circles, ...afterThem]).length).toBe((14 * 13) / 2 + 1);
    }
  }
});
