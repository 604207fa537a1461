// No layout may be a cliff. Time cannot be tested fairly, but work can: the grids keep to a budget,
// and the tree's work is the number of times that it tests two circles.
import { createPairFinder } from "carom";
import { bruteForcePairs } from "carom/testing";
import { describe, expect, it, vi } from "vitest";
import { carom } from "../contenders/carom.ts";
import { AWKWARD_SCENES } from "./awkward.ts";
import { buildScene } from "./scene.ts";
import { STANDARD_SCENES } from "./standard.ts";

const work = vi.hoisted(() => ({ tests: 0, budget: undefined }));

vi.mock("../../../../packages/core/src/collision/sweep.ts", async (original) => {
  const module = await original();
  class Counted extends module.Sweep {
    touches() {
      work.tests++;
      return super.touches();
    }
  }
  return { ...module, Sweep: Counted };
});

vi.mock("../../../../packages/core/src/collision/search/budget.ts", async (original) => {
  const { Budget } = await original();
  class Watched extends Budget {
    constructor(circles) {
      super(circles);
      work.budget = this;
    }
  }
  return { Budget: Watched };
});

function search(recipe, count) {
  const scene = buildScene(recipe, count);
  scene.advance();
  work.tests = 0;
  return { ...scene.circles, found: carom.prepare(scene.circles)() };
}

describe.each([...STANDARD_SCENES, ...AWKWARD_SCENES])("$name", (recipe) => {
  it("has exactly the pairs that brute force finds", () => {
    const { x, y, radius, fromX, fromY, targets, found } = search(recipe, 1500);
    const circles = Array.from(x, (_, i) => {
      const filter = targets === undefined ? {} : { layer: i < targets ? 1 : 2, mask: i < targets ? 2 : 1 };
      return { x: x[i], y: y[i], radius: radius[i], fromX: fromX?.[i], fromY: fromY?.[i], ...filter };
    });
    expect(JSON.stringify([...found])).toBe(JSON.stringify(bruteForcePairs(circles)));
  });

  it("costs under 100 pair tests for each circle and contact", () => {
    const { found } = search(recipe, 40_000);
    const tests = work.tests + work.budget.spent;
    expect(tests).toBeGreaterThan(0);
    expect(tests / (40_000 + found.length)).toBeLessThan(100);
  });
});

it.each([2, 32, 500])("a heap in %d layers, none of which meet, costs next to no pair tests", (filters) => {
  const zeros = new Float64Array(50_000);
  // Each looks for the next one's layer, and none is looked for in return.
  const layer = Uint32Array.from(zeros, (_, i) => 1 << ((i % filters) % 16));
  const mask = layer.map((own, i) => (own << 1) | ((i % filters) << 17));
  work.tests = 0;
  work.budget = undefined;
  expect(createPairFinder().find({ x: zeros, y: zeros, radius: zeros.map(() => 5), layer, mask }).length).toBe(0);
  expect(work.tests + (work.budget?.spent ?? 0)).toBeLessThan(1000);
});
