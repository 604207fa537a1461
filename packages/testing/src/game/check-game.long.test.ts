import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  Collider,
  choice,
  collisions,
  columns,
  component,
  contacts,
  cull,
  damage,
  decodeReplay,
  defineGame,
  despawn,
  firstHits,
  Health,
  isSeatTaken,
  movement,
  Position,
  playReplay,
  point,
  read,
  Static,
  select,
  spawn,
  stick,
  Velocity,
} from "carom";
import { CheckFailure, checkGame } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";

const [Rock, Shot] = [component("Rock"), component("Shot")];

/** Rocks are dropped at x = 0, and shots fly through that spot. Each option swaps in one rule. */
function gallery({ swept = true, shootDown = oneToOne, hurt = (world) => damage(world, 1, 2), extra = () => {} } = {}) {
  return defineGame({
    name: "gallery",
    components: [Position, Velocity, Collider, Health, Rock, Shot],
    state: { kills: 0, spent: 0, luck: 0 },
    setup: (world) => spawn(world, Health({ max: 5 })),
    systems: [
      (world, { drop, fire, fall }) => {
        if (drop) spawn(world, Rock, Position, Collider({ radius: 5 }));
        if (fire) spawn(world, Shot, Position({ x: -30 }), Velocity({ x: 20 }), Collider({ radius: 1 }));
        if (fall) hurt(world);
      },
      extra,
      movement(),
      collisions({ swept }),
      shootDown,
      cull({ bounds: { x: -50, y: -50, width: 100, height: 100 } }),
    ],
  });
}

function oneToOne(world) {
  for (const { a, b } of firstHits(world, Shot, Rock)) {
    despawn(world, a);
    despawn(world, b);
    world.state.kills++;
    world.state.spent++;
  }
}

function everyContact(world) {
  const hits = [...contacts(world, Shot, Rock)];
  for (const { a, b } of hits) for (const entity of [a, b]) despawn(world, entity);
  world.state.kills += new Set(hits.map(({ b }) => b)).size;
  world.state.spent += new Set(hits.map(({ a }) => a)).size;
}

const inputs = fc.record({ drop: fc.boolean(), fire: fc.boolean(), fall: fc.boolean() });
const invariants = {
  "a shot kills one rock at most": (world) => world.state.kills <= world.state.spent,
  "health is never below 0": (world) => expect(read(world, 1, Health).current).toBeGreaterThanOrEqual(0),
  "no shot passes through a rock": (world, { before }) =>
    select(before, Rock).length === 0 ||
    select(world, Rock).length === 0 ||
    select(world, Shot).every((shot) => read(world, shot, Position).x !== 10) ||
    world.state.kills > before.state.kills,
};

function failureOf(game, settings) {
  try {
    checkGame(game, { inputs, invariants, saveIn: false, ...settings });
  } catch (error) {
    expect(error).toBeInstanceOf(CheckFailure);
    return error;
  }
  return expect.unreachable("The planted fault was not found.");
}

const pressesIn = ({ replay }) => replay.inputs.flatMap(Object.values).filter(Boolean).length;

it("passes a sound game, having checked it after every tick of every run", () => {
  const ticks = [];
  const watch = (world, { before }) => ticks.push([before.tick, world.tick]);
  checkGame(gallery(), { inputs, invariants: { ...invariants, watch }, runs: 5, ticks: 100, explore: false });
  expect(ticks).toEqual(Array.from({ length: 500 }, (_, i) => [i % 100, (i % 100) + 1]));
});

it("reports a direct write to a static in the tick that made it, the last one too", () => {
  const game = defineGame({
    name: "landslide",
    components: [Position, Collider, Static],
    setup: (world) => spawn(world, Position, Collider, Static),
    systems: [(world) => world.tick === 4 && columns(world, Position).x[1]++],
  });
  const { message, replay } = failureOf(game, { invariants: {}, ticks: 5 });
  expect(message).toMatch(/Position\.x/);
  expect(replay.inputs).toHaveLength(5);
});

