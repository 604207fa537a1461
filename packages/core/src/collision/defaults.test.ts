// What `collisions()` finds when it is given no options.
import * as carom from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const { Body, Box, Character, Chaser, Child, Collider, Hazard, Health, Position, Static, Velocity, Wanderer } = carom;
const { collisions, columns, confine, contacts, contactsBegan, movement, physics, read, spawn, step } = carom;
const components = [
  Position,
  Velocity,
  Collider,
  Box,
  Static,
  Body,
  Character,
  Hazard,
  Health,
  Child,
  Chaser,
  Wanderer,
];

const worldOf = (...systems) =>
  carom.createWorld(carom.defineGame({ name: "range", components, systems }), { capacity: 100 });
const circle = (world, x, y, radius, ...more) => spawn(world, Position({ x, y }), Collider({ radius }), ...more);
const pairs = (world) => [...contacts(world)].map(({ a, b }) => [a, b]);
const putAt = (entity, x) => (world) => {
  columns(world, Position).x[entity] = x;
};
const ROOM = { x: -100, y: -100, width: 128, height: 200 };

describe("what the engine moves is swept", () => {
  it.each([
    ["movement", [movement()], [Velocity({ x: 60 })]],
    ["physics", [physics()], [Velocity({ x: 60 })]],
    ["physics, with a body", [physics()], [Velocity({ x: 60 }), Body]],
    ["chase", [carom.chase()], [Chaser({ target: 1, speed: 60 })]],
    ["movement and a clamp", [movement(), confine({ bounds: { ...ROOM, width: 150 } })], [Velocity({ x: 60 })]],
  ])("by %s", (_, systems, parts) => {
    const world = worldOf(...systems, collisions());
    spawn(world, Position({ x: 500 }));
    const [shot, rock] = [circle(world, 0, 0, 3, ...parts), circle(world, 30, 0, 10)];
    step(world);
    expect([...contacts(world)]).toEqual([{ a: shot, b: rock, time: expect.closeTo(17 / 60) }]);
  });

  it("by wander", () => {
    const world = worldOf(carom.wander(), collisions());
    circle(world, 0, 0, 1, Wanderer({ speed: 60 }));
    for (const [x, y] of [
      [30, 0],
      [-30, 0],
      [0, 30],
      [0, -30],
    ])
      circle(world, x, y, 1, Static);
    step(world);
    expect(pairs(world)).toHaveLength(1);
  });

  it("by followParents, along its parent's path and not its jump", () => {
    const play = (mover, parts) => {
      const world = worldOf(mover, carom.followParents(), collisions());
      circle(world, 0, 0, 1, Child({ parent: spawn(world, Position, ...parts), y: 20 }));
      circle(world, 30, 20, 5);
      step(world);
      return pairs(world);
    };
    const both = (world) => [movement(), putAt(1, -500)].map((system) => system(world));
    expect([movement(), both].map((mover) => play(mover, [Velocity({ x: 60 })]))).toEqual([[[2, 3]], [[2, 3]]]);
    expect(play(putAt(1, 60), [])).toEqual([]);
  });

  it("and gives just what swept: true does, where no rule writes a place", () => {
    const whole = fc.integer({ min: -40, max: 40 });
    const thing = fc.record({
      x: whole,
      y: whole,
      velocity: fc.option(fc.record({ x: whole, y: whole })),
      size: fc.nat(9),
      kind: fc.nat(3),
    });
    fc.assert(
      fc.property(fc.array(thing, { maxLength: 12 }), fc.constantFrom("clamp", "bounce", "wrap"), (things, mode) => {
        const bounds = { x: -50, y: -50, width: 100, height: 100 };
        const [usual, swept] = [{}, { swept: true }].map((options) => {
          const world = worldOf(movement(), confine({ bounds, mode }), collisions(options));
          return [0, 1, 2].map((tick) => {
            for (const { x, y, velocity, size, kind } of things.filter((_, i) => i % 2 === tick)) {
              const motion = velocity ? [Velocity(velocity)] : kind < 2 ? [Static] : [];
              circle(world, x, y, size, ...motion, ...(kind % 2 ? [Box({ width: 6, height: 2 })] : []));
            }
            if (tick === 2) carom.rewind(world, carom.checkpoint(world));
            step(world);
            return [...contacts(world)];
          });
        });
        expect(usual).toEqual(swept);
      }),
    );
  });

  it("unless swept is false", () => {
    const world = worldOf(movement(), collisions({ swept: false }));
    for (const [x, speed] of [
      [0, 60],
      [30, 0],
      [60, 0],
    ])
      circle(world, x, 0, 3, Velocity({ x: speed }));
    step(world);
    expect([...contacts(world)]).toEqual([{ a: 1, b: 3, time: 1 }]);
  });
});

