/** The share of the picture that is kept clear round what it shows. */
const MARGIN = 0.16;

/**
 * Fits all that it has been shown into a picture. It works in 64-bit floats, because the GPU's 32
 * cannot tell two places apart far from the origin.
 */
export class Camera {
  readonly #width: number;
  readonly #height: number;
  #left = Number.POSITIVE_INFINITY;
  #top = Number.POSITIVE_INFINITY;
  #right = Number.NEGATIVE_INFINITY;
  #bottom = Number.NEGATIVE_INFINITY;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  include(x: number, y: number, radius: number): void {
    this.#left = Math.min(this.#left, x - radius);
    this.#top = Math.min(this.#top, y - radius);
    this.#right = Math.max(this.#right, x + radius);
    this.#bottom = Math.max(this.#bottom, y + radius);
  }

  get scale(): number {
    const fit = Math.min(this.#width / (this.#right - this.#left), this.#height / (this.#bottom - this.#top));
    // A single point has no size to fit.
    return Number.isFinite(fit) ? fit * (1 - MARGIN) : 1;
  }

  project(x: number, y: number): [number, number] {
    const { scale } = this;
    return [
      this.#width / 2 + (x - (this.#left + this.#right) / 2) * scale,
      this.#height / 2 + (y - (this.#top + this.#bottom) / 2) * scale,
    ];
  }
}
