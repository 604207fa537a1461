import { Box, columns, cos, NONE, Rotation, sin } from "carom";
import { describe, expect, it } from "vitest";
import { arena, range, SCALES, slab } from "../fixtures/physics-world.ts";

const gravity = 0.5;
const FLOOR = slab(-2000, 0, 2000, 20);
/** Each is 12 × 20, and stands on y = 0. */
const BOX = { y: -10, width: 12, height: 20, character: {} };
const CAPSULE = { y: -10, width: 0, height: 8, radius: 6, character: {} };
const FIGURES = Object.entries({ box: BOX, capsule: CAPSULE });

/** It rises from the origin at this angle, to the right if `side` is 1 and to the left if it is −1. */
function ramp(degrees, side) {
  const angle = (degrees * Math.PI) / 180;
  const [x, y] = [side * 200 * cos(angle), -200 * sin(angle)];
  // biome-ignore format: one outline
  return { points: [[0, 0], [x, y], [x, 0]], fixed: true };
}

describe.each(SCALES)("with lengths × $length and masses × $mass", (scale) => {
  /** The first of the bodies is the hero. */
  function level(bodies, options, shuffle) {
    const made = arena({ scale, gravity, ...options });
    const [hero, ...others] = made.addAll(bodies, shuffle);
    function walk(x, ticks) {
      for (const _ of range(ticks)) {
        made.drive(hero, { x });
        made.run(1);
      }
    }
    return { ...made, hero, others, walk };
  }

  describe.each(FIGURES)("a %s", (_, figure) => {
    it.each([9, 16, 17, 25, 64, 100, 333])(
      "that falls %d on a floor of restitution 0.9 leaves at 0.9 of its speed",
      (drop) => {
        const { hero, run, velocity } = level([
          { ...figure, y: -10 - drop },
          { ...FLOOR, restitution: 0.9 },
        ]);
        let fastest = 0;
        run(45, () => (fastest = Math.max(fastest, -velocity(hero).y)));
        // The bounce may come at any time in its tick, and gravity acts for the rest.
        expect(Math.abs(fastest - 0.9 * Math.sqrt(2 * gravity * drop))).toBeLessThanOrEqual(gravity + 1e-9);
      },
    );

    it.each([
      [50, 50],
      [75, 75],
      [50, 80],
    ])("wedged between slopes of %d° and %d° is grounded, and can jump", (left, right) => {
      const { hero, run, at, drive, character } = level([{ ...figure, y: -70 }, ramp(left, -1), ramp(right, 1)]);
      run(60);
      run(20, () => expect(character(hero).grounded).toBe(1));
      const { y } = at(hero);
      drive(hero, { y: -6 });
      run(6);
      expect(y - at(hero).y).toBeGreaterThan(20);
    });

    it("is not grounded on one slope of 50°", () => {
      const { hero, run, character } = level([{ ...figure, x: 100, y: -140 }, ramp(50, 1)]);
      run(15, () => expect(character(hero).grounded).toBe(0));
    });

    describe.each([1, -1])("between a ledge and a platform that leaves towards %d", (side) => {
      it.each([
        [0.5, 0],
        [5, 0],
        [7, 40],
        [11.5, 40],
      ])("with %d of its width on the platform is carried %d", (share, carried) => {
        for (const shuffle of [0, 2, 5]) {
          const x = side * (share - 6);
          const [ledge, platform] = [-50, 50].map((middle) => ({ x: side * middle, y: 5, width: 100, height: 10 }));
          const bodies = [
            { ...figure, x },
            { ...platform, mass: 0 },
            { ...ledge, fixed: true },
          ];
          const { hero, others, run, drive, at } = level(bodies, {}, shuffle);
          run(5);
          drive(others[0], { x: side });
          run(40);
          expect(at(hero).x).toBeCloseTo(x + side * carried, 0);
        }
      });
    });

    describe.each([false, true])("on a plank 200 × 8 whose oneWay is %s", (oneWay) => {
      function expectToRide({ hero, others: [plank], run, at, pointOf, character }, x, turn) {
        run(100, () => {
          expect(character(hero)).toMatchObject({ grounded: 1, ground: plank });
          turn?.(plank);
        });
        const spot = pointOf(plank, { x, y: -4 });
        // It stays upright, so its foot rolls a little way along the plank.
        expect(Math.abs(at(hero).x - spot.x)).toBeLessThan(8);
        expect(Math.abs(at(hero).y + 10 - spot.y)).toBeLessThan(8);
      }
      const PLANK = { y: 4, width: 200, height: 8, mass: 0, oneWay };

      it.each([
        [80, 0.006],
        [-80, 0.006],
        [80, -0.006],
        [10, 0.006],
      ])("rides at %d while the plank is driven at %d", (x, spin) => {
        expectToRide(
          level([
            { ...figure, x },
            { ...PLANK, spin },
          ]),
          x,
        );
      });

      it.each([80, -80])("rides at %d while a rule turns the plank", (x) => {
        const made = level([
          { ...figure, x },
          { ...PLANK, angle: 1e-9 },
        ]);
        expectToRide(made, x, (plank) => (columns(made.world, Rotation).angle[plank] += 0.006));
      });
    });

    describe.each([
      ["platform", [slab(0, 32, 64, 34, { oneWay: true })], {}],
      ["cell", [], { map: ["....", "....", "----", "...."] }],
    ])("on a one-way %s", (_, platform, options) => {
      it.each([0.1, 1, 6])("stays on top when it grows by %d", (growth) => {
        const { hero, run, at, world, character } = level([{ ...figure, x: 30, y: 22 }, ...platform], options);
        run(5);
        columns(world, Box).height[hero] += growth * scale.length;
        run(40);
        expect(at(hero).y).toBeCloseTo(22 - growth / 2, 1);
        expect(character(hero).grounded).toBe(1);
      });
    });

    describe.each([0.5, 2, 5])("with a stepHeight of 5, walking at %d", (speed) => {
      function heightAfter(tread, riser) {
        const stairs = range(10).map((i) => slab(20 + tread * i, -riser * (i + 1), 2000, -riser * i));
        const { hero, walk, at } = level([{ ...figure, character: { stepHeight: 5 } }, FLOOR, ...stairs]);
        walk(speed, 300 / speed);
        return -10 - at(hero).y;
      }

      it.each([
        [5, 5],
        [4, 3],
        [12, 5],
      ])("climbs stairs of tread %d and riser %d", (tread, riser) => {
        expect(heightAfter(tread, riser)).toBeCloseTo(10 * riser, 1);
      });

      it("does not climb risers of 8", () => expect(heightAfter(12, 8)).toBeCloseTo(0, 1));
    });

    it.each([2, -1])("is carried by a conveyor at %d, and walks on it", (surfaceSpeed) => {
      const { hero, walk, at } = level([figure, { ...FLOOR, surfaceSpeed }]);
      walk(0, 5);
      const { x } = at(hero);
      walk(0, 20);
      walk(3, 10);
      expect(at(hero).x - x).toBeCloseTo(30 * surfaceSpeed + 30, 1);
    });

    it.each([1, -1])("says that a wall is on side %d, until it walks away", (side) => {
      const { hero, walk, character } = level([
        figure,
        FLOOR,
        { x: 30 * side, y: -50, width: 20, height: 100, fixed: true },
      ]);
      walk(2 * side, 20);
      expect(character(hero)).toMatchObject({ wall: side, ceiling: 0, grounded: 1 });
      walk(-2 * side, 2);
      expect(character(hero).wall).toBe(0);
    });

    it("says when its head meets a ceiling", () => {
      const { hero, run, drive, character } = level([figure, FLOOR, slab(-50, -40, 50, -28)]);
      drive(hero, { y: -6 });
      const ceilings = [];
      run(4, () => ceilings.push(character(hero).ceiling));
      expect(ceilings).toEqual([0, 1, 0, 0]);
    });

    it.each([1, -1])("gives the normal of a slope of 30° that rises towards %d, which is no wall", (side) => {
      const { hero, walk, character } = level([{ ...figure, x: 60 * side, y: -60 }, ramp(30, side)]);
      walk(0, 20);
      walk(side, 5);
      const [normalX, normalY] = [-side / 2, -Math.sqrt(3) / 2].map((part) => expect.closeTo(part, 4));
      expect(character(hero)).toMatchObject({ grounded: 1, wall: 0, normalX, normalY });
    });
  });

  it.each([9, 10, 11.5])("a capsule over a crack %d wide is grounded", (gap) => {
    const { hero, run, character } = level([CAPSULE, slab(-100, 0, -gap / 2, 50), slab(gap / 2, 0, 100, 50)]);
    run(30);
    run(20, () => expect(character(hero).grounded).toBe(1));
  });

  it("a character feels the bounds as walls and ground", () => {
    const { hero, walk, character } = level([BOX], { bounds: { x: -20, y: -100, width: 40, height: 100 } });
    walk(-2, 20);
    expect(character(hero)).toMatchObject({ wall: -1, grounded: 1, ground: NONE, normalY: expect.closeTo(-1) });
  });

  describe.each([
    ["locked", {}],
    ["free to spin", { spin: 0 }],
  ])("pushing crates that are %s", (_, kind) => {
    /** The share of its speed that the hero keeps, behind a row of crates of these masses. */
    function paceWith(masses, mass = 1) {
      const crate = { ...kind, y: -10, width: 30, height: 20, friction: 0.3 };
      const crates = masses.map((mass, i) => ({ ...crate, x: 21 + 30 * i, mass }));
      const { hero, walk, at } = level([{ ...BOX, mass }, FLOOR, ...crates]);
      walk(2, 80);
      return at(hero).x / 160;
    }

    it.each([[[1]], [[0.99]], [[0.2]], [[0.5, 0.5]]])(
      "it moves a load of %j, slowed only by its friction",
      (masses) => {
        // Each tick, friction takes 0.15 of the load's speed, and the hero shares its own with the load again.
        const load = masses.reduce((sum, mass) => sum + mass);
        expect(paceWith(masses)).toBeGreaterThan(1 - (0.3 * load) / 2);
      },
    );

    it.each([[[3]], [[5]], [[0.5, 5]], [[0.1, 0.1, 3]], [[1, 1, 1]]])("it is stopped by a load of %j", (masses) => {
      expect(paceWith(masses)).toBeCloseTo(0, 2);
    });

    it("a heavier load slows it, with no sudden step", () => {
      const paces = range(21).map((i) => paceWith([1 + i / 10]));
      const steps = paces.slice(1).map((pace, i) => paces[i] - pace);
      expect(Math.min(...steps)).toBeGreaterThan(-1e-9);
      expect(Math.max(...steps)).toBeLessThan(0.2);
    });

    it("only the load's share of its own mass matters, however the row is made up", () => {
      const pace = paceWith([2]);
      expect([paceWith([0.5, 1.5]), paceWith([1.5, 0.5]), paceWith([20], 10)]).toEqual(
        range(3).map(() => expect.closeTo(pace, 1)),
      );
    });
  });
});
