import { createGrid, findPath } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dijkstra, drawnGrid, isOpen, openCellsOf, scatteredGrid } from "../fixtures/maps.ts";

const at = (x, y) => ({ x, y });
// Long enough, one way or the other, to take three words of bits.
const scatter = fc
  .record({
    long: fc.integer({ min: 1, max: 100 }),
    short: fc.integer({ min: 1, max: 20 }),
    upright: fc.boolean(),
    seed: fc.nat(),
    percent: fc.constantFrom(0, 1, 3, 10, 20, 30, 40),
  })
  .map(({ long, short, upright, ...rest }) => ({
    width: upright ? short : long,
    height: upright ? long : short,
    ...rest,
  }));
const picks = fc.array(fc.noBias(fc.nat()), { minLength: 12, maxLength: 12 });

/** Its length, having checked that each step is allowed. */
function walk(grid, cells, diagonal) {
  return cells.slice(1).reduce((length, { x, y }, i) => {
    const [dx, dy] = [x - cells[i].x, y - cells[i].y];
    const allowed = diagonal ? Math.max(Math.abs(dx), Math.abs(dy)) === 1 : Math.abs(dx) + Math.abs(dy) === 1;
    if (!allowed || !isOpen(grid, x, y) || !isOpen(grid, x - dx, y) || !isOpen(grid, x, y - dy)) {
      throw new Error(`A bad step to (${x}, ${y}).`);
    }
    return length + Math.hypot(dx, dy);
  }, 0);
}

function expectShortest(grid, chosen, diagonal) {
  const open = openCellsOf(grid);
  if (open.length === 0) return;
  const [from, ...goals] = chosen.map((pick) => open[pick % open.length]);
  const lengthTo = dijkstra(grid, from, diagonal);
  for (const to of goals) {
    const path = findPath(grid, from, to, { diagonal });
    expect(path?.length ?? Infinity).toBeCloseTo(lengthTo(to), 9);
    if (!path) continue;
    expect([path.cells[0], path.cells.at(-1)]).toEqual([from, to]);
    expect(walk(grid, path.cells, diagonal)).toBeCloseTo(path.length, 9);
  }
}

describe.each([false, true])("with diagonal: %s", (diagonal) => {
  it("is a walk as short as Dijkstra's, and is missing only when that is", () => {
    fc.assert(fc.property(scatter, picks, (map, chosen) => expectShortest(scatteredGrid(map), chosen, diagonal)));
  });

  it("is the same after other queries and changes as on a new grid with those walls", () => {
    fc.assert(
      fc.property(scatter, picks, (map, chosen) => {
        const used = scatteredGrid(map);
        const cells = chosen.map((pick) => at(pick % map.width, (pick >> 8) % map.height));
        for (const { x, y } of cells.slice(2)) {
          findPath(used, cells[0], at(x, y), { diagonal: x % 2 === 0 });
          used.setBlocked(x, y, !used.blocked(x, y));
        }
        const fresh = createGrid({ width: map.width, height: map.height, blocked: (x, y) => used.blocked(x, y) });
        expect(findPath(used, cells[0], cells[1], { diagonal })).toEqual(
          findPath(fresh, cells[0], cells[1], { diagonal }),
        );
      }),
    );
  });
});

it("has four moves unless asked for eight, and cuts no corner", () => {
  const grid = drawnGrid(["...", "...", "#.."]);
  expect(findPath(grid, at(0, 0), at(1, 1)).length).toBe(2);
  expect(findPath(grid, at(0, 0), at(1, 2), { diagonal: true })).toEqual({
    cells: [at(0, 0), at(1, 1), at(1, 2)],
    length: 1 + Math.SQRT2,
  });
  expect(findPath(drawnGrid([".#", "#."]), at(0, 0), at(1, 1), { diagonal: true })).toBeUndefined();
});

it("from a cell to itself is that cell", () => {
  expect(findPath(drawnGrid(["."]), at(0, 0), at(0, 0))).toEqual({ cells: [at(0, 0)], length: 0 });
});

it("is undefined from or to a wall", () => {
  const grid = drawnGrid([".#"]);
  expect([
    findPath(grid, at(1, 0), at(0, 0)),
    findPath(grid, at(0, 0), at(1, 0)),
    findPath(grid, at(1, 0), at(1, 0)),
  ]).toEqual([undefined, undefined, undefined]);
});

it.each([
  [
    at(-1, 0),
    at(1, 0),
    {},
    "findPath: from: expected a cell from (0, 0) to (1, 0), got (-1, 0), which is off the grid.",
  ],
  [at(1, 0), at(0, 1), {}, "findPath: to: expected a cell from (0, 0) to (1, 0), got (0, 1), which is off the grid."],
  [at(0.5, 0), at(0, 0), {}, "findPath: from: x: expected a cell's column, a whole number, got 0.5."],
  [at(0, 0), at(0, NaN), {}, "findPath: to: y: expected a cell's row, a whole number, got NaN."],
  [[0, 0], at(0, 0), {}, "findPath: from: expected a cell, { x, y }, got an array."],
  [at(0, 0), at(0, 0), { diagonals: true }, 'findPath: expected only "diagonal", got "diagonals".'],
])("refuses %j to %j with %j", (from, to, options, message) => {
  expect(() => findPath(drawnGrid([".#"]), from, to, options)).toThrow(message);
});
