import {
  Collider,
  collisions,
  columns,
  component,
  contacts,
  contactsBegan,
  contactsEnded,
  createGrid,
  createPairFinder,
  createWorld,
  defineGame,
  despawn,
  firstHits,
  gridOf,
  movement,
  NONE,
  Position,
  shapesTouch,
  step,
  timeOfImpact,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Volume } from "../broad-phase/volume.ts";
import { add, changer, changes, pieces, piecesIn, SHAPE_COMPONENTS, shapeWorld } from "../fixtures/shape-world.ts";

function bruteForce(all, swept) {
  return all.flatMap((a, i) =>
    all.slice(i + 1).flatMap((b) => {
      const meet = ((a.layer ?? 1) & (b.mask ?? -1)) !== 0 && ((b.layer ?? 1) & (a.mask ?? -1)) !== 0;
      if (!meet || (a.isStatic && b.isStatic)) return [];
      const time = swept ? timeOfImpact(a, b) : shapesTouch(a, b) ? 1 : undefined;
      return time === undefined ? [] : [{ a: a.entity, b: b.entity, time }];
    }),
  );
}

const moves = fc.array(fc.tuple(...[0, 1].map(() => fc.constantFrom(0, 0, 1, -2.5, 30, -200))), { minLength: 1 });

describe.each([false, true])("swept: %s", (swept) => {
  it("finds exactly the pairs that brute force finds, whatever has happened to the world", () => {
    const rounds = fc.array(fc.tuple(changes, moves), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(pieces, rounds, (start, rounds) => {
        const world = shapeWorld(start);
        const change = changer(world, start);
        const { x, y } = columns(world, Position);
        for (const [changed, moved] of rounds) {
          changed.forEach(change);
          const all = piecesIn(world).map((piece, i) => {
            const [dx, dy] = piece.isStatic ? [0, 0] : moved[i % moved.length];
            return { ...piece, fromX: piece.x, fromY: piece.y, x: piece.x + dx, y: piece.y + dy };
          });
          step(world, () => {
            for (const piece of all) [x[piece.entity], y[piece.entity]] = [piece.x, piece.y];
            collisions({ swept })(world);
          });
          expect([...contacts(world)]).toEqual(bruteForce(all, swept));
        }
      }),
    );
  });

  it("finds the same in anyone's arrays", () => {
    const finder = createPairFinder();
    fc.assert(
      fc.property(pieces, moves, (start, moved) => {
        const all = start
          .filter(({ points }) => !points)
          .map((piece, entity) => {
            const [dx, dy] = moved[entity % moved.length];
            return { ...piece, entity, isStatic: false, fromX: piece.x - dx, fromY: piece.y - dy };
          });
        const names = [
          "x",
          "y",
          "radius",
          "width",
          "height",
          "angle",
          "layer",
          "mask",
          ...(swept ? ["fromX", "fromY"] : []),
        ];
        const column = (name) => all.map((piece) => piece[name] ?? { layer: 1, mask: -1 }[name] ?? 0);
        const found = finder.find(Object.fromEntries(names.map((name) => [name, column(name)])));
        expect([...found]).toEqual(bruteForce(all, swept));
      }),
    );
  });
});

describe("the pair finder", () => {
  const [x, y] = [
    [0, 10],
    [0, 0],
  ];

  it("needs no radius for boxes", () => {
    expect(createPairFinder().find({ x, y, width: [10, 10], height: [2, 2] }).length).toBe(1);
    expect(createPairFinder().find({ x, y, width: [10, 10], angle: [0, 1] }).length).toBe(0);
  });

  it("sweeps a path however short it is", () => {
    const unit = 1e-120;
    const size = [2 * unit, 0];
    const found = createPairFinder().find({
      x: [0, 9 * unit],
      fromX: [0, -9 * unit],
      y,
      fromY: y,
      width: size,
      height: size,
    });
    expect([...found]).toEqual([{ a: 0, b: 1, time: expect.closeTo(4 / 9, 9) }]);
  });

  it.each([
    [{ width: [1, -1] }, /find: width\[1\]: expected a number from 0/],
    [{ height: [Number.NaN, 1] }, /find: height\[0\]: .* got NaN/],
    [{ width: [1, 1], angle: [0, 1 / 0] }, /find: angle\[1\]: expected a finite number/],
    [{ width: [1] }, /find: width.length: expected 2/],
    [{ angle: [0, 0] }, /find: radius: expected an array/],
  ])("refuses bad input: %#", (more, message) => {
    expect(() => createPairFinder().find({ x, y, ...more })).toThrow(message);
  });
});

