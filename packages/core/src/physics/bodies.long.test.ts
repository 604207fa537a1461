import { bodyContacts, NONE } from "carom";
import { describe, expect, it } from "vitest";
import { arena, range, SCALES } from "../fixtures/physics-world.ts";

const near = (x, y, digits = 6) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const ORDERS = [0, 1, 2, 5];
const SHAPES = {
  ball: { radius: 10 },
  box: { width: 20, height: 20 },
  capsule: { width: 8, height: 0, radius: 10 },
  hexagon: {
    points: [
      [-12, 0],
      [-6, -10],
      [6, -10],
      [12, 0],
      [6, 10],
      [-6, 10],
    ],
  },
};
const shapes = Object.entries(SHAPES);

describe.each(SCALES)("with lengths × $length and masses × $mass", (scale) => {
  describe("at speed", () => {
    it.each([200, 60, 1e5])("a shot at %d that is stopped does not disturb what lies beyond", (vx) => {
      for (const order of ORDERS) {
        const { addAll, run, at, velocity } = arena({ scale });
        const bodies = [
          { radius: 2, vx },
          { x: 50, radius: 10, mass: 0 },
          { x: 150, y: 4, radius: 10 },
        ];
        const [shot, , bystander] = addAll(bodies, order);
        run(3);
        expect([at(shot), at(bystander), velocity(bystander)]).toEqual([near(38, 0), near(150, 4), { x: 0, y: 0 }]);
      }
    });

    it.each([0, 0.5, 1])("no shot with restitution %d passes a chain of touching circles", (restitution) => {
      for (const speed of [40, 97, 400, 1e4]) {
        for (const y of range(21)) {
          const { add, run, at } = arena({ scale, bounds: { x: -500, y: -200, width: 1000, height: 400 } });
          for (const i of range(21)) add({ x: 100, y: 20 * i - 200, radius: 10, mass: 0, fixed: y % 2 === 1 });
          const shot = add({ x: 70, y, vx: speed, vy: speed / 50, radius: 1, restitution });
          run(5, () => expect(at(shot).x).toBeLessThan(100));
        }
      }
    });

    it.each([20, 1000])("a ball of mass %d among light ones keeps all in bounds, and their energy", (mass) => {
      const { addAll, run, at, velocity } = arena({ scale, bounds: { width: 400, height: 200 } });
      const light = range(11).map((i) => ({ x: 60 + 30 * i, y: 30 + 13 * i, radius: 8, restitution: 1 }));
      const bodies = [{ x: 20, y: 100, vx: 60, vy: 17, mass, radius: 8, restitution: 1 }, ...light];
      const balls = addAll(bodies);
      let out = 0;
      run(mass === 20 ? 1500 : 200, () => {
        for (const { x, y } of balls.map(at)) out = Math.max(out, Math.abs(x - 200) - 192, Math.abs(y - 100) - 92);
      });
      expect(out).toBeLessThan(1e-6);
      const energy = balls.reduce(
        (sum, ball, i) => sum + (bodies[i].mass ?? 1) * Math.hypot(...Object.values(velocity(ball))) ** 2,
        0,
      );
      expect(energy / (mass * (60 ** 2 + 17 ** 2))).toBeCloseTo(1, 6);
    });

    it.each(shapes)("a %s is stopped by a wall of no thickness, and by a cell", (_, shape) => {
      for (const vx of [30, 1000, 1e7]) {
        const { add, run, at } = arena({ scale, map: range(8).map(() => "..........#.") });
        add({ x: 100, y: -100, width: 0, height: 60, fixed: true });
        const [upper, lower] = [-100, 60].map((y) => add({ ...shape, x: 20, y, vx }));
        run(10);
        expect(at(upper).x).toBeLessThan(90.001);
        expect(at(lower).x - at(upper).x).toBeCloseTo(60, 5);
      }
    });

    it("a dense crowd that crosses many bodies in a tick keeps its energy", () => {
      const { addAll, run, velocity } = arena({ scale, bounds: { width: 320, height: 320 } });
      const place = (i) => ({ x: 8 + 16 * (i % 20), y: 8 + 16 * Math.floor(i / 20) });
      const balls = addAll(
        range(400).map((i) => ({
          ...place(i),
          vx: 30 * Math.cos(i * i),
          vy: 30 * Math.sin(i * i),
          radius: 5,
          restitution: 1,
        })),
      );
      run(5);
      expect(balls.map(velocity).reduce((sum, { x, y }) => sum + x * x + y * y, 0) / 400).toBeCloseTo(900, 5);
    });

    it("a ball that bounces several times in a tick is where its mirror image says", () => {
      const { add, run, at, velocity } = arena({ scale, bounds: { width: 120, height: 120 } });
      const ball = add({ x: 10, y: 50, vx: 330, vy: -70, radius: 10, restitution: 1 });
      run(1);
      expect([at(ball), velocity(ball)]).toEqual([near(80, 40), near(-330, 70)]);
    });

    it("a body that only passes close to another is not touched", () => {
      for (const [, shape] of shapes) {
        const { add, run, at, world } = arena({ scale });
        add({ ...shape, x: 50, y: 20.05, mass: 0 });
        const body = add({ ...shape, vx: 7 });
        run(20, () => expect(bodyContacts(world)).toEqual([]));
        expect(at(body)).toEqual(near(140, 0));
      }
    });
  });

  describe("under gravity", () => {
    it("a body falls on its parabola, by its gravityScale", () => {
      const { add, run, at, velocity } = arena({ scale, gravity: { x: 0.25, y: 0.5 } });
      const [stone, balloon] = [1, -2].map((gravityScale) => add({ x: 50 * gravityScale, radius: 1, gravityScale }));
      run(10);
      expect([at(stone), velocity(stone), at(balloon)]).toEqual([near(62.5, 25), near(2.5, 5), near(-125, -50)]);
    });

    it.each([5, 30])("%d balls in a shaft of cells rest 20 apart", (count) => {
      for (const order of ORDERS) {
        const map = [...range(40).map(() => "#.#"), "###"];
        const { addAll, run, at, velocity } = arena({ scale, gravity: 0.5, map, cellSize: 20 });
        const balls = addAll(
          range(count).map((i) => ({ x: 30, y: 770 - 23 * i, radius: 10 })),
          order,
        );
        run(200);
        expect(balls.map(at)).toEqual(range(count).map((i) => near(30, 790 - 20 * i, 3)));
        expect(balls.map(velocity)).toEqual(balls.map(() => ({ x: 0, y: 0 })));
      }
    });

    const FLOORS = {
      bounds: { options: { bounds: { width: 100, height: 160 } } },
      cells: { options: { map: [...range(10).map(() => "......"), "######"] } },
      "a static box": { floor: { x: 50, y: 170, width: 100, height: 20, fixed: true } },
      "a crate on the floor": {
        options: { bounds: { width: 100, height: 180 } },
        floor: { x: 50, y: 170, width: 60, height: 20 },
      },
    };
    describe.each(Object.entries(FLOORS))("on %s", (_, { options, floor }) => {
      it.each(shapes)("a %s with restitution 1 is as high after 100 bounces", (_, shape) => {
        const { add, run, at, velocity } = arena({ scale, gravity: 0.47, ...options });
        if (floor) add(floor);
        const ball = add({ ...shape, x: 48, y: 50, restitution: 1 });
        run(4300);
        expect(150 - at(ball).y + velocity(ball).y ** 2 / (2 * 0.47)).toBeCloseTo(100, 3);
      });

      it.each([0.3, 0.8, 0.95])("a ball with restitution %d comes to a full rest", (restitution) => {
        const { add, run, at, velocity } = arena({ scale, gravity: 0.5, sleep: false, ...options });
        if (floor) add(floor);
        const ball = add({ x: 48, y: 50, radius: 10, restitution });
        run(1000);
        run(10, () => expect([at(ball), velocity(ball)]).toEqual([near(48, 150), near(0, 0)]));
      });
    });

    it.each([100, 1000, 1e5])("a mass of %d rests on a mass of 1", (mass) => {
      for (const shape of [SHAPES.ball, SHAPES.box]) {
        for (const [order, drop] of [
          [0, 0],
          [1, 0],
          [0, 90],
        ]) {
          const { addAll, run, at } = arena({ scale, gravity: 0.5, bounds: { width: 100, height: 200 } });
          const [light, heavy] = addAll(
            [
              { ...shape, x: 50, y: 190 },
              { ...shape, x: 50, y: 170 - drop, mass },
            ],
            order * 4,
          );
          run(300, () => expect(at(light).y - at(heavy).y).toBeGreaterThan(19.5));
          expect([at(light), at(heavy).y]).toEqual([near(50, 190, 5), expect.closeTo(170.25, 0)]);
        }
      }
    });

    it.each([0, 0.5])("a pile of masses 1 and 100, with friction %d, settles", (friction) => {
      const { addAll, run, velocity, depth } = arena({ scale, gravity: 0.5, bounds: { width: 130, height: 400 } });
      const balls = addAll(
        range(50).map((i) => ({
          x: 15 + 24 * (i % 5) + (i % 3),
          y: 380 - 25 * Math.floor(i / 5),
          radius: 10,
          friction,
          mass: i % 3 === 2 ? 100 : 1,
        })),
      );
      run(1500);
      expect(balls.map(velocity)).toEqual(balls.map(() => ({ x: 0, y: 0 })));
      expect(Math.max(...balls.flatMap((a, i) => balls.slice(0, i).map((b) => depth(a, b))))).toBeLessThan(0.16);
    });

    it("friction slows a box by its share of the weight, and the pair takes the larger", () => {
      const { add, run, at, velocity } = arena({ scale, gravity: 0.5 });
      add({ y: 20, width: 1000, height: 20, fixed: true, friction: 0.4 });
      const box = add({ ...SHAPES.box, vx: 4, friction: 0.1 });
      run(10);
      // A lasting contact is solved in 32 bits, and each sub-step rounds the speed.
      expect(velocity(box)).toEqual(near(2, 0, 4));
      run(50);
      expect([at(box), velocity(box)]).toEqual([near(40, 0, 3), near(0, 0)]);
    });

    it.each([0.6, 0.55])("friction %d holds a box on a slope of 30° only if it is over the tangent", (friction) => {
      const { add, run, at } = arena({ scale, gravity: 0.5 });
      const [angle, sine, cosine] = [Math.PI / 6, 0.5, Math.sqrt(0.75)];
      add({ width: 1000, height: 20, angle, fixed: true });
      const box = add({ ...SHAPES.box, x: 20 * sine, y: -20 * cosine, angle, friction });
      run(100);
      const slid = (Math.max(sine - friction * cosine, 0) * 0.5 * 100 ** 2) / 2;
      expect(at(box)).toEqual(near(20 * sine + slid * cosine, -20 * cosine + slid * sine, slid > 0 ? 2 : 4));
    });

    it("a moving floor drags a box along by friction, and lifts it", () => {
      const { add, run, velocity } = arena({ scale, gravity: 0.5 });
      add({ y: 20, width: 400, height: 20, vx: 2, vy: -1, mass: 0 });
      const box = add({ ...SHAPES.box, friction: 0.5 });
      run(60);
      expect(velocity(box)).toEqual(near(2, -1));
    });
  });

  describe("in an impact", () => {
    it.each([4, 50, 200])("the last of a row of %d leaves with all the speed", (count) => {
      for (const order of ORDERS) {
        for (const speed of [0.7, 13, 300]) {
          const { addAll, run, at, velocity } = arena({ scale });
          const row = range(count).map((i) => ({ x: 20 * i, radius: 10, restitution: 1 }));
          const balls = addAll([{ x: -25, vx: speed, radius: 10, restitution: 1 }, ...row], order);
          run(10);
          expect(balls.map(velocity)).toEqual(balls.map((_, i) => near(i === count ? speed : 0, 0)));
          expect(balls.map(at)).toEqual(balls.map((_, i) => near(20 * i - 20 + (i === count ? 10 * speed - 5 : 0), 0)));
        }
      }
    });

    it("the same holds on a floor, under gravity", () => {
      const { addAll, run, velocity } = arena({ scale, gravity: 0.5, bounds: { x: -100, width: 1000, height: 100 } });
      const balls = addAll(
        range(5).map((i) => ({ x: i ? 20 * i : -12, y: 90, vx: i ? 0 : 5, radius: 10, restitution: 1 })),
        2,
      );
      run(10);
      expect(balls.map(velocity)).toEqual(balls.map((_, i) => near(i === 4 ? 5 : 0, 0)));
    });

    it.each([0, 0.6, 1])("a ball with restitution %d that strikes two at once does not veer", (restitution) => {
      for (const order of ORDERS) {
        for (const [vx, y, mass] of [
          [3, 10, 1],
          [170, 14, 1],
          [9, 12, 30],
        ]) {
          const { addAll, run, at, velocity } = arena({ scale });
          const ball = { radius: 10, restitution };
          const [cue, upper, lower] = addAll(
            [
              { ...ball, vx, mass },
              { ...ball, x: 40, y: -y },
              { ...ball, x: 40, y },
            ],
            order,
          );
          run(20);
          expect([at(cue).y, velocity(cue).y]).toEqual([expect.closeTo(0, 6), expect.closeTo(0, 6)]);
          expect(velocity(upper)).toEqual(near(velocity(lower).x, -velocity(lower).y));
          expect(velocity(lower).y).toBeGreaterThan(0);
          expect(mass * velocity(cue).x + 2 * velocity(lower).x).toBeCloseTo(mass * vx, 6);
        }
      }
    });

    it("a break of fifteen balls is symmetric, in any order of spawning", () => {
      const rack = range(5).flatMap((row) =>
        range(row + 1).map((i) => ({ x: 100 + row * Math.sqrt(300), y: 20 * i - 10 * row })),
      );
      const balls = [{ x: 0, y: 0, vx: 45 }, ...rack].map((ball) => ({ ...ball, radius: 10, restitution: 0.95 }));
      const [first, ...others] = ORDERS.map((order) => {
        const { addAll, run, velocity } = arena({ scale });
        const ids = addAll(balls, order);
        run(10);
        return ids.map(velocity);
      });
      const mirrored = balls.map(({ x, y }) => first[balls.findIndex((ball) => ball.x === x && ball.y === 0 - y)]);
      expect(mirrored).toEqual(first.map(({ x, y }) => near(x, -y, 5)));
      for (const other of others) expect(other).toEqual(first.map(({ x, y }) => near(x, y, 5)));
      expect(first.filter(({ x, y }) => Math.hypot(x, y) > 1).length).toBeGreaterThan(5);
    });

    it("a paddle that moves gives a ball twice its speed, and keeps its own", () => {
      const { add, run, at, velocity } = arena({ scale });
      const paddle = add({ width: 10, height: 60, vx: 3, mass: 0 });
      const ball = add({ x: 30, vx: -2, radius: 5, restitution: 1 });
      run(10);
      expect([at(paddle), velocity(paddle), velocity(ball)]).toEqual([near(30, 0), near(3, 0), near(8, 0)]);
    });

    it.each([40, 41, 48])("a ball bounces off a wall of bricks as off one, at y = %d", (y) => {
      const { add, run, velocity } = arena({ scale });
      for (const i of range(10)) add({ x: 100, y: 16 * i + 8, width: 16, height: 16, fixed: true });
      const ball = add({ x: 77, y, vx: 5, vy: 4, radius: 5, restitution: 1 });
      run(5);
      expect(velocity(ball)).toEqual(near(-5, 4));
    });
  });

  describe("spawned in the way", () => {
    const tiles = range(12).map((i) => ({ x: 16 * i + 8, y: 104, width: 16, height: 16, fixed: true }));
    it.each([
      ["another body", {}, [{ x: 64, y: 100, radius: 10 }]],
      ["a static box", {}, [{ x: 60, y: 104, width: 200, height: 40, fixed: true }]],
      ["the seam of two tiles", {}, tiles],
      ["a block of cells", { map: range(12).map((y) => (y < 4 ? "........." : "#########")) }, []],
      ["the space beyond the bounds", { bounds: { width: 200, height: 60 } }, []],
    ])("a body in %s comes out gently", (_, options, others) => {
      for (const shape of [SHAPES.ball, SHAPES.box, { radius: 3 }]) {
        const { add, run, at, velocity, depth } = arena({ scale, ...options });
        const walls = others.map(add);
        const body = add({ ...shape, x: 64, y: 100, restitution: 1 });
        let last = at(body);
        run(300, () => {
          expect(Math.hypot(at(body).x - last.x, at(body).y - last.y)).toBeLessThan(2);
          expect(velocity(body)).toEqual(near(0, 0));
          last = at(body);
        });
        expect(Math.max(0, ...walls.map((wall) => depth(body, wall)))).toBeLessThan(0.1);
        if (others.length === 0) expect(at(body).y + (shape.radius ?? 10)).toBeLessThan(options.map ? 64.1 : 60.1);
      }
    });

    it("a polygon whose position is in a wall, and none of its outline, is not in the way", () => {
      const { add, run, at } = arena({ scale, map: range(8).map(() => "#....") });
      const body = add({
        x: 8,
        y: 8,
        vy: 3,
        points: [
          [20, 0],
          [40, 0],
          [20, 20],
        ],
      });
      run(10);
      expect(at(body)).toEqual(near(8, 38));
    });

    it("forty on one spot spread out, and none is thrown", () => {
      const { add, run, at, velocity, depth } = arena({ scale });
      const balls = range(40).map(() => add({ radius: 10 }));
      run(200);
      expect(Math.max(...balls.flatMap((a, i) => balls.slice(0, i).map((b) => depth(a, b))))).toBeLessThan(0.1);
      expect(Math.max(...balls.map((ball) => Math.hypot(at(ball).x, at(ball).y)))).toBeLessThan(150);
      expect(balls.map(velocity)).toEqual(balls.map(() => near(0, 0)));
    });
  });

  it.each([true, false])("a resting contact is there in every tick, and begins once, with sleep %s", (sleep) => {
    const { add, run, world } = arena({ scale, gravity: 0.5, sleep, bounds: { width: 200, height: 100 } });
    const base = add({ x: 50, y: 80, radius: 10, mass: 0 });
    const [perched, lying] = [50, 150].map((x) => add({ x, y: x === 50 ? 55 : 85, radius: 10, mass: 3 }));
    const ticks = [];
    run(300, () => ticks.push(bodyContacts(world)));
    const resting = { normal: near(0, -1), impulse: expect.closeTo(1.5 * scale.length * scale.mass, 3), began: false };
    const first = ticks.findIndex((contacts) => contacts.length > 0);
    expect(ticks[first].map(({ began }) => began)).toEqual([true, true]);
    for (const contacts of ticks.slice(first + 1)) {
      expect(contacts).toEqual([
        { a: perched, b: base, point: near(50 * scale.length, 70 * scale.length, 3), ...resting },
        { a: lying, b: NONE, point: near(150 * scale.length, 100 * scale.length, 3), ...resting },
      ]);
    }
  });
});
