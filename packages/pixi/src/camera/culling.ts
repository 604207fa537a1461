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
      const view = this.#area && cameraView(container);
      if (!view || !this.#area || contains(this.#area, view)) return;
      this.#area = widened(view);
      catchUp(this.#area);
    };
  }

  /** The area as it is now, or `undefined` under no camera. */
  update(): View | undefined {
    const view = cameraView(this.#container);
    this.#area = view && widened(view);
    return this.#area;
  }
}

/** What the camera that it is under shows of it, if there is one. */
export function cameraView(container: Container): View | undefined {
  for (let space = container.parent; space; space = space.parent) {
    const find = viewFinders.get(space);
    if (find) return find(container);
  }
  return undefined;
}

/** What a window of this size shows of it. The window is at the origin of `root`, or of the screen. */
export function viewThrough(
  container: Container,
  { width, height }: { readonly width: number; readonly height: number },
  root?: Container,
): View {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => container.toLocal({ x, y }, root)));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys), pixel: 0 };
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
