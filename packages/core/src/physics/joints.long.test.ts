import * as carom from "carom";
import { describe, expect, it } from "vitest";
import { arena, between, futuresOf, range, SCALES, slab } from "../fixtures/physics-world.ts";

const { Joint, JointBroke, NONE, columns, cos, sin } = carom;

const gravity = 0.5;
const ORIGIN = { x: 0, y: 0 };
const FLOOR = slab(-5000, 0, 5000, 20);
const BALL = { radius: 5, spin: 0 };
/** Level, with its left end at the origin. Its weight has a torque of 25 about that. */
const ARM = { x: 50, width: 100, height: 4, spin: 0 };
const errorOf = (found, expected) => Math.abs(found / expected - 1);
/** How far gravity stretches a spring of this period. */
const sagOf = (period) => (gravity * period * period) / (4 * Math.PI * Math.PI);
const jointsIn = (world) => [...carom.select(world, Joint)];

/** One of each kind, which holds up a body at the origin. */
const HANGERS = [
  { kind: "revolute" },
  { kind: "distance", to: { x: 0, y: -30 } },
  { kind: "spring", to: { x: 0, y: -30 }, fields: { length: 30, period: 10, dampingRatio: 1 } },
  { kind: "prismatic", fields: { axisX: 1, axisY: 0 } },
  { kind: "wheel", fields: { axisX: 1, axisY: 0 } },
  { kind: "weld" },
];

/** The mean time between a value's falls through 0. */
function periodOf(values) {
  const falls = values.flatMap((value, i) =>
    value > 0 && values[i + 1] <= 0 ? [i + value / (value - values[i + 1])] : [],
  );
  return (falls.at(-1) - falls[0]) / (falls.length - 1);
}

function record({ run }, ticks, measure) {
  const values = [];
  run(ticks, () => values.push(measure()));
  return values;
}

