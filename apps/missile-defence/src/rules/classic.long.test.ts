import { Collider, createWorld, despawn, isAlive, Position, read, select, spawn, step } from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classic, healthOf, isOver } from "./classic.ts";
import { Bullet, bullet, DEFENDER, Defender, Missile, missile, SCENE } from "./pieces.ts";

const start = (seed = 1) => createWorld(classic, { seed, capacity: 256 });
const all = (world, kind) => select(world, kind).map((entity) => read(world, entity, Position));
const defenderX = (world) => all(world, Defender)[0].x;

/** Plays a tick, and takes away the missile that it launched, if any. Returns where that was. */
function tick(world, input = {}) {
  step(world, input);
  const launched = select(world, Missile).filter((entity) => read(world, entity, Position).y === 0);
  const places = launched.map((entity) => read(world, entity, Position));
  for (const entity of launched) despawn(world, entity);
  return places;
}

function wait(world, ticks) {
  for (let i = 0; i < ticks; i++) tick(world);
}

/** A world whose sky holds only these. */
function sky(...pieces) {
  const world = start();
  for (const entity of select(world, Missile)) despawn(world, entity);
  for (const piece of pieces) spawn(world, ...piece);
  return world;
}

it("has a scene of 600 × 600, and 28 ticks a second", () => {
  expect([SCENE, classic.tickRate]).toEqual([{ x: 0, y: 0, width: 600, height: 600 }, 28]);
});

