import { type Cell, createGrid, type Grid } from "carom";
import { dice, type Random } from "../dice.ts";

export const SIDE = 256;

/** Corridors one cell wide, with one way between any two places. */
export function maze(cellSize = 1): Grid {
  const next = dice("maze");
  const grid = createGrid({ width: SIDE, height: SIDE, cellSize, blocked: () => true });
  const trail: Cell[] = [{ x: 1, y: 1 }];
  grid.setBlocked(1, 1, false);
  while (trail.length > 0) {
    const { x, y } = trail[trail.length - 1];
    const ahead = [
      { x, y: y - 2 },
      { x, y: y + 2 },
      { x: x - 2, y },
      { x: x + 2, y },
    ].filter((cell) => Math.min(cell.x, cell.y) > 0 && Math.max(cell.x, cell.y) < SIDE && grid.blocked(cell.x, cell.y));
    if (ahead.length === 0) {
      trail.pop();
      continue;
    }
    const to = pick(next, ahead);
    grid.setBlocked((x + to.x) / 2, (y + to.y) / 2, false);
    grid.setBlocked(to.x, to.y, false);
    trail.push(to);
  }
  return grid;
}

/** Rooms of 15 × 15, with a door in each wall. */
export function rooms(cellSize = 1): Grid {
  const next = dice("rooms");
  const grid = createGrid({ width: SIDE, height: SIDE, cellSize, blocked: (x, y) => x % 16 === 0 || y % 16 === 0 });
  for (let line = 16; line < SIDE; line += 16) {
    for (let start = 1; start < SIDE; start += 16) {
      grid.setBlocked(line, start + Math.floor(next() * 15), false);
      grid.setBlocked(start + Math.floor(next() * 15), line, false);
    }
  }
  return grid;
}

/** Open ground with 120 round lakes. */
export function lakes(cellSize = 1): Grid {
  const next = dice("lakes");
  const all = Array.from({ length: 120 }, () => ({ x: next() * SIDE, y: next() * SIDE, radius: 2 + next() * 9 }));
  const blocked = (x: number, y: number): boolean =>
    all.some((lake) => Math.hypot(x - lake.x, y - lake.y) < lake.radius);
  return createGrid({ width: SIDE, height: SIDE, cellSize, blocked });
}

/** One cell in four is a wall, at random. There is little to jump over, so it is jump-point search's worst case. */
export function rubble(cellSize = 1): Grid {
  const next = dice("rubble");
  return createGrid({ width: SIDE, height: SIDE, cellSize, blocked: () => next() < 0.25 });
}

export function openCell(next: Random, grid: Grid): Cell {
  for (;;) {
    const cell = { x: Math.floor(next() * grid.width), y: Math.floor(next() * grid.height) };
    if (!grid.blocked(cell.x, cell.y)) return cell;
  }
}

function pick<T>(next: Random, items: readonly T[]): T {
  return items[Math.floor(next() * items.length)];
}
