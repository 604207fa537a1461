import {
  checksum,
  createWorld,
  despawn,
  gridOf,
  has,
  isAlive,
  Position,
  read,
  select,
  spawn,
  step,
  Velocity,
} from "carom";
import { describe, expect, it } from "vitest";
import { ARENA, MIDDLE, wallsOf } from "./arena.ts";
import { multiplierOf } from "./combo.ts";
import { horde, runnerAt } from "./horde.ts";
import { Frozen, GIFTS, Hunter, hunter, Lull, pickup, Sweeper, zombie } from "./horde-pieces.ts";
import { isOn } from "./horde-systems.ts";
import { Runner, Zombie } from "./pieces.ts";
import { MAX_RANK, POWERS, UPGRADES } from "./upgrades.ts";

function play(world, ticks, input = {}) {
  for (let i = 0; i < ticks; i++) step(world, input);
  return world;
}

function cleared(world = createWorld(horde, { seed: 1 })) {
  for (const entity of select(world, Zombie)) despawn(world, entity);
  return play(world, 1);
}

/** Level 2, after choosing this, with no hunters and a horde that is never near. */
function after(upgrade) {
  const world = cleared();
  world.state.offer = [upgrade];
  play(world, 1, { choose: 0 });
  for (const kind of [Hunter, Zombie]) for (const entity of select(world, kind)) despawn(world, entity);
  spawn(world, Zombie, Position({ x: 5, y: 5 }));
  world.state.offers = 2;
  return world;
}

function catching(world, zombies, away = 0) {
  const { x, y } = runnerAt(world);
  for (let i = 0; i < zombies; i++) {
    spawn(world, ...zombie({ x: x + away, y }, 1));
    play(world, 1);
  }
  return world;
}

describe("between levels", () => {
  it("offers three different upgrades, and nothing moves until one of them is chosen", () => {
    const world = cleared();
    const places = () => select(world, Position).map((entity) => read(world, entity, Position));
    const before = [structuredClone(world.state), places()];
    expect(new Set(world.state.offer).size).toBe(3);
    for (const choose of [undefined, -1, 3, 0.5, "0", "length", null]) play(world, 5, { x: 1, dash: true, choose });
    expect([world.state, places()]).toEqual(before);
    expect(play(world, 1, { choose: 2 }).state).toMatchObject({ level: 2, upgrades: { [before[0].offer[2]]: 1 } });
    expect([world.state.offer, isOn(world, Lull)]).toEqual([[], true]);
  });

  it("takes no choice during a level", () => {
    const [one, other] = [{ choose: 0 }, {}].map((input) => checksum(play(createWorld(horde), 3, input)));
    expect(one).toBe(other);
  });

  it("offers only what can still be raised, and goes straight on when nothing can", () => {
    const world = createWorld(horde);
    world.state.upgrades = { ...Object.fromEntries(UPGRADES.map((name) => [name, MAX_RANK])), dash: MAX_RANK - 1 };
    expect(cleared(world).state.offer).toEqual(["dash"]);
    expect(cleared(play(world, 1, { choose: 0 })).state).toMatchObject({ level: 3, offer: [] });
  });
});

function taking(world, gift) {
  spawn(world, ...pickup(MIDDLE, GIFTS.indexOf(gift)));
  return play(world, 1);
}

it.each([
  ["net", (world) => catching(world, 1, 29).state.caught, 0, 1],
  ["speed", (world) => Math.round(runnerAt(play(world, 5, { x: 1 })).x - MIDDLE.x), 28, 31],
  ["dash", (world) => play(world, 61, { dash: true }).state.dashes, 1, 2],
  ["shield", (world) => taking(taking(taking(world, "shield"), "shield"), "shield").state.shields, 2, 3],
  ["gifts", (world) => isOn(play(taking(world, "freeze"), 170), Frozen), false, true],
  ["combo", (world) => play(catching(world, 1), 20).state.combo.caught, 0, 1],
])("has the %s upgrade do what it says, and no other do it", (upgrade, measure, usual, better) => {
  const plain = UPGRADES.filter((each) => !POWERS.includes(each));
  expect(plain.map((each) => measure(after(each)))).toEqual(plain.map((each) => (each === upgrade ? better : usual)));
});

