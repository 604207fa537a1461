import { box } from "./outline.ts";
import { body, GRAVITY, type Scene, type Start, UNITS_IN_A_METRE } from "./scene.ts";

const SIDE = UNITS_IN_A_METRE;
const BOX = box(SIDE, SIDE);

/** The one pyramid that has nearest to this many boxes. */
export function pyramid(size: number): Scene {
  return rowOfPyramids([Math.round((Math.sqrt(8 * size + 1) - 1) / 2)]);
}

/** With bases of 10 to 20 in turn, until there are enough boxes. */
export function pyramids(size: number): Scene {
  const bases: number[] = [];
  for (let boxes = 0; boxes < size; ) {
    const base = 10 + (bases.length % 11);
    bases.push(base);
    boxes += (base * (base + 1)) / 2;
  }
  return rowOfPyramids(bases);
}

function rowOfPyramids(bases: readonly number[]): Scene {
  const height = (Math.max(...bases) + 2) * SIDE;
  const bodies: Start[] = [];
  let left = 2 * SIDE;
  for (const base of bases) {
    for (let row = 0; row < base; row++) {
      for (let i = 0; i < base - row; i++) {
        bodies.push(body(BOX, { x: left + (i + row / 2 + 0.5) * SIDE, y: height - (row + 0.5) * SIDE, spin: 0 }));
      }
    }
    left += (base + 2) * SIDE;
  }
  return { width: left, height, gravity: GRAVITY, restitution: 0, friction: 0.6, bodies, warmUp: 120 };
}