describe("a place that a rule writes is a jump", () => {
  /** The shot is 1. It starts at 0, and there is a rock at each of these. */
  function hitsOf(systems, rocks, options) {
    const world = worldOf(...systems, collisions(options));
    circle(world, 0, 0, 1, Velocity({ x: 20 }));
    for (const x of rocks) circle(world, x, 0, 1);
    step(world);
    return pairs(world).map(([, rock]) => rocks[rock - 2]);
  }

  it("so a game's own wrap hits what it flew through and what it lands on, and nothing between", () => {
    expect(hitsOf([movement(), putAt(1, -500)], [10, -250, -490, -500])).toEqual([10, -500]);
  });

  it("from which the engine's path goes on", () => {
    expect(hitsOf([putAt(1, -500), movement()], [0, 10, -250, -490])).toEqual([-490]);
  });

  it("which keeps the path before it, whatever moves the entity next", () => {
    const after = [confine({ bounds: { ...ROOM, width: 119 }, only: Velocity }), carom.solidBodies(), carom.chase()];
    for (const system of after) expect(hitsOf([movement(), putAt(1, 20.5), system], [10, 40])).toEqual([10]);
  });

  it("with no engine to move it, too, unless swept is true", () => {
    expect([{}, { swept: true }].map((options) => hitsOf([putAt(1, 60)], [0, 30, 60], options))).toEqual([
      [60],
      [0, 30, 60],
    ]);
  });

  it("and teleport leaves no path at all", () => {
    expect(hitsOf([movement(), (world) => carom.teleport(world, 1, { x: 20, y: 0 })], [10, 20])).toEqual([20]);
  });
});

