import { castPointAtWalls } from "../geometry/cell-cast-point.ts";
import type { Judge } from "../geometry/departure.ts";
import { Move, SKIN } from "../geometry/move.ts";
import type { Bend } from "../shape/trail.ts";
import type { Walls } from "./walls.ts";

/** A move that has met this many walls is wedged, and ends there. */
const MAX_SLIDES = 8;

const move = /* @__PURE__ */ new Move();
const circle = { fromX: 0.5, fromY: 0.5, x: 0.5, y: 0.5, radius: 0.5 };

/**
 * Move and slide: moves a circle that is clear of the walls towards (toX, toY), and at each wall projects the rest of
 * the move onto the surface. Writes the end position to `slide.x` and `slide.y`, and the first hit to `slide`, and makes
 * `turns` the places where it met a wall. Returns whether there were any.
 */
export function slideAlong(walls: Walls, slide: Move, turns: Bend[]): boolean {
  const isPoint = slide.radius <= 2 * SKIN * walls.cellSize;
  const wishX = slide.toX - slide.x;
  const wishY = slide.toY - slide.y;
  move.x = slide.x;
  move.y = slide.y;
  move.toX = slide.toX;
  move.toY = slide.toY;
  move.radius = slide.radius;

  if (turns.length > 0) turns.length = 0;
  while (isPoint ? castPointAtWalls(walls, move) : castCircle(walls)) {
    if (turns.length === 0) slide.takeHit(move);
    if (isPoint) stopPoint(walls);
    else stopCircle(walls);
    const { x, y, toX, toY, normalX, normalY } = move;
    const before = turns.at(-1)?.time ?? 0;
    turns.push({ time: before + (1 - before) * move.time, x, y });
    const inwards = (toX - x) * normalX + (toY - y) * normalY;
    // Along a face these are exact.
    move.toX = normalY === 0 ? x : toX - inwards * normalX;
    move.toY = normalX === 0 ? y : toY - inwards * normalY;
    if (turns.length === MAX_SLIDES || (move.toX - x) * wishX + (move.toY - y) * wishY <= 0) {
      move.toX = x;
      move.toY = y;
      break;
    }
  }
  slide.x = move.toX;
  slide.y = move.toY;
  return turns.length > 0;
}

/** Whether the circle runs into a wall, by more than the skin. It may always move out of one that it overlaps. */
function castCircle(walls: Walls): boolean {
  circle.fromX = move.x;
  circle.fromY = move.y;
  circle.x = move.toX;
  circle.y = move.toY;
  circle.radius = move.radius - SKIN * walls.cellSize;
  const hit = walls.cast(circle, goesInwards);
  if (!hit) return false;
  move.time = hit.time;
  move.column = hit.cell.x;
  move.row = hit.cell.y;
  move.normalX = hit.normal.x;
  move.normalY = hit.normal.y;
  return true;
}

const goesInwards: Judge = (_, { normal }) => (move.toX - move.x) * normal.x + (move.toY - move.y) * normal.y < 0;

/** Stops a point in the cell that it came from, a skin short of the wall, as the boundary may belong to the wall. */
function stopPoint(walls: Walls): void {
  const { x, y, toX, toY, time, column, row, normalX, normalY } = move;
  const reach = walls.cellSize * (0.5 - SKIN);
  const middleX = walls.xAt(column + normalX + 0.5);
  const middleY = walls.yAt(row + normalY + 0.5);
  const offsetX = normalX === 0 ? x + (toX - x) * time - middleX : -normalX * reach;
  const offsetY = normalY === 0 ? y + (toY - y) * time - middleY : -normalY * reach;
  move.x = middleX + Math.min(Math.max(offsetX, -reach), reach);
  move.y = middleY + Math.min(Math.max(offsetY, -reach), reach);
}

/** Stops a circle exactly one radius from the wall's nearest point. */
function stopCircle(walls: Walls): void {
  const { x, y, toX, toY, time, radius, column, row, normalX, normalY } = move;
  move.x = normalX === 0 ? x + (toX - x) * time : walls.xAt(normalX > 0 ? column + 1 : column) + normalX * radius;
  move.y = normalY === 0 ? y + (toY - y) * time : walls.yAt(normalY > 0 ? row + 1 : row) + normalY * radius;
}
