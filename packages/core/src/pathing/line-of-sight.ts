// Whether a chaser can go straight to a point. Most cannot, and for the same reason as in the last tick, so each
// remembers the wall that was in its way. That is only a hint: it is tried first, and trusted only where the cast
// would surely have met it too.
import { castPointAtWalls } from "../geometry/cell-cast-point.ts";
import { Move, SKIN } from "../geometry/move.ts";
import type { Walls } from "../grid/walls.ts";

const flank = /* @__PURE__ */ new Move();
/** A little under half a cell, which is far more than rounding can be out by. */
const SURELY_INSIDE = 0.49;
const COLUMN_BITS = 16;

/** `isClear`, which keeps the wall that it meets as the chaser's blocker. */
export function sees(walls: Walls, course: Move, blockers: Uint32Array, chaser: number): boolean {
  const blocker = blockers[chaser];
  if (surelyMeets(walls, course, blocker & 0xffff, blocker >>> COLUMN_BITS)) return false;
  if (isClear(walls, course)) return true;
  blockers[chaser] = flank.column | (flank.row << COLUMN_BITS);
  return false;
}

/** Casts a ray along each side of the circle. They are under a cell apart, so no wall fits between. */
export function isClear(walls: Walls, course: Move): boolean {
  const scale = halfWidthOf(walls, course) / lengthOf(course);
  for (let side = -1; side <= 1; side += 2) {
    const offsetX = side * scale * (course.y - course.toY);
    const offsetY = side * scale * (course.toX - course.x);
    flank.x = course.x + offsetX;
    flank.y = course.y + offsetY;
    flank.toX = course.toX + offsetX;
    flank.toY = course.toY + offsetY;
    if (walls.isWall(walls.columnAt(flank.x), walls.rowAt(flank.y)) || castPointAtWalls(walls, flank)) return false;
  }
  return true;
}

export function lengthOf({ x, y, toX, toY }: Move): number {
  return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
}

function halfWidthOf({ cellSize }: Walls, { radius }: Move): number {
  const skin = SKIN * cellSize;
  return Math.max(radius - 4 * skin, skin);
}

/** Whether that cell is a wall, and one of the two rays passes well inside it, a cell or more from either end. */
function surelyMeets(walls: Walls, course: Move, column: number, row: number): boolean {
  if (!walls.isWall(column, row)) return false;
  const { cellSize } = walls;
  const length = lengthOf(course);
  const pathX = course.toX - course.x;
  const pathY = course.toY - course.y;
  const dx = walls.xAt(column + 0.5) - course.x;
  const dy = walls.yAt(row + 0.5) - course.y;
  // Both are times the length.
  const along = dx * pathX + dy * pathY;
  const aside = Math.abs(dx * pathY - dy * pathX) - halfWidthOf(walls, course) * length;
  const isAbreast = along > cellSize * length && along < (length - cellSize) * length;
  return isAbreast && Math.abs(aside) < SURELY_INSIDE * cellSize * (Math.abs(pathX) + Math.abs(pathY));
}
