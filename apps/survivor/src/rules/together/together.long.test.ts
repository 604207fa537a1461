import { createWorld, despawn, gridOf, Position, read, select, spawn, step, teleport } from "carom";
import { checkGame, checkOnline } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ARENA, wallsOf } from "../arena.ts";
import { CAREFUL } from "../fixtures/herder.ts";
import { team, toMove } from "../fixtures/team.ts";
import { Frozen, Hunter, hunter, looseZombie, pickup } from "../horde-pieces.ts";
import { Zombie } from "../pieces.ts";
import { runnerOf } from "./players.ts";
import { WAITS } from "./state.ts";
import { TOGETHER_CAPACITY as capacity, isMatchOver, together } from "./together.ts";

const STILL = toMove({ x: 0, y: 0, dash: false });
const RIGHT = toMove({ x: 1, y: 0, dash: false });
const BOTH = [STILL, STILL, null, null];
const [ONLY_FIRST, ONLY_SECOND] = [
  [STILL, null, null, null],
  [null, STILL, null, null],
];

const start = (options = {}, seed = 1) => createWorld(together, { seed, options, capacity });
const placeOf = (world, seat) => read(world, runnerOf(world, seat), Position);

function play(world, ticks, input = BOTH) {
  for (let i = 0; i < ticks; i++) step(world, input);
  return world;
}

/** Two players far apart and past their safe time, with no walls, no hunters, and one zombie that cannot move. */
function quiet(options = {}) {
  const world = start(options);
  for (const { x, y } of wallsOf(world)) gridOf(world, ARENA).setBlocked(x, y, false);
  for (const entity of [...select(world, Hunter), ...select(world, Zombie)]) despawn(world, entity);
  gridOf(world, ARENA).setBlocked(0, 0, true);
  spawn(world, ...looseZombie({ x: 10, y: 10 }, 3));
  play(world, WAITS.safe);
  teleport(world, runnerOf(world, 0), { x: 200, y: 330 });
  teleport(world, runnerOf(world, 1), { x: 500, y: 330 });
  return world;
}

function touch(world, seat, input = BOTH) {
  const entity = spawn(world, ...hunter(placeOf(world, seat), runnerOf(world, seat), 0));
  step(world, input);
  for (const gone of [entity, ...select(world, Frozen)]) despawn(world, gone);
}

function fell(world, seat, input = BOTH) {
  world.state.players[seat].shields = 0;
  touch(world, seat, input);
}

describe("the team", () => {
  it("gives a seat its runner at its first input, and moves that one alone", () => {
    const world = quiet();
    expect(runnerOf(world, 3)).toBeUndefined();
    step(world, [RIGHT, STILL, null, STILL]);
    expect([placeOf(world, 0).x, placeOf(world, 1).x]).toEqual([205.6, 500]);
    expect(runnerOf(world, 3)).toBeDefined();
  });

  it("counts once a zombie or a pick-up that two nets touch", () => {
    const world = quiet();
    teleport(world, runnerOf(world, 1), placeOf(world, 0));
    spawn(world, ...looseZombie(placeOf(world, 0), 3));
    spawn(world, ...pickup(placeOf(world, 0), 0));
    const { score, players } = play(world, 1).state;
    expect([score, players[0].score + players[1].score, players[0].shields + players[1].shields]).toEqual([10, 10, 3]);
  });

  it("loses a shield to a hunter, then goes down, and gets up unaided", () => {
    const world = quiet();
    touch(world, 0);
    expect(world.state.players[0]).toMatchObject({ shields: 0, down: 0 });
    touch(world, 0);
    spawn(world, ...looseZombie(placeOf(world, 0), 3));
    expect(play(world, 1).state.players[0]).toMatchObject({ down: WAITS.down - 1, caught: 0 });
    expect(play(world, WAITS.down - 1).state.players[0].down).toBe(0);
  });

  it("is helped up by a friend, but not at once", () => {
    const world = quiet();
    fell(world, 0);
    teleport(world, runnerOf(world, 1), placeOf(world, 0));
    expect(play(world, WAITS.dazed - 1).state.players[0].down).toBeGreaterThan(0);
    const { players } = play(world, 1).state;
    expect([players[0].down, players[1].rescues]).toEqual([0, 1]);
  });

  it("loses when all are down at once", () => {
    const world = quiet();
    fell(world, 0);
    expect(world.state.outcome).toBeNull();
    fell(world, 1);
    expect(world.state.outcome).toBe("caught");
  });

  it("loses when a level's time runs out", () => {
    const world = play(start({ seconds: 1 }), 29);
    expect(world.state.outcome).toBeNull();
    expect(play(world, 1).state.outcome).toBe("late");
  });

  it("begins the next level with everyone up, and wins by clearing the last", () => {
    const world = quiet({ lastLevel: 2 });
    const clear = () => {
      for (const entity of select(world, Zombie)) despawn(world, entity);
      return play(world, 1).state;
    };
    fell(world, 0);
    expect(clear()).toMatchObject({ level: 2, outcome: null, score: 117 * 20 });
    expect(world.state.players[0]).toMatchObject({ down: 0, shields: 1 });
    expect(clear().outcome).toBe("won");
  });
});

