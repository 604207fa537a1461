import type { Point } from "carom";
import { createButton } from "../html.ts";
import { scenePointOf } from "../input/scene-point.ts";
import type { Stage } from "../stage.ts";
import type { Lens } from "./lens.ts";

const STEP = 1.5;
/** A press that has moved further than this many pixels is a drag, and no click. */
const SLOP = 6;
/** The pixels in a wheel's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 33, 800];

/** The wheel and a pinch zoom, a drag pans, and a click follows. It returns buttons for those with only keys. */
export function controlLens(lens: Lens, stage: Stage, signal: AbortSignal): HTMLButtonElement[] {
  const { canvas } = stage;
  const held = new Map<number, Point>();
  let [pressedAt, isDrag] = [{ x: 0, y: 0 }, false];

  function onDown(event: PointerEvent): void {
    const at = scenePointOf(stage, event);
    if (event.button !== 0 || !at) return;
    [pressedAt, isDrag] = [{ x: event.clientX, y: event.clientY }, held.size > 0];
    held.set(event.pointerId, at);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent): void {
    const [from, to] = [held.get(event.pointerId), scenePointOf(stage, event)];
    if (!from || !to) return;
    isDrag ||= Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) > SLOP;
    if (!isDrag) return;
    held.set(event.pointerId, to);
    const other = [...held.values()].find((at) => at !== to);
    const apart = ({ x, y }: Point, still: Point): number => Math.hypot(x - still.x, y - still.y) || 1;
    if (other) lens.zoomBy(apart(to, other) / apart(from, other), other);
    else lens.panBy({ x: to.x - from.x, y: to.y - from.y });
  }

  function onEnd(event: PointerEvent): void {
    const at = scenePointOf(stage, event);
    if (held.delete(event.pointerId) && at && !isDrag && event.type === "pointerup") lens.followAt(at);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    lens.zoomBy(2 ** ((-event.deltaY * WHEEL_UNITS[event.deltaMode]) / 300), scenePointOf(stage, event));
  }

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) canvas.addEventListener(type, onEnd, { signal });
  canvas.addEventListener("wheel", onWheel, { signal, passive: false });
  const title = "Scroll or pinch to zoom, drag to pan, and click an entity to follow it";
  return [
    createButton("−", () => lens.zoomBy(1 / STEP), { ariaLabel: "Zoom out", title }),
    createButton("+", () => lens.zoomBy(STEP), { ariaLabel: "Zoom in", title }),
    createButton("Reset view", () => lens.reset(), { title }),
  ];
}
