import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allBerths, faultsOf, shipsAt } from "./berths.ts";
import { isOnBoard, posnInList } from "./board.ts";
import { Chart } from "./chart.ts";
import { chooseShot, LEVELS } from "./computer.ts";
import { dice, seaOf } from "./fixtures/seas.ts";
import { oddsOn } from "./odds.ts";
import { placeFleet } from "./place-fleet.ts";
import { reportsOn } from "./reports.ts";
import { USUAL_SEA } from "./sea.ts";
import { shipSunk, shotHitAnyShip } from "./ships.ts";

function playOut(level, sea, seed) {
  const ships = shipsAt(placeFleet(sea, dice(seed)), sea);
  const [shots, chance] = [[], dice(-seed)];
  while (!ships.every((ship) => shipSunk(ship, shots))) {
    const shot = chooseShot(level, sea, reportsOn(ships, shots), chance);
    if (!isOnBoard(shot, sea) || posnInList(shot, shots)) throw new Error(`A wasted shot at ${JSON.stringify(shot)}.`);
    shots.push(shot);
  }
  return shots;
}

describe.each(LEVELS)("the %s computer", (level) => {
  it.each([
    seaOf(1, 1, 1),
    seaOf(1, 9, 4, 1),
    seaOf(7, 3, 1, 1, 7),
    seaOf(6, 6, ...Array(12).fill(3)),
    seaOf(30, 12, 9, 2),
  ])("sinks a fleet on $columns × $rows, with no shot repeated or off the board", (sea) => {
    for (const seed of [1, 2]) expect(playOut(level, sea, seed).length).toBeLessThanOrEqual(sea.columns * sea.rows);
  });

  it("follows up a hit", () => {
    const { x, y } = chooseShot(level, USUAL_SEA, [{ shot: { x: 4, y: 4 }, answer: "hit" }], dice(1));
    expect(Math.abs(x - 4) + Math.abs(y - 4)).toBe(1);
  });
});

it("plays better at each level, and at the top in under 46 shots on average", () => {
  const [easy, normal, hard] = LEVELS.map((level) => {
    const games = Array.from({ length: 300 }, (_, seed) => playOut(level, USUAL_SEA, seed + 1).length);
    return games.reduce((sum, shots) => sum + shots) / games.length;
  });
  expect([easy > normal + 3, normal > hard + 3, hard < 46]).toEqual([true, true, true]);
});

describe("the odds", () => {
  /** For each cell, the share of all the fleets that give these reports in which a ship is on it. */
  function byListing(sea, shots, reports) {
    const fleets = sea.fleet
      .reduce(
        (sofar, { length }) => sofar.flatMap((some) => allBerths(sea, length).map((berth) => [...some, berth])),
        [[]],
      )
      .map((berths) => shipsAt(berths, sea))
      .filter((ships) => !faultsOf(ships, sea).some(Boolean))
      .filter((ships) => JSON.stringify(reportsOn(ships, shots)) === JSON.stringify(reports));
    return (posn) => fleets.filter((ships) => shotHitAnyShip(posn, ships)).length / fleets.length;
  }

  it("are exactly those of listing every fleet, for one ship", () => {
    const cells = fc.uniqueArray(fc.nat(19), { maxLength: 12 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 4 }), fc.nat(), cells, (length, seed, shotCells) => {
        const sea = seaOf(5, 4, length);
        const shots = shotCells.map((cell) => ({ x: cell % 5, y: Math.floor(cell / 5) }));
        const reports = reportsOn(shipsAt(placeFleet(sea, dice(seed)), sea), shots);
        const [chart, exact] = [new Chart(sea, reports), byListing(sea, shots, reports)];
        const { wounded, unfound } = oddsOn(chart);
        for (const cell of chart.openCells()) {
          const hidden = unfound.reduce(
            (sum, kind) => sum + (kind.ships * kind.through[cell]) / (kind.placements || 1),
            0,
          );
          expect(wounded[cell] + hidden).toBeCloseTo(exact(chart.posnOf(cell)), 7);
        }
      }),
    );
  });

  it("are exactly those of listing every fleet, once every ship must be wounded", () => {
    const sea = seaOf(5, 4, 3, 2, 2);
    const shots = [0, 4, 17].map((cell) => ({ x: cell % 5, y: Math.floor(cell / 5) }));
    const reports = shots.map((shot) => ({ shot, answer: "hit" }));
    const [chart, exact] = [new Chart(sea, reports), byListing(sea, shots, reports)];
    const { wounded } = oddsOn(chart);
    for (const cell of chart.openCells()) expect(wounded[cell]).toBeCloseTo(exact(chart.posnOf(cell)), 12);
  });
});
