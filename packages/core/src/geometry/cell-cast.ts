// A cast at a grid: each wall is a square, and touching it counts. Only the cells in the band that the
// shape sweeps are tested, nearest first.
import type { Impact, MovingCircle } from "./circles.ts";
import type { Convex } from "./core.ts";
import type { Judge } from "./departure.ts";
import type { Cell, WallCells } from "./grid.ts";
import { circleImpactOnSquare, type Square } from "./square-cast.ts";

/** A shape on its way. One with a core brings `impactOnSquare`, so that a grid alone bundles no polygon code. */
export interface Mover extends Required<MovingCircle>, Pick<Convex, "core"> {
  readonly impactOnSquare?: (square: Square, mover: Mover, judge: Judge) => Impact | undefined;
}

export interface WallImpact extends Impact {
  readonly cell: Cell;
}

/** Widens the band by more than any rounding error, as a share of the numbers involved. */
const SLACK = 1e-12;

/** A cell, from its top left corner, for the judge. */
const cellCore = {
  size: 1,
  reachAlong(wayX: number, wayY: number): number {
    return (Math.max(wayX, 0) + Math.max(wayY, 0)) * this.size;
  },
};

/** The first wall whose impact the judge lets count. */
export function castAtWalls(walls: WallCells, mover: Mover, judge: Judge): WallImpact | undefined {
  const { cellSize } = walls;
  const { fromX: x, fromY: y } = mover;
  const dx = mover.x - x;
  const dy = mover.y - y;
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  const places = Math.abs(x) + Math.abs(y) + Math.abs(walls.xAt(0)) + Math.abs(walls.yAt(0));
  const margin = mover.radius + (places + Math.abs(dx) + Math.abs(dy) + mover.radius + cellSize) * SLACK;
  // How far the shape reaches from its position, with the move and against it.
  const frontX = stepX * (margin + coreReach(mover, stepX, 0));
  const backX = -stepX * (margin + coreReach(mover, -stepX, 0));
  const frontY = stepY * (margin + coreReach(mover, 0, stepY));
  const backY = -stepY * (margin + coreReach(mover, 0, -stepY));
  const lastColumn = walls.columnAt(mover.x + frontX);
  let first: WallImpact | undefined;
  let limit = 1;

  for (let column = walls.columnAt(x + backX); (lastColumn - column) * stepX >= 0; column += stepX) {
    // The part of the move in which the shape is over this column.
    const near = walls.xAt(stepX > 0 ? column : column + 1) - x;
    const enters = dx === 0 ? 0 : Math.max((near - frontX) / dx, 0);
    const leaves = dx === 0 ? 1 : Math.min((near + stepX * cellSize - backX) / dx, 1);
    if (enters > limit) break;
    let lastRow = walls.rowAt(y + dy * Math.min(leaves, limit) + frontY);
    for (let row = walls.rowAt(y + dy * enters + backY); (lastRow - row) * stepY >= 0; row += stepY) {
      const hit = walls.isWall(column, row) ? castAtCell(walls, column, row, mover, judge) : undefined;
      if (!hit || (first && !isBefore(walls, hit, first))) continue;
      first = hit;
      limit = hit.time;
      lastRow = walls.rowAt(y + dy * Math.min(leaves, limit) + frontY);
    }
  }
  return first;
}

function coreReach({ core }: Mover, wayX: number, wayY: number): number {
  const reach = core ? core.reachAlong(wayX, wayY) : 0;
  return reach + Math.abs(reach) * SLACK;
}

function castAtCell(walls: WallCells, column: number, row: number, mover: Mover, judge: Judge): WallImpact | undefined {
  const square = { x: walls.xAt(column), y: walls.yAt(row), size: walls.cellSize };
  const impact = (mover.impactOnSquare ?? circleImpactOnSquare)(square, mover, judge);
  if (!impact) return undefined;
  cellCore.size = square.size;
  if (!judge({ x: square.x, y: square.y, radius: 0, core: cellCore }, impact)) return undefined;
  return { time: impact.time, point: impact.point, normal: impact.normal, cell: { x: column, y: row } };
}

/** At a seam two cells are met at once, and one of them may be met on a face that the other hides. */
function isBefore(walls: WallCells, hit: WallImpact, other: WallImpact): boolean {
  const isTie = Math.abs(hit.time - other.time) <= SLACK * Math.min(hit.time, other.time);
  return isTie && isHidden(walls, hit) !== isHidden(walls, other) ? isHidden(walls, other) : hit.time < other.time;
}

function isHidden(walls: WallCells, { cell, normal }: WallImpact): boolean {
  return walls.isWall(cell.x + Math.round(normal.x), cell.y + Math.round(normal.y));
}
