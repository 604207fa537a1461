// The place where a level is played: its floor and its walls, painted as one picture.
import type { Point } from "carom";
import { Sprite } from "pixi.js";
import { CELL_SIZE, FLOOR } from "../rules/index.ts";
import { Pixels } from "./pixels.ts";

/** In the world's units. */
const PIXEL = 2;
const [CELL, SIDE] = [CELL_SIZE / PIXEL, FLOOR.width / PIXEL];
/** The rows of a wall's cell that show its front. */
const FRONT = 8;

/** A graveyard with hedges, a crypt, a marsh and a burnt town, by turns. Floors are dark, for the crowd to stand out. */
const PLACES = [
  { floor: [0x15262b, 0x182c2f], litter: 0x27474a, top: [0x2f6b4c, 0x3b8159], front: 0x1c4434, isPaved: false },
  { floor: [0x1b1d33, 0x1f2239], litter: 0x33385a, top: [0x555e94, 0x4b5387], front: 0x30365e, isPaved: true },
  { floor: [0x1d2419, 0x16282a], litter: 0x39462a, top: [0x6b5a3a, 0x7d6a45], front: 0x443824, isPaved: false },
  { floor: [0x261a20, 0x2b1d22], litter: 0x4a2d2d, top: [0x8a4a3c, 0x7a4036], front: 0x502a26, isPaved: true },
];
/** It lies flat, so that none is taken for a wall. */
const LITTER = [
  "l.l.l .lll.",
  "l...l .lll. l...l",
  "..l.. lllll ..l.. ..l.. .lll.",
  ".lll. l.l.l lllll .l.l.",
  "ll... ..l.. ...ll",
];

export class Grounds {
  readonly sprite: Sprite;
  readonly #pixels = new Pixels(SIDE, SIDE);
  #painted = "";

  constructor() {
    this.sprite = new Sprite({ texture: this.#pixels.texture, scale: PIXEL });
    this.sprite.once("destroyed", () => this.#pixels.texture.destroy(true));
  }

  /** It paints again only for other walls. A level that was begun on a wrong guess has the same number, and others. */
  show(level: number, walls: readonly Point[]): void {
    const cells = walls.map(({ x, y }) => y * SIDE + x);
    if (`${level} ${cells}` === this.#painted) return;
    this.#painted = `${level} ${cells}`;
    const place = PLACES[(level - 1) % PLACES.length];
    const blocked = new Set(cells);
    for (let row = 0; row < SIDE / CELL; row++)
      for (let column = 0; column < SIDE / CELL; column++) {
        const isWall = (down: number): boolean => blocked.has((row + down) * SIDE + column);
        if (isWall(0)) this.#paintWall(column * CELL, row * CELL, place, !isWall(1));
        else this.#paintFloor(column * CELL, row * CELL, place, isWall(-1));
      }
    this.#pixels.texture.source.update();
  }

  #paintFloor(left: number, top: number, { floor, litter, isPaved }: (typeof PLACES)[number], isShaded: boolean): void {
    this.#fill(left, top, (x, y) => {
      if ((isShaded && y < top + 3) || (isPaved && (x % 11 === 0 || y % 11 === 0))) return 0x11131f;
      return floor[
        (isPaved ? noise(x / 11, y / 11) : noise(x / 13, y / 9) + (noise(x / 2, y / 2) % 3)) % 7 < 3 ? 1 : 0
      ];
    });
    const luck = noise(left, top);
    if (luck % 3 === 0)
      this.#pixels.stamp(
        LITTER[(luck >> 3) % LITTER.length],
        { l: litter },
        left + 3 + (luck % 13),
        top + 4 + (luck % 11),
      );
  }

  #paintWall(
    left: number,
    top: number,
    { top: tops, front, isPaved }: (typeof PLACES)[number],
    hasFront: boolean,
  ): void {
    this.#fill(left, top, (x, y) => {
      const isFront = hasFront && y >= top + CELL - FRONT;
      const isJoint = isPaved && (y % 4 === 0 || (x + 4 * (y >> 2)) % 8 === 0);
      if (isFront) return isJoint || (!isPaved && noise(x, y) % 5 === 0) ? 0x11131f : front;
      return tops[(isPaved ? isJoint : noise(x / 2, y / 2) % 3 === 0) ? 1 : 0];
    });
  }

  #fill(left: number, top: number, colorAt: (x: number, y: number) => number): void {
    for (let y = top; y < top + CELL; y++)
      for (let x = left; x < left + CELL; x++) this.#pixels.put(x, y, colorAt(x, y));
  }
}

/** The same whole number for all of one square. */
function noise(x: number, y: number): number {
  const stirred = Math.imul(Math.imul(x | 0, 0x9e3779b1) ^ Math.imul(y | 0, 0x85ebca6b), 0xc2b2ae35);
  return (stirred ^ (stirred >>> 15)) >>> 8;
}
