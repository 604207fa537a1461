import type { Point } from "carom";
import type { Stage } from "../stage.ts";

/** Where an event is in the scene's units, perhaps outside it. Nowhere, if the canvas is not on the screen. */
export function scenePointOf({ canvas, width, height }: Stage, { clientX, clientY }: MouseEvent): Point | undefined {
  // The box on the screen takes in every scaling, and is in the event's own units at any pixel ratio.
  const box = canvas.getBoundingClientRect();
  if (box.width === 0 || box.height === 0) return undefined;
  return { x: ((clientX - box.left) * width) / box.width, y: ((clientY - box.top) * height) / box.height };
}
