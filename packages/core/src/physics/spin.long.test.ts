import * as carom from "carom";
import { describe, expect, it } from "vitest";
import { arena, between, futuresOf, range, SCALES, slab } from "../fixtures/physics-world.ts";

const { AngularVelocity, Body, Position, Rotation, Velocity, bodyContacts, columns, cos, sin } = carom;

const gravity = 0.5;
const FLOOR = slab(-5000, 0, 5000, 20);
const near = (x, y, digits = 6) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const lengthOf = ({ x, y }) => Math.sqrt(x * x + y * y);
const errorOf = (found, expected) => Math.abs(found / expected - 1);
/** So far above a slope that goes down to the right through the origin, and turned as it is. */
const above = (angle, height) => ({ x: height * sin(angle), y: -height * cos(angle), angle });
const slope = (angle) => ({ ...above(angle, -10), width: 4000, height: 20, fixed: true });

/** Of the capsule below, by area: a box 20 × 10, and two half discs whose flat sides are 10 from the middle. */
const CAPSULE_INERTIA = (200 * (500 / 12) + 25 * Math.PI * (12.5 + 100 + 400 / (3 * Math.PI))) / (200 + 25 * Math.PI);
/** Each with its centre of mass, and its inertia for a mass of 1. */
// biome-ignore format: one shape a line
const SHAPES = [
  ["disc", { radius: 10 }, { x: 0, y: 0 }, 50],
  ["box", { width: 12, height: 24 }, { x: 0, y: 0 }, 60],
  ["stick with no thickness", { width: 60, height: 0 }, { x: 0, y: 0 }, 300],
  ["capsule", { width: 20, height: 0, radius: 5 }, { x: 0, y: 0 }, CAPSULE_INERTIA],
  ["triangle", { points: [[0, 0], [30, 0], [0, 30]] }, { x: 10, y: 10 }, 100],
  ["concave L", { points: [[0, 0], [20, 0], [20, 10], [10, 10], [10, 20], [0, 20]] }, { x: 25 / 3, y: 25 / 3 }, 550 / 9],
];

/** Boxes, balls and capsules that fall on each other above the origin. */
const heap = (count) =>
  range(count).map((i) => ({
    ...[{ width: 16, height: 10 }, { radius: 7 }, { width: 10, height: 0, radius: 4 }][i % 3],
    x: 24 * (i % 4) + 2 * sin(i) - 36,
    y: -15 - 24 * (i >> 2),
    angle: i,
    spin: 0,
    friction: 0.5,
  }));
const BIN = [FLOOR, slab(-70, -300, -50, 0), slab(50, -300, 70, 0)];