it("earns an offer, with a power first, at a quarter of a level's horde, and then goes on with the level", () => {
  const world = createWorld(horde, { seed: 1 });
  while (world.state.offer.length === 0) catching(world, 1);
  expect([world.state.swept, POWERS.includes(world.state.offer[0])]).toEqual([50, true]);
  expect(play(world, 1, { choose: 0 }).state).toMatchObject({ level: 1, offer: [], combo: { caught: 50 } });
  expect(isOn(world, Frozen)).toBe(true);
});

/** On an open floor, with these upgrades: how many of these zombies, which stand still, `act` catches. */
function caughtWith(upgrades, places, act) {
  const world = after("combo");
  for (const { x, y } of wallsOf(world)) gridOf(world, ARENA).setBlocked(x, y, false);
  world.state.upgrades = Object.fromEntries(upgrades.map((name) => [name, 1]));
  const put = ([x, y]) =>
    spawn(world, ...zombie({ x: MIDDLE.x + x, y: MIDDLE.y + y }, 1).filter((part) => part !== Velocity));
  const zombies = places.map(put);
  // The last few would come by themselves.
  for (let i = 0; i < 200; i++) spawn(world, Zombie, Position({ x: 5, y: 5 }));
  act(world);
  return zombies.filter((entity) => !isAlive(world, entity) || !has(world, entity, Zombie)).length;
}

const waiting = (ticks) => (world) => play(world, ticks);
const dashing = (world) => play(play(world, 7, { x: 1, dash: true }), 30);
const running = (world) => [1, -1, 1, -1].map((x) => play(world, 10, { x }));

it.each([
  [["lanterns"], [[0, 48]], waiting(30)],
  [["boomerang"], [[160, 0]], waiting(110)],
  [["embers"], [[48, 27]], dashing],
  [["whistle"], [[0, 100]], waiting(40)],
  [["shock"], [[0, 80], ...Array(25).fill([0, 0])], waiting(12), 25],
  [["boomerang", "dash"], [[-50, 0]], dashing],
  [["whistle", "net"], [[28, 70]], running],
])("has %j catch a zombie that nothing less does", (upgrades, places, act, others = 0) => {
  const lesser = upgrades.map((missing) => upgrades.filter((each) => each !== missing));
  expect([upgrades, ...lesser].map((held) => caughtWith(held, places, act) - others)).toEqual([
    1,
    ...lesser.map(() => 0),
  ]);
});

it("has lanterns trail fire with embers, and a shockwave freeze the hunters with armour", () => {
  const having = (upgrades) => {
    const world = after("combo");
    Object.assign(world.state, { upgrades, charge: 25 });
    play(world, 8);
    return [select(world, Sweeper).some((one) => read(world, one, Sweeper).kind === "ember"), isOn(world, Frozen)];
  };
  expect([having({ lanterns: 1, embers: 1, shock: 1, shield: 1 }), having({ lanterns: 1, shock: 1 })]).toEqual([
    [true, true],
    [false, false],
  ]);
});

describe("the combo", () => {
  it("doubles the points from the tenth catch in a row, and goes up to five times", () => {
    const world = after("net");
    const { score } = world.state;
    expect(catching(world, 11).state.score - score).toBe(9 * 10 + 2 * 20);
    expect([18, 1, 50, 120, 100].map((more) => multiplierOf(catching(world, more).state.combo))).toEqual([
      2, 3, 4, 5, 5,
    ]);
  });

  it("survives a break of half a second, and no longer", () => {
    const comboAfter = (ticks) => catching(play(catching(after("net"), 10), ticks), 1).state.combo.caught;
    expect([comboAfter(15), comboAfter(16)]).toEqual([11, 1]);
  });

  it("is broken with a shield", () => {
    const world = catching(after("net"), 10);
    spawn(world, ...hunter(MIDDLE, select(world, Runner)[0], 1));
    expect(play(world, 1).state).toMatchObject({ shields: 0, combo: { caught: 0 } });
  });
});
