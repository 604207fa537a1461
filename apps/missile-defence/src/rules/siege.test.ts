import { createWorld, damage, despawn, Health, Lifetime, Position, read, select, spawn, step } from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { RELOAD_TICKS, siege } from "./siege.ts";
import {
  Blast,
  Bomber,
  blast,
  bomber,
  City,
  crate,
  GROUND,
  Interceptor,
  Lull,
  Slow,
  Warhead,
  WIDTHS,
  Wide,
  Wreck,
  warhead,
} from "./siege-pieces.ts";
import { citiesOf, comboOf, isOn } from "./siege-state.ts";
import { waveOf } from "./waves.ts";

/** A world whose wave never comes, with these in its sky. */
function sky(...pieces) {
  const world = createWorld(siege, { capacity: 200 });
  spawn(world, Lull, Lifetime({ ticks: 1e6 }));
  for (const piece of pieces) spawn(world, ...piece);
  return world;
}

function wait(world, ticks) {
  for (let i = 0; i < ticks; i++) step(world, {});
  return world;
}

const hanging = (x, y, kind = "plain") => warhead(kind, { x, y }, x, 0.001);
const count = (world, kind) => select(world, kind).length;

it("bursts a shot exactly where it was aimed, for one of its ammunition", () => {
  const world = sky();
  step(world, { aim: { x: 100, y: 200 } });
  while (count(world, Interceptor) > 0) wait(world, 1);
  const { x, y } = read(world, select(world, Blast)[0], Position);
  expect([x, y, world.state.ammo]).toEqual([expect.closeTo(100), expect.closeTo(200), waveOf(1).ammo - 1]);
  expect(count(wait(world, 40), Blast)).toBe(0);
});

it("fires nothing once the ammunition is gone, until it has made one more shot", () => {
  const world = sky();
  for (let i = 0; i < 30; i++) step(world, { aim: { x: 0, y: 0 } });
  expect([world.state.ammo, world.state.fired]).toEqual([0, waveOf(1).ammo]);
  expect([wait(world, RELOAD_TICKS).state.ammo, wait(world, 10 * RELOAD_TICKS).state.ammo]).toEqual([1, 1]);
});

it("has a seed's missiles land at much the same time in a sky of any width, and refuses another width", () => {
  const [first, ...others] = WIDTHS.map((width) => {
    const world = createWorld(siege, { seed: 3, options: { width } });
    while (world.state.landings === 0) step(world, {});
    return world.tick;
  });
  for (const tick of others) expect(Math.abs(tick - first)).toBeLessThan(6);
  expect(() => createWorld(siege, { options: { width: 601 } })).toThrow("one of 600, 900, 1200, not 601");
});

it("has a bomber drop warheads until it is hit, and its wreck destroy one that it falls through", () => {
  const flying = sky(bomber({ x: 50, y: 150 }, 1));
  for (const lull of select(flying, Lull)) despawn(flying, lull);
  flying.state.toLaunch = 0;
  expect(count(wait(flying, 150), Warhead)).toBe(3);
  const world = wait(sky(bomber({ x: 300, y: 150 }, 0.01), blast({ x: 300, y: 150 }, 46), hanging(300, 450)), 60);
  expect([count(world, Bomber), count(world, Warhead), world.state.kills]).toEqual([0, 0, 1]);
});

it("has a dodger go round a blast in its way, but not escape one that bursts on it", () => {
  const after = (kind, y) =>
    count(wait(sky(warhead(kind, { x: 300, y }, 300, 4), blast({ x: 305, y: 300 }, 46)), 33), Warhead);
  expect([after("plain", 190), after("dodger", 190), after("dodger", 285)]).toEqual([0, 1, 0]);
});

it("throws a fallen city's wreckage up, and brings it down on the ground", () => {
  const world = wait(sky(warhead("plain", { x: 60, y: 660 }, 60, 5)), 15);
  const heights = () => select(world, Wreck).map((piece) => GROUND - read(world, piece, Position).y);
  expect(Math.max(...heights())).toBeGreaterThan(40);
  wait(world, 70);
  expect(heights().map((height) => height > 0 && height < 8)).toEqual(Array(9).fill(true));
});

it("rebuilds one city at a wave's end for 5,000 points, and the next for twice that", () => {
  const world = createWorld(siege);
  for (const city of select(world, City).slice(1)) damage(world, city, 1);
  world.state.score = 5000;
  const standing = [2, 3].map((wave) => {
    while (world.state.wave < wave) for (const entity of select(wait(world, 1), Warhead)) despawn(world, entity);
    return citiesOf(world).length;
  });
  expect(standing).toEqual([2, 2]);
});

