import {
  Body,
  Character,
  Collider,
  checksum,
  columns,
  createWorld,
  defineGame,
  movement,
  NONE,
  OneWay,
  Position,
  random,
  read,
  select,
  solidBodies,
  spawn,
  step,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const components = [Position, Velocity, Collider, Body];

function worldOf(bodies, { first = [], bounds } = {}) {
  const systems = [...first, movement(), solidBodies({ bounds })];
  const world = createWorld(defineGame({ name: "table", components, systems }), { capacity: 400 });
  for (const { x = 0, y = 0, vx = 0, vy = 0, radius = 10, mass, restitution } of bodies) {
    spawn(world, Position({ x, y }), Velocity({ x: vx, y: vy }), Collider({ radius }), Body({ mass, restitution }));
  }
  return world;
}

const all = (world, part) => select(world, part).map((entity) => read(world, entity, part));

function after(bodies, options) {
  const world = worldOf(bodies, options);
  step(world);
  return { x: all(world, Position).map(({ x }) => x), vx: all(world, Velocity).map(({ x }) => x), world };
}

it("parts circles of radius 10 that are 15 apart to 20 in one tick, the lighter going farther", () => {
  expect(after([{ x: 0 }, { x: 15 }]).x).toEqual([-2.5, 17.5]);
  expect(after([{ x: 0, mass: 4 }, { x: 15 }]).x).toEqual([-1, 19]);
});

it("parts circles on one centre along x, with the higher id to the right", () => {
  expect(all(after([{ y: 3 }, { y: 3 }]).world, Position)).toEqual([
    { x: -10, y: 3 },
    { x: 10, y: 3 },
  ]);
});

it.each([
  [1, [0, 4]],
  [0.5, [1, 3]],
  [0, [2, 2]],
])("bounces by the larger restitution, %d", (restitution, vx) => {
  expect(after([{ vx: 4, restitution }, { x: 22 }]).vx).toEqual(vx);
});

it("never moves a body of mass 0, which may still move by itself and strike others", () => {
  const { x, vx } = after([
    { vx: 4, mass: 0 },
    { x: 22, restitution: 1 },
    { x: -5, mass: 0 },
  ]);
  expect([x, vx]).toEqual([
    [4, 24, -5],
    [4, 8, 0],
  ]);
});

it("leaves sensors alone, and writes no velocity to a body that has none", () => {
  const world = worldOf([{ vx: 4, restitution: 1 }]);
  const sensor = spawn(world, Position({ x: 5 }), Velocity, Collider({ radius: 10 }));
  const crate = spawn(world, Position({ x: 22 }), Collider({ radius: 10 }), Body);
  step(world);
  expect(all(world, Position).map(({ x }) => x)).toEqual([3, 5, 23]);
  expect([1, sensor, crate].map((entity) => columns(world, Velocity).x[entity])).toEqual([-4, 0, 0]);
});

it("keeps bodies inside its bounds, which bounce them and bear a stack", () => {
  const bounds = { x: -100, y: -100, width: 200, height: 200 };
  const thrown = after([{ x: 50, vx: 1000, restitution: 0.5 }], { bounds });
  expect([thrown.x, thrown.vx]).toEqual([[90], [-500]]);
  const stack = after(
    [-90, -70, -50].map((x) => ({ x, vx: -1 })),
    { bounds },
  );
  expect([...stack.x, ...stack.vx]).toEqual([-90, -70, -50, 0, 0, 0].map((value) => expect.closeTo(value, 2)));
});

describe("any bodies", () => {
  const number = (most) =>
    fc.oneof(fc.integer({ min: -most, max: most }), fc.double({ min: -most, max: most, noNaN: true }));
  const body = (mass) =>
    fc.record({
      x: number(30),
      y: number(30),
      vx: number(40),
      vy: number(40),
      radius: fc.constantFrom(0, 1e-9, 3, 10, 40),
      restitution: fc.constantFrom(0, 0.3, 1),
      mass,
    });
  const movable = fc.constantFrom(1e-6, 1, 2.5, 1e6);
  const sum = (world, term) =>
    select(world).reduce((total, e) => total + read(world, e, Body).mass * term(read(world, e, Velocity)), 0);
  const energy = (world) => sum(world, ({ x, y }) => x * x + y * y);

  it("keeps momentum", () => {
    fc.assert(
      fc.property(fc.array(body(movable), { maxLength: 20 }), (bodies) => {
        const [before, { world }] = [worldOf(bodies), after(bodies)];
        const scale = sum(before, () => 100);
        for (const axis of ["x", "y"]) {
          const change = sum(world, (v) => v[axis]) - sum(before, (v) => v[axis]);
          expect(Math.abs(change)).toBeLessThanOrEqual(1e-12 * scale);
        }
      }),
    );
  });

  it("never gains energy, and makes no NaN, among resting walls too", () => {
    const wall = body(fc.constant(0)).map((one) => ({ ...one, vx: 0, vy: 0 }));
    fc.assert(
      fc.property(fc.array(fc.oneof(body(movable), wall), { maxLength: 20 }), (bodies) => {
        const world = worldOf(bodies);
        for (let tick = 0; tick < 4; tick++) {
          const before = energy(world);
          step(world);
          expect(energy(world)).toBeLessThanOrEqual(before * (1 + 1e-12) + 1e-300);
          expect(all(world, Position).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
        }
      }),
    );
  });

  it.each([0, 0.3])("brings a pile under gravity to rest, at restitution %d", (restitution) => {
    const fall = (world) => {
      for (const entity of select(world, Body))
        columns(world, Velocity).y[entity] += read(world, entity, Body).mass * 0.1;
    };
    const walls = [
      { x: 100, y: 1e4 + 300 },
      { x: -1e4, y: 200 },
      { x: 1e4 + 200, y: 200 },
    ].map((at) => ({ ...at, radius: 1e4, mass: 0 }));
    const dice = worldOf([]);
    const balls = Array.from({ length: 60 }, (_, i) => ({
      x: 20 + (i % 6) * 30 + 5 * random(dice),
      y: 250 - 30 * Math.floor(i / 6),
      radius: 8 + 4 * random(dice),
      restitution,
    }));
    const world = worldOf([...walls, ...balls], { first: [fall] });
    while (world.tick < 2000) step(world);
    const settled = all(world, Position);
    let wander = 0;
    while (world.tick < 2200) {
      step(world);
      for (const [i, { x, y }] of all(world, Position).entries())
        wander = Math.max(wander, Math.hypot(x - settled[i].x, y - settled[i].y));
    }
    const overlaps = balls.flatMap((one, i) =>
      balls
        .slice(0, i)
        .map(
          (other, j) =>
            one.radius +
            other.radius -
            Math.hypot(settled[i + 3].x - settled[j + 3].x, settled[i + 3].y - settled[j + 3].y),
        ),
    );
    expect(wander).toBeLessThan(0.2);
    expect(Math.max(...overlaps)).toBeLessThan(0.1);
  });
});

it("refuses a bad mass, restitution or count of iterations", () => {
  expect(() => worldOf([{ mass: -1 }])).toThrow(/Body.mass: expected/);
  expect(() => worldOf([{ restitution: 1.5 }])).toThrow(/Body.restitution: expected .* 0 to 1, got 1.5/);
  expect(() => solidBodies({ iterations: 0 })).toThrow(/iterations: expected a whole number from 1/);
});

it.each([
  ["mass", Number.NaN],
  ["mass", -1],
  ["mass", Number.POSITIVE_INFINITY],
  ["restitution", Number.NaN],
  ["restitution", -0.5],
  ["restitution", 1.5],
  ["friction", -1],
  ["gravityScale", Number.NaN],
])("names the entity whose %s a rule has set to %d, and moves nothing", (field, value) => {
  const world = worldOf([{ x: 0 }, { x: 15 }]);
  columns(world, Body)[field][2] = value;
  expect(() => step(world)).toThrow(new RegExp(`solidBodies: Body.${field} of entity 2: expected .*, got ${value}`));
  expect(all(world, Position).map(({ x }) => x)).toEqual([0, 15]);
});

it.each([0.5, 7, Number.NaN])("has the same walls after a rule has written %d to the columns of NONE", (value) => {
  const scribble = (world) => {
    for (const part of components) for (const column of Object.values(columns(world, part))) column[NONE] = value;
  };
  const bodies = [0, 1, 2, 3].map((i) => ({ x: 15 + 22 * i, y: 30, vx: 9 - 5 * i, vy: 7, restitution: i / 4 }));
  const bounds = { x: 0, y: 0, width: 100, height: 60 };
  const [clean, scribbled] = [[], [scribble]].map((first) => worldOf(bodies, { bounds, first }));
  for (let tick = 0; tick < 100; tick++) for (const world of [clean, scribbled]) step(world);
  expect(checksum(scribbled)).toBe(checksum(clean));
  expect([columns(clean, Position).x[NONE], columns(scribbled, Position).x[NONE]]).toEqual([0, value]);
});

it.each([
  ["Body.friction", [Body({ friction: 0.5 })]],
  ["Body.gravityScale", [Body({ gravityScale: 2 })]],
  ["OneWay", [Body, OneWay]],
  ["Character", [Body, Character]],
])("refuses a %s, which would have no effect", (what, parts) => {
  const game = defineGame({ name: "table", components: [...components, OneWay, Character], systems: [solidBodies()] });
  const world = createWorld(game);
  spawn(world, Position, Collider, ...parts);
  expect(() => step(world)).toThrow(`solidBodies: expected entity 1 to have no ${what}, which only physics acts on.`);
});
