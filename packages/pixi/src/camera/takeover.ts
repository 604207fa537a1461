import type { Point } from "carom";
import type { Container } from "pixi.js";

/** Where someone who watches has pointed a camera. */
export interface Look {
  readonly centre: Point;
  readonly zoom: number;
}

/** For a camera's space: what it shows in place of what the view asks for. */
export const takeovers: WeakMap<Container, Look> = /* @__PURE__ */ new WeakMap();