describe("planted faults are caught, and shrunk to the fewest ticks and presses", () => {
  let lastFire = false;
  function inClosure(world, { fire }) {
    if (fire && !lastFire) world.state.luck++;
    lastFire = fire;
  }

  const fired = new WeakSet();
  function besideTheWorld(world, { fire }) {
    if (fired.has(world)) world.state.luck++;
    if (fire) fired.add(world);
  }

  function wobble(world) {
    for (const shot of select(world, Shot)) columns(world, Position).y[shot] += Math.random();
  }

  function unclamped(world) {
    columns(world, Health).current[1] -= 2;
  }

  function crash(world) {
    if (select(world, Rock).length > 1) throw new Error("two rocks");
  }

  it.each([
    ["no sweep", { swept: false }, /broke the invariant "no shot passes through a rock"/, 2, 2],
    [
      "one bullet killing twice",
      { shootDown: everyContact },
      /broke the invariant "a shot kills one rock at most"/,
      2,
      3,
    ],
    ["health below zero", { hurt: unclamped }, /"health is never below 0" in tick 3\.\n {2}expected -1 to be/, 3, 3],
    [
      "Math.random",
      { extra: wobble },
      /was not deterministic in tick 1\.\n.* differ at entity 2, Position.y: 0\./,
      1,
      1,
    ],
    ["state in a closure", { extra: inClosure }, /was not deterministic .*\n.* differ at state.luck: 1 and 0/, 1, 1],
    [
      "state beside the world",
      { extra: besideTheWorld },
      /did not resume from a snapshot .*\n.* state.luck: 1 and 0/,
      2,
      1,
    ],
    ["a system that throws", { extra: crash }, /threw an error in tick 2\.\n {2}two rocks/, 2, 2],
  ])("%s", (name, fault, message, ticks, presses) => {
    const failure = failureOf(gallery(fault));
    expect(failure.message).toMatch(message);
    // What a closure holds leaks from one trial into the next, so its shortest run may need a tick to clear it.
    expect(failure.replay.inputs.length).toBeOneOf(name === "state in a closure" ? [1, 2] : [ticks]);
    expect(pressesIn(failure)).toBe(presses);
  });

  /** A copy of the state, made when it is first needed: a fresh world gets it right, and a rewound one does not. */
  const cached = (update) => {
    const cache = new WeakMap();
    return (world, input) => {
      world.state.luck = update(cache.get(world) ?? world.state.luck, input);
      cache.set(world, world.state.luck);
    };
  };
  const keptState = () => {
    const kept = new WeakMap();
    return (world) => {
      if (!kept.has(world)) kept.set(world, world.state);
      kept.get(world).luck++;
    };
  };

  it.each([
    ["a cache", cached((luck) => luck + 1), 1],
    ["a kept world.state", keptState(), 1],
    ["a cache that only a later input spoils", cached((luck, { fall }) => (fall ? 1 : luck)), 40],
  ])("%s, which a rewind does not reach", (_, extra, mostTicks) => {
    for (let seed = 0; seed < 3; seed++) {
      const { message, replay } = failureOf(gallery({ extra }), { seed });
      expect(message).toMatch(/did not play the same after a rewind .*\n.* rewound world differ at state.luck: \d/);
      expect(replay.inputs.length).toBeLessThanOrEqual(mostTicks);
    }
    expect(() => checkGame(gallery({ extra }), { inputs, runs: 3, rewinds: false })).not.toThrow();
  });

  it("unless those checks are turned off", () => {
    const settings = { inputs, runs: 3, deterministic: false, resumes: false };
    expect(() => checkGame(gallery({ extra: wobble }), settings)).not.toThrow();
  });
});

