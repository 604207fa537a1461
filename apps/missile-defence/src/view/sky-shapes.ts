// Siege's sky is stretched to fill the screen. All of it is always shown, and nothing more, so the game is the same.
import type { Point } from "carom";
import type { Stage } from "carom/pixi";
import { SKY } from "../rules/index.ts";

/** How much taller than the rules have it each shape is. Past 1.4, blasts no longer look like blasts. */
const STRETCHES = [1, 1.4, 1.2, 1 / 1.2, 1 / 1.4];
/** Small enough for a laptop to count as roomy, and so to get the first shape, but not for a phone. */
const SHRINK = 0.75;

/** All have one area, so the one that can be shown largest is the one that best fills the screen. */
export const SKY_SHAPES: readonly { readonly width: number; readonly height: number }[] = STRETCHES.map((stretch) => ({
  width: Math.round((SHRINK * SKY.width) / Math.sqrt(stretch)),
  height: Math.round(SHRINK * SKY.height * Math.sqrt(stretch)),
}));

/** The stage's units to one of the sky's, across and down. */
export function skyScale({ width, height }: Stage): Point {
  return { x: width / SKY.width, y: height / SKY.height };
}
