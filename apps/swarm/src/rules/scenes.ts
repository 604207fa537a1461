import { cos, sin } from "carom";

export const SIZE = { width: 1600, height: 1000 };

/** One circle, before its size is scaled to the count. */
export interface Seed {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

type Recipe = (next: () => number, index: number) => Seed;

const BLOBS = 9;

function anywhere(next: () => number, size: number): Seed {
  return { x: next() * SIZE.width, y: next() * SIZE.height, size };
}

export const SCENES = {
  uniform: (next) => anywhere(next, 1),
  clustered(next, index): Seed {
    const [blob, angle, distance] = [index % BLOBS, 2 * Math.PI * next(), 260 * next() * Math.sqrt(next())];
    const x = SIZE.width * (0.5 + 0.33 * cos(2.4 * blob) * Math.sqrt(blob / BLOBS));
    const y = SIZE.height * (0.5 + 0.3 * sin(2.4 * blob) * Math.sqrt(blob / BLOBS));
    return { x: x + distance * cos(angle), y: y + distance * sin(angle), size: 1 };
  },
  mixed: (next) => anywhere(next, 1 / (0.08 + next())),
  giants: (next, index) => anywhere(next, index % 2000 === 0 ? 25 : 1),
} satisfies Record<string, Recipe>;

export type SceneName = keyof typeof SCENES;
