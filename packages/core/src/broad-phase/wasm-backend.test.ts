import { expect, it, vi } from "vitest";
import { createPairFinder } from "../collision/pair-finder.ts";
import { bestBackend } from "./backends.ts";

it("explains a real failure to allocate, and runs the next search", () => {
  const backend = bestBackend();
  vi.spyOn(backend, "floatsIn").mockImplementationOnce(() => backend.kernel.floats(2 ** 30));
  const finder = createPairFinder();
  const find = () => [...finder.find({ x: [0, 1, 9], y: [0, 0, 0], radius: [1, 1, 1] })];
  expect(find).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(/collision search trapped .* out of memory/),
      cause: expect.any(WebAssembly.RuntimeError),
    }),
  );
  expect(find()).toEqual([{ a: 0, b: 1, time: 1 }]);
});
