import type { Container } from "pixi.js";
import { createCamera } from "../camera/camera.ts";
import { viewFinders } from "../camera/culling.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Stage } from "../stage.ts";

export interface FilmedView extends Sprites {
  readonly space: Container;
  /** The `space` of the camera that it is under. */
  readonly film: Container;
}

/** Makes a view, and puts all that it added to the stage under a camera, unless its `space` is under one already. */
export function filmedView(stage: Stage, make: () => Sprites): FilmedView {
  const { root } = stage;
  const others = [...root.children];
  const view = make();
  const draw = (alpha?: number): void => view.draw(alpha);
  const own = root.children.filter((child) => !others.includes(child));
  const space = view.space ?? own.find((child) => viewFinders.has(child)) ?? root;
  for (let film: Container | null = space; film; film = film.parent) {
    if (viewFinders.has(film)) return { film, space, draw, destroy: () => view.destroy() };
  }
  const camera = createCamera(stage);
  for (const child of own) camera.space.addChild(child);
  return {
    film: camera.space,
    space: space === root ? camera.space : space,
    draw,
    destroy(): void {
      for (const child of [...camera.space.children]) root.addChild(child);
      view.destroy();
      camera.destroy();
    },
  };
}