describe("missiles", () => {
  it("have radius 10 and fall straight at speed 5", () => {
    const world = start();
    const before = all(world, Missile);
    tick(world);
    expect(all(world, Missile)).toEqual(before.map(({ x }) => ({ x, y: 5 })));
    expect(read(world, select(world, Missile)[0], Collider).radius).toBe(10);
  });

  it("number from 1 to 5 at the opening", () => {
    const counts = Array.from({ length: 200 }, (_, seed) => all(start(seed), Missile).length);
    expect(new Set(counts)).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  it("appear at y = 0, with x from 10 to 590, about one in 1.5 seconds and not on a beat", () => {
    const world = sky();
    const launches = Array.from({ length: 6000 * 42 }, (_, at) => tick(world).map(({ x }) => ({ x, at }))).flat();
    const xs = launches.map(({ x }) => x);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([10, 590]);
    // Three standard deviations.
    expect(Math.abs(launches.length - 6000)).toBeLessThan(230);
    expect(new Set(launches.slice(1).map(({ at }, i) => at - launches[i].at)).size).toBeGreaterThan(100);
  });
});

describe("the defender", () => {
  it("is 40 × 10, starts at (300, 590), and heads left at speed 10", () => {
    const world = sky();
    expect([DEFENDER.width, DEFENDER.height, all(world, Defender)]).toEqual([40, 10, [{ x: 300, y: 590 }]]);
    wait(world, 3);
    expect(all(world, Defender)).toEqual([{ x: 270, y: 590 }]);
  });

  it("takes the direction of an arrow, and keeps it", () => {
    const world = sky();
    const path = ["right", undefined, "right", "left", undefined].map(
      (turn) => tick(world, { turn }) && defenderX(world),
    );
    expect(path).toEqual([310, 320, 330, 320, 310]);
  });

  it.each([
    ["left", 20, "right", 30],
    ["right", 580, "left", 570],
  ])("stays at the %s edge, at %d, until it is turned", (turn, edge, back, next) => {
    const world = sky();
    tick(world, { turn });
    wait(world, 50);
    expect(defenderX(world)).toBe(edge);
    tick(world, { turn: back });
    expect(defenderX(world)).toBe(next);
  });

  it("and a missile pass through each other", () => {
    const world = sky(missile(290, 585));
    tick(world);
    expect([all(world, Missile), all(world, Defender)]).toEqual([[{ x: 290, y: 590 }], [{ x: 290, y: 590 }]]);
    expect(healthOf(world)).toBe(5);
  });
});

describe("a bullet", () => {
  it("has radius 3, starts where the defender is at that moment, and goes straight up at speed 5", () => {
    const world = sky();
    wait(world, 2);
    tick(world, { fire: true });
    expect(all(world, Bullet)).toEqual([{ x: 280, y: 585 }]);
    tick(world);
    expect(all(world, Bullet)).toEqual([{ x: 280, y: 580 }]);
    expect(read(world, select(world, Bullet)[0], Collider).radius).toBe(3);
  });

  it("is fired once for each press", () => {
    const world = sky();
    for (const fire of [true, false, true, true, false]) tick(world, { fire });
    expect(all(world, Bullet)).toHaveLength(3);
  });

  it("removes itself and a missile whose centre comes within 13, at any height", () => {
    for (let height = 0; height < 10; height++) {
      for (const [gap, hits] of [
        [0, 1],
        [13, 1],
        [-13, 1],
        [13.001, 0],
      ]) {
        const world = sky(missile(100, 200 + height), bullet(100 + gap, 260));
        wait(world, 12);
        expect([world.state.score, all(world, Missile).length, all(world, Bullet).length]).toEqual([
          hits,
          1 - hits,
          1 - hits,
        ]);
      }
    }
  });

  it("removes one of two missiles that it touches", () => {
    const world = sky(missile(95, 200), missile(105, 200), bullet(100, 215));
    wait(world, 3);
    expect([all(world, Missile).length, all(world, Bullet).length, world.state.score]).toEqual([1, 0, 1]);
  });

  it("flies on when another takes the missile that both touch", () => {
    const world = sky(missile(100, 200), bullet(95, 215), bullet(105, 215));
    wait(world, 3);
    expect([all(world, Missile).length, all(world, Bullet).length, world.state.score]).toEqual([0, 1, 1]);
  });

  it("that hits a missile in the tick of its landing saves the health", () => {
    const world = sky(missile(300, 595));
    tick(world, { fire: true });
    expect([world.state.score, healthOf(world)]).toEqual([1, 5]);
  });

  it("no longer exists once it is out of bounds", () => {
    const world = sky();
    const entity = spawn(world, ...bullet(1, 5));
    tick(world);
    expect(isAlive(world, entity)).toBe(true);
    tick(world);
    expect(all(world, Bullet)).toEqual([]);
  });
});

describe("health", () => {
  it("starts at 5, and each missile whose centre reaches y = 600 costs 1 and is gone", () => {
    const world = sky(missile(50, 590), missile(90, 590));
    tick(world);
    expect(healthOf(world)).toBe(5);
    tick(world);
    expect([healthOf(world), all(world, Missile), isOver(world)]).toEqual([3, [], false]);
  });

  it.each([5, 7])("stops at 0 when %d land at once, and the game is over", (count) => {
    const world = sky(...Array(count).fill(missile(50, 595)), missile(50, 100));
    tick(world);
    expect([healthOf(world), isOver(world)]).toEqual([0, true]);
    const frozen = all(world, Position);
    step(world, { turn: "right", fire: true });
    expect(all(world, Position)).toEqual(frozen);
  });
});

it("keeps its invariants, is deterministic and resumes, whatever the player does", () => {
  const inputs = fc.record({ turn: fc.constantFrom(undefined, undefined, "left", "right"), fire: fc.boolean() });
  const invariants = {
    "everything is in the scene": (world) =>
      all(world, Position).every(({ x, y }) => x >= 10 && x <= 590 && y >= 0 && y < 600),
    "health only falls, and never below 0": (world, { before }) =>
      healthOf(world) >= 0 && healthOf(world) <= healthOf(before),
    "the defender moves 10, or rests at an edge": (world, { before }) =>
      isOver(before) || Math.abs(defenderX(world) - defenderX(before)) === 10 || [20, 580].includes(defenderX(world)),
    "each point costs a bullet": (world, { before, input }) =>
      world.state.score - before.state.score <= all(before, Bullet).length + input.fire - all(world, Bullet).length,
  };
  expect(() => checkGame(classic, { inputs, invariants, ticks: 500, runs: 20, capacity: 256 })).not.toThrow();
});
