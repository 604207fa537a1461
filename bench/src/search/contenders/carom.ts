import { type CircleArrays, createPairFinder } from "carom";
import { DEFAULT_MAX_CONTACTS, PairSearch } from "../../../../packages/core/src/broad-phase/pair-search.ts";
import { scriptBackend } from "../../../../packages/core/src/broad-phase/script-backend.ts";
import { SceneReader } from "../../../../packages/core/src/collision/circle-arrays.ts";
import type { Circles } from "../scenes/scene.ts";
import type { Contender, Tick } from "./contender.ts";

const TARGET = 1;
const BULLET = 2;

export const carom: Contender = {
  name: "Carom",
  prepare(circles: Circles): Tick {
    const [finder, arrays] = [createPairFinder(), arraysOf(circles)];
    return () => finder.find(arrays);
  },
};

/** What `find` does with `carom/no-wasm` and no WebAssembly. Users cannot choose it, so this reaches inside. */
export const caromScript: Contender = {
  name: "Carom, JS",
  prepare(circles: Circles): Tick {
    const [reader, search, arrays] = [new SceneReader(), new PairSearch(scriptBackend), arraysOf(circles)];
    return () => {
      search.run(reader.read(arrays), DEFAULT_MAX_CONTACTS);
      return search.pairs;
    };
  },
};

function arraysOf({ targets, ...circles }: Circles): CircleArrays {
  if (targets === undefined) return circles;
  const layer = new Uint32Array(circles.x.length).fill(TARGET, 0, targets).fill(BULLET, targets);
  return { ...circles, layer, mask: layer.map((own) => (own === TARGET ? BULLET : TARGET)) };
}
