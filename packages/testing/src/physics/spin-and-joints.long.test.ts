import * as carom from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import { describe, expect, it } from "vitest";
import { spreadOf } from "./inertia.ts";

const { AngularVelocity, Body, Box, Collider, OneWay, Polygon, Position, Rotation, Velocity } = carom;
const { DistanceJoint, Joint, PrismaticJoint, RevoluteJoint, SpringJoint, WeldJoint, WheelJoint } = carom;
const { NONE, columns, jointAt, movement, physics, spawn } = carom;

const JOINTS = [Joint, DistanceJoint, PrismaticJoint, RevoluteJoint, SpringJoint, WeldJoint, WheelJoint];
const components = [Position, Velocity, Collider, Box, Polygon, Rotation, AngularVelocity, Body, OneWay, ...JOINTS];
const ONCE = { runs: 1, ticks: 40, seed: 1, saveIn: false, deterministic: false, resumes: false, capacity: 20 };
const ORIGIN = { x: 0, y: 0 };
const gravity = { y: 0.5 };
const outline = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));

function body(world, { x = 0, y = 0, vx = 0, vy = 0, radius = 0, width, height, shape, spin, ...values }, ...parts) {
  if (width !== undefined) parts.push(Box({ width, height }));
  if (shape !== undefined) parts.push(Polygon({ shape }));
  if (spin !== undefined) parts.push(Rotation, AngularVelocity({ angle: spin }));
  return spawn(world, Position({ x, y }), Velocity({ x: vx, y: vy }), Collider({ radius }), Body(values), ...parts);
}

const bodies =
  (...all) =>
  (world) =>
    all.map((values) => body(world, values));
/** A ball at the origin, which is entity 1, on a joint to the world. */
const tethered = (kind, ball, to) => (world) =>
  spawn(world, jointAt(world, body(world, { radius: 5, spin: 0, ...ball }), NONE, ORIGIN, to), kind);
/** A fault: from the fifth tick on, it adds to a field of entity 1. */
const nudge = (component, field, amount) => (world) => {
  if (world.tick >= 4) columns(world, component)[field][1] += amount;
};

/** With the invariant of this name, or with all. */
function check(setup, systems, options = {}, name = undefined, ticks = ONCE.ticks) {
  const all = physicsInvariants(options);
  const game = carom.defineGame({ name: "toy", components, setup, systems });
  checkGame(game, { ...ONCE, ticks, invariants: name ? { [name]: all[name] } : all });
}

const onPlank =
  (spin, ...parts) =>
  (world) => [
    body(world, { x: 20, y: -5, radius: 3, friction: 1 }),
    body(world, { width: 200, height: 4, mass: 0, spin }, ...parts),
  ];
const FLOOR = { y: 20, width: 2000, height: 20, mass: 0 };
const SLIDER = { y: 5, width: 4, height: 10, vx: 1 };

