import { bodyContacts, dropThrough, NONE } from "carom";
import { describe, expect, it } from "vitest";
import { arena, range, SCALES } from "../fixtures/physics-world.ts";

const near = (x, y, digits = 6) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
/** Each reaches 8 down and 6 across. */
const FIGURES = Object.entries({
  box: { width: 12, height: 16 },
  capsule: { width: 0, height: 4, radius: 6 },
  octagon: {
    points: [
      [-6, -4],
      [-3, -8],
      [3, -8],
      [6, -4],
      [6, 4],
      [3, 8],
      [-3, 8],
      [-6, 4],
    ],
  },
});
const slab = (left, top, right, bottom, more) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
  fixed: true,
  ...more,
});
const FLOOR = slab(-1000, 0, 1000, 20);

describe.each(SCALES)("with lengths × $length and masses × $mass", (scale) => {
  describe.each([
    ["a character", { character: {} }],
    ["a plain body", {}],
  ])("%s", (_, kind) => {
    describe.each([0, 0.5])("with gravity %d", (gravity) => {
      it.each([...FIGURES, ["ball", { radius: 8 }]])("as a %s slides over the seams of a floor", (_, figure) => {
        for (const [isGrid, speed] of [
          [true, 2],
          [false, 2],
          [false, 0.3],
          [false, 37],
          [true, 37],
        ]) {
          const map = isGrid ? [".".repeat(300), "#".repeat(300)] : undefined;
          const { add, run, at, drive, world } = arena({ scale, gravity, map });
          if (!isGrid) for (const i of range(300)) add(slab(16 * i, 16, 16 * i + 16, 32));
          const body = add({ ...figure, ...kind, x: 8, y: 8, vx: speed, vy: 1 });
          run(100, () => {
            const normals = bodyContacts(world).map(({ normal }) => normal);
            expect(normals.length).toBeGreaterThan(0);
            expect(normals).toEqual(normals.map(() => near(0, -1, 4)));
            drive(body, { x: speed, y: 1 });
          });
          expect(at(body)).toEqual(near(8 + 100 * speed, 8));
        }
      });

      it.each([true, false])("slides down a wall, of cells: %s", (isGrid) => {
        const { add, run, at, drive, world } = arena({
          scale,
          gravity,
          map: isGrid ? range(30).map(() => ".#") : undefined,
        });
        if (!isGrid) for (const i of range(30)) add(slab(16, 16 * i, 32, 16 * i + 16));
        const body = add({ ...kind, width: 16, height: 16, x: 8, y: 8, vx: 1, vy: 2 });
        run(100, () => {
          for (const { normal } of bodyContacts(world)) expect(normal).toEqual(near(-1, 0));
          drive(body, { x: 1, y: 2 });
        });
        expect(at(body)).toEqual(near(8, 208 + 50 * gravity));
      });
    });

    it("is not blocked by a corner that only touches its own", () => {
      for (const [vx, vy] of [
        [-3, -3],
        [3, 3],
        [0, -3],
        [3, 0],
      ]) {
        const { add, run, at } = arena({ scale });
        add(slab(10, 0, 20, 10));
        const body = add({ ...kind, x: 5, y: 15, width: 10, height: 10, vx, vy });
        run(2);
        expect(at(body)).toEqual(near(5 + 2 * vx, 15 + 2 * vy));
      }
    });

    describe.each([
      ["a box", {}, [slab(0, 32, 64, 40, { oneWay: true })]],
      ["cells", { map: ["....", "....", "----"] }, []],
    ])("under a one-way platform of %s", (_, options, platforms) => {
      it.each(FIGURES)("a %s falls back from half-way, lands from above, and drops through", (_, figure) => {
        const { add, run, at, drive, world } = arena({
          scale,
          gravity: 0.5,
          bounds: { y: -99, width: 64, height: 179 },
          ...options,
        });
        platforms.forEach(add);
        const body = add({ ...figure, ...kind, x: 32, y: 72 });
        for (const [height, rest] of [
          [40, 72],
          [47, 72],
          [49, 24],
        ]) {
          let top = 72;
          drive(body, { y: -Math.sqrt(height) });
          run(60, () => {
            top = Math.min(top, at(body).y);
          });
          expect([72 - top, at(body)]).toEqual([expect.closeTo(height, 0), near(32, rest)]);
        }
        dropThrough(world, body);
        run(60);
        expect(at(body)).toEqual(near(32, 72));
      });

      it.each(FIGURES)("a %s passes through it from the side", (_, figure) => {
        for (const y of [26, 30, 36]) {
          const { add, run, at } = arena({ scale, ...options });
          platforms.forEach(add);
          const body = add({ ...figure, ...kind, x: -20, y, vx: 3 });
          run(40);
          expect(at(body)).toEqual(near(100, y));
        }
      });
    });
  });

  describe.each(FIGURES)("a character that is a %s", (_, figure) => {
    function stage(scenery, values = {}, options = {}) {
      const space = arena({ scale, gravity: 0.5, ...options });
      const others = scenery.map(space.add);
      const hero = space.add({ ...figure, y: -8, character: {}, ...values });
      const walk = (x, ticks, each) => {
        for (let tick = 0; tick < ticks; tick++) {
          space.drive(hero, { x });
          space.run(1, each);
        }
      };
      const staysGrounded = () => expect(space.character(hero).grounded).toBe(1);
      return { ...space, hero, others, walk, staysGrounded };
    }

    it.each([0.3, 3, 500])("comes to rest against a wall at %d, with no gap, jitter or creep", (speed) => {
      const { hero, walk, at, velocity, staysGrounded, world, others } = stage([FLOOR, slab(30, -50, 40, 0)]);
      walk(speed, 100, staysGrounded);
      const rest = at(hero);
      expect(rest).toEqual(near(24, -8, 8));
      walk(speed, 50, () => expect([at(hero), velocity(hero)]).toEqual([rest, { x: 0, y: 0 }]));
      expect(bodyContacts(world).map(({ b, began }) => [b, began])).toEqual(others.map((other) => [other, false]));
    });

    it("jumps as high as its speed says, and stops at a ceiling", () => {
      const { hero, run, at, drive, character, add } = stage([FLOOR]);
      drive(hero, { y: -6 });
      run(12, () => expect(character(hero).grounded).toBe(0));
      expect(at(hero)).toEqual(near(0, -44));
      run(13);
      expect(character(hero).grounded).toBe(1);
      add(slab(-20, -40, 20, -20));
      drive(hero, { y: -6 });
      run(6, () => expect(at(hero).y).toBeGreaterThan(-12.001));
      expect(at(hero)).toEqual(near(0, -8));
    });

    it.each([10, 30, 45])("stands on a slope of %d°, and runs down it and up it on the ground", (degrees) => {
      const drop = 300 * Math.tan((degrees * Math.PI) / 180);
      const hill = [
        slab(-900, 0, 0, 20),
        {
          points: [
            [0, 0],
            [300, drop],
            [0, drop],
          ],
          fixed: true,
        },
        slab(0, drop, 1500, drop + 20),
      ];
      for (const speed of [1, 4, 25]) {
        const { hero, run, at, walk, staysGrounded, velocity } = stage(hill, { x: 100, y: -30 });
        run(60);
        const rest = at(hero);
        expect(rest.x).toBeCloseTo(100, 6);
        run(100, () => expect([at(hero), velocity(hero)]).toEqual([rest, { x: 0, y: 0 }]));
        walk(speed, 300 / speed, staysGrounded);
        expect(at(hero)).toEqual(near(400, drop - 8));
        walk(-speed, 500 / speed, staysGrounded);
        expect(at(hero)).toEqual(near(-100, -8));
        walk(speed, 200 / speed, staysGrounded);
        expect(at(hero)).toEqual(near(rest.x, rest.y));
      }
    });

    it("cannot climb a slope that is too steep, and slides down it", () => {
      const cliff = [
        FLOOR,
        {
          points: [
            [20, 0],
            [120, -170],
            [120, 0],
          ],
          fixed: true,
        },
      ];
      const climber = stage(cliff);
      climber.walk(5, 100, () => expect(climber.at(climber.hero).y).toBeCloseTo(-8, 6));
      const faller = stage(cliff, { x: 90, y: -180 });
      faller.walk(5, 1);
      faller.walk(0.5, 300);
      expect(faller.at(faller.hero).y).toBeCloseTo(-8, 6);
      const goat = stage(cliff, { character: { maxSlope: 1.1 } });
      goat.walk(2, 40, goat.staysGrounded);
      expect(goat.at(goat.hero).x).toBeCloseTo(80, 6);
    });

    it.each([0.5, 3, 20])("takes stairs at %d, up and down, but no step that is too high", (speed) => {
      const stairs = [
        FLOOR,
        ...range(4).map((i) => slab(20 + 20 * i, -5 * i - 5, 300, -5 * i)),
        slab(150, -25.5, 300, -20),
      ];
      const { hero, at, walk, staysGrounded } = stage(stairs, { character: { stepHeight: 5 } });
      walk(speed, Math.ceil(200 / speed), staysGrounded);
      expect(at(hero)).toEqual({ x: expect.closeTo(144.4, 0), y: expect.closeTo(-28, 6) });
      walk(-speed, Math.ceil(200 / speed), staysGrounded);
      expect(at(hero).y).toBeCloseTo(-8, 6);
    });

    it("walks off a ledge and falls", () => {
      const { hero, at, walk, character } = stage([slab(-50, 0, 10, 20), slab(-50, 100, 500, 120)]);
      walk(2, 14);
      expect(character(hero).grounded).toBe(0);
      walk(2, 30);
      expect([at(hero).y, character(hero).grounded]).toEqual([expect.closeTo(92, 6), 1]);
    });

    it.each([false, true])(
      "keeps its place on a lift, one-way: %s, that goes sideways, then down faster than a fall",
      (oneWay) => {
        const { hero, at, run, drive, others, character, velocity, walk } = stage([
          slab(-40, 0, 40, 10, { fixed: false, mass: 0, oneWay }),
        ]);
        const [lift] = others;
        const keepsPlace = (x) => () => {
          expect(at(hero)).toEqual(near(at(lift).x + x, at(lift).y - 13));
          expect(character(hero)).toMatchObject({ grounded: 1, ground: lift, crushed: 0 });
        };
        for (const [x, y] of [
          [3, 0],
          [0, 12],
          [-50, -9],
          [0, 0],
          [20, 200],
        ]) {
          drive(lift, { x, y });
          run(20, keepsPlace(0));
          expect(velocity(hero)).toEqual({ x: 0, y: 0 });
        }
        walk(1, 10);
        keepsPlace(10)();
      },
    );

    it.each([-3, 2])("jumps on a lift that goes at %d, and lands on it again", (vy) => {
      const { hero, at, run, drive, others, character } = stage([slab(-40, 0, 40, 10, { fixed: false, mass: 0, vy })]);
      run(3);
      drive(hero, { y: -4 });
      run(8);
      expect(at(others[0]).y - at(hero).y).toBeCloseTo(13 + 16, 6);
      run(10);
      expect([at(others[0]).y - at(hero).y, character(hero).grounded]).toEqual([expect.closeTo(13, 6), 1]);
    });

    it.each([0.7, 9])("is crushed by a lift at %d, stays on its floor, and is whole when the lift leaves", (vy) => {
      const { hero, at, run, drive, others, character } = stage([
        slab(-99, 0, 99, 1),
        slab(-40, -60, 40, -20, { fixed: false, mass: 0, vy }),
      ]);
      const crushedAsOverlapped = () => {
        expect(at(hero)).toEqual(near(0, -8));
        expect(character(hero)).toMatchObject({ grounded: 1, crushed: +(at(others[1]).y + 20 > -15.99) });
      };
      run(Math.floor(45 / vy), crushedAsOverlapped);
      drive(others[1], { y: 0 });
      run(40, crushedAsOverlapped);
      drive(others[1], { y: -20 });
      run(4);
      expect([at(hero), character(hero).crushed]).toEqual([near(0, -8), 0]);
    });

    it("is shoved by a moving wall, and crushed against another", () => {
      const { hero, at, run, character } = stage([
        FLOOR,
        slab(30, -50, 31, 0),
        slab(-50, -50, -10, -1, { fixed: false, mass: 0, vx: 2 }),
      ]);
      run(10);
      expect([at(hero), character(hero).crushed]).toEqual([near(16, -8), 0]);
      run(10);
      expect([at(hero), character(hero).crushed]).toEqual([near(24, -8), 1]);
    });

    it("gains no speed from being shoved, or from being carried against a wall", () => {
      for (const gravity of [0, 0.5]) {
        const { hero, at, run, drive, others } = stage(
          [FLOOR, slab(-50, -50, -10, -1, { fixed: false, mass: 0, vx: 2 })],
          {},
          { gravity },
        );
        run(10);
        drive(others[1], { x: 0 });
        run(10);
        expect(at(hero)).toEqual(near(16, -8));
      }
      const { hero, at, run, drive, others } = stage([
        slab(-200, 0, 200, 9, { fixed: false, mass: 0, vx: 2 }),
        slab(30, -50, 40, -1),
      ]);
      run(30);
      drive(others[0], { x: 0 });
      run(10);
      expect(at(hero)).toEqual(near(24, -8));
    });

    it("pushes a lighter crate up to a wall, and not a heavier one", () => {
      const crate = (x, mass) => ({ x, y: -10, width: 20, height: 20, mass, friction: 0.3 });
      const { hero, at, walk, others, staysGrounded } = stage([
        FLOOR,
        crate(30, 0.2),
        crate(-30, 3),
        slab(140, -50, 150, 0),
      ]);
      walk(2, 100, staysGrounded);
      expect([at(hero), at(others[1])]).toEqual([near(114, -8), near(130, -10)]);
      walk(-2, 200, staysGrounded);
      expect([at(hero), at(others[2])]).toEqual([near(-14, -8), near(-30, -10)]);
    });

    it("stands on a crate, and bears one on its head", () => {
      const crate = (y) => ({ y, width: 20, height: 20, mass: 2 });
      const { hero, at, run, others, character } = stage([FLOOR, crate(-10), crate(-90)], { y: -40 });
      run(100);
      expect([at(hero), at(others[2])]).toEqual([near(0, -28), near(0, -46)]);
      expect(character(hero)).toMatchObject({ grounded: 1, ground: others[1], crushed: 0 });
    });

    it("bounces on a trampoline", () => {
      const { hero, at, run } = stage([{ ...FLOOR, restitution: 1 }], { y: -58 });
      let top = 0;
      run(20);
      run(20, () => {
        top = Math.min(top, at(hero).y);
      });
      expect(top).toBeLessThan(-45);
    });

    it("meets another half-way, whichever was spawned first", () => {
      for (const side of [1, -1]) {
        const { hero, at, add, drive, walk } = stage([FLOOR], { x: -21 * side });
        const rival = add({ ...figure, x: 21 * side, y: -8, vx: -4 * side, character: {} });
        walk(4 * side, 20, () => drive(rival, { x: -4 * side }));
        expect([at(hero), at(rival)]).toEqual([near(-6 * side, -8), near(6 * side, -8)]);
      }
    });

    it("walks on the ceiling if its gravity is reversed", () => {
      const { hero, at, walk, character } = stage(
        [],
        { x: 20, y: 50, gravityScale: -1 },
        { bounds: { width: 400, height: 100 } },
      );
      walk(2, 40);
      expect([at(hero), character(hero)]).toEqual([
        near(100, 8),
        expect.objectContaining({ grounded: 1, ground: NONE }),
      ]);
    });

    it("with no gravity slides along a wall, and rests in a corner of any angle", () => {
      for (const angle of [0, 0.5, -0.5]) {
        const walls = [slab(-200, 20, 200, 40), { x: 80, width: 20, height: 300, angle, fixed: true }];
        const { hero, at, run, drive, character, depth, others } = stage(walls, { vx: 3, vy: 3 }, { gravity: 0 });
        run(60, () => drive(hero, { x: 3, y: 3 }));
        const rest = at(hero);
        run(20, () => {
          expect(at(hero)).toEqual(rest);
          drive(hero, { x: 3, y: 3 });
        });
        expect([rest.y, depth(hero, others[1]), character(hero).grounded]).toEqual([
          expect.closeTo(12, 6),
          expect.closeTo(0, 6),
          0,
        ]);
        expect(rest.x).toBeGreaterThan(45);
      }
    });
  });
});
