import type { Point } from "carom";
import { badInput } from "../../../core/src/internal.ts";
import type { Stage } from "../stage.ts";

/** What `createPointer` and `createPointers` take. */
export interface PointerOptions {
  /** Samples are then in the world. It is asked at each sample, so a resting pointer follows a moving camera. */
  readonly camera?: { toWorld(point: Point): Point };
}

export function checkCamera(caller: string, camera: PointerOptions["camera"]): void {
  if (camera === undefined || typeof camera?.toWorld === "function") return;
  throw badInput(`${caller}: camera`, "an object with toWorld(point)", camera);
}

/**
 * A point of the scene as the camera sees it, rounded to about a pixel of the screen so that replays stay short. The
 * step is a power of two, which is exact, and is at most 1.
 */
export function roundedInWorld(stage: Stage, camera: PointerOptions["camera"], at: Point): Point {
  const toWorld = (point: Point): Point => camera?.toWorld(point) ?? point;
  const { x, y } = toWorld({ x: at.x, y: at.y });
  const beside = toWorld({ x: at.x + stage.width / (stage.canvas.clientWidth || stage.width), y: at.y });
  const pixel = Math.hypot(beside.x - x, beside.y - y) || 1;
  const step = 2 ** Math.min(Math.round(Math.log2(pixel)), 0);
  // Adding 0 turns -0 into 0.
  return { x: Math.round(x / step) * step + 0, y: Math.round(y / step) * step + 0 };
}
