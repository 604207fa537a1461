import { expect, it } from "vitest";
import { bruteForcePairs } from "./oracle.ts";

it("lists tangent and overlapping pairs in order, and no others", () => {
  const circles = [0, 100, 13, 14].map((x, i) => ({ x, y: 0, radius: i === 0 ? 10 : 3 }));
  expect(bruteForcePairs(circles)).toEqual([
    { a: 0, b: 2, time: 1 },
    { a: 2, b: 3, time: 1 },
  ]);
});

it("needs each one's layer in the other's mask", () => {
  const at = { x: 0, y: 0, radius: 1 };
  expect(bruteForcePairs([{ ...at, layer: 2 }, { ...at, mask: 1 }, at])).toMatchObject([
    { a: 0, b: 2 },
    { a: 1, b: 2 },
  ]);
});

it("sweeps when a circle has a path", () => {
  const circles = [
    { x: 0, y: 100, fromX: 0, fromY: 0, radius: 3 },
    { x: 0, y: 50, radius: 10 },
  ];
  expect(bruteForcePairs(circles)).toEqual([{ a: 0, b: 1, time: 0.37 }]);
});
