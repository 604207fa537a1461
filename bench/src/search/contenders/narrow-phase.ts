import { timeOfTouch } from "carom";
import type { Circles } from "../scenes/scene.ts";
import { PairList } from "./contender.ts";

/** The exact test that the indexes share. */
export class NarrowPhase extends PairList {
  readonly #circles: Circles;

  constructor(circles: Circles) {
    super();
    this.#circles = circles;
  }

  test(i: number, j: number): void {
    if (this.#touch(i, j)) this.push(i, j);
  }

  #touch(i: number, j: number): boolean {
    const { x, y, radius, fromX, fromY } = this.#circles;
    if (fromX && fromY) {
      const first = { x: x[i], y: y[i], radius: radius[i], fromX: fromX[i], fromY: fromY[i] };
      const second = { x: x[j], y: y[j], radius: radius[j], fromX: fromX[j], fromY: fromY[j] };
      return timeOfTouch(first, second) !== undefined;
    }
    const dx = x[i] - x[j];
    const dy = y[i] - y[j];
    return dx * dx + dy * dy <= (radius[i] + radius[j]) * (radius[i] + radius[j]);
  }
}

/** Writes the box round a circle, or round its path: left, top, right, bottom. */
export function writeBox(box: number[], { x, y, radius, fromX = x, fromY = y }: Circles, i: number): void {
  box[0] = Math.min(x[i], fromX[i]) - radius[i];
  box[1] = Math.min(y[i], fromY[i]) - radius[i];
  box[2] = Math.max(x[i], fromX[i]) + radius[i];
  box[3] = Math.max(y[i], fromY[i]) + radius[i];
}