describe.each([
  {
    name: "gainsNoEnergy",
    fault: "a spin that grows",
    setup: bodies({ radius: 10, spin: 0.1 }),
    systems: [movement(), nudge(AngularVelocity, "angle", 0.1)],
    message: "grew by 0.75: ½mv² + ½Iω² went from 0.25 to 1",
  },
  {
    name: "gainsNoEnergy",
    fault: "a push on a hinged body",
    setup: tethered(RevoluteJoint),
    systems: [nudge(Velocity, "x", 1)],
    message: "the energy of entity 1 grew by 0.5",
  },
  {
    name: "keepsMomentum",
    fault: "a leak of 1e-8 in free flight",
    setup: bodies({ radius: 5, vx: 1 }),
    systems: [movement(), nudge(Velocity, "x", -1e-8)],
    message: "the momentum of entity 1 is",
  },
  {
    name: "keepsMomentum",
    fault: "a leak from two joined bodies",
    setup(world) {
      const [a, b] = bodies({ radius: 5, vx: 1 }, { x: 100, radius: 5, vx: 1 })(world);
      spawn(world, jointAt(world, a, b, ORIGIN, { x: 100, y: 0 }), DistanceJoint);
    },
    systems: [movement(), nudge(Velocity, "x", -1e-4)],
    message: "the momentum of entities 1, 2 is",
  },
  {
    name: "staysOutOfWalls",
    fault: "a stick that turns into a floor",
    setup: bodies({ width: 60, height: 2, spin: 0.1 }, FLOOR),
    message: /entity 1 at \(0, 0\) is [\d.]+ deep in entity 2/,
  },
  {
    name: "staysOutOfWalls",
    fault: "a ball that enters the side of a concave cup",
    setup(world) {
      body(world, { radius: 3, vx: 2 });
      body(world, {
        mass: 0,
        shape: carom.createPolygon(world, outline(-30, -9, -20, -9, -20, 9, 20, 9, 20, -9, 30, -9, 30, 19, -30, 19)),
      });
    },
    message: "entity 1 at (18, 0) is 1 deep in entity 2",
  },
  {
    name: "neverTunnels",
    fault: "a plank that sweeps through a ball",
    setup: bodies({ x: 30, y: 12, radius: 2 }, { width: 120, height: 4, mass: 0, spin: 0.75 }),
    message: "entity 1 went from (30, 12) to (30, 12), through entity 2",
  },
  {
    name: "neverTunnels",
    fault: "a spinning ball that leaves a drum",
    setup(world) {
      body(world, { radius: 1, vx: 20, spin: 0.1 });
      body(world, {
        mass: 0,
        shape: carom.createChain(world, outline(-30, -30, 30, -30, 30, 30, -30, 30), { loop: true }),
      });
    },
    message: "entity 1 went from (20, 0) to (40, 0), through entity 2",
  },
  {
    name: "neverTunnels",
    fault: "a body that passes a wall while it is on a floor",
    options: { gravity },
    setup: bodies(SLIDER, FLOOR, { x: 9, width: 1, height: 200, mass: 0 }),
    systems: [physics({ gravity }), nudge(Position, "x", 8)],
    message: /entity 1 went from \(4, [\d.]+\) to \(13, [\d.]+\), through entity 3/,
  },
  ...[
    ["a turning plank", onPlank(0.006)],
    ["a turning one-way plank", onPlank(0.006, OneWay)],
    ["a one-way plank that still bears it", onPlank(0, OneWay)],
  ].flatMap(([plank, setup]) =>
    [
      { fault: `a slow fall through ${plank}`, drop: 0.5, message: /entity 1 at .* is falling through entity 2/ },
      { fault: `a sudden fall through ${plank}`, drop: 12, message: /entity 1 went from .* through entity 2/ },
    ].map(({ drop, ...rest }) => ({
      ...rest,
      name: "neverTunnels",
      setup,
      options: { gravity },
      systems: [physics({ gravity }), nudge(Position, "y", drop)],
    })),
  ),
  ...[
    [
      "a hinge that parts",
      RevoluteJoint,
      { vx: 0.2 },
      "joint 2, between entity 1 at (0.6, 0) and the world, is out by 0.6. At most 0.5",
    ],
    ["a hinge past its limit", RevoluteJoint({ lower: -1, upper: 0.5 }), { spin: 0.25 }, "out by 0.25 radians"],
    ["a rod that shortens", DistanceJoint, { vx: 1 }, "out by 2. At most 1.1 is", { x: 20, y: 0 }],
    ["a rope that stretches", DistanceJoint({ min: 0, max: 30 }), { vx: -1 }, "at (-12, 0)", { x: 20, y: 0 }],
    ["a slider that leaves its rail", PrismaticJoint({ axisX: 1, axisY: 0 }), { vx: 3, vy: 0.3 }, "out by 0.6."],
    ["a slider that turns", PrismaticJoint({ axisX: 1, axisY: 0 }), { spin: 0.06 }, "out by 0.12 radians"],
    [
      "a wheel past its travel",
      WheelJoint({ axisX: 0, axisY: 1, lower: -5, upper: 5 }),
      { vy: 2, spin: 1 },
      "out by 1.",
    ],
    ["a weld that bends", WeldJoint, { spin: -0.06 }, "out by 0.12 radians"],
  ].map(([fault, kind, ball, message, to]) => ({
    name: "jointsHold",
    fault,
    setup: tethered(kind, ball, to),
    message,
  })),
])("$name, of $fault", ({ name, setup, options, systems = [movement()], message }) => {
  it("fails, and names the entities and the numbers", () => {
    expect(() => check(setup, systems, options, name)).toThrow(message);
  });

  it("holds, with all the others, of the same scene on physics", () => {
    expect(() => check(setup, [physics(options)], options)).not.toThrow();
  });
});

