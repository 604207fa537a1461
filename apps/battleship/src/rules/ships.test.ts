import fc from "fast-check";
import { expect, it } from "vitest";
import * as rules from "./index.ts";

const { gridToImage, imageToGrid, posnInList, shipPosnsSunk, shipSunk, shotHitAnyShip, shotHitShip, shotHitShipPosns } =
  rules;
const at = (x, y) => Object.freeze({ x, y });
const tug = Object.freeze({ name: "Tug", posns: Object.freeze([at(0, 2), at(1, 2)]) });
const buoy = { name: "Buoy", posns: [at(5, 5)] };

it("has a board of 10 × 10, and ships of 5, 4, 3, 3 and 2", () => {
  const { columns, rows, fleet } = rules.USUAL_SEA;
  expect([rules.COLUMNS, rules.ROWS, columns, rows]).toEqual([10, 10, 10, 10]);
  expect(fleet.map(({ length }) => length)).toEqual([5, 4, 3, 3, 2]);
});

it("finds a position in a list by its value, with x and y not confused", () => {
  expect([at(0, 2), at(2, 0), at(1, 2)].map((posn) => posnInList(posn, tug.posns))).toEqual([true, false, true]);
  expect(posnInList(at(0, 0), [])).toBe(false);
});

it("says whether a shot hits a ship, or any ship", () => {
  expect([shotHitShipPosns(at(1, 2), tug.posns), shotHitShipPosns(at(2, 2), tug.posns)]).toEqual([true, false]);
  expect([shotHitShip(at(5, 5), buoy), shotHitShip(at(5, 5), tug)]).toEqual([true, false]);
  expect([[tug, buoy], [tug], []].map((ships) => shotHitAnyShip(at(5, 5), ships))).toEqual([true, false, false]);
});

it("has a ship sunk when every position has been shot, in any order and among any misses", () => {
  const [half, whole] = [
    [at(0, 2), at(0, 2), at(9, 9)],
    [at(1, 2), at(9, 9), at(0, 2)],
  ];
  expect([[], half, whole].map((shots) => shipPosnsSunk(tug.posns, shots))).toEqual([false, false, true]);
  expect([shipSunk(tug, half), shipSunk(tug, whole), shipSunk(buoy, [at(5, 5)])]).toEqual([false, true, true]);
});

it("refuses an empty ship", () => {
  expect(() => shipSunk({ name: "Ghost", posns: [] }, [])).toThrow(/at least one position/);
});

it("gives a cell's centre, and the cell under a point", () => {
  expect([gridToImage(at(2, 1), 40), imageToGrid(at(310, 190), 100)]).toEqual([at(100, 60), at(3, 1)]);
  expect([imageToGrid(at(100, 99.9), 100), imageToGrid(at(-0.5, 0), 100)]).toEqual([at(1, 0), at(-1, 0)]);
});

it("finds each cell under its own centre", () => {
  fc.assert(
    fc.property(fc.nat(99), fc.nat(99), fc.double({ min: 0.1, max: 500, noNaN: true }), (x, y, size) => {
      expect(imageToGrid(gridToImage({ x, y }, size), size)).toEqual({ x, y });
    }),
  );
});

it("names columns by letter and rows by number", () => {
  expect([at(0, 0), at(1, 6), at(25, 9), at(26, 99), at(52, 0)].map(rules.posnName)).toEqual([
    "A1",
    "B7",
    "Z10",
    "AA100",
    "BA1",
  ]);
});
