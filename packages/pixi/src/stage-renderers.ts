import type { Container, Renderer } from "pixi.js";

/** By the stages' roots. */
export const stageRenderers: WeakMap<Container, Renderer> = /* @__PURE__ */ new WeakMap();

/** That of the stage that it is on, if it is on one. */
export function rendererOf(container: Container | null): Renderer | undefined {
  return container ? (stageRenderers.get(container) ?? rendererOf(container.parent)) : undefined;
}