describe.each(SCALES)("with lengths × $length and masses × $mass", (scale) => {
  /** One body, joined to the world. */
  function hung(body, joint, options) {
    const made = arena({ scale, gravity, ...options });
    const a = made.add(body);
    return { ...made, a, joint: made.join({ a, ...joint }) };
  }

  describe.each([
    ["a hinge", { kind: "revolute", at: ORIGIN }],
    ["a rod", { kind: "distance", to: ORIGIN }],
  ])("a pendulum on %s", (_, joint) => {
    it.each([
      [100, 0.2],
      [100, 0.8],
      [40, 0.4],
    ])("of length %d, let go at %d, keeps its period and its swing ten times", (length, swing) => {
      const made = hung({ x: length * sin(swing), y: length * cos(swing), radius: 1, spin: 0 }, joint);
      const square = swing * swing;
      const period = 2 * Math.PI * Math.sqrt(length / gravity) * (1 + square / 16 + (11 * square * square) / 3072);
      const xs = record(made, Math.ceil(10.3 * period), () => made.at(made.a).x);
      expect(errorOf(periodOf(xs), period)).toBeLessThan(0.01);
      const last = Math.max(...xs.slice(-Math.floor(period)));
      expect(last).toBeGreaterThan(length * sin(0.9 * swing));
      expect(last).toBeLessThan(length * sin(1.001 * swing));
    });
  });

  it.each([
    ["let go level", { x: 1, y: 0 }, 0],
    ["let go at a slant", { x: 0.6, y: 0.8 }, 0],
    ["struck as it hangs", { x: 0, y: 1 }, 10],
  ])("a chain of 20 links with a ball of 100 links' mass, %s, stretches by under 3%%", (_, way, vx) => {
    const { add, join, run, pointOf } = arena({ scale, gravity });
    const along = (distance) => ({ x: way.x * distance, y: way.y * distance });
    const link = { width: 10, height: 2, angle: carom.atan2(way.y, way.x), spin: 0 };
    const links = range(20).map((i) => add({ ...link, ...along(10 * i + 5) }));
    links.push(add({ ...BALL, ...along(205), angle: link.angle, vx, mass: 100 }));
    for (const [i, a] of links.entries()) join({ kind: "revolute", a, b: links[i - 1], at: along(10 * i) });
    const gapAt = (i) =>
      between(pointOf(links[i], { x: -5, y: 0 }), i ? pointOf(links[i - 1], { x: 5, y: 0 }) : ORIGIN);
    run(400, () => expect(range(21).reduce((sum, i) => sum + gapAt(i), 0)).toBeLessThan(0.03 * 200));
  });

  describe("a revolute joint", () => {
    const hinge = (fields) => ({ kind: "revolute", at: ORIGIN, fields });

    it.each([1, 30])("lifts an arm of mass %d with a little more torque than its weight's", (mass) => {
      const { a, run, spin } = hung({ ...ARM, mass }, hinge({ motorSpeed: -0.01, maxTorque: 1.05 * 25 * mass }));
      run(80);
      expect(errorOf(spin(a), -0.01)).toBeLessThan(0.02);
    });

    it.each([1, 30])("lets an arm of mass %d sink with a little less", (mass) => {
      const { a, run, angle } = hung({ ...ARM, mass }, hinge({ motorSpeed: -0.01, maxTorque: 0.95 * 25 * mass }));
      run(20);
      expect(angle(a)).toBeGreaterThan(0.05);
    });

    it("speeds a wheel up at its torque over the inertia, and turns what it is mounted on the other way", () => {
      const { addAll, join, run, spin } = arena({ scale });
      const [a, b] = addAll([
        { radius: 10, spin: 0 },
        { radius: 10, spin: 0, mass: 4 },
      ]);
      join({ ...hinge({ motorSpeed: 0.5, maxTorque: 0.25 }), a, b });
      run(20);
      expect(errorOf(spin(a), (20 * 0.25) / 50)).toBeLessThan(0.01);
      run(100);
      expect([spin(a), spin(b)]).toEqual([expect.closeTo(0.4, 3), expect.closeTo(-0.1, 3)]);
    });

    it.each([
      [gravity, 0.5],
      [-gravity, -0.3],
    ])("under gravity %d stops an arm at its limit of %d, counted from when it was made", (gravity, limit) => {
      const arm = { ...ARM, x: 50 * cos(0.2), y: 50 * sin(0.2), angle: 0.2 };
      const { a, run, angle } = hung(arm, hinge({ lower: -0.3, upper: 0.5 }), { gravity });
      run(150, () => expect(Math.abs(angle(a) - 0.2)).toBeLessThan(Math.abs(limit) + 0.02));
      expect(angle(a)).toBeCloseTo(0.2 + limit, 2);
    });

    it("is carried round by a driven body, and its limit with it", () => {
      const { addAll, join, run, angle } = arena({ scale });
      const [a, b] = addAll([
        { ...BALL, angularDamping: 0.1 },
        { radius: 20, mass: 0, spin: 0.02 },
      ]);
      join({ ...hinge({ lower: -0.5, upper: 1 }), a, b });
      run(100);
      expect(angle(a)).toBeCloseTo(2 - 0.5, 1);
    });
  });

  describe.each([
    ["revolute", {}],
    ["wheel", { axisX: 0, axisY: 1, period: 12, dampingRatio: 0.7 }],
  ])("a cart on %s joints", (kind, suspension) => {
    /** Its mass is 4, and its wheels' radius 10. */
    function speedWith(motor, pull = 0) {
      const { add, join, run, velocity } = arena({ scale, gravity: { x: pull, y: gravity } });
      const [, b] = [add(FLOOR), add({ y: -20, width: 80, height: 6, mass: 2, spin: 0 })];
      for (const x of [-30, 30]) {
        join({ kind, a: add({ x, y: -10, radius: 10, spin: 0, friction: 1 }), b, fields: { ...suspension, ...motor } });
      }
      run(200);
      return velocity(b).x;
    }

    it.each([0.05, -0.3])("goes at its wheels' speed of %d", (motorSpeed) => {
      expect(errorOf(speedWith({ motorSpeed, maxTorque: 4 }), 10 * motorSpeed)).toBeLessThan(0.02);
    });

    it("climbs what its torque allows and no more", () => {
      const needed = (4 * 0.1 * 10) / 2;
      expect(errorOf(speedWith({ motorSpeed: 0.05, maxTorque: 1.1 * needed }, -0.1), 0.5)).toBeLessThan(0.02);
      expect(speedWith({ motorSpeed: 0.05, maxTorque: 0.9 * needed }, -0.1)).toBeLessThan(-1);
    });
  });

  describe("a distance joint", () => {
    it.each([-50, 50])("is a rod of its present length when bare, with a body at y = %d", (y) => {
      const { a, run, at } = hung({ ...BALL, y, vx: 3 }, { kind: "distance", to: ORIGIN });
      run(200, () => expect(errorOf(between(at(a), ORIGIN), 50)).toBeLessThan(0.01));
    });

    it("as a rope lets a body fall freely until it is taut", () => {
      const { a, run, at } = hung({ ...BALL, y: 10 }, { kind: "distance", to: ORIGIN, fields: { min: 0, max: 80 } });
      run(10);
      expect(at(a).y).toBeCloseTo(10 + (gravity * 100) / 2, 0);
      run(100, () => expect(at(a).y).toBeLessThan(80.8));
      expect(at(a).y).toBeCloseTo(80, 0);
    });

    it("keeps a body at its least distance", () => {
      const { a, run, at } = hung({ ...BALL, y: -60 }, { kind: "distance", to: ORIGIN, fields: { min: 30, max: 80 } });
      run(40);
      expect(at(a).y).toBeCloseTo(-30, 0);
    });
  });

  describe("a spring", () => {
    const spring = (fields) => ({ kind: "spring", to: ORIGIN, fields: { length: 50, period: 60, ...fields } });

    it.each([0.01, 1, 500])("has its period with a mass of %d", (mass) => {
      const made = hung({ ...BALL, x: 70, mass }, spring({ dampingRatio: 0 }), { gravity: 0 });
      expect(errorOf(periodOf(record(made, 200, () => made.at(made.a).x - 50)), 60)).toBeLessThan(0.02);
    });

    it("sags by g / ω², with no overshoot at a damping ratio of 1", () => {
      const { a, run, at } = hung({ ...BALL, y: 50 }, spring({ dampingRatio: 1 }));
      run(200, () => expect(at(a).y - 50).toBeLessThan(1.02 * sagOf(60)));
      expect(errorOf(at(a).y - 50, sagOf(60))).toBeLessThan(0.02);
    });

    it("pulls with no more than its greatest force", () => {
      const { a, run, velocity } = hung({ ...BALL, x: 500, mass: 2 }, spring({ maxForce: 0.1 }), { gravity: 0 });
      run(20);
      expect(errorOf(velocity(a).x, (-20 * 0.1) / 2)).toBeLessThan(0.01);
    });

    it("drags a body after a point of the world that moves", () => {
      const { a, joint, run, at, world } = hung(BALL, spring({ length: 0, period: 12, dampingRatio: 1 }), {
        gravity: 0,
      });
      run(50, () => (columns(world, Joint).bx[joint] += 2 * scale.length));
      run(60);
      expect(between(at(a), { x: 100, y: 0 })).toBeLessThan(0.25);
    });
  });

  describe("a prismatic joint", () => {
    const rail = (fields) => ({ kind: "prismatic", fields: { axisX: 0, axisY: 1, ...fields } });

    it("lets a body slide along its axis, and neither leave it nor turn", () => {
      const { a, run, at, velocity, angle } = hung(ARM, { ...rail({ axisX: 0.8, axisY: 0.6 }), at: ORIGIN });
      run(20);
      expect(errorOf(between(velocity(a), ORIGIN), 0.6 * gravity * 20)).toBeLessThan(0.01);
      expect(Math.abs(0.6 * (at(a).x - 50) - 0.8 * at(a).y)).toBeLessThan(0.5);
      expect(Math.abs(angle(a))).toBeLessThan(0.01);
    });

    it("has its axis in b's frame", () => {
      const { addAll, join, run, at } = arena({ scale, gravity: { x: 0.5, y: 0.5 } });
      const [a, b] = addAll([BALL, { x: -50, radius: 5, angle: Math.PI / 2, fixed: true }]);
      join({ ...rail({ axisX: 1, axisY: 0, lower: 0, upper: 20 }), a, b });
      run(60);
      expect(between(at(a), { x: 0, y: 20 })).toBeLessThan(0.25);
    });

    it("lifts what its force allows and no more", () => {
      const [strong, weak] = [1.1, 0.9].map((maxForce) => {
        const { a, run, velocity } = hung({ ...BALL, mass: 2 }, rail({ motorSpeed: -1, maxForce }));
        run(40);
        return velocity(a).y;
      });
      expect(errorOf(strong, -1)).toBeLessThan(0.01);
      expect(errorOf(weak, (40 * 0.1) / 2)).toBeLessThan(0.01);
    });
  });

  describe.each(["prismatic", "wheel"])("a %s joint's travel", (kind) => {
    it.each([
      [gravity, 25],
      [-gravity, -10],
    ])("under gravity %d ends at its limit of %d", (gravity, limit) => {
      const fields = { axisX: 0, axisY: 1, lower: -10, upper: 25, ...(kind === "wheel" && { period: 200 }) };
      const { a, run, at } = hung(BALL, { kind, fields }, { gravity });
      run(100, () => expect(Math.abs(at(a).y)).toBeLessThan(Math.abs(limit) + 0.5));
      expect(at(a).y).toBeCloseTo(limit, 0);
    });
  });

  it("a wheel joint sags on its spring, and leaves the wheel free to spin", () => {
    const fields = { axisX: 0, axisY: 1, period: 30, dampingRatio: 1 };
    const { a, run, at, spin } = hung({ ...BALL, vx: 1, spin: 0.2 }, { kind: "wheel", fields });
    run(150);
    expect(between(at(a), { x: 0, y: sagOf(30) })).toBeLessThan(0.02 * sagOf(30));
    expect(spin(a)).toBeCloseTo(0.2, 4);
  });

  describe("a weld", () => {
    it("holds an arm out level", () => {
      const { a, run, at } = hung(ARM, { kind: "weld", at: ORIGIN });
      run(200, () => expect(between(at(a), { x: 50, y: 0 })).toBeLessThan(1));
    });

    it("makes two bodies move as one", () => {
      const { addAll, join, push, run, velocity, spin } = arena({ scale });
      const [a, b] = addAll([
        { ...BALL, x: -10 },
        { ...BALL, x: 10 },
      ]);
      join({ kind: "weld", a, b, at: ORIGIN });
      push(b, { y: 1 });
      run(30);
      expect(velocity(a).y + velocity(b).y).toBeCloseTo(1, 4);
      for (const id of [a, b]) expect(errorOf(spin(id), 10 / (2 * (12.5 + 100)))).toBeLessThan(0.02);
    });

    it("with a period bends, and comes back", () => {
      const made = hung(
        { ...BALL, spin: 0.1 },
        { kind: "weld", fields: { period: 40, dampingRatio: 1 } },
        { gravity: 0 },
      );
      const angles = record(made, 200, () => made.angle(made.a));
      // Critically damped, it peaks at v / ωe.
      expect(errorOf(Math.max(...angles), (0.1 * 40) / (2 * Math.PI * Math.E))).toBeLessThan(0.1);
      expect(angles.at(-1)).toBeCloseTo(0, 3);
    });
  });

  describe.each(HANGERS)("a $kind joint that bears a weight of 1", (hanger) => {
    function hangWith(breakForce) {
      const made = hung({ ...BALL, mass: 2 }, { ...hanger, breakForce });
      const events = record(made, 60, () => carom.emitted(made.world, JointBroke)).flat();
      return { ...made, events };
    }

    it("holds if it breaks at 1.5", () => {
      const { a, at, events } = hangWith(1.5);
      expect(events).toEqual([]);
      expect(at(a).y).toBeLessThan(2);
    });

    it("goes, and says so once, if it breaks at 0.8", () => {
      const { a, joint, at, events, world } = hangWith(0.8);
      expect(events).toEqual([{ joint, a, b: NONE, force: expect.any(Number) }]);
      expect(events[0].force / (scale.length * scale.mass)).toBeGreaterThanOrEqual(0.8);
      expect(events[0].force / (scale.length * scale.mass)).toBeLessThan(1.5);
      expect(jointsIn(world)).toEqual([]);
      expect(at(a).y).toBeGreaterThan(100);
    });
  });
});

