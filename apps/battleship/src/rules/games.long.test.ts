import { createWorld, Health, read, select, step } from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { faultsOf } from "./berths.ts";
import { isOnBoard, posnInList } from "./board.ts";
import { classic } from "./classic.ts";
import { LEVELS } from "./computer.ts";
import { computersAttempt, daily } from "./daily.ts";
import { seaOf } from "./fixtures/seas.ts";
import { berthsOf, isFleetSunk, reportsOf, shipsOf, sunkIn } from "./fleets.ts";
import { heatMap } from "./odds.ts";
import { shipSunk, shotHitAnyShip } from "./ships.ts";
import { parseLevel, versus } from "./versus.ts";

const start = (game, options = {}, seed = 1) => createWorld(game, { seed, options, capacity: 200 });
const cellsOf = (world, side) => shipsOf(world, side).flatMap(({ posns }) => posns);
const everyCell = Array.from({ length: 100 }, (_, cell) => ({ x: cell % 10, y: Math.floor(cell / 10) }));
const waterOf = (world) => everyCell.filter((cell) => !shotHitAnyShip(cell, shipsOf(world, "enemy")));
const inRows = (...rows) => rows.map((y) => ({ x: 0, y, vertical: false }));

describe("Classic", () => {
  it("hides five ships in straight lines, each an entity with Health, elsewhere for each seed", () => {
    const world = start(classic);
    expect(select(world, Health).map((entity) => read(world, entity, Health).current)).toEqual([5, 4, 3, 3, 2]);
    for (const { posns } of shipsOf(world, "enemy")) {
      const spans = ["x", "y"].map((axis) => posns.at(-1)[axis] - posns[0][axis]);
      expect(spans.sort()).toEqual([0, posns.length - 1]);
    }
    expect([world.state.shots.enemy, reportsOf(world, "enemy")]).toEqual([[], []]);
    expect(cellsOf(start(classic, {}, 2), "enemy")).not.toEqual(cellsOf(world, "enemy"));
  });

  it("answers each shot with a miss or a hit, and names and shows a ship as it sinks", () => {
    const world = start(classic);
    const destroyer = shipsOf(world, "enemy")[4];
    const shots = [waterOf(world)[0], ...destroyer.posns];
    for (const shot of shots) step(world, { shot });
    expect(reportsOf(world, "enemy")).toEqual([
      { shot: shots[0], answer: "miss" },
      { shot: shots[1], answer: "hit" },
      { shot: shots[2], answer: "sunk", ship: { name: "Destroyer", posns: destroyer.posns } },
    ]);
    expect(sunkIn(world, "enemy")).toEqual([false, false, false, false, true]);
  });

  it("changes nothing for a repeated or off-board shot", () => {
    const world = start(classic);
    const [hit] = cellsOf(world, "enemy");
    const strays = [
      [-1, 0],
      [0, 10],
      [10, 0],
      [0.5, 0],
      ["1", 1],
    ].map(([x, y]) => ({ x, y }));
    for (const shot of [hit, hit, ...strays, undefined]) step(world, { shot });
    expect([world.state.shots.enemy, read(world, 1, Health).current]).toEqual([[hit], 4]);
  });

  it("ends when all are sunk, and takes no more shots", () => {
    const world = start(classic);
    for (const shot of cellsOf(world, "enemy")) {
      expect(isFleetSunk(world, "enemy")).toBe(false);
      step(world, { shot });
    }
    step(world, { shot: waterOf(world)[0] });
    expect([isFleetSunk(world, "enemy"), world.state.shots.enemy.length]).toEqual([true, 17]);
  });

  it("works on other boards and fleets, one-cell ships too", () => {
    const world = start(classic, seaOf(3, 12, 1, 12, 1));
    for (const shot of cellsOf(world, "enemy")) step(world, { shot });
    expect([isFleetSunk(world, "enemy"), world.state.shots.enemy.length]).toEqual([true, 14]);
  });

  it.each([
    [seaOf(10, 10, 3, 0), /length of the Ship 1: expected a whole number from 1 to 10, got 0/],
    [seaOf(4, 4, 5), /length of the Ship 0: expected a whole number from 1 to 4, got 5/],
    [{ columns: 5, rows: 3 }, /fleet of 17 cells cannot fit on 5 × 3/],
    [seaOf(5, 2, 4, 3, 3), /No room was found/],
    [seaOf(10, 10), /number of ships: expected a whole number from 1 to 100, got 0/],
    [{ columns: 1e9 }, /columns: expected a whole number from 1 to 100/],
    [{ fleet: [{ length: 2 }] }, /fleet\[0\]: expected a name/],
  ])("refuses the sea %j", (sea, message) => {
    expect(() => start(classic, sea)).toThrow(message);
  });
});

