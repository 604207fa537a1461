import { expect, it, vi } from "vitest";
import { BvhForest } from "./bvh-forest.ts";
import { BvhItems } from "./bvh-items.ts";
import { SIZE, Volume } from "./volume.ts";

it("keeps no more than it holds, though it is never searched", () => {
  const add = vi.spyOn(BvhItems.prototype, "add");
  const forest = new BvhForest();
  for (let i = 0; i < 1000; i++) forest.set(i % 10, new Volume().setUpright(i, 0, 1, 1), 1);
  const [items] = add.mock.contexts;
  add.mockRestore();
  expect(items.end / SIZE).toBeLessThan(25);
});
