import { expect, it } from "vitest";
import { allBerths, faultsOf, shipsAt } from "./berths.ts";
import { dice, seaOf } from "./fixtures/seas.ts";
import { placeFleet } from "./place-fleet.ts";
import { USUAL_SEA } from "./sea.ts";

const isLegal = (berths, sea) => !faultsOf(shipsAt(berths, sea), sea).some(Boolean);

it("makes every legal fleet equally likely, those whose ships touch included", () => {
  const sea = seaOf(3, 3, 3, 2);
  const legal = allBerths(sea, 3)
    .flatMap((long) => allBerths(sea, 2).map((short) => [long, short]))
    .filter((berths) => isLegal(berths, sea));
  const counts = new Map(legal.map((berths) => [JSON.stringify(berths), 0]));
  const chance = dice(1);
  for (let i = 0; i < 1000 * legal.length; i++) {
    const key = JSON.stringify(placeFleet(sea, chance));
    counts.set(key, counts.get(key) + 1);
  }
  // Placing the second ship again until it fits would give some fleets 857 and others 1,500.
  expect([counts.size, [...counts.values()].filter((count) => Math.abs(count - 1000) > 110)]).toEqual([36, []]);
});

it.each([
  ["the usual", USUAL_SEA],
  ["a one-cell", seaOf(1, 1, 1)],
  ["a one-column", seaOf(1, 7, 3, 4)],
  ["a full", seaOf(10, 10, ...Array(20).fill(5))],
  ["a full and mixed", seaOf(6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1)],
  ["a crowded", seaOf(10, 10, ...Array(30).fill(3))],
  ["the largest", seaOf(100, 100, ...Array(100).fill(60))],
])("places %s fleet", (_, sea) => {
  for (const seed of [1, 2, 3]) expect(isLegal(placeFleet(sea, dice(seed)), sea)).toBe(true);
});

it.each([seaOf(5, 2, 4, 3, 3), seaOf(10, 10, ...Array(25).fill(4))])(
  "says so where the cells are enough but no arrangement is",
  (sea) => {
    expect(() => placeFleet(sea, dice(1))).toThrow(/No room was found for ships of 4, /);
  },
);

it("names the ships that overlap or are off the board", () => {
  const sea = seaOf(4, 4, 3, 2, 2, 1);
  const berths = [
    { x: 0, y: 1, vertical: false },
    { x: 1, y: 0, vertical: true },
    { x: 3, y: 3, vertical: true },
    { x: 3, y: 1, vertical: false },
  ];
  expect(faultsOf(shipsAt(berths, sea), sea)).toEqual([
    "The Ship 0 overlaps the Ship 1.",
    "The Ship 1 overlaps the Ship 0.",
    "The Ship 2 is off the board.",
    undefined,
  ]);
});
