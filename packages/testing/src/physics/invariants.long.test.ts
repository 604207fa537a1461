import * as carom from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";

const { Body, Box, Character, Collider, OneWay, Position, Rotation, Static, Velocity } = carom;
const { columns, movement, physics, randomInt, randomPick, select, solidBodies, spawn } = carom;

const Pushed = carom.component("Pushed");
const Ghost = carom.component("Ghost");
const bounds = { x: 0, y: 0, width: 200, height: 100 };
const gravity = { y: 0.5 };
const wall = carom.createGrid({ width: 20, height: 10, cellSize: 10, blocked: (x) => x === 10 });
const ONCE = { runs: 1, ticks: 60, seed: 1, saveIn: false, deterministic: false, resumes: false, capacity: 200 };

function ball(world, { x, y = 50, vx = 0, vy = 0, radius = 10, layer, mask, ...body }, ...parts) {
  const collider = Collider({ radius, layer, mask });
  return spawn(world, Position({ x, y }), Velocity({ x: vx, y: vy }), collider, Body(body), ...parts);
}

function gameOf(setup, systems, grids = {}) {
  const components = [Position, Velocity, Collider, Box, Rotation, Static, Body, Character, OneWay, Pushed, Ghost];
  return carom.defineGame({ name: "toy", components, grids, setup, systems });
}

const balls =
  (...all) =>
  (world) =>
    all.map((each) => ball(world, each));

function fall(world) {
  for (const body of select(world, Velocity)) columns(world, Velocity).y[body] += gravity.y;
}

function brake(world) {
  columns(world, Velocity).x[1] *= 0.5;
}

function post(world) {
  spawn(world, Position({ x: 100, y: 50 }), Collider, Box({ width: 2, height: 80 }), Static, Body({ mass: 0 }));
}

describe.each([
  {
    name: "staysOutOfWalls",
    options: { bounds },
    setup: balls({ x: 180, vx: 4 }),
    systems: [movement(), carom.confine({ bounds })],
    message: "in tick 3.\n  entity 1 at (192, 50) is 2 beyond the bounds.",
  },
  {
    name: "staysOutOfWalls",
    options: { grid: wall },
    setup: balls({ x: 80, y: 55, vx: 4, radius: 4 }),
    message: "entity 1 at (100, 55) is 4 deep in cell (10, 5) at (105, 55). At most 0.08 is allowed.",
  },
  {
    name: "staysOutOfWalls",
    setup: (world) => [post(world), ball(world, { x: 80, vx: 4 })],
    systems: [movement()],
    message: "entity 2 at (92, 50) is 3 deep in entity 1 at (100, 50).",
  },
  {
    name: "staysApart",
    options: { gravity, bounds },
    setup: balls({ x: 50, y: 90 }, { x: 50, y: 60, mass: 1000 }),
    systems: [fall, movement(), solidBodies(), carom.confine({ bounds, by: "shape" })],
    message: /entity 1 at \(50, 90\) is [\d.]+ deep in entity 2 at \(50, 7[\d.]+\)\. At most 0\.5 is allowed/,
  },
  {
    name: "neverTunnels",
    setup: balls({ x: 0, vx: 100, radius: 1 }, { x: 50 }),
    message: "entity 1 went from (0, 50) to (100, 50), through entity 2 at (50, 50).",
  },
  {
    name: "neverTunnels",
    options: { grid: wall },
    setup: balls({ x: 50, y: 55, vx: 100, radius: 0 }),
    message: "entity 1 went from (50, 55) to (150, 55), through cell (10, 5) at (105, 55).",
  },
  {
    name: "keepsMomentum",
    setup: balls({ x: 0, vx: 4, mass: 3 }, { x: 22 }),
    systems: [physics(), brake],
    message: "the momentum of entities 1, 2 is (7.5, 0), which is 4.5 from (12, 0).",
  },
  {
    name: "gainsNoEnergy",
    options: { gravity, bounds },
    setup: balls({ x: 50, y: 20, restitution: 1 }),
    systems: [movement(), fall, solidBodies({ bounds })],
    message: "the energy of entity 1 grew by 0.125: ½mv² went from 0 to 0.125, and gravity gave 0.",
  },
])("$name (%#)", ({ name, options = {}, setup, systems = [movement(), solidBodies()], message }) => {
  const invariants = physicsInvariants(options);

  it("names the entities and the numbers of a fault", () => {
    expect(() => checkGame(gameOf(setup, systems), { ...ONCE, invariants: { [name]: invariants[name] } })).toThrow(
      message,
    );
  });

  it("holds, with all the others, of the same scene on physics", () => {
    checkGame(gameOf(setup, [physics(options)]), { ...ONCE, invariants });
  });
});

