import type { WallCells } from "./grid.ts";
import type { Move } from "./move.ts";

/**
 * Whether a point enters a wall. A grid traversal (DDA): it never steps diagonally, so it cannot slip between two
 * walls that meet at a corner. The starting cell is not tested.
 */
export function castPointAtWalls(walls: WallCells, move: Move): boolean {
  const { x, y, toX, toY } = move;
  let column = walls.columnAt(x);
  let row = walls.rowAt(y);
  const lastColumn = walls.columnAt(toX);
  const lastRow = walls.rowAt(toY);
  const stepX = column < lastColumn ? 1 : -1;
  const stepY = row < lastRow ? 1 : -1;
  const perX = 1 / (toX - x);
  const perY = 1 / (toY - y);
  const edgeX = stepX > 0 ? 1 : 0;
  const edgeY = stepY > 0 ? 1 : 0;
  let timeX = (walls.xAt(column + edgeX) - x) * perX;
  let timeY = (walls.yAt(row + edgeY) - y) * perY;

  while (column !== lastColumn || row !== lastRow) {
    const sideways = row === lastRow || (column !== lastColumn && timeX <= timeY);
    const time = sideways ? timeX : timeY;
    if (sideways) {
      column += stepX;
      timeX = (walls.xAt(column + edgeX) - x) * perX;
    } else {
      row += stepY;
      timeY = (walls.yAt(row + edgeY) - y) * perY;
    }
    if (!walls.isWall(column, row)) continue;
    move.time = time > 0 ? Math.min(time, 1) : 0;
    move.column = column;
    move.row = row;
    move.normalX = sideways ? -stepX : 0;
    move.normalY = sideways ? 0 : -stepY;
    return true;
  }
  return false;
}