describe("a path bends", () => {
  const grid = carom.createGrid({ width: 3, height: 3, cellSize: 28, blocked: (x) => x === 1 });

  it.each([
    ["at the bounds of physics", () => [physics({ bounds: ROOM })], []],
    ["at a grid", () => [physics({ grid })], []],
    [
      "at a static",
      () => [physics()],
      [Position({ x: 38, y: 10 }), Collider({ mask: 1 }), Box({ width: 20, height: 99 }), Body, Static],
    ],
    [
      "where confine bounces it",
      () => [movement(), confine({ bounds: ROOM, mode: "bounce", by: "shape", only: Body })],
      [],
    ],
  ])("%s", (_, systems, wall) => {
    for (const options of [{}, { swept: true }]) {
      const world = worldOf(...systems(), collisions(options));
      const ball = circle(world, 0, 10, 2, Velocity({ x: 40 }), Body({ restitution: 1 }));
      const [trigger, beyond] = [circle(world, 20, 10, 1), circle(world, 35, 10, 1)];
      if (wall.length > 0) spawn(world, ...wall);
      step(world);
      expect(read(world, ball, Position).x).toBeCloseTo(12);
      expect([...contacts(world, Velocity)].filter(({ b }) => b <= beyond)).toEqual([
        { a: ball, b: trigger, time: expect.closeTo(17 / 40) },
      ]);
    }
  });

  it("and so misses what lies between its two ends", () => {
    const world = worldOf(physics({ bounds: ROOM }), collisions());
    circle(world, 0, 0, 2, Velocity({ x: 52, y: 52 }), Body({ restitution: 1 }));
    const [, atTheWall] = [circle(world, 0, 26, 1), circle(world, 26, 26, 1)];
    step(world);
    expect(pairs(world)).toEqual([[1, atTheWall]]);
  });

  it.each([
    ["a fast body lands and slides", [], { x: 0, y: 78 }, { x: 20, y: 60 }, [20 / 3, 98], [10, 88], [20, 98]],
    ["a character lands", [Character], { x: 0, y: 78 }, { x: 20, y: 60 }, [20 / 3, 98], [10, 88], [20, 98]],
    ["a character meets a wall", [Character], { x: 6, y: 0 }, { x: 60, y: 21 }, [26, 7], [16, 10.5], [26, 21]],
  ])("where %s", (_, parts, from, velocity, corner, shortCut, end) => {
    const world = worldOf(physics({ gravity: { y: 1e-6 }, bounds: ROOM }), collisions());
    const mover = circle(world, from.x, from.y, 2, Velocity(velocity), Body, ...parts);
    const [atTheCorner] = [corner, shortCut].map(([x, y]) => circle(world, x, y, 0));
    step(world);
    expect(read(world, mover, Position)).toEqual({ x: expect.closeTo(end[0]), y: expect.closeTo(end[1]) });
    // It comes within its radius of the corner, which it reaches a third of the way through the tick.
    const time = 1 / 3 - 2 / carom.hypot(velocity.x, velocity.y);
    expect([...contacts(world)]).toEqual([{ a: mover, b: atTheCorner, time: expect.closeTo(time) }]);
  });

  it.each([
    [
      "clamp",
      [
        [28, 30],
        [28, 0],
      ],
    ],
    [
      "bounce",
      [
        [28, 0],
        [-2, 30],
      ],
    ],
    [
      "wrap",
      [
        [28, 0],
        [-70, 30],
      ],
    ],
  ])("where confine does its %s", (mode, touched) => {
    const world = worldOf(movement(), confine({ bounds: ROOM, mode, only: Velocity }), collisions());
    circle(world, 8, -20, 1, Velocity({ x: 80, y: 80 }));
    const sensors = [
      [28, 30],
      [28, 0],
      [-2, 30],
      [-70, 30],
      [18, 20],
      [-30, 20],
    ];
    for (const [x, y] of sensors) circle(world, x, y, 1);
    step(world);
    expect(pairs(world).map(([, sensor]) => sensors[sensor - 2])).toEqual(touched);
  });

  it("where solidWalls slides it", () => {
    const world = worldOf(movement(), carom.solidWalls({ grid, only: Velocity }), collisions());
    circle(world, 16, 2, 2, Velocity({ x: 50, y: 75 }));
    const [, onTheWay] = [circle(world, 21, 39, 0.5), circle(world, 26, 30, 0.5)];
    step(world);
    expect(pairs(world)).toEqual([[1, onTheWay]]);
  });
});