it("jointAt gives each anchor in its body's own frame, or in the world", () => {
  const { addAll, join, world } = arena();
  const [a, b] = addAll([
    { ...BALL, x: 10, y: 20, angle: Math.PI / 2 },
    { ...BALL, x: 50 },
  ]);
  const read = (values) => carom.read(world, join({ kind: "distance", a, at: { x: 10, y: 23 }, ...values }), Joint);
  const onA = { a, ax: expect.closeTo(3), ay: expect.closeTo(0) };
  expect(read({ b, to: { x: 50, y: -7 } })).toMatchObject({
    ...onA,
    b,
    bx: expect.closeTo(0),
    by: -7,
    length: expect.closeTo(50),
  });
  expect(read({})).toMatchObject({ ...onA, b: NONE, bx: 10, by: 23 });
});

it.each([
  [false, 60],
  [true, 20],
])("with collide %s, a body that slides at the one it is joined to ends at %d", (collide, x) => {
  const { addAll, join, run, at } = arena();
  const [a, b] = addAll([
    { ...BALL, vx: 2 },
    { x: 30, radius: 5, fixed: true },
  ]);
  join({ kind: "prismatic", a, b, collide, fields: { axisX: 1, axisY: 0 } });
  run(30);
  expect(at(a).x).toBeCloseTo(x, 0);
});

