import type { Camera } from "../camera/camera.ts";
import type { Stage } from "../stage.ts";

/** The share of the picture that is kept clear round what it shows. */
const MARGIN = 0.16;

/** The rectangle that holds all that it has been shown. */
export class Framing {
  #left = Number.POSITIVE_INFINITY;
  #top = Number.POSITIVE_INFINITY;
  #right = Number.NEGATIVE_INFINITY;
  #bottom = Number.NEGATIVE_INFINITY;

  include(x: number, y: number, radius: number): void {
    this.#left = Math.min(this.#left, x - radius);
    this.#top = Math.min(this.#top, y - radius);
    this.#right = Math.max(this.#right, x + radius);
    this.#bottom = Math.max(this.#bottom, y + radius);
  }

  /** Fits it into the camera's view. */
  aim(camera: Camera, stage: Stage): void {
    const middle = { x: (this.#left + this.#right) / 2, y: (this.#top + this.#bottom) / 2 };
    if (!Number.isFinite(middle.x + middle.y)) return;
    const fit = Math.min(stage.width / (this.#right - this.#left), stage.height / (this.#bottom - this.#top));
    // A single point has no size to fit.
    camera.zoom = Number.isFinite(fit) && fit > 0 ? fit * (1 - MARGIN) : 1;
    camera.lookAt(middle);
  }
}
