// What is drawn of one layer: the part that is near the view, in order. It is painted afresh whenever that is not enough.
import type { Bounds } from "carom";
import { Container } from "pixi.js";
import { type Quad, QuadMesh, WHITE } from "./quad-mesh.ts";

/** Adds all that reaches into an area of its layer to a painting. */
export type Painter = (painting: Painting, area: Bounds) => void;

export class Painting {
  readonly container: Container = new Container();
  /** The game's time, in milliseconds. */
  time = 0;
  /** The span of time in which every animation in it keeps its frame. */
  #from = 0;
  #until = 0;
  #area: Bounds | undefined;
  readonly #meshes: QuadMesh[] = [];
  #used = 0;
  #open: QuadMesh | undefined;
  /** Vertices are relative to this, as the GPU's floats are coarse far from 0. */
  #left = 0;
  #top = 0;

  /** Whether it has all of this view, at this time, and not far more. */
  suits({ x, y, width, height }: Bounds, time: number): boolean {
    const area = this.#area;
    if (!area || time < this.#from || time >= this.#until || area.width + area.height > 4 * (width + height + 2))
      return false;
    return area.x <= x && area.y <= y && area.x + area.width >= x + width && area.y + area.height >= y + height;
  }

  spoil(): void {
    this.#area = undefined;
  }

  paint(painter: Painter, area: Bounds, time: number): void {
    [this.#area, this.time, this.#from, this.#until] = [area, time, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    [this.#left, this.#top, this.#used] = [area.x, area.y, 0];
    this.container.removeChildren();
    painter(this, area);
    this.#close();
    for (const unused of this.#meshes.splice(this.#used)) unused.destroy();
  }

  add(quad: Quad, x = 0, y = 0, color: number = WHITE): void {
    if (this.#open?.mesh.texture !== quad.texture) {
      this.#close();
      this.#meshes[this.#used] ??= new QuadMesh();
      this.#open = this.#meshes[this.#used++];
      this.#open.begin(quad.texture);
      this.container.addChild(this.#open.mesh).position.set(this.#left, this.#top);
    }
    this.#open.add(quad, x - this.#left, y - this.#top, color);
  }

  /** It stays the painter's own. */
  addChild(child: Container): void {
    this.#close();
    this.container.addChild(child);
  }

  /** Says that something in it looks as it does only for this span of time. */
  lasts(from: number, until: number): void {
    this.#from = Math.max(this.#from, from);
    this.#until = Math.min(this.#until, until);
  }

  destroy(): void {
    for (const mesh of this.#meshes.splice(0)) mesh.destroy();
  }

  #close(): void {
    this.#open?.end();
    this.#open = undefined;
  }
}