describe.each(SCALES)("with lengths × $length and masses × $mass", (scale) => {
  describe.each(SHAPES)("a %s", (_, shape, centre, inertia) => {
    it("takes an impulse off centre as its inertia says", () => {
      const { add, push, velocity, spin } = arena({ scale });
      const body = add({ ...shape, mass: 2, spin: 0 });
      push(body, { y: 3 }, { x: centre.x + 4, y: centre.y + 1 });
      expect(velocity(body)).toEqual(near(0, 1.5));
      expect(errorOf(spin(body), (4 * 3) / (2 * inertia))).toBeLessThan(1e-6);
    });

    it("turns about its centre of mass, which flies on its parabola", () => {
      const { add, run, pointOf, angle } = arena({ scale, gravity });
      const body = add({ ...shape, vx: 2, spin: 0.1 });
      run(20);
      expect(angle(body)).toBeCloseTo(2, 6);
      expect(pointOf(body, centre)).toEqual(near(centre.x + 40, centre.y + (gravity * 400) / 2, 4));
    });
  });

  it.each([0.1, 0.3, 0.7])("a disc rolls down a slope of %d at ⅔ g sin θ", (tilt) => {
    const { addAll, run, velocity, spin } = arena({ scale, gravity });
    const [disc] = addAll([{ ...above(tilt, 10), radius: 10, spin: 0, friction: 0.8 }, slope(tilt)]);
    run(60);
    const speed = (2 / 3) * gravity * sin(tilt) * 60;
    expect(errorOf(lengthOf(velocity(disc)), speed)).toBeLessThan(0.02);
    expect(errorOf(10 * spin(disc), speed)).toBeLessThan(0.02);
  });

  it.each([
    [3, 0.1],
    [-9, 0.5],
    [20, 2],
  ])("a disc that slides at %d, with friction %d, rolls on at ⅔ of that", (vx, friction) => {
    const { addAll, run, velocity, spin } = arena({ scale, gravity });
    const [disc] = addAll([{ y: -10, radius: 10, vx, spin: 0, friction }, FLOOR]);
    run(100);
    expect(errorOf(velocity(disc).x, (2 / 3) * vx)).toBeLessThan(0.02);
    expect(errorOf(10 * spin(disc), (2 / 3) * vx)).toBeLessThan(0.02);
  });

  describe("a box with friction 0.5", () => {
    const crate = (tilt) => ({ ...above(tilt, 5), width: 30, height: 10, spin: 0, friction: 0.5 });

    it.each([0.1, 0.3, 0.45])("holds on a slope of %d without creeping", (tilt) => {
      const { addAll, run, at } = arena({ scale, gravity, sleep: false });
      const [box] = addAll([crate(tilt), slope(tilt)]);
      run(30);
      const settled = at(box);
      run(1000);
      expect(between(settled, crate(tilt))).toBeLessThan(0.25);
      expect(between(at(box), settled)).toBeLessThan(0.01);
    });

    it.each([0.52, 0.7, 1])("slides down a slope of %d at g (sin θ − μ cos θ)", (tilt) => {
      const { addAll, run, velocity, angle } = arena({ scale, gravity });
      const [box] = addAll([crate(tilt), slope(tilt)]);
      run(80);
      expect(errorOf(lengthOf(velocity(box)), gravity * (sin(tilt) - 0.5 * cos(tilt)) * 80)).toBeLessThan(0.02);
      expect(angle(box)).toBeCloseTo(tilt, 2);
    });
  });

  it.each([
    [10, 1],
    [25, 0.2],
    [-18, 5],
  ])("an elastic blow %d off centre, by a mass of %d, keeps momentum, angular momentum and energy", (y, mass) => {
    const { addAll, run, at, velocity, spin } = arena({ scale });
    const [ball, bar] = addAll([
      { x: -10, y, vx: 4, radius: 2, mass, restitution: 1 },
      { width: 4, height: 60, mass: 2, spin: 0 },
    ]);
    run(3);
    const inertia = (2 * (4 * 4 + 60 * 60)) / 12;
    const total = (amount) => mass * amount(at(ball), velocity(ball)) + 2 * amount(at(bar), velocity(bar));
    const turning = total((p, v) => p.x * v.y - p.y * v.x) + inertia * spin(bar);
    const energy = total((_, v) => (v.x * v.x + v.y * v.y) / 2) + (inertia * spin(bar) * spin(bar)) / 2;
    expect({ x: total((_, v) => v.x), y: total((_, v) => v.y) }).toEqual(near(4 * mass, 0, 4));
    expect(errorOf(turning, -y * 4 * mass)).toBeLessThan(0.02);
    expect(errorOf(energy, 8 * mass)).toBeLessThan(0.02);
    expect(errorOf(2 * velocity(bar).x, 8 / (1 / mass + 1 / 2 + (y * y) / inertia))).toBeLessThan(0.02);
  });

  describe("a plank over a ledge", () => {
    function tiltWith(middle) {
      const { addAll, run, angle } = arena({ scale, gravity });
      const plank = { x: middle, y: -2, width: 100, height: 4, spin: 0, friction: 0.6 };
      const [id] = addAll([plank, slab(-200, 0, 0, 20)]);
      let most = 0;
      run(150, () => (most = Math.max(most, Math.abs(angle(id)))));
      return most;
    }

    it.each([-20, -2])("stays with its middle at %d", (middle) => expect(tiltWith(middle)).toBeLessThan(0.01));
    it.each([2, 20])("tips with its middle at %d", (middle) => expect(tiltWith(middle)).toBeGreaterThan(0.5));
  });

  it.each([14, 20, 28])("dominoes that are %d apart all fall, though they were asleep", (pitch) => {
    const { add, run, push, angle } = arena({ scale, gravity });
    add(FLOOR);
    const row = range(15).map((i) => add({ x: pitch * i, y: -20, width: 4, height: 40, spin: 0, friction: 0.3 }));
    run(60);
    push(row[0], { x: 0.8 }, { x: -2, y: -38 });
    run(900);
    expect(Math.min(...row.map(angle))).toBeGreaterThan(1);
  });

  it.each([
    [0.5, 1],
    [0.05, 2.4],
    [0.5, Math.PI],
  ])("under gravity %d a tower of 20 boxes, out of line (%#), stands for a minute", (gravity, phase) => {
    const { add, run, at } = arena({ scale, gravity, sleep: false });
    add(FLOOR);
    const box = { width: 20, height: 20, spin: 0, friction: 0.6 };
    const tower = range(20).map((i) => add({ ...box, x: 0.4 * cos(phase * i), y: -10 - 20 * i }));
    run(3600);
    expect(Math.max(...tower.map((id) => Math.abs(at(id).x)))).toBeLessThan(4);
    expect(Math.abs(at(tower[19]).y + 390)).toBeLessThan(0.0125 * 400);
  });

  it.each([3, 6, 12, 20, 30])("a pyramid of %d rows falls asleep", (rows) => {
    for (const gravity of [0.05, 0.25, 0.5]) {
      const { add, run, velocity } = arena({ scale, gravity });
      add(FLOOR);
      const box = { width: 20, height: 20, spin: 0, friction: 0.6 };
      const boxes = range(rows).flatMap((row) =>
        range(rows - row).map((i) => add({ ...box, x: 21 * (i + (row - rows) / 2), y: -10 - 20 * row })),
      );
      run(400);
      expect(Math.max(...boxes.map((id) => Math.hypot(velocity(id).x, velocity(id).y)))).toBe(0);
    }
  });

  it.each([
    [0, 1],
    [3, 20],
    [-1, 100],
  ])("a box of 1,000 times the mass, dropped %d off centre from %d up, sinks in by under 5%%", (x, drop) => {
    const { addAll, run, depth, at } = arena({ scale, gravity });
    const box = { width: 20, height: 20, spin: 0, friction: 0.6 };
    const [floor, light, heavy] = addAll([FLOOR, { ...box, y: -10 }, { ...box, x, y: -30 - drop, mass: 1000 }]);
    run(200, () => expect(Math.max(depth(light, heavy), depth(light, floor))).toBeLessThan(0.5));
    expect(at(heavy).y).toBeLessThan(-29);
  });

  describe.each([
    ["static boxes", {}, range(300).map((i) => slab(16 * i, 16, 16 * i + 16, 32))],
    ["cells", { map: [".".repeat(300), "#".repeat(300)] }, []],
    ["a chain", {}, [{ chain: range(301).map((i) => [16 * i, 16]), fixed: true }]],
  ])("over a floor of %s", (_, options, floor) => {
    it.each([0.3, 2, 37])("a box slides at %d with no hop and no turn", (vx) => {
      const { addAll, run, at, angle, velocity } = arena({ scale, gravity, ...options });
      const [box] = addAll([{ x: 9, y: 8, width: 16, height: 16, vx, spin: 0 }, ...floor]);
      run(100, () => {
        expect(Math.abs(at(box).y - 8)).toBeLessThan(0.08);
        expect(Math.abs(angle(box))).toBeLessThan(0.002);
      });
      expect(errorOf(velocity(box).x, vx)).toBeLessThan(0.002);
    });

    it.each([0.3, 2, 12])("a ball rolls at %d with no hop", (vx) => {
      const { addAll, run, at, velocity } = arena({ scale, gravity, ...options });
      const [ball] = addAll([{ x: 9, y: 8, radius: 8, vx, spin: vx / 8, friction: 0.6 }, ...floor]);
      run(100, () => expect(Math.abs(at(ball).y - 8)).toBeLessThan(0.08));
      expect(errorOf(velocity(ball).x, vx)).toBeLessThan(0.01);
    });
  });

  describe.each([0.015, 0.1, 0.3, 0.75])("a plank 120 × 4 that is driven at %d", (rate) => {
    it.each([
      ["a ball", { radius: 3 }],
      ["a bouncy ball", { radius: 1, restitution: 1 }],
      ["a box that spins", { width: 6, height: 6, spin: 0, friction: 0.3 }],
    ])("keeps %s ahead of it until it is flung clear", (_, shape) => {
      for (const reach of [15, 35, 55]) {
        const { addAll, run, at, angle } = arena({ scale });
        const start = { x: reach * cos(1), y: reach * sin(1) };
        const [plank, body] = addAll([
          { width: 120, height: 4, mass: 0, spin: rate },
          { ...shape, ...start },
        ]);
        for (let tick = 0; tick < 10 / rate && lengthOf(at(body)) < 60; tick++) {
          expect(at(body).y * cos(angle(plank)) - at(body).x * sin(angle(plank))).toBeGreaterThan(2);
          run(1);
        }
        expect(lengthOf(at(body))).toBeGreaterThanOrEqual(60);
      }
    });
  });

  it.each([
    [0.3, 1],
    [0.75, 8],
    [2, 0.5],
    [-1.3, 90],
  ])("a stick that whirls at %d and flies at %d does not pass a thin wall", (spin, vx) => {
    const { addAll, run, pointOf, velocity } = arena({ scale });
    const [stick] = addAll([{ width: 60, height: 2, vx, spin }, slab(60, -5000, 61, 5000)]);
    run(100, () => expect(Math.max(...[-30, 30].map((x) => pointOf(stick, { x, y: 0 }).x))).toBeLessThan(60.05));
    expect(velocity(stick).x).toBeLessThan(vx);
  });

  it.each([2, -0.5])("a conveyor at %d brings a box to its speed at μg", (surfaceSpeed) => {
    const { addAll, run, velocity } = arena({ scale, gravity });
    const [box] = addAll([
      { y: -5, width: 20, height: 10, spin: 0 },
      { ...FLOOR, surfaceSpeed, friction: 0.05 },
    ]);
    run(10);
    expect(errorOf(velocity(box).x, Math.sign(surfaceSpeed) * 0.05 * gravity * 10)).toBeLessThan(0.02);
    run(200);
    expect(velocity(box).x).toBeCloseTo(surfaceSpeed, 3);
  });

  it("a conveyor's underside runs the other way, and rolls a disc along at a third of its speed", () => {
    const { addAll, run, velocity } = arena({ scale, gravity: -gravity });
    const [disc] = addAll([
      { y: 30, radius: 10, spin: 0 },
      { ...FLOOR, surfaceSpeed: 3, friction: 0.5 },
    ]);
    run(60);
    expect(errorOf(velocity(disc).x, -1)).toBeLessThan(0.02);
  });

  it.each([
    ["a ball on a floor", [{ x: 7, y: -10, radius: 10 }, FLOOR], { x: 7, y: 0 }],
    ["a ball on the bounds", [{ x: 7, y: 90, radius: 10 }], { x: 7, y: 100 }],
    [
      "a box on a peg",
      [
        { y: -5, width: 40, height: 10 },
        { x: 12, y: 4, radius: 4, fixed: true },
      ],
      { x: 12, y: 0 },
    ],
    [
      "a corner on a floor",
      [{ x: 3, y: -5 * Math.SQRT2, width: 10, height: 10, angle: Math.PI / 4 }, FLOOR],
      { x: 3, y: 0 },
    ],
  ])("the contact of %s is where they touch", (_, bodies, expected) => {
    const { addAll, run, world } = arena({ scale, gravity, bounds: { x: -100, y: -100, width: 200, height: 200 } });
    addAll(bodies);
    run(5);
    const points = bodyContacts(world).map(({ point }) => ({ x: point.x / scale.length, y: point.y / scale.length }));
    expect(points).toEqual([near(expected.x, expected.y, 0)]);
  });

  it("a ball rests in a concave cup, with one contact", () => {
    const { addAll, run, at, world } = arena({ scale, gravity });
    // biome-ignore format: one outline
    const points = [[-40, -40], [0, 0], [40, -40], [40, 10], [-40, 10]];
    const [ball] = addAll([
      { x: 8, y: -50, radius: 10, spin: 0 },
      { points, fixed: true },
    ]);
    run(300);
    expect(between(at(ball), { x: 0, y: -10 * Math.SQRT2 })).toBeLessThan(0.5);
    expect(bodyContacts(world)).toHaveLength(1);
  });

  it.each([0.02, 0.2])("a drum made of a chain keeps what is in it, when driven at %d", (spin) => {
    const { add, addAll, run, at } = arena({ scale, gravity });
    const chain = range(8).map((i) => [90 * cos((i * Math.PI) / 4), 90 * sin((i * Math.PI) / 4)]);
    add({ chain, loop: true, fixed: true, spin });
    const load = addAll(heap(8));
    run(400, () => expect(Math.max(...load.map((id) => lengthOf(at(id))))).toBeLessThan(90));
  });
});

