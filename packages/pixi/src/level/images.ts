// Levels' images as textures. Levels that are drawn together, or one straight after another, share them.
import type { LevelImage } from "carom/levels";
import { CanvasSource, Color, ImageSource, Texture } from "pixi.js";
import { loadImage } from "../load-image.ts";

interface Entry {
  texture?: Texture;
  readonly loaded: Promise<void>;
  users: number;
}

const entries = /* @__PURE__ */ new Map<string, Entry>();

export class Images {
  readonly ready: Promise<void>;
  readonly #keys: readonly string[];

  constructor(images: readonly LevelImage[]) {
    this.#keys = images.map((image) => JSON.stringify([image.source, image.transparent]));
    const loads = this.#keys.map((key, index) => {
      const entry: Entry = entries.get(key) ?? {
        users: 0,
        loaded: load(images[index]).then((texture) => {
          entry.texture = texture;
        }),
      };
      entries.set(key, entry);
      entry.users++;
      return entry.loaded;
    });
    this.ready = Promise.all(loads).then(() => {});
  }

  /** How many have arrived. */
  get count(): number {
    return this.#keys.filter((key) => entries.get(key)?.texture).length;
  }

  /** None until it has arrived. */
  textureOf(index: number | undefined): Texture | undefined {
    return index === undefined ? undefined : entries.get(this.#keys[index])?.texture;
  }

  release(): void {
    // Later, in case the next level is about to ask for the same.
    setTimeout(() => {
      for (const key of this.#keys) {
        const entry = entries.get(key) as Entry;
        if (--entry.users > 0) continue;
        entries.delete(key);
        entry.loaded.then(
          () => entry.texture?.destroy(true),
          () => {},
        );
      }
    });
  }
}

async function load({ source, transparent }: LevelImage): Promise<Texture> {
  const image = await loadImage("drawLevel", source);
  // Tiles are clamped to their own frames, so only an image layer that repeats ever wraps.
  const style = { addressMode: "repeat", resolution: 1 } as const;
  return new Texture({
    source: transparent
      ? new CanvasSource({ resource: keyed(image, transparent), ...style })
      : new ImageSource({ resource: image, ...style }),
  });
}

/** With one colour made transparent. */
function keyed(image: HTMLImageElement, color: string): HTMLCanvasElement {
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);
  const [{ data }, key] = [pixels, new Color(color).toNumber()];
  for (let at = 0; at < data.length; at += 4)
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key) data[at + 3] = 0;
  context.putImageData(pixels, 0, 0);
  return canvas;
}
