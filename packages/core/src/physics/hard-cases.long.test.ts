// Blows to joints, spinning walls and one-way things: each is a kind of scene that generated ones showed to be hard.
import * as carom from "carom";
import { describe, expect, it } from "vitest";
import { arena, between, range, SCALES, slab } from "../fixtures/physics-world.ts";

const { cos, sin } = carom;
const gravity = 0.5;

describe.each(SCALES)("with lengths × $length and masses × $mass", (scale) => {
  describe("a joint", () => {
    it("holds a small body that is welded far from its centre", () => {
      const { add, join, run, at } = arena({ scale, gravity });
      const ball = add({ x: 30, radius: 1, spin: 0 });
      join({ kind: "weld", a: ball, at: { x: 0, y: 0 } });
      run(60, () => expect(between(at(ball), { x: 30, y: 0 })).toBeLessThan(0.1));
    });

    it("holds a heavy body that lands on the light one that it is welded to", () => {
      const { addAll, join, run, at } = arena({ scale, gravity: 1, bounds: { width: 160, height: 160 } });
      const [heavy, light] = addAll([
        { x: 40, y: 64, radius: 10, mass: 10 },
        { x: 46, y: 96, radius: 1, mass: 0.1, spin: 0 },
      ]);
      join({ kind: "weld", a: light, b: heavy, at: { x: 43, y: 80 } });
      run(40, () => expect(Math.abs(between(at(heavy), at(light)) - 32.56)).toBeLessThan(1));
    });

    it("swings a body round that is thrown at 30 a tick", () => {
      const { add, join, run, at } = arena({ scale });
      const ball = add({ x: 5, y: -10, radius: 1, vy: 30, spin: 0 });
      join({ kind: "revolute", a: ball, at: { x: 0, y: 0 } });
      run(20, () => expect(Math.abs(between(at(ball), { x: 0, y: 0 }) - 11.18)).toBeLessThan(1));
    });

    it("keeps a rod's length when its end swings fast into the floor", () => {
      const { addAll, join, run, at } = arena({ scale, gravity });
      const [ball] = addAll([{ x: -10, y: 20, radius: 5, vx: -30 }, slab(5, 21, 100, 40)]);
      join({ kind: "distance", a: ball, to: { x: 0, y: 0 } });
      run(20, () => expect(Math.abs(between(at(ball), { x: 0, y: 0 }) - 22.36)).toBeLessThan(1));
    });

    it("does not ring more and more, on a body that has three links", () => {
      const { addAll, join, run, velocity } = arena({ scale, gravity });
      const [box, ball] = addAll([
        { x: 10, y: 130, width: 10, height: 10, spin: 0 },
        { x: 90, y: 151, radius: 10, vy: -21 },
      ]);
      join({ kind: "revolute", a: box, at: { x: 30, y: 110 }, fields: { lower: -0.01, upper: 0.01 } });
      join({ kind: "revolute", a: ball, b: box, at: { x: 50, y: 140 } });
      run(40, () => expect(between(velocity(ball), { x: 0, y: 0 })).toBeLessThan(21));
    });
  });

  it.each([0.25, 0.3])("a drum that is driven at %d keeps what is wedged in it", (spin) => {
    const shapes = [{ width: 16, height: 10 }, { radius: 7 }, { width: 10, height: 0, radius: 4 }];
    for (const shift of [0, 0.1, 0.2]) {
      const { add, addAll, run, at } = arena({ scale, gravity, capacity: 16 });
      const chain = range(8).map((i) => [90 * cos((i * Math.PI) / 4), 90 * sin((i * Math.PI) / 4)]);
      add({ chain, loop: true, fixed: true, spin });
      const place = (i) => ({ x: 24 * (i % 4) - 36 + shift, y: -15 - 24 * (i >> 2), angle: i });
      const load = addAll(range(8).map((i) => ({ ...shapes[i % 3], ...place(i), spin: 0, friction: 0.5 })));
      run(200, () => expect(Math.max(...load.map((id) => between(at(id), { x: 0, y: 0 })))).toBeLessThan(90));
    }
  });

  it.each([
    ["a point", {}],
    ["a line", { width: 0, height: 0.2 }],
  ])("a spinning paddle sweeps %s along", (_, shape) => {
    const { addAll, run, at, angle } = arena({ scale });
    const [paddle, thing] = addAll([
      { chain: [-200, 0, 200].map((x) => [x, 0]), fixed: true, spin: 0.3 },
      { ...shape, x: 3, y: 1 },
    ]);
    run(8, () => expect(at(thing).y * cos(angle(paddle)) - at(thing).x * sin(angle(paddle))).toBeGreaterThan(0));
  });

  it.each([0.01, 0.03, 0.1, 0.3])("a bouncy plank that slaps down from %d radians comes to rest", (tilt) => {
    const { addAll, run, velocity, spin } = arena({ scale, gravity });
    const box = { width: 40, height: 3, restitution: 0.5, friction: 0.3, spin: 0 };
    const [plank] = addAll([{ ...box, y: -2 - 20 * tilt, angle: tilt }, slab(-500, 0, 500, 20)]);
    run(300);
    expect([velocity(plank), spin(plank)]).toEqual([{ x: 0, y: 0 }, 0]);
  });

  it("the joins of a one-way chain catch nothing that falls along it", () => {
    const { addAll, run, at } = arena({ scale, gravity });
    const [box] = addAll([
      { x: 3, y: 10, width: 20, height: 10 },
      { chain: [0, 40, 80].map((y) => [0, y]), fixed: true, oneWay: true },
    ]);
    run(30);
    expect(at(box).y).toBeCloseTo(10 + (gravity * 30 * 30) / 2, 6);
  });

  it("a one-way platform that can move is stopped by the floor and the bounds", () => {
    const { addAll, run, at } = arena({ scale, gravity, bounds: { width: 100, height: 200 } });
    const [plank] = addAll([{ x: 50, y: 50, width: 20, height: 4, vx: 3, oneWay: true }, slab(0, 100, 100, 110)]);
    run(60);
    expect(between(at(plank), { x: 90, y: 98 })).toBeLessThan(0.05);
  });
});

it("the bounds stop a thin character that comes from far off at any speed", () => {
  for (const i of range(200)) {
    const { add, run, at } = arena({ bounds: { width: 160, height: 160 }, capacity: 4 });
    const runner = add({ x: 60 + 0.4937 * i, y: 0.2, width: 0, height: 0.2, vx: -300_000, character: {} });
    run(1);
    expect(at(runner).x).toBeCloseTo(0, 3);
  }
});

it.each([0, 0.05])("a pin %d thick does not slip between the convex parts of a concave body", (width) => {
  const points = [-20, -10, -15, -10, -10, 5, 10, 5, 15, -10, 20, -10, 20, 10, -20, 10];
  const cup = range(8).map((i) => points.slice(2 * i, 2 * i + 2));
  // Every seam runs from one corner to another.
  for (const [from, to] of cup.flatMap((one) => cup.filter((other) => other !== one).map((other) => [one, other]))) {
    const { addAll, run, depth } = arena({ capacity: 4 });
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const [body, pin] = addAll([
      { points: cup, x: 0, y: 0, vx: -x / 8, vy: -y / 8, friction: 1 },
      { x: from[0], y: from[1], width, height: width, fixed: true },
    ]);
    run(4, () => expect(depth(body, pin)).toBeLessThan(0.2));
  }
});
