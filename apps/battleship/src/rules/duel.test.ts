import { createWorld, step } from "carom";
import { checkGame, checkOnline } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { faultsOf } from "./berths.ts";
import { duel, SIDE_OF } from "./duel.ts";
import { seaOf } from "./fixtures/seas.ts";
import { berthsOf, isFleetSunk, shipsOf } from "./fleets.ts";
import { sightOf } from "./sight.ts";

const inRows = (...rows) => rows.map((y) => ({ x: 0, y, vertical: false }));
const FLEETS = [inRows(0, 1, 2, 3, 4), inRows(5, 6, 7, 8, 9)];
const start = (seed = 1) => createWorld(duel, { seed, capacity: 10 });
const move = (world, seat, made) => step(world, [null, null].with(seat, made));
const phases = (world) => [0, 1].map((seat) => sightOf(world, seat).phase);

function ready() {
  const world = start();
  step(world, [{ fleet: FLEETS[0] }, { fleet: FLEETS[1] }]);
  return { world, first: world.state.turn, second: 1 - world.state.turn };
}

it("lets the seed say who begins, each about as often", () => {
  const seconds = Array.from({ length: 200 }, (_, seed) => start(seed).state.turn).filter(Boolean).length;
  expect(Math.abs(seconds - 100)).toBeLessThan(25);
});

it("takes one legal fleet from each seat, and no shot before it has both", () => {
  const world = start();
  step(world, [{ fleet: inRows(0, 0, 2, 3, 4) }, { fleet: inRows(0, 1) }]);
  expect(phases(world)).toEqual(["placing", "placing"]);
  for (const fleet of FLEETS) move(world, 1, { fleet });
  step(world, Array(2).fill({ shot: { x: 0, y: 0 } }));
  expect(phases(world)).toEqual(["placing", "waiting"]);
  expect([berthsOf(world, SIDE_OF[1]), world.state.shots]).toEqual([FLEETS[0], { enemy: [], player: [] }]);
});

it("passes the turn with each shot that counts, hit or miss, and with no other", () => {
  const { world, first, second } = ready();
  const [hit, miss] = [shipsOf(world, SIDE_OF[second])[0].posns[0], { x: 9, y: 9 }];
  const tries = [
    [second, miss],
    [first, { x: 10, y: 0 }],
    [first, hit],
    [first, miss],
    [second, miss],
    [first, hit],
  ];
  const turns = tries.map(([seat, shot]) => {
    move(world, seat, { shot });
    return world.state.turn;
  });
  expect(turns).toEqual([first, first, second, second, first, first]);
});

it("is won by sinking the other fleet, which shows both and ends all moves", () => {
  const { world, first, second } = ready();
  for (const [index, shot] of shipsOf(world, SIDE_OF[first])
    .flatMap(({ posns }) => posns)
    .entries()) {
    expect(sightOf(world, first).enemy.inSight).toEqual([]);
    move(world, first, { shot: { x: 9 - Math.floor(index / 10), y: index % 10 } });
    move(world, second, { shot });
  }
  expect([phases(world)[first], phases(world)[second]]).toEqual(["lost", "won"]);
  expect(sightOf(world, first).enemy.inSight).toEqual(shipsOf(world, SIDE_OF[second]));
  const before = structuredClone(world.state);
  move(world, first, { shot: { x: 7, y: 7 } });
  move(world, second, { forfeit: true });
  expect(world.state).toEqual(before);
});

it("is lost by a forfeit, and a fleet that was never placed is never shown", () => {
  const world = start();
  move(world, 0, { forfeit: true });
  expect([phases(world), sightOf(world, 1).enemy.inSight]).toEqual([["lost", "won"], []]);
});

const place = fc.integer({ min: -1, max: 3 });
const berth = fc.record({ x: fc.nat(1), y: fc.nat(1), vertical: fc.boolean() });
const moves = fc.oneof(
  { weight: 200, arbitrary: fc.record({ shot: fc.record({ x: place, y: place }) }) },
  { weight: 100, arbitrary: fc.record({ fleet: fc.tuple(berth, berth) }) },
  { weight: 20, arbitrary: fc.constant(null) },
  { weight: 1, arbitrary: fc.constant({ forfeit: true }) },
);
const SMALL = seaOf(3, 3, 2, 1);

it("keeps its invariants, is deterministic and resumes, whatever the players do", () => {
  let sinkings = 0;
  const invariants = {
    "fleets are legal": (world) => SIDE_OF.every((side) => !faultsOf(shipsOf(world, side), SMALL).some(Boolean)),
    "nobody is two shots ahead": ({ state: { shots } }) => Math.abs(shots.enemy.length - shots.player.length) < 2,
    "a placed fleet never moves": (world, { before }) =>
      SIDE_OF.every(
        (side, seat) =>
          !before.state.placed[seat] ||
          JSON.stringify(berthsOf(world, side)) === JSON.stringify(berthsOf(before, side)),
      ),
    "a sunk fleet has lost": (world) =>
      SIDE_OF.every((side, seat) => !isFleetSunk(world, side) || (++sinkings > 0 && world.state.winner === 1 - seat)),
  };
  const options = fc.constant(SMALL);
  checkGame(duel, { inputs: fc.tuple(moves, moves), options, invariants, ticks: 200, runs: 15, capacity: 4 });
  expect(sinkings).toBeGreaterThan(0);
});

it("brings every client to the host's world", () => {
  const rules = { players: 2, idle: null, guess: () => null, isOver: ({ state }) => state.winner !== null };
  expect(() =>
    checkOnline(duel, { ...rules, inputs: moves, options: fc.constant(SMALL), capacity: 4, ticks: 150 }),
  ).not.toThrow();
});