describe("Daily", () => {
  it("hides the fleet that Classic does on the same seed, and counts a hint once for each shot", () => {
    const world = start(daily, {}, "2031-03-10");
    const [hint, shot] = [{ hint: true }, { shot: everyCell[0] }];
    for (const input of [hint, hint, shot, hint]) step(world, input);
    expect([world.state.hints, cellsOf(world, "enemy")]).toEqual([
      [0, 1],
      cellsOf(start(classic, {}, "2031-03-10"), "enemy"),
    ]);
  });

  it("has the computer sink the same fleet in the same way, whatever the player did", () => {
    const [fresh, played] = [start(daily), start(daily)];
    for (const shot of everyCell) step(played, { shot });
    const attempt = computersAttempt(fresh);
    expect(attempt.filter(({ answer }) => answer !== "miss")).toHaveLength(17);
    expect(computersAttempt(played)).toEqual(attempt);
  });

  it("has a heat map of the open cells, which is cold where no ship fits and hottest beside a hit", () => {
    const report = ([x, y, answer]) => ({ shot: { x, y }, answer });
    const reports = [
      [1, 0, "miss"],
      [0, 1, "miss"],
      [5, 5, "hit"],
    ].map(report);
    const heat = heatMap(seaOf(10, 10, 3, 2), reports).sort((a, b) => b.chance - a.chance);
    expect([heat.length, heat[96]]).toEqual([97, { posn: { x: 0, y: 0 }, chance: 0 }]);
    expect(heat.slice(0, 4).map(({ posn }) => Math.abs(posn.x - 5) + Math.abs(posn.y - 5))).toEqual([1, 1, 1, 1]);
  });
});