it.each([
  ["a motor", tethered(RevoluteJoint({ motorSpeed: 0.2, maxTorque: 1 })), {}],
  ["a spring", tethered(SpringJoint({ length: 5, period: 30 }), {}, { x: 40, y: 0 }), {}],
  ["a pendulum", tethered(DistanceJoint, {}, { x: 40, y: 0 }), { gravity }],
  ["damping", bodies({ radius: 5, vx: 3, damping: 0.1 }), { gravity }],
  ["a conveyor", bodies(SLIDER, { ...FLOOR, surfaceSpeed: 5, friction: 1 }), { gravity }],
  [
    "a lopsided body in flight",
    (world) => body(world, { spin: 0.3, shape: carom.createPolygon(world, outline(5, 5, 45, 20, 5, 20)) }),
    { gravity },
  ],
  [
    "joined bodies that pass through each other",
    (world) =>
      spawn(
        world,
        jointAt(world, ...bodies({ radius: 5, vx: 3 }, { x: 30, radius: 5 })(world), ORIGIN),
        PrismaticJoint({ axisX: 1, axisY: 0 }),
      ),
    {},
  ],
])("raises no false alarm at %s", (_, setup, options) => {
  expect(() => check(setup, [physics(options)], options)).not.toThrow();
});

it("raises no false alarm at a bounce round the end of a wall", () => {
  // It goes down to the floor and up again, and the straight line between its two places crosses the wall.
  const setup = bodies({ x: -10, y: -1, radius: 1, vx: 20, vy: 20, restitution: 1 }, FLOOR, {
    y: -47,
    width: 1,
    height: 100,
    mass: 0,
  });
  const places = [];
  check(setup, [physics(), (world) => void places.push(carom.read(world, 1, Position))], {}, "neverTunnels", 1);
  expect(places[0]).toEqual({ x: expect.closeTo(10), y: expect.closeTo(-1) });
});

it("takes a drop through a turning one-way plank for a fault, unless the body is said to be driven", () => {
  const systems = [(world) => void (world.tick === 5 && carom.dropThrough(world, 1)), physics({ gravity })];
  expect(() => check(onPlank(0.006, OneWay), systems, { gravity })).toThrow("is falling through entity 2");
  check(onPlank(0.006, OneWay), systems, { gravity, driven: Velocity });
  check(onPlank(0, OneWay), systems, { gravity });
});

it.each([
  ["disc", { radius: 10 }],
  ["capsule", { width: 20, radius: 5 }],
  ["rounded box", { width: 20, height: 8, radius: 3 }],
  ["rounded triangle", { points: outline(0, 0, 0, 12, 18, 0), radius: 2 }],
  ["concave L", { points: outline(0, 0, 20, 0, 20, 10, 10, 10, 10, 20, 0, 20) }],
])("finds the centre of mass and the inertia of a %s as sampling does", (_, figure) => {
  const shape = { ...ORIGIN, ...figure };
  const steps = Array.from({ length: 160 }, (_, i) => -19.875 + i / 4);
  const inside = steps.flatMap((x) => steps.map((y) => ({ x, y }))).filter((spot) => carom.shapesTouch(shape, spot));
  const mean = (amount) => inside.reduce((sum, spot) => sum + amount(spot), 0) / inside.length;
  const { centre, inertia } = spreadOf(shape);
  expect(centre).toEqual({
    x: expect.closeTo(
      mean(({ x }) => x),
      1,
    ),
    y: expect.closeTo(
      mean(({ y }) => y),
      1,
    ),
  });
  expect(mean(({ x, y }) => (x - centre.x) ** 2 + (y - centre.y) ** 2) / inertia).toBeCloseTo(1, 1.7);
});