it("a heap ends with the same bits when 1,500 balls are added far away", () => {
  const [alone, inCompany] = [0, 1500].map((count) => {
    const { add, addAll, run, at, angle } = arena({ gravity });
    addAll(BIN);
    const ids = addAll(heap(24));
    for (const i of range(count))
      add({ x: 2000 + 11 * (i % 100) + sin(i), y: -6 - 11 * Math.floor(i / 100), radius: 5 });
    run(120);
    return ids.map((id) => [at(id), angle(id)]);
  });
  expect(inCompany).toEqual(alone);
});

it("damping divides each speed by 1 + itself in every tick", () => {
  const { add, run, velocity, spin } = arena();
  const [slowed, braked] = [{ damping: 1 }, { angularDamping: 1, y: 500 }].map((values) =>
    add({ radius: 5, vx: 8, vy: -4, spin: 0.4, ...values }),
  );
  run(3);
  expect([velocity(slowed), spin(slowed)]).toEqual([near(1, -0.5), expect.closeTo(0.4, 6)]);
  expect([velocity(braked), spin(braked)]).toEqual([near(8, -4), expect.closeTo(0.05, 6)]);
});

describe("applyImpulse", () => {
  it("gives no spin without a point, wherever the centre of mass is", () => {
    const { add, push, velocity, spin } = arena();
    const body = add({ ...SHAPES[4][1], mass: 4, vx: 1, spin: 0 });
    push(body, { x: 2, y: -8 });
    expect([velocity(body), spin(body)]).toEqual([near(1.5, -2), expect.closeTo(0, 12)]);
  });

  it("moves a locked body without turning it, and does nothing to an immovable one", () => {
    const { addAll, push, run, velocity, angle } = arena();
    const ids = addAll([
      { radius: 5, angle: 1 },
      { x: 100, radius: 5, mass: 0, spin: 0 },
    ]);
    for (const id of ids) push(id, { y: 2 }, { x: 4, y: 0 });
    run(5);
    expect(ids.map(velocity)).toEqual([near(0, 2), near(0, 0)]);
    expect(ids.map(angle)).toEqual([1, 0]);
  });

  it("refuses an impulse that is not a number", () => {
    const { add, push } = arena();
    expect(() => push(add({ radius: 5 }), { x: Number.NaN })).toThrow(/applyImpulse.*impulse/);
  });
});

