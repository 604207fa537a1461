import type { Point } from "carom";
import { isOnWidget } from "../input/page-widgets.ts";
import { scenePointOf } from "../input/scene-point.ts";
import type { Stage } from "../stage.ts";

/** Each is given a point of the scene. */
export interface Picking {
  /** While this says no, the pointer is only followed. */
  readonly isOn: () => boolean;
  readonly onMove: (at: Point) => void;
  readonly onPress: (at: Point) => void;
}

/** Follows the pointer over a stage, and takes its presses before the game can hear them. */
export function listenToPicking(stage: Stage, { isOn, onMove, onPress }: Picking, signal: AbortSignal): void {
  function placeOf(event: MouseEvent): Point | undefined {
    // Events pass through the canvas of a paused game, if it is inert, to what holds it.
    const path = event.composedPath();
    const isOverScene = path[0] instanceof Node && path[0].contains(stage.canvas) && !isOnWidget(event);
    const at = isOverScene ? scenePointOf(stage, event) : undefined;
    return at && at.x >= 0 && at.x <= stage.width && at.y >= 0 && at.y <= stage.height ? at : undefined;
  }

  function follow(event: MouseEvent): void {
    const at = placeOf(event);
    if (at) onMove(at);
  }

  function take(event: MouseEvent): void {
    const at = isOn() && event.button === 0 ? placeOf(event) : undefined;
    if (!at) return;
    event.stopPropagation();
    if (event.type === "pointerdown") onPress(at);
  }

  window.addEventListener("pointermove", follow, { signal, capture: true });
  for (const type of ["pointerdown", "click"] as const) window.addEventListener(type, take, { signal, capture: true });
}
