import {
  attach,
  Body,
  Box,
  Chaser,
  Collider,
  chase,
  checkpoint,
  collisions,
  columns,
  confine,
  contacts,
  createGrid,
  createPolygon,
  createWorld,
  defineGame,
  despawn,
  destroyPolygon,
  detach,
  Polygon,
  Position,
  physics,
  previousPositions,
  queryPoint,
  Rotation,
  read,
  restore,
  rewind,
  Static,
  snapshot,
  solidBodies,
  solidWalls,
  spawn,
  step,
  teleport,
  Velocity,
  Wanderer,
  wander,
} from "carom";
import { checkGame } from "carom/testing";
import { afterEach, expect, it, vi } from "vitest";
import { BvhForest } from "../broad-phase/bvh-forest.ts";
import { LooseGrid } from "../broad-phase/loose-grid.ts";
import { courtGame } from "../fixtures/court-game.ts";
import { add, SHAPE_COMPONENTS, shapeWorld } from "../fixtures/shape-world.ts";
import { pointsOf } from "../fixtures/shapes.ts";

afterEach(() => vi.restoreAllMocks());

const brick = { x: 0, y: 0, width: 10, height: 4, angle: 0, isStatic: true };

it("indexes scenery once, and again only what changes, through ticks, queries and jumps", () => {
  const world = shapeWorld(Array.from({ length: 500 }, (_, i) => ({ ...brick, x: i * 20 })));
  add(world, { x: 0, y: 0, radius: 1 });
  const set = vi.spyOn(BvhForest.prototype, "set");
  const build = vi.spyOn(LooseGrid.prototype, "build");
  const indexedBy = (act) => {
    for (const spy of [set, build]) spy.mockClear();
    act();
    step(world, collisions());
    queryPoint(world, brick);
    return build.mock.calls.reduce((sum, [, ids]) => sum + ids.length, set.mock.calls.length);
  };
  const [saved, bytes] = [checkpoint(world), snapshot(world)];
  const acts = [
    () => {},
    () => {},
    () => rewind(world, saved),
    () => teleport(world, 7, { x: 1, y: 1 }),
    () => rewind(world, saved),
    () => despawn(world, 9),
    () => restore(world, bytes),
  ];
  expect(acts.map(indexedBy)).toEqual([500, 0, 0, 1, 1, 0, 1]);
});

it("follows a rewind to when a polygon's number stood for another outline", () => {
  const world = shapeWorld([{ x: 0, y: 0, points: pointsOf(0, 0, 90, 0, 0, 90), isStatic: true }]);
  const saved = checkpoint(world);
  detach(world, 1, Polygon);
  destroyPolygon(world, 1);
  attach(world, 1, Polygon({ shape: createPolygon(world, pointsOf(0, 0, 1, 0, 0, 1)) }));
  expect(queryPoint(world, { x: 40, y: 40 })).toEqual([]);
  rewind(world, saved);
  expect(queryPoint(world, { x: 40, y: 40 })).toEqual([1]);
});

it.each([
  [Position, "x"],
  [Collider, "radius"],
  [Collider, "layer"],
  [Box, "height"],
  [Rotation, "angle"],
])("has a write straight to a column reported by snapshot: %#", (component, field) => {
  const world = shapeWorld([brick, brick]);
  const column = columns(world, component)[field];
  const before = column[2];
  column[2] = 77;
  expect(() => snapshot(world)).toThrow(`${component.name}.${field} of entity 2 to stay ${before}, got 77`);
  attach(world, 2, component({ [field]: 77 }));
  expect(snapshot(world)).toBeInstanceOf(Uint8Array);
});

it("is deterministic in a game, and resumes and rewinds", () => {
  expect(() => checkGame(courtGame, { capacity: 100, runs: 4, ticks: 80 })).not.toThrow();
});

it("cannot have a velocity", () => {
  const world = shapeWorld([brick]);
  expect(() => attach(world, 1, Velocity)).toThrow("entity 1 to have either Static or Velocity, got both");
  expect(() => spawn(world, Velocity, Static)).toThrow("entity 2 to have either Velocity or Static, got both");
  expect(() => spawn(world, Static, Velocity)).toThrow("leave Static off, and give its Body a mass of 0");
});

const MOVED = /expected Position.x of entity 2 to stay 5, got 6. Change a static by teleport/;

it.each([
  ["collisions", collisions()],
  ["a query", (world) => void queryPoint(world, { x: 0, y: 0 })],
  ["physics", physics()],
])("has a write to its column refused by the next search of %s", (_, search) => {
  const write = (world) => {
    if (world.tick === 3) columns(world, Position).x[2]++;
  };
  const world = createWorld(
    defineGame({ name: "yard", components: [...SHAPE_COMPONENTS, Body], systems: [write, search] }),
  );
  add(world, { x: 0, y: 0, radius: 1 }, Body, Velocity({ x: 1 }));
  for (let i = 0; i < 100; i++) add(world, { x: 5, y: 9 * i, radius: 1, isStatic: true }, Body);
  for (let tick = 0; tick < 3; tick++) step(world);
  expect(() => step(world)).toThrow(MOVED);
});

it.each([0, 17, 59])("has it refused within a second of tick %d in a world of any size, searched or not", (start) => {
  const world = createWorld(defineGame({ name: "yard", components: [Position, Static], systems: [] }), {
    capacity: 20_000,
  });
  for (let i = 0; i < 20_000; i++) spawn(world, Position({ x: 5 }), Static);
  while (world.tick < start) step(world);
  columns(world, Position).x[2]++;
  expect(() => {
    for (let tick = 0; tick < 60; tick++) step(world);
  }).toThrow(MOVED);
});

it("leaves no path when a mover becomes scenery", () => {
  const world = shapeWorld([{ x: 0, y: 0, radius: 1 }]);
  add(world, { x: 50, y: 0, radius: 1 });
  step(world, () => {
    columns(world, Position).x[1] = 100;
    attach(world, 1, Static);
  });
  step(world, collisions({ swept: true }));
  expect([previousPositions(world).x[1], contacts(world).length]).toEqual([100, 0]);
});

const grid = createGrid({ width: 2, height: 1, cellSize: 10, blocked: (x) => x === 0 });
const bounds = { x: 50, y: 50, width: 10, height: 10 };

function worldWith(system) {
  return createWorld(
    defineGame({ name: "yard", components: [...SHAPE_COMPONENTS, Body, Chaser, Wanderer], systems: [system] }),
  );
}

it.each([confine({ bounds }), solidWalls({ grid }), solidBodies({ bounds }), wander(), chase()])(
  "is not moved by $name",
  (system) => {
    const world = worldWith(system);
    const other = add(world, { x: 6, y: 5, radius: 2 }, Body);
    const [fixed, free] = [true, false].map((isStatic) =>
      add(world, { x: 5, y: 5, radius: 2, isStatic }, Body, Wanderer, Chaser({ target: other })),
    );
    step(world);
    expect(read(world, fixed, Position)).toEqual({ x: 5, y: 5 });
    expect(read(world, free, Position)).not.toEqual({ x: 5, y: 5 });
  },
);

it.each([solidWalls({ grid }), solidBodies()])("has $name say that it is only for circles", (system) => {
  const world = worldWith(system);
  add(world, { x: 5, y: 5, radius: 2 }, Body);
  add(world, { x: 5, y: 5, width: 2 }, Body);
  expect(() => step(world)).toThrow(`${system.name}: expected only circles, got entity 2, which has a Box`);
  expect(read(world, 1, Position)).toEqual({ x: 5, y: 5 });
});
