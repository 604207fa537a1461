import "./navigator.ts";
import type { Stage } from "carom/pixi";
import { Container, Texture } from "pixi.js";

/** Enough of a stage for a view to be drawn in Node, with nothing rendered. */
export function blankStage(): Stage {
  const textures = { circle: () => Texture.EMPTY, rectangle: () => Texture.EMPTY };
  return { root: new Container(), textures, width: 600, height: 720 } as unknown as Stage;
}
