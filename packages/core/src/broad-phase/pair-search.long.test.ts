// The finder picks a broad phase by itself, and small scenes seldom reach the BVH. Here each is forced to run.
import { bruteForcePairs, scene, toArrays } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { SceneReader } from "../collision/circle-arrays.ts";
import { PairsView } from "../collision/contact-list.ts";
import { crowds } from "../fixtures/crowds.ts";
import { bestBackend } from "./backends.ts";
import { PairSearch } from "./pair-search.ts";

const search = new PairSearch();

function findBy(attempt, circles, maxContacts = 1e6) {
  const finished = search.run(new SceneReader().read(toArrays(circles)), maxContacts, [attempt]);
  return finished ? [...new PairsView(search.pairs)] : undefined;
}

const byGrids = (circles, maxContacts) => findBy({ byBvh: false, effort: 64 }, circles, maxContacts);
const byBvh = (circles, maxContacts) => findBy({ byBvh: true, effort: 1e300 }, circles, maxContacts);

describe.each([
  ["the grids", byGrids],
  ["the BVH", byBvh],
])("%s", (_, find) => {
  const matchOn = (scenes) =>
    fc.assert(
      fc.property(scenes, (circles) => {
        const found = find(circles);
        fc.pre(found !== undefined);
        expect(JSON.stringify(found)).toBe(JSON.stringify(bruteForcePairs(circles)));
      }),
      { maxSkipsPerRun: 1 },
    );

  it.each([{}, { swept: true }, { layers: true }, { swept: true, layers: true }])(
    "match brute force: %o",
    (options) => {
      matchOn(fc.oneof(scene({ ...options, maxCircles: 12 }), scene({ ...options, maxCircles: 120 })));
    },
  );

  it("match brute force on crowds", () => matchOn(crowds));

  it("count a pair once against the limit, in however many slices it is found", () => {
    const pairs = Array.from({ length: 600 }, (_, i) => {
      const [lane, speed] = [i >> 1, ((i >> 1) % 7) * 100 - 300];
      return { x: speed, y: 3 * lane, fromX: -speed, fromY: 3 * lane, radius: 1 };
    });
    expect(find(pairs, 300)).toHaveLength(300);
    expect(() => find(pairs, 299)).toThrow(/at most 299 contacts/);
  });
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

it("loses no tangent pair to the grids' rounding, wherever in a cell it lies", () => {
  const tangents = fc.record({
    x: fc.integer({ min: -5000, max: 5000 }),
    y: fc.integer({ min: -5000, max: 5000 }),
    offset: fc.constantFrom([5, 0], [0, 5], [3, 4], [-4, 3]),
    size: fc.integer({ min: 1, max: 40 }),
    share: fc.nat(5),
    layers: fc.boolean(),
  });
  fc.assert(
    fc.property(tangents, ({ x, y, offset, size, share, layers }) => {
      const first = { x, y, radius: share * size, layer: 1, mask: layers ? 2 : 1 };
      const second = { x: x + offset[0] * size, y: y + offset[1] * size, radius: (5 - share) * size };
      expect(byGrids([first, { ...second, layer: first.mask, mask: 1 }])).toHaveLength(1);
    }),
    { numRuns: 20_000 },
  );
});

it("sorts pairs whose ids are few and far apart", () => {
  const [x, radius] = [new Float64Array(3_000_000), new Float64Array(3_000_000)];
  const only = Array.from({ length: 40 }, (_, i) => (i * 1_234_567) % 3_000_000).sort((a, b) => a - b);
  search.run(new SceneReader().read({ x, y: x, radius, only }), 1e6);
  const expected = only.flatMap((a, i) => only.slice(i + 1).map((b) => ({ a, b, time: 1 })));
  expect([...new PairsView(search.pairs)]).toEqual(expected);
});

it("gives back a large search's memory once only small ones come", () => {
  const large = Float64Array.from({ length: 900_000 }, (_, i) => i);
  const release = vi.spyOn(bestBackend(), "release");
  search.run(new SceneReader().read({ x: large, y: large, radius: large.map(() => 0.1) }), 1e6);
  for (let i = 0; i < 450; i++) expect(byGrids(Array(2).fill({ x: 0, y: 0, radius: 1 }))).toHaveLength(1);
  expect(release).toHaveBeenCalledOnce();
});

it("passes on an error that is no trap, as it is", () => {
  vi.spyOn(bestBackend(), "floatsIn").mockImplementationOnce(() => {
    throw new TypeError("a bug");
  });
  expect(() => byGrids(Array(2).fill({ x: 0, y: 0, radius: 1 }))).toThrow(/^a bug$/);
});

it("runs the next search after one that could not allocate", () => {
  const backend = bestBackend();
  vi.spyOn(backend, "floatsIn").mockImplementationOnce(() => backend.kernel.floats(2 ** 50 + 2 ** 30));
  const circles = Array(2).fill({ x: 0, y: 0, radius: 1 });
  expect(() => byGrids(circles)).toThrow(RangeError);
  expect(byGrids(circles)).toHaveLength(1);
});

it("builds a BVH over detail at every scale without running out of stack", () => {
  const circles = Array.from({ length: 2000 }, (_, i) => {
    const size = 2 ** (30 - (i >> 2));
    return { x: i & 1 ? size : -size, y: i & 2 ? size : -size, radius: size * 0.4 };
  });
  expect(byBvh(circles)).toEqual(bruteForcePairs(circles));
});

it("splits a BVH by radius alone, however the radii round", () => {
  for (let small = 1; small < 30; small++) {
    for (let large = small; large < 30; large++) {
      const circles = Array.from({ length: 14 }, (_, i) => ({ x: 0, y: 0, radius: (i & 1 ? small : large) / 10 }));
      const afterThem = Array(2).fill({ x: 1000, y: 0, radius: 0 });
      expect(byBvh([...circles, ...afterThem]).length).toBe((14 * 13) / 2 + 1);
    }
  }
});
