import type { Bounds } from "../geometry/bounds.ts";
import type { Point } from "../math/point.ts";
import { type ButtonSample, type Control, choiceControl, pointControl } from "./controls.ts";
import { inputKit } from "./declaration.ts";
import { copyControls, layoutFor } from "./layout.ts";

/** A direction, `{ x, y }`: at most 1 long, with y downwards, in steps of 1/32. It is idle at 0. */
export function stick(): Control<Point> {
  return withKit({ kind: "stick" });
}

/** A button, `{ held, pressed }`. */
export function button(): Control<ButtonSample> {
  return withKit({ kind: "button" });
}

/**
 * A place in `area`, `{ x, y }`, such as where a player aims. It is idle at the centre. It is rounded to `step`, which by
 * default is 1, or the first of ½, ¼… that gives the area's longer side 1,024 steps.
 */
export function point(area: Bounds, options: { readonly step?: number } = {}): Control<Point> {
  return withKit(pointControl(area, options));
}

/** One of `count` things, such as a weapon, by its number from 0. It lasts until another is chosen, and is idle at 0. */
export function choice(count: number): Control<number> {
  return withKit(choiceControl(count));
}

function withKit<Sample>(control: Control<Sample>): Control<Sample> {
  Object.assign(inputKit, { copyControls, layoutFor });
  return control;
}
