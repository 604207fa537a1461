import type { ReadonlyWorld } from "carom";
import { ImageSource, Spritesheet, Texture } from "pixi.js";
import { badInput, checkOptions, listOf, messageOf, show } from "../../../core/src/internal.ts";
import { loadImage } from "../load-image.ts";
import { readSheet } from "./read-sheet.ts";
import { frameAt, type Timeline } from "./timeline.ts";

/** What `loadSheet` takes after the sheet. */
export interface SheetOptions {
  /** The image's address. Without it, the image is looked for beside the sheet, by the name that the sheet gives. */
  readonly image?: string;
  /** For frames with no duration of their own, as Pixi's are: 10 by default. */
  readonly fps?: number;
  /** These tags play once, and stay on their last frame. So does one that has a number of repeats in Aseprite. */
  readonly once?: readonly string[];
}

/** A sprite sheet's animations. They go by the world's tick, so they are right in a pause, a rewind and a replay. */
export interface Sheet {
  /** Aseprite's tags, or Pixi's animations. */
  readonly tags: readonly string[];
  /** What a tag shows now, if it began at the tick `since`: 0 by default. A frame's own name gives that frame. */
  frame(world: ReadonlyWorld, tag: string, since?: number): Texture;
  /** How long a tag takes, or one round of it if it loops. */
  secondsOf(tag: string): number;
  /** Frees its textures. */
  destroy(): void;
}

/** Loads a sheet from Aseprite or for Pixi, by the address of its JSON, or from that JSON once it is imported. */
export async function loadSheet(sheet: string | object, options: SheetOptions = {}): Promise<Sheet> {
  checkOptions("loadSheet", options, ["image", "fps", "once"]);
  const { fps = 10, once = [] } = options;
  if (!(Number.isFinite(fps) && fps > 0)) throw badInput("loadSheet: fps", "a finite number above 0", fps);
  if (!Array.isArray(once)) throw badInput("loadSheet: once", "a list of tags", once);
  const address = typeof sheet === "string" ? sheet : undefined;
  const where = address ? `loadSheet: ${address.slice(0, 200)}` : "loadSheet";
  const data = readSheet(where, address ? await fetchJson(where, address) : sheet, fps, once);
  const imageAddress = options.image ?? (address && besideOf(address, data.image));
  if (typeof imageAddress !== "string") throw badInput(`${where}: image`, "the image's address", imageAddress);
  const image = await loadImage(where, imageAddress);
  for (const { frame, rotated } of data.frames) {
    const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
    if (frame.x + width <= image.naturalWidth && frame.y + height <= image.naturalHeight) continue;
    const size = `${image.naturalWidth} × ${image.naturalHeight}`;
    throw new Error(`${where}: the frame ${JSON.stringify(frame)} is outside its image of ${size}. Export both again.`);
  }
  // By their numbers, since the frames of an array may share a name.
  const atlas = new Spritesheet(new Texture({ source: new ImageSource({ resource: image }) }), {
    frames: Object.fromEntries(data.frames.entries()),
    meta: { scale: data.scale },
  });
  const textures = await atlas.parse();
  let isDestroyed = false;

  function timeline(caller: string, tag: string): Timeline {
    const found = data.timelines.get(tag);
    if (found) return found;
    const known = data.tags.length > 0 ? data.tags : [...data.timelines.keys()].slice(0, 20);
    throw new Error(`sheet.${caller}: expected one of ${listOf(known)}, got ${show(tag)}.`);
  }

  return {
    tags: data.tags,
    frame(world, tag, since = 0): Texture {
      if (!world?.game) throw badInput("sheet.frame", "a world", world);
      if (!Number.isFinite(since)) throw badInput("sheet.frame: since", "a tick", since);
      // A frame that ends just on a tick must not outstay it through rounding.
      const milliseconds = ((world.tick - since) * 1000) / world.game.tickRate + 1e-6;
      return textures[frameAt(timeline("frame", tag), milliseconds)];
    },
    secondsOf: (tag) => (timeline("secondsOf", tag).ends.at(-1) as number) / 1000,
    destroy(): void {
      if (!isDestroyed) atlas.destroy(true);
      isDestroyed = true;
    },
  };
}

function besideOf(address: string, name: unknown): string | undefined {
  const base = new URL(address, document.baseURI);
  // A bundler may have made the sheet a data URL, which has nothing beside it.
  if (typeof name !== "string" || !URL.canParse(".", base)) return undefined;
  return new URL(name.split(/[\\/]/).map(encodeURIComponent).join("/"), base).href;
}

async function fetchJson(where: string, address: string): Promise<unknown> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}.`);
    return await response.json();
  } catch (cause) {
    throw new Error(`${where}: could not be read as JSON: ${messageOf(cause)}`, { cause });
  }
}
