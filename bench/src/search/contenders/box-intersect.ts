import intersect from "box-intersect";
import type { Circles } from "../scenes/scene.ts";
import type { Contender, Tick } from "./contender.ts";
import { NarrowPhase, writeBox } from "./narrow-phase.ts";

export const boxIntersect: Contender = {
  name: "box-intersect",
  prepare(circles: Circles): Tick {
    const narrow = new NarrowPhase(circles);
    const boxes = Array.from(circles.x, () => [0.5, 0.5, 0.5, 0.5]);
    const { targets = 0 } = circles;
    const [red, blue] = [boxes.slice(0, targets), boxes.slice(targets)];
    const visit = (i: number, j: number): void => narrow.test(i, targets + j);
    return () => {
      for (let i = 0; i < boxes.length; i++) writeBox(boxes[i], circles, i);
      narrow.length = 0;
      if (targets === 0) intersect(boxes, visit);
      else intersect(red, blue, visit);
      return narrow;
    };
  },
};