describe("Versus", () => {
  function ready(options, fleet = inRows(0, 1, 2, 3, 4)) {
    const world = start(versus, options);
    step(world, { fleet });
    return world;
  }

  it("takes no shot until the player's fleet is placed, and no fleet after that", () => {
    const world = start(versus);
    for (const input of [{ shot: everyCell[0] }, { fleet: inRows(0, 1, 2, 3, 4) }, { fleet: inRows(5, 6, 7, 8, 9) }]) {
      step(world, input);
    }
    expect([world.state.phase, world.state.shots.enemy]).toEqual(["aiming", []]);
    expect(berthsOf(world, "player")).toEqual(inRows(0, 1, 2, 3, 4));
  });

  it.each([
    ["overlaps", inRows(0, 1, 2, 3, 3)],
    ["is off the board", inRows(0, 1, 2, 3, 10)],
    ["lacks a ship", inRows(0, 1, 2, 3)],
  ])("refuses a fleet that %s", (_, fleet) => {
    const world = ready({}, fleet);
    expect([world.state.phase, berthsOf(world, "player")]).toEqual(["placing", berthsOf(start(versus), "player")]);
  });

  it("goes by turns, the player first, and a repeated shot costs no turn", () => {
    const world = ready({});
    const turns = [0, 1, 0, 1, 2].map((cell) => {
      step(world, { shot: everyCell[cell] });
      return `${world.state.shots.enemy.length}:${world.state.shots.player.length}`;
    });
    expect(turns).toEqual(["1:0", "1:1", "1:1", "2:1", "2:2"]);
  });

  it.each([
    ["won", (world) => cellsOf(world, "enemy")],
    ["lost", waterOf],
  ])("can be %s", (phase, shotsFor) => {
    const world = ready({ level: "hard" });
    for (const shot of shotsFor(world)) for (const input of [{ shot }, {}]) step(world, input);
    expect([world.state.phase, isFleetSunk(world, "enemy"), isFleetSunk(world, "player")]).toEqual([
      phase,
      phase === "won",
      phase === "lost",
    ]);
  });

  it.each(LEVELS)("has the %s computer fire the same shots at two fleets until their answers differ", (level) => {
    // Only the destroyers lie apart.
    const worlds = [8, 9].map((row) => ready({ level }, inRows(0, 2, 4, 6, row)));
    const [first, second] = worlds.map((world) => {
      for (const shot of waterOf(world)) for (const input of [{ shot }, {}]) step(world, input);
      return reportsOf(world, "player");
    });
    const parting = first.findIndex((report, turn) => JSON.stringify(report) !== JSON.stringify(second[turn]));
    expect(parting).toBeGreaterThan(5);
    expect(first[parting].shot).toEqual(second[parting].shot);
  });

  it("reads a level in any case, and names one that there is not", () => {
    expect([" Hard ", "EASY", ""].map(parseLevel)).toEqual(["hard", "easy", "normal"]);
    expect(() => parseLevel("hrad")).toThrow("There is no level “hrad”. The levels are easy, normal, hard.");
  });
});

it.each([
  ["Classic", classic, ["enemy"]],
  ["Daily", daily, ["enemy"]],
  ["Versus", versus, ["enemy", "player"]],
])("%s keeps its invariants, is deterministic and resumes, whatever the player does", (_, game, sides) => {
  const place = fc.integer({ min: -1, max: 4 });
  const berth = fc.record({ x: fc.nat(1), y: fc.nat(2), vertical: fc.boolean() });
  const inputs = fc.record({
    shot: fc.record({ x: place, y: place }),
    fleet: fc.tuple(berth, berth),
    hint: fc.boolean(),
  });
  const options = fc
    .tuple(fc.constantFrom(seaOf(4, 4, 3, 2), seaOf(2, 3, 1, 2), seaOf(5, 3, 2, 2)), fc.constantFrom(...LEVELS))
    .map(([sea, level]) => (game === versus ? { ...sea, level } : sea));
  const onEachSide = (holds) => (world, tick) =>
    sides.every((side) => holds(world, side, world.state.shots[side], tick));
  const invariants = {
    "a ship is sunk exactly when all its cells are shot": onEachSide((world, side, shots) =>
      shipsOf(world, side).every((ship, index) => shipSunk(ship, shots) === sunkIn(world, side)[index]),
    ),
    "shots are on the board, and all different": onEachSide((world, _, shots) =>
      shots.every((shot, index) => isOnBoard(shot, world.state.sea) && !posnInList(shot, shots.slice(0, index))),
    ),
    "fleets are legal": onEachSide((world, side) => !faultsOf(shipsOf(world, side), world.state.sea).some(Boolean)),
    "no ship moves under fire": onEachSide(
      (world, side, shots, { before }) =>
        shots.length === 0 || JSON.stringify(berthsOf(world, side)) === JSON.stringify(berthsOf(before, side)),
    ),
    "the computer is never a shot ahead, nor two behind": ({ state: { shots } }) =>
      game !== versus || [0, 1].includes(shots.enemy.length - shots.player.length),
  };
  expect(() => checkGame(game, { inputs, options, invariants, ticks: 200, runs: 15, capacity: 4 })).not.toThrow();
});
