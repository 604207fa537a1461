// Chasers of like size share a flow field, so sizes are rounded up to the next at which some gap shuts. For a box that
// is a whole number of cells. A circle can also pass between two corners, whose distance squared is a whole number.
import { SKIN } from "../../geometry/move.ts";
import type { Hull } from "../hull.ts";
import { GRAZE, type Sweep } from "./sweep.ts";

/** In cells: wider than any grid. */
const MOST = 65_537;
const PER_COLUMN = 2 * MOST;

/** A size, as one number that is never 0: a box's columns and rows, or minus the square of a circle's diameter. */
export type Footprint = number;

/** Without diagonal steps a circle cannot pass between corners, and counts as the square round it. */
export function footprintOf({ halfWidth, halfHeight, radius }: Hull, cellSize: number, diagonal: boolean): Footprint {
  const width = cellsAcross(halfWidth + radius, cellSize);
  const height = cellsAcross(halfHeight + radius, cellSize);
  if (diagonal && halfWidth === 0 && halfHeight === 0) return -Math.ceil(width * width);
  return Math.ceil(width) * PER_COLUMN + Math.ceil(height);
}

export function columnsOf(footprint: Footprint): number {
  return footprint < 0 ? Math.ceil(Math.sqrt(-footprint)) : Math.floor(footprint / PER_COLUMN);
}

export function rowsOf(footprint: Footprint): number {
  return footprint < 0 ? columnsOf(footprint) : footprint % PER_COLUMN;
}

export function giveShape(sweep: Sweep, footprint: Footprint): void {
  if (footprint < 0) sweep.setShape(0, 0, Math.sqrt(-footprint) / 2, GRAZE / 4);
  else sweep.setShape(columnsOf(footprint) / 2, rowsOf(footprint) / 2, 0, GRAZE / 4);
}

/** A little less, so that rounding does not shut out one that just fits. */
function cellsAcross(half: number, cellSize: number): number {
  return Math.min(Math.max((2 * half) / cellSize - SKIN / 2, SKIN), MOST);
}