describe("what is held apart is a contact", () => {
  const gravity = { y: 0.5 };
  const floorOf = (world, ...more) =>
    spawn(world, Position({ y: 10.1 }), Collider, Box({ width: 900, height: 20 }), Body, ...more);

  it.each([
    ["after physics", [physics({ gravity }), collisions({ events: true })]],
    ["before physics", [collisions({ events: true }), physics({ gravity })]],
    ["unswept", [physics({ gravity }), collisions({ events: true, swept: false })]],
  ])("for each of 30 balls that rest on a box, awake and asleep, and begins once: %s", (_, systems) => {
    const world = worldOf(...systems);
    floorOf(world, Static);
    for (let i = 0; i < 30; i++) circle(world, 27.3 * i - 400, -20 - 1.7 * i, 3 + 0.23 * i, Velocity, Body);
    let began = 0;
    for (let tick = 0; tick < 120; tick++) {
      step(world);
      began += contactsBegan(world).length;
      if (tick > 30) expect(contacts(world)).toHaveLength(30);
    }
    expect(began).toBe(30);
  });

  it("so a ball that bounces off a hazard within a tick is harmed once", () => {
    fc.assert(
      fc.property(
        fc.double({ min: 3, max: 900, noNaN: true }),
        fc.double({ min: 5, max: 60, noNaN: true }),
        (speed, height) => {
          const world = worldOf(physics(), collisions({ events: true }), carom.hazards());
          floorOf(world, Hazard);
          const ball = circle(
            world,
            0,
            -height,
            2.3,
            Velocity({ x: 0.7, y: speed }),
            Body({ restitution: 1 }),
            Health({ max: 9 }),
          );
          for (let tick = 0; tick < 25; tick++) step(world);
          expect(read(world, ball, Health).current).toBe(8);
        },
      ),
      { numRuns: 100 },
    );
  });

  it("by solidBodies too", () => {
    const world = worldOf(movement(), carom.solidBodies(), collisions());
    for (let i = 0; i < 20; i++) for (const x of [0, 0.37 * i + 1]) circle(world, x, 50.1 * i + 0.1 * x, 5.3, Body);
    step(world);
    expect(pairs(world)).toEqual(Array.from({ length: 20 }, (_, i) => [2 * i + 1, 2 * i + 2]));
  });

  it("but no longer once they are parted, though physics has stopped", () => {
    const world = worldOf(
      carom.when((_, isOn) => isOn, [physics({ gravity })]),
      collisions(),
    );
    floorOf(world);
    const ball = circle(world, 0, -5, 3, Velocity, Body);
    for (let tick = 0; tick < 20; tick++) step(world, tick < 15);
    expect(pairs(world)).toEqual([[1, ball]]);
    carom.teleport(world, ball, { x: 0, y: -50 });
    step(world, false);
    expect(pairs(world)).toEqual([]);
  });
});

it.each(["clamp", "bounce", "wrap"])(
  "keeps nothing from an earlier tick, in a game of every mover with a %s",
  (mode) => {
    const grid = carom.createGrid({ width: 5, height: 5, cellSize: 20, blocked: (x, y) => x === 2 && y !== 2 });
    const bounds = { x: 0, y: 0, width: 100, height: 100 };
    const somewhere = (world) => ({ x: carom.randomInt(world, -1, 6) * 20, y: carom.randomInt(world, 0, 10) * 10 });
    const meddle = (world) => {
      const one = carom.randomPick(world, [...carom.select(world, Position), spawn(world, Position(somewhere(world)))]);
      const isFree = ![Static, Child].some((part) => carom.has(world, one, part));
      carom.randomPick(world, [
        () => carom.attach(world, one, Collider({ radius: 4 })),
        () => carom.attach(world, one, Collider({ radius: 1 }), Box({ width: 9, height: 3 }), Hazard),
        () => isFree && carom.attach(world, one, Velocity({ x: 45, y: -31 }), Body({ restitution: 1 })),
        () => isFree && !carom.has(world, one, Velocity) && carom.attach(world, one, Static),
        () => carom.detach(world, one, Static, Velocity),
        () => isFree && putAt(one, somewhere(world).x)(world),
        () => carom.teleport(world, one, somewhere(world)),
        () => spawn(world, Position, Collider({ radius: 3 }), Child({ parent: one, x: 7 })),
        () => carom.despawn(world, one),
      ])();
    };
    const tally = (world) => {
      for (const { a, b, time } of [...contacts(world), ...carom.firstHits(world, Hazard, Body)])
        world.state.sum += a + b * time;
    };
    const movers = [
      physics({ grid }),
      confine({ bounds, mode }),
      carom.solidWalls({ grid, only: carom.not(Box) }),
      carom.followParents(),
    ];
    const systems = [...movers, collisions(), tally].flatMap((system) => [meddle, system]);
    const game = carom.defineGame({ name: "fair", components, state: { sum: 0 }, systems });
    expect(() => checkGame(game, { runs: 8, ticks: 20, capacity: 300, saveIn: false })).not.toThrow();
  },
);
