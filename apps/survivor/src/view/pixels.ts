// Pixel art from text: a word is a row, a letter is a colour, and a dot is clear.
import { BufferImageSource, Texture } from "pixi.js";

/** As 0xRRGGBB, by letter. */
export type Inks = Readonly<Record<string, number>>;

export class Pixels {
  readonly texture: Texture;
  readonly #bytes: Uint8Array;
  readonly #width: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#bytes = new Uint8Array(4 * width * height);
    const source = new BufferImageSource({
      resource: this.#bytes,
      width,
      height,
      format: "rgba8unorm",
      scaleMode: "nearest",
    });
    this.texture = new Texture({ source });
  }

  put(x: number, y: number, color: number): void {
    const at = 4 * (y * this.#width + x);
    this.#bytes[at] = color >> 16;
    this.#bytes[at + 1] = color >> 8;
    this.#bytes[at + 2] = color;
    this.#bytes[at + 3] = 255;
  }

  stamp(picture: string, inks: Inks, left: number, top: number): void {
    for (const [y, row] of picture.split(" ").entries())
      for (const [x, letter] of [...row].entries()) if (letter !== ".") this.put(left + x, top + y, inks[letter]);
  }
}

/** With a dark outline, so that it stands out in a crowd. */
export function figure(picture: string, inks: Inks): Texture {
  const rows = picture.split(" ");
  const pixels = new Pixels(rows[0].length + 2, rows.length + 2);
  const shadow = picture.replace(/\w/g, "k");
  for (const [x, y] of [
    [0, 1],
    [2, 1],
    [1, 0],
    [1, 2],
  ])
    pixels.stamp(shadow, { k: 0x0d1020 }, x, y);
  pixels.stamp(picture, inks, 1, 1);
  return pixels.texture;
}

/** The whole of a picture, from its left half with the middle column. */
export function mirrored(half: string): string {
  return half.replace(/\S+/g, (row) => row + [...row].reverse().slice(1).join(""));
}