it("counts contacts with scenery and with long shapes against maxContacts", () => {
  for (const wall of [{ isStatic: true }, { width: 900, height: 1 }]) {
    const world = shapeWorld(
      Array.from({ length: 40 }, (_, i) => ({ x: 0, y: 0, radius: 1, ...(i < 20 ? wall : {}) })),
    );
    const total = bruteForce(piecesIn(world), false).length;
    step(world, collisions({ maxContacts: total }));
    expect(() => step(world, collisions({ maxContacts: total - 1 }))).toThrow(/maxContacts/);
  }
});

it.each([
  [0, false],
  [0.7, false],
  [0.7, true],
])("tests few of many long walls for each mover: angle %d, static: %s", (angle, isStatic) => {
  const testsEach = (count) => {
    const [across, down] = [-Math.sin(angle) * 10, Math.cos(angle) * 10];
    const walls = Array.from({ length: count }, (_, i) => ({
      x: i * across,
      y: i * down,
      width: 20 * count,
      height: 1,
      angle,
      isStatic,
    }));
    const movers = walls.map(({ x, y }) => ({ x: x + across / 4, y: y + down / 4, radius: 3 }));
    const world = shapeWorld([...walls, ...movers], 2 * count);
    const { overlaps } = Volume.prototype;
    let tests = 0;
    Volume.prototype.overlaps = function (records, at) {
      tests++;
      return overlaps.call(this, records, at);
    };
    step(world, collisions());
    Volume.prototype.overlaps = overlaps;
    expect(contacts(world).length).toBe(count);
    return tests / count;
  };
  expect(testsEach(10_000)).toBeLessThan(2 * testsEach(1000));
});

it("begins and ends a contact with a trigger zone", () => {
  const world = shapeWorld([{ x: 20, y: 0, width: 10, height: 50, isStatic: true }]);
  add(world, { x: 0, y: 0, radius: 1 }, Velocity({ x: 8 }));
  const log = [];
  for (let tick = 0; tick < 5; tick++) {
    step(world, () => [movement(), collisions({ events: true })].map((system) => system(world)));
    log.push(contactsBegan(world).length - contactsEnded(world).length);
  }
  // It is still inside as its fourth tick begins.
  expect(log).toEqual([0, 1, 0, 0, -1]);
});

describe("a shot, an enemy and a grid's wall", () => {
  const [Shot, Enemy] = [component("Shot"), component("Enemy")];
  const grid = createGrid({ width: 10, height: 1, cellSize: 10, blocked: (x) => x === 5 });

  function shoot(enemies, { shots = [{}], swept = true, speed = 100, before } = {}) {
    const components = [...SHAPE_COMPONENTS, Shot, Enemy];
    const world = createWorld(
      defineGame({ name: "range", components, grids: { grid }, systems: [movement(), collisions({ swept })] }),
    );
    for (const shot of shots) add(world, { x: 0, y: 5, ...shot }, Shot, Velocity({ x: speed }));
    for (const x of enemies) add(world, { x, y: 5, width: 4, height: 4 }, Enemy);
    before?.(world);
    step(world);
    return { world, hits: firstHits(world, Shot, Enemy, { grid }) };
  }
  const wall = { a: 1, b: NONE, time: 0.5, cell: { x: 5, y: 0 } };

  it("hits whichever comes first, and not the other", () => {
    expect([...shoot([32]).hits]).toEqual([{ a: 1, b: 2, time: 0.3 }]);
    expect([...shoot([82]).hits]).toEqual([wall]);
    expect([...shoot([52]).hits]).toEqual([{ a: 1, b: 2, time: 0.5 }]);
  });

  it("lets a shot whose enemy is taken go on to the wall, which any number can hit", () => {
    const { hits } = shoot([32], { shots: [{}, {}, { width: 20, height: 2, x: -10 }] });
    expect([...hits]).toEqual([
      { a: 1, b: 4, time: 0.3 },
      { ...wall, a: 2 },
      { ...wall, a: 3 },
    ]);
  });

  it("goes by the world's own walls", () => {
    const { hits } = shoot([82], { before: (world) => gridOf(world, grid).setBlocked(5, 0, false) });
    expect([...hits]).toEqual([{ a: 1, b: 2, time: 0.8 }]);
  });

  it("goes by where the shot is, if it is not swept", () => {
    expect([...shoot([], { swept: false }).hits]).toEqual([]);
    expect([...shoot([], { swept: false, speed: 55 }).hits]).toEqual([{ ...wall, time: 1 }]);
  });

  it("passes over a shot that has been despawned", () => {
    const { world, hits } = shoot([]);
    despawn(world, 1);
    expect([...hits]).toEqual([]);
  });

  it("refuses what is not a grid", () => {
    const { world } = shoot([]);
    expect(() => firstHits(world, Shot, Collider, { grid: {} })).toThrow(/firstHits: grid: expected a grid/);
    expect(() => firstHits(world, Shot, Collider, grid)).toThrow(/expected only "grid"/);
  });
});