describe("a player who is away", () => {
  it("cannot be hit, then or just after, and comes back as they were", () => {
    const world = quiet();
    world.state.players[0].combo = { caught: 12, left: 15 };
    touch(play(world, 300, ONLY_SECOND), 0, ONLY_SECOND);
    touch(world, 0);
    expect(world.state.players[0]).toMatchObject({ shields: 1, down: 0, away: 0, combo: { caught: 12 } });
    expect(placeOf(world, 0)).toEqual({ x: 200, y: 330 });
  });

  it("keeps the team from losing, but not for ever", () => {
    const world = play(quiet(), WAITS.missed - 100, ONLY_FIRST);
    fell(world, 0, ONLY_FIRST);
    expect(play(world, 98, ONLY_FIRST).state.outcome).toBeNull();
    expect(play(world, 1, ONLY_FIRST).state.outcome).toBe("caught");
  });
});

it.each([
  [{ firstLevel: 6 }, "firstLevel to be a whole number from 1 to 5, got 6"],
  [{ firstLevel: 3, lastLevel: 2 }, "lastLevel to be a whole number from 3 to 5, got 2"],
  [{ seconds: "9" }, 'seconds to be a whole number from 1 to 600, got "9"'],
  [{ level: 3 }, "no option “level”"],
])("refuses the options %j", (options, message) => {
  expect(() => start(options)).toThrow(message);
});

it("is won by four careful bots, by way of 3,000 entities, and lost by two who stand still", {
  timeout: 120_000,
}, () => {
  const [world, bots] = [start(), team(4, CAREFUL)];
  let most = 0;
  while (!isMatchOver(world)) {
    step(world, bots(world));
    most = Math.max(most, select(world).length);
  }
  expect(world.state.outcome).toBe("won");
  expect(most).toBeGreaterThan(3000);
  expect(play(start(), 900).state.outcome).toBe("caught");
});

it("keeps its rules whatever the players do", { timeout: 120_000 }, () => {
  checkGame(together, {
    invariants: {
      "nothing is in a wall, or off the floor": (world) => {
        const grid = gridOf(world, ARENA);
        const cells = select(world, Position).map((entity) => grid.cellAt(read(world, entity, Position)));
        return cells.every((cell) => cell && !grid.blocked(cell.x, cell.y));
      },
      "the score holds every share": ({ state }) =>
        state.players.reduce((sum, player) => sum + (player?.score ?? 0), 0) <= state.score,
    },
    runs: 4,
    capacity,
  });
});

it.each([
  ["to its end", { seconds: 8 }, 3],
  ["at 3,000 entities", { firstLevel: 3 }, 1],
])("is the same match for all, however bad the network, %s", { timeout: 120_000 }, (_, options, runs) => {
  checkOnline(together, {
    isOver: isMatchOver,
    options: fc.constant(options),
    runs,
    ticks: 300,
    capacity,
    seed: 1,
  });
});