it("chains blasts from warhead to warhead, each kill worth more than the last, until the combo runs out", () => {
  const world = wait(sky(blast({ x: 100, y: 300 }, 46), ...[140, 180, 220, 400].map((x) => hanging(x, 300))), 25);
  expect([count(world, Warhead), comboOf(world), world.state.score]).toEqual([1, 3, 25 + 50 + 75]);
  expect(comboOf(wait(world, 40))).toBe(0);
});

it("takes two blasts to destroy an armoured warhead", () => {
  const world = wait(sky(blast({ x: 100, y: 300 }, 46), hanging(100, 300, "armoured")), 40);
  expect(read(world, select(world, Warhead)[0], Health).current).toBe(1);
  spawn(world, ...blast({ x: 100, y: 300 }, 46));
  expect(count(wait(world, 2), Warhead)).toBe(0);
});

it("splits a splitter into three on its way down, each for another city", () => {
  const world = sky(warhead("splitter", { x: 300, y: 0 }, 60, 10));
  expect([count(wait(world, 20), Warhead), count(wait(world, 15), Warhead)]).toEqual([1, 3]);
  expect(citiesOf(wait(world, 300))).toHaveLength(1);
});

it("destroys a city by a landing on it and not beside it, and stands still once all are gone", () => {
  const world = wait(sky(...[60, 120].map((x) => warhead("plain", { x, y: 660 }, x, 5)), hanging(9, 9)), 3);
  expect([citiesOf(world).length, world.state.landings]).toEqual([3, 2]);
  for (const city of select(world, City)) damage(world, city, 1);
  step(world, { aim: { x: 0, y: 0 } });
  expect(world.state.fired).toBe(0);
});

it.each([
  ["ammo", (world) => world.state.ammo === waveOf(1).ammo + 8],
  ["wide", (world) => isOn(world, Wide)],
  ["slow", (world) => isOn(world, Slow)],
  ["city", (world) => citiesOf(world).length === 4],
])("gives the gift of %s from a crate that is blasted", (gift, isGiven) => {
  const world = sky(crate(300, gift));
  damage(world, select(world, City)[0], 1);
  expect(isGiven(wait(world, 1))).toBe(false);
  spawn(world, ...blast({ x: 300, y: 10 }, 46));
  expect(isGiven(wait(world, 2))).toBe(true);
});

it("halves the warheads' speed while they are slowed", () => {
  const world = sky(warhead("plain", { x: 60, y: 0 }, 60, 4), [Slow, Lifetime({ ticks: 99 })]);
  expect(read(wait(world, 10), select(world, Warhead)[0], Position).y).toBeCloseTo(20);
});

it("ends a wave when its last warhead is gone, with a bonus, and makes the next harder", () => {
  const world = createWorld(siege);
  while (world.state.wave === 1) for (const entity of select(wait(world, 1), Warhead)) despawn(world, entity);
  expect([world.state.score, world.state.ammo]).toEqual([10 * waveOf(1).ammo + 400, waveOf(2).ammo]);
  for (let number = 1; number < 30; number++) {
    const [now, next] = [waveOf(number), waveOf(number + 1)];
    expect([next.speed > now.speed, next.ammo / next.warheads < now.ammo / now.warheads]).toEqual([true, true]);
  }
});

it("keeps its invariants, is deterministic and resumes, whatever the player does", () => {
  const aim = fc.record({ x: fc.integer({ min: -50, max: 650 }), y: fc.integer({ min: -50, max: 750 }) });
  const invariants = {
    "ammunition is never owed": ({ state }) => state.ammo >= 0,
    "the score never falls": (world, { before }) => world.state.score >= before.state.score,
    "a city falls only to a landing": (world, { before }) =>
      citiesOf(before).length - citiesOf(world).length <= world.state.landings - before.state.landings,
    "no warhead is underground": (world) => select(world, Warhead).every((one) => read(world, one, Position).y <= 668),
  };
  const late = { ...siege, state: { ...siege.state, wave: 5 } };
  const inputs = fc.record({ aim: fc.option(aim, { nil: undefined, freq: 2 }) });
  for (const game of [siege, late]) {
    expect(() => checkGame(game, { inputs, invariants, ticks: 500, runs: 6, capacity: 256 })).not.toThrow();
  }
});