it.each([{ mass: 0 }, { fixed: true }])(
  "an immovable body (%o) is driven about its position, whatever it hits",
  (kind) => {
    const { addAll, run, at, angle, spin, velocity } = arena();
    const [flipper, ball] = addAll([
      { ...SHAPES[4][1], ...kind, spin: 0.05 },
      { x: -15, y: 20, radius: 4, mass: 1000 },
    ]);
    run(40);
    expect([at(flipper), angle(flipper), spin(flipper)]).toEqual([near(0, 0), expect.closeTo(2, 9), 0.05]);
    expect(lengthOf(velocity(ball))).toBeGreaterThan(0.5);
  },
);

describe("sleep", () => {
  function settled() {
    const made = arena({ gravity });
    const [box] = made.addAll([{ y: -30, width: 20, height: 20, angle: 0.5, spin: 0.02, friction: 0.5 }, FLOOR]);
    made.run(300);
    return { ...made, box };
  }

  it("stops a box that has toppled, exactly", () => {
    const { box, velocity, spin, angle } = settled();
    expect([lengthOf(velocity(box)), Math.abs(spin(box))]).toEqual([0, 0]);
    expect(sin(2 * angle(box))).toBeCloseTo(0, 1);
  });

  it("does not stop a disc that spins on the spot", () => {
    const { addAll, run, spin } = arena({ gravity });
    const [disc] = addAll([{ y: -10, radius: 10, spin: 0.05 }, FLOOR]);
    run(200);
    expect(spin(disc)).toBeCloseTo(0.05, 4);
  });

  it.each([
    ["an impulse", ({ push, box }) => push(box, { y: -4 })],
    ["a write to its spin", ({ world, box }) => (columns(world, AngularVelocity).angle[box] = 0.4)],
    ["a write to its angle", ({ world, box }) => (columns(world, Rotation).angle[box] += 0.5)],
    ["a floor that starts to convey", ({ world }) => (columns(world, Body).surfaceSpeed[2] = 2)],
    [
      "a driven paddle",
      ({ add, at, box }) => add({ x: at(box).x, y: -50, width: 80, height: 4, fixed: true, spin: 0.1 }),
    ],
  ])("ends with %s", (_, disturb) => {
    const made = settled();
    const rest = made.at(made.box);
    disturb(made);
    let furthest = 0;
    made.run(30, () => (furthest = Math.max(furthest, between(made.at(made.box), rest))));
    expect(furthest).toBeGreaterThan(0.5);
  });
});

