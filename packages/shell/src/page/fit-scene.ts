import type { Stage } from "carom/pixi";
import type { Scene, Size } from "../mode.ts";

/** At this many pixels to a unit, a scene has no need to be larger. */
const ROOMY = 0.95;

/** Gives the stage a scene's background, and the first of its sizes that `room` can show well, or else shows largest. */
export function fitScene(stage: Stage, { sizes, background }: Scene, room: HTMLElement): void {
  const scaleOf = ({ width, height }: Size): number => Math.min(room.clientWidth / width, room.clientHeight / height);
  const enough = Math.min(Math.max(...sizes.map(scaleOf)), ROOMY);
  const { width, height } = sizes.find((size) => scaleOf(size) >= enough) ?? sizes[0];
  stage.renderer.background.color = background;
  if (width !== stage.width || height !== stage.height) stage.resize(width, height);
}
