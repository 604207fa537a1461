import { bruteForcePairs, type SceneCircle, scene, toArrays } from "carom/testing";
import * as fc from "fast-check";
import { bestBackend } from "../../../packages/core/src/broad-phase/backends.ts";
import { PairSearch } from "../../../packages/core/src/broad-phase/pair-search.ts";
import { scriptBackend } from "../../../packages/core/src/broad-phase/script-backend.ts";
import { SceneReader } from "../../../packages/core/src/collision/circle-arrays.ts";
import { crowds } from "../../../packages/core/src/fixtures/crowds.ts";

const KINDS = [{}, { swept: true }, { layers: true }, { swept: true, layers: true }];

/** Mostly small scenes, where the close calls are; then some that are large enough to be split and sliced. */
const SCENES = fc.oneof(
  ...KINDS.map((kind) => ({ weight: 480, arbitrary: scene({ ...kind, minCircles: 2, maxCircles: 8 }) })),
  ...KINDS.map((kind) => ({ weight: 18, arbitrary: scene({ ...kind, maxCircles: 80 }) })),
  { weight: 8, arbitrary: crowds },
);

/** Returns the function that puts so many scenes to both builds, as they choose to search and by the BVH. */
export function collisionSoak(): (count: number, seed: number) => void {
  const searches = [bestBackend(), scriptBackend].map((backend) => ({
    name: backend.name,
    search: new PairSearch(backend),
  }));
  const reader = new SceneReader();

  function check(circles: SceneCircle[]): void {
    const [expected, read] = [bruteForcePairs(circles), reader.read(toArrays(circles))];
    for (const { name, search } of searches) {
      for (const attempts of [undefined, [{ byBvh: true, effort: 1e300 }]]) {
        search.run(read, 1e6, attempts);
        const { a, b, time, length } = search.pairs;
        const isSame =
          length === expected.length &&
          expected.every((pair, i) => pair.a === a[i] && pair.b === b[i] && pair.time === time[i]);
        if (!isSame) throw new Error(`The ${name} search${attempts ? "'s BVH" : ""} differs from brute force.`);
      }
    }
  }
  return (numRuns, seed) => fc.assert(fc.property(SCENES, check), { numRuns, seed });
}
