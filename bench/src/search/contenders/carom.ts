import { createPairFinder } from "carom";
import type { Circles } from "../scenes/scene.ts";
import type { Contender, Tick } from "./contender.ts";

const TARGET = 1;
const BULLET = 2;

export const carom: Contender = {
  name: "Carom",
  prepare({ targets, ...circles }: Circles): Tick {
    const finder = createPairFinder();
    if (targets === undefined) return () => finder.find(circles);
    const layer = new Uint32Array(circles.x.length).fill(TARGET, 0, targets).fill(BULLET, targets);
    const mask = layer.map((own) => (own === TARGET ? BULLET : TARGET));
    return () => finder.find({ ...circles, layer, mask });
  },
};