it.each([1, 25, 70, 400])("a restore or a rewind at tick %d of a tumbling heap changes no bit", (tick) => {
  const space = arena({ gravity });
  space.addAll([...BIN, ...heap(24)]);
  space.run(tick);
  const { played, again } = futuresOf(space, 40);
  expect(again).toEqual([played, played]);
});

it.each([
  ["Body", "damping", -1],
  ["Body", "angularDamping", Number.NaN],
  ["Body", "surfaceSpeed", Infinity],
  ["AngularVelocity", "angle", Number.NaN],
  ["Rotation", "angle", Infinity],
])("a %s.%s of %d is an error that names the entity, before anything moves", (name, field, value) => {
  const { addAll, run, at, world } = arena();
  const [good, bad] = addAll([
    { radius: 5, vx: 1 },
    { x: 100, width: 5, height: 5, spin: 0.1 },
  ]);
  const component = world.game.components.find((each) => each.name === name);
  columns(world, component)[field][bad] = value;
  expect(() => run(1)).toThrow(`${name}.${field} of entity ${bad}`);
  expect(at(good).x).toBe(0);
});

it.each([
  ["movement", carom.movement],
  ["physics", carom.physics],
])("%s turns what has an AngularVelocity and no Body", (_, system) => {
  const components = [Position, Velocity, carom.Collider, Body, Rotation, AngularVelocity];
  const world = carom.createWorld(carom.defineGame({ name: "tops", components, systems: [system()] }));
  const top = carom.spawn(
    world,
    Position,
    Velocity({ x: 1 }),
    Rotation({ angle: 1 }),
    AngularVelocity({ angle: -0.25 }),
  );
  for (const _ of range(3)) carom.step(world);
  expect([carom.read(world, top, Position).x, carom.read(world, top, Rotation).angle]).toEqual([3, 0.25]);
});