it("reports in a few lines, and saves a replay that ends in the fault", () => {
  const saveIn = mkdtempSync(join(tmpdir(), "carom-"));
  onTestFinished(() => rmSync(saveIn, { recursive: true }));
  const game = gallery({ hurt: (world) => columns(world, Health).current[1]-- });
  const positive = (world) => read(world, 1, Health).current >= 0;
  const { message, file } = failureOf(game, { invariants: [positive], seed: 5, saveIn });
  expect(message.split("\n")).toEqual([
    'gallery broke the invariant "positive" in tick 6.',
    "  world: seed 0",
    '  inputs: 6 × {"drop":false,"fire":false,"fall":true}',
    "  repeat: add { seed: 5 } to the check's options",
    `  watch: npx carom replay ${file}`,
  ]);
  expect(read(playReplay(game, decodeReplay(readFileSync(file))), 1, Health).current).toBe(-1);

  writeFileSync(join(saveIn, "file"), "");
  const unsaved = failureOf(game, { invariants: [positive], saveIn: join(saveIn, "file") });
  expect(unsaved.message).toMatch(/broke the invariant.*could not be saved/s);
});

it.each([
  ["plain", fc.integer({ min: 0, max: 1e6 })],
  ["mapped", fc.integer({ min: 0, max: 1e6 }).map((value) => value + 0)],
])("shrinks the values of %s inputs and options", (_, numbers) => {
  const game = defineGame({
    name: "sum",
    components: [],
    state: { limit: 0, last: 0 },
    setup: (world, { limit }) => Object.assign(world.state, { limit }),
    systems: [(world, last) => Object.assign(world.state, { last })],
  });
  const small = ({ state }) => state.limit < 7 || state.last < 40;
  const { replay } = failureOf(game, {
    inputs: numbers,
    options: fc.record({ limit: numbers }),
    invariants: { small },
  });
  expect([replay.options, replay.inputs]).toEqual([{ limit: 7 }, [40]]);
});

it.each([
  [{ invariant: {} }, /expected only .* got "invariant"/],
  [{ inputs: { fire: true } }, /inputs: expected a fast-check arbitrary/],
  [{ invariants: () => false }, /invariants: expected an object or a list/],
  [{ invariants: { broken: undefined } }, /invariants\[broken\]: expected a function/],
  [{ invariants: { late: async () => false } }, /returned a promise/],
  [{ inputs: fc.constant(new Date(0)) }, /recorded input: expected JSON data/],
  [{ ticks: 0 }, /ticks: expected a whole number of at least 1/],
])("refuses settings that would check nothing (%#)", (settings, message) => {
  expect(() => checkGame(gallery(), { inputs, saveIn: false, ...settings })).toThrow(message);
});

it("passes a game whose system changes its input", () => {
  const consume = (world, input) => {
    world.state.total += input.left--;
  };
  const game = defineGame({ name: "greedy", components: [], state: { total: 0 }, systems: [consume] });
  expect(() => checkGame(game, { inputs: fc.record({ left: fc.nat(3) }), runs: 2, saveIn: false })).not.toThrow();
});

it("names the seed and options with which setup throws", () => {
  const game = defineGame({ name: "fussy", components: [], systems: [], setup: () => expect.unreachable("no") });
  expect(() => checkGame(game, { options: fc.constant(3) })).toThrow(
    /createWorld\(game, \{"seed":\d+,"options":3\}\) threw/,
  );
});

it("makes the inputs of a game that declares them, with seats that are not taken, and shrinks them to idle", () => {
  const input = { move: stick(), fire: button(), aim: point({ x: 0, y: 0, width: 800, height: 600 }), gun: choice(3) };
  const jam = (world, [{ fire, gun }]) => {
    if (fire.pressed && gun === 2 && !isSeatTaken(world, 1)) throw new Error("jammed");
  };
  const game = defineGame({ name: "guns", components: [], input, players: 2, systems: [jam] });
  const first = { move: { x: 0, y: 0 }, fire: { held: false, pressed: true }, aim: { x: 400, y: 300 }, gun: 2 };
  expect(() => checkGame(game, { saveIn: false })).toThrow(`inputs: ${JSON.stringify([first, null])}`);
});
