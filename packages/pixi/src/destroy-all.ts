import type { Container } from "pixi.js";

/** Pixi's own `{ children: true }` would leave behind the geometry that a `Graphics` owns. */
export function destroyAll(container: Container): void {
  if (container.destroyed) return;
  for (const child of container.children.toReversed()) destroyAll(child);
  container.destroy();
}
