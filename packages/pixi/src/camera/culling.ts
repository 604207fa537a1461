// How sprites and walls learn what a camera shows of the container that they are in.
import type { Container } from "pixi.js";

/** What a camera shows, in some container's units. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The size of one of the canvas's pixels on a pixel-art stage, and otherwise 0. */
  readonly pixel: number;
}

/** For each camera's space: gives the view of a container that is within it. */
export const viewFinders: WeakMap<Container, (container: Container) => View> = /* @__PURE__ */ new WeakMap();

/** Kept ready round the view, as a share of its longer side: for a shake, and for what bounds miss, such as a glow. */
const MARGIN = 0.1;

/** The area of a container that has to be drawn. */
export class Culling {
  readonly #container: Container;
  #area: View | undefined;

  /** `catchUp` is called just before a render, if the camera has left the area since `update`. */
  constructor(container: Container, catchUp: (area: View) => void) {
    this.#container = container;
    container.onRender = (): void => {
      const view = this.#area && this.#view();
      if (!view || !this.#area || contains(this.#area, view)) return;
      this.#area = widened(view);
      catchUp(this.#area);
    };
  }

  /** The area as it is now, or `undefined` under no camera. */
  update(): View | undefined {
    const view = this.#view();
    this.#area = view && widened(view);
    return this.#area;
  }

  #view(): View | undefined {
    for (let space = this.#container.parent; space; space = space.parent) {
      const find = viewFinders.get(space);
      if (find) return find(this.#container);
    }
    return undefined;
  }
}

function widened({ left, top, right, bottom, pixel }: View): View {
  const margin = MARGIN * Math.max(right - left, bottom - top);
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin, pixel };
}

function contains(outer: View, inner: View): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