describe.each(HANGERS)("a $kind joint", (hanger) => {
  function asleep() {
    const made = arena({ gravity });
    const [a, b] = made.addAll([
      { ...BALL, damping: 0.05 },
      { ...BALL, y: -30, mass: 100 },
    ]);
    const joint = made.join({ ...hanger, a, b });
    const mount = made.join({ kind: "weld", a: b });
    made.run(300);
    return { ...made, a, b, joint, mount };
  }

  it("lets its bodies sleep", () => {
    const { a, b, velocity, spin } = asleep();
    expect([a, b].map((id) => between(velocity(id), ORIGIN) + Math.abs(spin(id)))).toEqual([0, 0]);
  });

  it.each(["a", "b"])("goes when %s goes, without breaking, and does not take hold of a new body", (side) => {
    const made = asleep();
    carom.despawn(made.world, made[side]);
    const events = record(made, 3, () => carom.emitted(made.world, JointBroke)).flat();
    const fresh = made.add({ ...BALL, x: 500 });
    made.run(10);
    expect([events, jointsIn(made.world)]).toEqual([[], side === "a" ? [made.mount] : []]);
    expect(made.velocity(fresh)).toEqual({ x: 0, y: expect.closeTo(10 * gravity) });
  });

  it.each(["joint", "mount", "b"])("lets a sleeper fall when the %s is despawned", (name) => {
    const made = asleep();
    carom.despawn(made.world, made[name]);
    made.run(20);
    expect(made.at(made.a).y).toBeGreaterThan(50);
  });
});