describe("in a game whose rules meddle", () => {
  const anywhere = (world) => ({ x: randomInt(world, -10, 210), y: randomInt(world, -10, 110) });
  const someBall = (world) => randomPick(world, select(world, Velocity, carom.not(Box)));
  const drop = (world, ...parts) =>
    ball(world, { ...anywhere(world), vx: randomInt(world, -30, 30), radius: 5, restitution: 0.7 }, ...parts);
  const MEDDLINGS = {
    spawn: drop,
    despawn: (world) => [drop(world), carom.despawn(world, someBall(world))],
    teleport: (world) => carom.teleport(world, someBall(world), anywhere(world)),
    grow: (world) => carom.attach(world, someBall(world), Collider({ radius: randomInt(world, 2, 12) })),
    weigh: (world) => carom.attach(world, someBall(world), Body({ mass: randomInt(world, 1, 9) })),
    turn: (world) => carom.attach(world, 1, Rotation({ angle: randomInt(world, 0, 6) })),
    moveScenery: (world) => carom.teleport(world, 1, anywhere(world)),
    build: (world) => carom.gridOf(world, wall).setBlocked(randomInt(world, 0, 19), 9, true),
    dig: (world) => carom.gridOf(world, wall).setBlocked(10, randomInt(world, 0, 9), false),
    push(world) {
      for (const body of select(world, Pushed)) columns(world, Velocity).y[body] = -9;
    },
    wait: () => {},
  };
  const inputs = fc.constantFrom(...Object.keys(MEDDLINGS));
  const meddle = (world, input) => void (world.tick % 3 === 0 && MEDDLINGS[input](world));
  const options = { gravity, grid: wall, bounds: (world) => ({ ...bounds, width: 200 - (world.tick >> 4) }) };

  function setup(world) {
    post(world);
    spawn(world, Position({ x: 40, y: 60 }), Collider, Box({ width: 60, height: 2 }), Static, Body, OneWay);
    ball(world, { x: 20, y: 20, vx: 1, radius: 0 }, Box({ width: 6, height: 12 }), Character({ stepHeight: 3 }));
    ball(world, { x: 160, y: 20, vy: 1, radius: 0, mass: 0 }, Box({ width: 30, height: 4 }));
    for (let i = 0; i < 8; i++) drop(world, ...(i < 2 ? [Pushed] : []));
  }

  it.each([
    ["before", [meddle, physics(options)]],
    ["after", [physics(options), meddle]],
  ])("%s physics, they raise no false alarm", (_, systems) => {
    const invariants = physicsInvariants({ ...options, driven: Pushed });
    checkGame(gameOf(setup, systems, { wall }), { ...ONCE, runs: 12, ticks: 100, inputs, invariants });
  });

  it("a push is a fault unless the body is said to be driven", () => {
    const game = gameOf((world) => ball(world, { x: 50 }, Pushed), [MEDDLINGS.push, physics()]);
    expect(() => checkGame(game, { ...ONCE, invariants: physicsInvariants() })).toThrow("keepsMomentum");
    checkGame(game, { ...ONCE, invariants: physicsInvariants({ driven: Pushed }) });
  });

  it("a spawn in every tick does not hide a fault elsewhere", () => {
    const rain = (world) => void ball(world, { x: 1000 + 30 * world.tick });
    const game = gameOf(balls({ x: 0, vx: 4 }), [rain, physics(), brake]);
    expect(() => checkGame(game, { ...ONCE, invariants: physicsInvariants() })).toThrow("momentum of entity 1 is");
  });
});

it("lets pass what layers or `only` let pass", () => {
  const options = { only: carom.not(Ghost) };
  const setup = (world) => [
    ball(world, { x: 100, mask: 1 }),
    ball(world, { x: 50, vx: 3, layer: 2, mask: 1 }),
    ball(world, { x: 200, vx: -3 }, Ghost),
  ];
  const game = gameOf(setup, [physics(options), movement({ only: Ghost })]);
  checkGame(game, { ...ONCE, invariants: physicsInvariants(options) });
  expect(() => checkGame(game, { ...ONCE, invariants: physicsInvariants() })).toThrow("staysApart");
});

it("refuses a misspelt or a bad option at once", () => {
  expect(() => physicsInvariants({ gravty: gravity })).toThrow(/physicsInvariants: expected only .*, got "gravty"/);
  expect(() => physicsInvariants({ gravity: { y: Number.NaN } })).toThrow("gravity.y");
  expect(() => physicsInvariants(null)).toThrow(/expected an object with "gravity", .* got null/);
});
