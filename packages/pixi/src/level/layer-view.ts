import type { Bounds } from "carom";
import type { Layer } from "carom/levels";
import { type BLEND_MODES, Color, Container } from "pixi.js";
import type { View } from "../camera/culling.ts";
import { isPixelArt, sampleNearest, snap } from "../pixel-art.ts";
import { imagePainter } from "./image-painter.ts";
import { objectPainter } from "./object-painter.ts";
import { type Painter, Painting } from "./painting.ts";
import type { Studio } from "./tile-art.ts";
import { tilePainter } from "./tile-painter.ts";

/** Painted round the view, as a share of its longer side, so that a moving camera needs a new painting only now and then. */
const MARGIN = 0.1;

/** One layer on the screen. */
export class LayerView {
  readonly layer: Layer;
  readonly container: Container;
  readonly painting: Painting = new Painting();
  readonly #painter: Painter;

  constructor(studio: Studio, layer: Exclude<Layer, { kind: "group" }>) {
    const { name, visible, opacity, blend } = layer;
    const tint = new Color(layer.tint);
    this.layer = layer;
    this.container = new Container({
      label: name,
      visible,
      tint: tint.toNumber(),
      alpha: opacity * tint.alpha,
      children: [this.painting.container],
    });
    if (blend !== "normal") this.container.blendMode = blend as BLEND_MODES;
    this.container.once("destroyed", () => this.painting.destroy());
    if (layer.kind === "objects") this.#painter = objectPainter(studio, layer, this.container);
    else this.#painter = layer.kind === "tiles" ? tilePainter(studio, layer) : imagePainter(studio, layer);
  }

  /** `view` is in the level's coordinates. */
  update({ left, top, right, bottom, pixel }: View, time: number): void {
    const { container, painting, layer } = this;
    if (container.destroyed || !container.visible) return;
    const { origin, scale, ...speed } = layer.parallax;
    const offset = layer.kind === "objects" ? { x: 0, y: 0 } : layer.offset;
    const x = offset.x + snap(((left + right) / 2 - origin.x) * (1 - speed.x), pixel);
    const y = offset.y + snap(((top + bottom) / 2 - origin.y) * (1 - speed.y), pixel);
    painting.container.position.set(x, y);
    painting.container.scale.set(scale);
    const seen = {
      x: (left - x - container.x) / scale,
      y: (top - y - container.y) / scale,
      width: (right - left) / scale,
      height: (bottom - top) / scale,
    };
    if (painting.suits(seen, time)) return;
    painting.paint(this.#painter, widened(seen), time);
    // The stage has already been through its textures for this frame.
    if (isPixelArt(container)) sampleNearest(painting.container);
  }
}

/** To whole pixels, as a repeated image is cut at its edges, and a pixel-art stage would round those. */
function widened({ x, y, width, height }: Bounds): Bounds {
  const margin = Math.ceil(MARGIN * Math.max(width, height));
  return {
    x: Math.floor(x) - margin,
    y: Math.floor(y) - margin,
    width: Math.ceil(width) + 2 * margin,
    height: Math.ceil(height) + 2 * margin,
  };
}
