// Pixel art stays crisp and steady if every texel covers the same whole number of the canvas's pixels, and everything
// moves by whole pixels. The browser then shrinks the canvas smoothly, by less than one such step, to fit the page.
import { type Container, Texture, type TextureSource } from "pixi.js";

/** The stages' roots. */
export const pixelArtRoots: WeakSet<Container> = /* @__PURE__ */ new WeakSet();

/** In pixels. It keeps edges off the half-way mark, where the GPU's rounding would flicker between two pixels. */
export const ROUNDING_BIAS = 0.137;

const sharpened = /* @__PURE__ */ new WeakSet<TextureSource>();

/** The canvas's pixels to a unit, given the screen's. A scene far larger than the screen is left as it is. */
export function wholeScale(scale: number): number {
  return scale > 0.5 ? Math.ceil(scale - 1e-6) : scale;
}

/** Pixi's default for new textures would miss those loaded earlier, and reach those of other stages. */
export function sampleNearest(container: Container): void {
  const { texture } = container as { texture?: unknown };
  if (texture instanceof Texture && !sharpened.has(texture.source)) {
    sharpened.add(texture.source);
    texture.source.style.magFilter = "nearest";
    texture.source.style.update();
  }
  for (const child of container.children) sampleNearest(child);
}

export function isPixelArt(container: Container | null): boolean {
  return container !== null && (pixelArtRoots.has(container) || isPixelArt(container.parent));
}

/** To a multiple of `step`, or unchanged if that is 0. A half goes up, even with a rounding error in it. */
export function snap(value: number, step: number): number {
  return step > 0 ? Math.round(value / step + 1e-6) * step : value;
}