it.each([
  ["a motor is started", ({ world, joint }) => (columns(world, carom.RevoluteJoint).motorSpeed[joint] = 0.05)],
  ["the anchor is moved", ({ world, joint }) => (columns(world, Joint).bx[joint] = 20)],
  ["the other body is struck", ({ push, upper }) => push(upper, { x: 10 })],
  [
    "another joint is made",
    ({ join, upper }) => join({ kind: "distance", a: upper, to: { x: 60, y: 20 }, fields: { min: 0, max: 40 } }),
  ],
])("a sleeping chain wakes when %s", (_, disturb) => {
  const { addAll, join, run, at, ...made } = arena({ gravity });
  const [upper, lower] = addAll([20, 40].map((y) => ({ ...BALL, y })));
  const joint = join({ kind: "revolute", a: upper, at: ORIGIN, fields: { maxTorque: 20 } });
  join({ kind: "revolute", a: lower, b: upper, at: { x: 0, y: 30 } });
  run(100);
  disturb({ ...made, join, joint, upper });
  expect(Math.max(...record({ run }, 30, () => Math.abs(at(lower).x)))).toBeGreaterThan(2);
});

it.each([1, 12, 50, 300])(
  "a restore or a rewind at tick %d changes no bit, with every kind of joint and a break",
  (tick) => {
    const space = arena({ gravity, bounds: { x: -200, y: -200, width: 400, height: 300 } });
    const { add, join, run, world } = space;
    const links = HANGERS.map((_, i) => add({ x: 20 * i, width: 16, height: 6, spin: 0, friction: 0.4 }));
    for (const [i, hanger] of HANGERS.entries()) join({ ...hanger, a: links[i], b: links[i - 1] });
    join({ kind: "distance", a: add({ ...BALL, x: -100, y: -60 }), breakForce: 0.4, fields: { min: 0, max: 100 } });
    run(tick);
    const { played, again } = futuresOf(space, 40);
    expect(again).toEqual([played, played]);
    expect(jointsIn(world)).toHaveLength(HANGERS.length);
  },
);

