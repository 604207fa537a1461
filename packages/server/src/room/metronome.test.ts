import { expect, it, onTestFinished } from "vitest";
import { until } from "../fixtures/table.ts";
import { metronome, nextStride } from "./metronome.ts";

it.each([
  [1, 0.8, 1],
  [1, 0.9, 2],
  [4, 1, 4],
  [2, 0.4, 2],
  [2, 0.35, 1],
  [4, 0.5, 3],
])("goes from a stride of %d, at a load of %d, to %d", (stride, load, next) => {
  expect(nextStride(stride, load)).toBe(next);
});

it("beats every room in turn, less often while the process is busy, and as before once it is not", async () => {
  const [turns, work] = [[], { milliseconds: 30 }];
  for (const room of [0, 1, 2]) {
    onTestFinished(
      metronome.add((stride) => {
        turns.push({ room, stride });
        for (const end = performance.now() + work.milliseconds; performance.now() < end; );
      }),
    );
  }
  await until(() => turns.at(-1)?.stride === 4);
  work.milliseconds = 0;
  await until(() => turns.at(-1).stride === 1);
  expect(turns.filter(({ room }, index) => room !== index % 3)).toEqual([]);
});
