import { decodeReplay, defineGame, encodeReplay, Position, playReplay, read, select, stick } from "carom";
import { CheckFailure, checkGame, explore } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CELL, Hero, jumps, maze } from "./fixtures/courses.ts";
import { Crate, meadow, Picked, Roared, vault, warehouse } from "./fixtures/puzzles.ts";

const QUIETLY = { saveIn: false, quiet: true };
const placeOf = (world, kind = Hero) => read(world, select(world, kind)[0], Position);
const SEEDS = [1, 2, 3];

function failureOf(check) {
  try {
    check();
  } catch (error) {
    expect(error).toBeInstanceOf(CheckFailure);
    return error;
  }
  return expect.unreachable("Nothing was found.");
}

describe("explore", () => {
  it.each([
    ["a maze of steps", maze(21, false), 500],
    ["a maze, as a body", maze(21, true), 2000],
    ["fifteen jumps, where a fall ends the game", jumps(15, "ends"), 1500],
    ["fifteen jumps, where a fall starts it again", jumps(15, "restarts"), 1500],
    ["fifteen jumps, where a fall never ends", jumps(15, "endless"), 1500],
  ])("finishes %s, and gives a short replay", (_, { game, goal }, longest) => {
    for (const seed of SEEDS) {
      const { replay } = explore(game, { goal, seed });
      expect(goal(playReplay(game, decodeReplay(encodeReplay(replay))))).toBe(true);
      expect(replay.inputs.length).toBeLessThan(longest);
    }
  });

  it("goes by the places that it is given", () => {
    const { game, goal } = maze(13, false);
    const place = ({ state }) => [state.x, state.y, state.corners];
    const { replay, places } = explore(game, { goal, place, seed: 1 });
    expect(goal(playReplay(game, replay))).toBe(true);
    expect(places).toBeLessThanOrEqual(3 * 71);
  });

  it("repeats exactly, keeps to its ticks, and says so when it finds no way", () => {
    const { game } = maze(13, true);
    let stepped = 0;
    const counting = defineGame({ ...game, systems: [...game.systems, () => void stepped++] });
    const [first, second] = [0, 1].map(() => explore(counting, { goal: () => false, ticks: 20_000, seed: 5 }));
    expect(second).toEqual(first);
    expect([first.replay, stepped / 2 <= 20_000, first.ticks > 19_000]).toEqual([undefined, true, true]);
    expect(first.summary).toMatch(/found no way to the goal. That is a search, and no proof/);
    expect(first.map).toMatch(/^Hero: Position.x from 0 to 208.*\n#{26}\n##.*S.*\.\./);
  });

  it("waits out a long opening, and has an empty replay for a goal that holds at once", () => {
    const slow = defineGame({
      name: "slow",
      components: [],
      state: { total: 0 },
      systems: [({ state, tick }, amount) => Object.assign(state, { total: state.total + (tick > 2000 ? amount : 0) })],
    });
    const settings = { inputs: fc.nat(1), seed: 1 };
    expect(explore(slow, { ...settings, goal: ({ state }) => state.total > 5 }).replay.inputs.length).toBeLessThan(
      2100,
    );
    expect(explore(slow, { ...settings, goal: () => true }).replay.inputs).toEqual([]);
  });

  it("fails where a system throws", () => {
    const { game, goal } = maze(13, false);
    const jam = ({ state }) => state.corners === 2 && expect.unreachable("jammed");
    const jamming = defineGame({ ...game, systems: [...game.systems, jam] });
    const { message, replay } = failureOf(() => explore(jamming, { goal, seed: 1, saveIn: false }));
    expect(message).toMatch(/^maze threw an error in tick \d+\.\n.*jammed/);
    expect(() => playReplay(jamming, replay)).toThrow("jammed");
  });

  it.each([
    [{}, /goal: expected a function/],
    [{ goal: async () => true }, /goal: expected true or false/],
    [{ goal: () => true, ticks: 0 }, /ticks: expected a whole number/],
    [{ goal: () => true, events: ["Picked"] }, /events: expected a list of events/],
  ])("refuses %o", (settings, message) => {
    expect(() => explore(vault(), settings)).toThrow(message);
  });
});

/** A walk on a board of 9 × 9 from (0, 0), whose far corner is the goal. `rule` runs first, and may forbid the step. */
function board(rule, state = {}) {
  const clamp = (at) => Math.min(Math.max(Math.round(at), 0), 8);
  const walk = (world, { move }) => {
    if (rule(world.state, world) === false) return;
    Object.assign(world.state, { x: clamp(world.state.x + move.x), y: clamp(world.state.y + move.y) });
  };
  const input = { move: stick() };
  const game = defineGame({ name: "board", components: [], input, state: { x: 0, y: 0, ...state }, systems: [walk] });
  return { game, goal: ({ state: { x, y } }) => x === 8 && y === 8 };
}

describe.each(SEEDS)("from seed %i, explore", (seed) => {
  const settings = { seed, saveIn: false };

  it("never passes over a throw, even one that it meets while shortening its way", () => {
    let throws = 0;
    const { game, goal } = board(({ x, y }) => x === 5 && y === 5 && expect.unreachable(`trap ${++throws}`));
    try {
      explore(game, { ...settings, goal });
      expect(throws).toBe(0);
    } catch (error) {
      expect(error).toBeInstanceOf(CheckFailure);
    }
  });

  it("takes no death for a dead end, with places of the caller's", () => {
    const { game, goal } = board(({ x, y }) => !(x === 4 && y === 2));
    const place = ({ state }) => [state.x, state.y];
    const { replay, deadEnd } = explore(game, { ...settings, goal, place, deadEnds: true });
    expect([replay !== undefined, deadEnd]).toEqual([true, undefined]);
  });

  it("sits out a long pause, where it is told when the game is lost", () => {
    const { game, goal } = board((state) => state.x < 4 || ++state.waited > 1500, { waited: 0 });
    const { replay, deadEnd } = explore(game, { ...settings, goal, lost: () => false, deadEnds: true });
    expect([replay.inputs.length > 1500, deadEnd]).toEqual([true, undefined]);
  });

  it("names the tick in which the state stops being JSON, and a goal that throws", () => {
    const { game } = board((state) => Object.assign(state, { h: state.x > 6 ? Number.NaN : state.h }), { h: 0 });
    expect(failureOf(() => explore(game, { ...settings, goal: () => false })).message).toMatch(/in tick.*NaN.*repeat/s);
    const goal = ({ state }) => state.x > 3 && expect.unreachable("no hero");
    expect(failureOf(() => explore(game, { ...settings, goal })).message).toMatch(/"goal" threw in tick \d+.*no hero/);
  });

  it("gives no way that holds only because of state outside the world", () => {
    const counts = new WeakMap();
    const { game } = board((_, world) => counts.set(world, (counts.get(world) ?? 0) + 1));
    const goal = (world) => counts.get(world) > 2000;
    expect(failureOf(() => explore(game, { ...settings, goal })).message).toMatch(
      /came to its goal.*only after a rewind/,
    );
  });
});

describe.each(SEEDS)("from seed %i, a dead end", (seed) => {
  const search = ({ game, goal }, more = {}) => explore(game, { goal, deadEnds: true, seed, ...more });

  it("is a crate that has been pushed against an outer wall", () => {
    const puzzle = warehouse(false);
    const { deadEnd, summary } = search(puzzle);
    const { x, y } = placeOf(playReplay(puzzle.game, deadEnd), Crate);
    expect(x === 1 || x === 7 || y === 1 || y === 6, `${x}, ${y}`).toBe(true);
    expect(deadEnd.inputs.length).toBeLessThan(150);
    expect(summary).toMatch(/has a dead end at tick.*That is a search, and no proof/);
  });

  it("is a pit with no way out", () => {
    const level = meadow(5);
    const { deadEnd, map } = search(level);
    expect(placeOf(playReplay(level.game, deadEnd)).y).toBeGreaterThan(6 * CELL);
    expect(map).toMatch(/# *[. ]*D[. ]*#/);
  });

  it.each([
    ["a crate that can be pulled back", warehouse(true)],
    ["a pit that can be jumped out of", meadow(2)],
    ["a pit that ends the game", meadow(5, true)],
    ["a pit that is known to end it", meadow(5, true), { lost: ({ state }) => state.isDead }],
  ])("is not %s", (_, level, more) => {
    const { replay, deadEnd, summary } = search(level, more);
    expect([replay !== undefined, deadEnd]).toEqual([true, undefined]);
    expect(summary).toMatch(/found no dead end, from (\S+) of \1 places/);
  });
});

describe("checkGame", () => {
  const invariants = { "there is no debt": ({ state }) => state.coins >= 0 };

  it.each([1, 2, 3, 4, 5])("finds a fault behind two keys from seed %i, and tells of it in words", (seed) => {
    const game = vault(seed);
    const { message, replay } = failureOf(() => checkGame(game, { ...QUIETLY, invariants, seed }));
    expect(playReplay(game, replay).state).toEqual({ keys: 2, coins: -1 });
    expect(replay.inputs.length).toBeLessThan(1200);
    expect(message).toMatch(/inputs, by tick:\n {4}1\S* +move \S+\n/);
    expect(Math.max(...message.split("\n").map(({ length }) => length))).toBeLessThan(100);
  });

  it("misses that one without exploring, and says how little it saw", () => {
    const coverage = checkGame(vault(), { ...QUIETLY, invariants, explore: false, seed: 1, events: [Picked, Roared] });
    expect(coverage).toMatchObject({ ticks: 12_000, furthestTick: 400, missingComponents: ["Dragon"] });
    expect([coverage.ranges.coins, coverage.missingEvents.at(-1)]).toEqual([[0, 0], "Roared"]);
    expect(coverage.summary).toMatch(
      /state: keys.*coins always 0\n {2}components never seen: Dragon\n {2}events never/,
    );
  });

  it("gives an invariant the tick before, all the way", () => {
    const walks = (world, { before }) => {
      if (world.state.keys === 0) return;
      expect([before.tick, Math.abs(placeOf(world).x - placeOf(before).x) <= 2.1]).toEqual([world.tick - 1, true]);
    };
    const reaches = { "a key": ({ state }) => state.keys > 0 };
    const { ranges } = checkGame(vault(), { ...QUIETLY, invariants: { walks }, reaches, runs: 2, seed: 1 });
    expect(ranges.keys[1]).toBeGreaterThan(0);
  });

  it("fails if what must be reached was not, or there is a dead end", () => {
    const reaches = { "both keys": ({ state }) => state.keys === 2, "a third": ({ state }) => state.keys === 3 };
    const missed = failureOf(() => checkGame(vault(), { ...QUIETLY, reaches, explore: 300_000, seed: 1 }));
    expect(missed.message).toMatch(/^vault did not reach "a third" in .*keys 0 to 2/s);
    const { game, goal } = meadow(5);
    for (const explore of [true, 1_000_000]) {
      const { message } = failureOf(() => checkGame(game, { ...QUIETLY, goal, explore, seed: 1 }));
      expect(message).toMatch(/^meadow has a dead end/);
    }
  });
});
