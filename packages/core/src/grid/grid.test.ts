import { chase, checksum, createGrid, createWorld, defineGame, diffWorlds, gridOf, restore, snapshot } from "carom";
import { describe, expect, it } from "vitest";
import { drawnGrid } from "../fixtures/maps.ts";

describe("a grid", () => {
  it("asks once about each cell, and keeps the answers", () => {
    const asked = [];
    const grid = createGrid({ width: 2, height: 2, blocked: (x, y) => asked.push([x, y]) === 2 });
    expect([grid.blocked(1, 0), grid.blocked(0, 1)]).toEqual([true, false]);
    expect(asked.join(" ")).toBe("0,0 1,0 0,1 1,1");
  });

  it("turns positions into cells and back, with its edges on it", () => {
    const grid = createGrid({ width: 3, height: 2, cellSize: 10 });
    const cells = [0, 9.99, 10, 30, 30.01, -0.01].map((x) => grid.cellAt({ x, y: 20 })?.x);
    expect(cells).toEqual([0, 0, 1, 2, undefined, undefined]);
    expect(grid.centreOf({ x: 2, y: 1 })).toEqual({ x: 25, y: 15 });
  });

  it.each([
    [{ width: 0, height: 1 }, /width: expected a whole number from 1 to 65536, got 0/],
    [{ width: 5000, height: 5000 }, /at most 16777216 cells, got 25000000/],
    [{ width: 1, height: 1, blocked: [[0]] }, /blocked: expected a function, got an array/],
    [{ width: 1, height: 1, cellSize: 0 }, /cellSize: expected a number from/],
  ])("refuses %j", (options, message) => {
    expect(() => createGrid(options)).toThrow(message);
  });

  it("cannot change once a system or a game has it, as worlds would share the change", () => {
    const [chased, declared] = [drawnGrid(["."]), drawnGrid(["."])];
    chase({ grid: chased });
    defineGame({ name: "g", components: [], systems: [], grids: { declared } });
    for (const grid of [chased, declared]) expect(() => grid.setBlocked(0, 0, true)).toThrow(/gridOf\(world, grid\)/);
  });
});

describe("a world's own grid", () => {
  const maze = drawnGrid(["..#", "..."]);
  const define = (grids) => defineGame({ name: "g", components: [], systems: [], grids });
  const game = define({ maze });
  const wallsOf = (world) => [0, 1, 2].map((x) => gridOf(world, maze).blocked(x, 0));

  it("changes by itself, in the checksum and in a diff", () => {
    const [a, b] = [createWorld(game), createWorld(game)];
    gridOf(a, maze).setBlocked(1, 0, true);
    expect([wallsOf(a), wallsOf(b), maze.blocked(1, 0)]).toEqual([[false, true, true], [false, false, true], false]);
    expect(checksum(a)).not.toBe(checksum(b));
    expect(diffWorlds(a, b).message).toBe("cell (1, 0) of maze is blocked: true and false");
    gridOf(a, maze).setBlocked(1, 0, false);
    expect([checksum(a), diffWorlds(a, b)]).toEqual([checksum(createWorld(define({}))), undefined]);
  });

  it("is restored, over whatever changes the world had", () => {
    const [saved, used] = [createWorld(game), createWorld(game)];
    gridOf(saved, maze).setBlocked(2, 0, false);
    gridOf(saved, maze).setBlocked(1, 0, true);
    gridOf(used, maze).setBlocked(0, 0, true);
    gridOf(used, maze).setBlocked(1, 0, true);
    restore(used, snapshot(saved));
    expect([wallsOf(used), checksum(used)]).toEqual([[false, true, false], checksum(saved)]);
  });

  it("refuses a snapshot of a grid of another size", () => {
    const other = createWorld(define({ maze: drawnGrid([".."]) }));
    expect(() => restore(other, snapshot(createWorld(game)))).toThrow(/"grid maze: 2 x 1", got "grid maze: 3 x 2"/);
  });

  it("must be declared, once and by name", () => {
    expect(() => gridOf(createWorld(game), drawnGrid(["."]))).toThrow(/Add it to the game's grids/);
    expect(() => define([maze])).toThrow(/grids by name, such as \{ maze \}, got an array/);
    expect(() => define(maze)).toThrow(/grids by name/);
    expect(() => define({ a: maze, b: maze })).toThrow(/each grid once, got a again as b/);
    expect(() => define({ a: {} })).toThrow(/grids.a: expected a grid from createGrid/);
  });
});
