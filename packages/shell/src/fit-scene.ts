import type { Stage } from "carom/pixi";
import type { Scene, Size } from "./mode.ts";

/** Gives the stage a scene's background, and whichever of its sizes fills the most of `room`. */
export function fitScene(stage: Stage, { sizes, background }: Scene, room: HTMLElement): void {
  const areaOf = ({ width, height }: Size): number =>
    width * height * Math.min(room.clientWidth / width, room.clientHeight / height) ** 2;
  const { width, height } = sizes.reduce((best, size) => (areaOf(size) > areaOf(best) ? size : best));
  stage.renderer.background.color = background;
  if (width !== stage.width || height !== stage.height) stage.resize(width, height);
}
