// Depenetration, for a circle that starts a tick in a wall: it was spawned or teleported there, it grew, or the wall
// is new.
import { castPointAtWalls } from "../geometry/cell-cast-point.ts";
import { Move, SKIN } from "../geometry/move.ts";
import type { Walls } from "./walls.ts";

/** Enough for a corner's two walls, with some to spare. */
const MAX_PUSHES = 4;

const push = /* @__PURE__ */ new Move();

/** Moves a centre that is in a wall to the nearest point of an open cell. False if there is no such cell. */
export function unbury(walls: Walls, circle: Move): boolean {
  if (walls.openCells === 0) return false;
  const { cellSize } = walls;
  const { x, y } = circle;
  const [column, row] = [walls.columnAt(x), walls.rowAt(y)];
  const margin = Math.min(Math.max(circle.radius, SKIN * cellSize), cellSize / 2);
  let nearest = Number.POSITIVE_INFINITY;
  const consider = (i: number, j: number): void => {
    if (!walls.contains(i, j) || walls.isWall(i, j)) return;
    const toX = Math.min(Math.max(x, walls.xAt(i) + margin), walls.xAt(i + 1) - margin);
    const toY = Math.min(Math.max(y, walls.yAt(j) + margin), walls.yAt(j + 1) - margin);
    const distance = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
    if (distance >= nearest) return;
    nearest = distance;
    circle.x = toX;
    circle.y = toY;
  };
  for (let ring = 1; (ring - 1) * cellSize < nearest; ring++) {
    for (let i = Math.max(column - ring, 0); i <= Math.min(column + ring, walls.width - 1); i++) {
      consider(i, row - ring);
      consider(i, row + ring);
    }
    for (let j = Math.max(row - ring + 1, 0); j < Math.min(row + ring, walls.height); j++) {
      consider(column - ring, j);
      consider(column + ring, j);
    }
  }
  return true;
}

/**
 * Moves a circle whose centre is in the open clear of the walls that it overlaps. Where it does not
 * fit, it stays, and its radius becomes the largest that does.
 */
export function pushOut(walls: Walls, circle: Move): void {
  push.x = circle.x;
  push.y = circle.y;
  push.radius = circle.radius;
  if (!findOverlap(walls)) return;
  const room = push.time;
  for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
    push.toX = push.x + push.normalX * (push.radius - push.time);
    push.toY = push.y + push.normalY * (push.radius - push.time);
    if (castPointAtWalls(walls, push)) break;
    push.x = push.toX;
    push.y = push.toY;
    if (findOverlap(walls)) continue;
    circle.x = push.x;
    circle.y = push.y;
    return;
  }
  circle.radius = room;
}

/** Whether `push` overlaps a wall. Writes the distance to the nearest one to `push.time`, and its normal. */
function findOverlap(walls: Walls): boolean {
  const { cellSize } = walls;
  const { x, y, radius } = push;
  const limit = radius - 2 * SKIN * cellSize;
  push.time = limit;
  for (let row = walls.rowAt(y - limit); row <= walls.rowAt(y + limit); row++) {
    for (let column = walls.columnAt(x - limit); column <= walls.columnAt(x + limit); column++) {
      if (!walls.isWall(column, row)) continue;
      const outX = x - Math.min(Math.max(x, walls.xAt(column)), walls.xAt(column + 1));
      const outY = y - Math.min(Math.max(y, walls.yAt(row)), walls.yAt(row + 1));
      const distance = Math.sqrt(outX * outX + outY * outY);
      if (distance >= push.time) continue;
      push.time = distance;
      // On the wall's very edge, the way out is towards the cell that the centre is in.
      push.normalX = distance > 0 ? outX / distance : walls.columnAt(x) - column;
      push.normalY = distance > 0 ? outY / distance : walls.rowAt(y) - row;
    }
  }
  return push.time < limit;
}