it.each([
  ["revolute", "Joint", "ax", Number.NaN],
  ["revolute", "Joint", "breakForce", -1],
  ["revolute", "RevoluteJoint", "maxTorque", -1],
  ["revolute", "RevoluteJoint", "motorSpeed", Number.NaN],
  ["distance", "DistanceJoint", "max", Number.NaN],
  ["spring", "SpringJoint", "period", -1],
  ["prismatic", "PrismaticJoint", "axisX", Number.NaN],
  ["wheel", "WheelJoint", "dampingRatio", -1],
  ["weld", "WeldJoint", "period", Number.NaN],
])(
  "in a %s joint, a %s.%s of %d is an error that names the entity, before anything moves",
  (kind, name, field, value) => {
    const { addAll, join, run, at, world } = arena();
    const [free, a] = addAll([{ ...BALL, y: 100, vx: 1 }, BALL]);
    const joint = join({ kind, a });
    const component = world.game.components.find((each) => each.name === name);
    columns(world, component)[field][joint] = value;
    expect(() => run(1)).toThrow(`${name}.${field} of entity ${joint}`);
    expect(at(free).x).toBe(0);
  },
);

it.each([
  ["revolute", { lower: 1, upper: -1 }, /RevoluteJoint\.(lower|upper) of entity 2/],
  ["distance", { min: 9, max: 3 }, /DistanceJoint\.(min|max) of entity 2/],
  ["prismatic", { axisX: 0, axisY: 0 }, /PrismaticJoint\.axis\w* .*entity 2/],
])("a %s joint with %o is an error that names the entity and a field", (kind, fields, message) => {
  const { add, join, run } = arena();
  expect(() => [join({ kind, a: add(BALL), fields }), run(1)]).toThrow(message);
});

it("a kind of joint with no Joint is an error that names the entity", () => {
  const { world, run } = arena();
  carom.spawn(world, carom.WeldJoint);
  expect(() => run(1)).toThrow("physics: expected entity 1 to have a Joint beside its WeldJoint");
});
