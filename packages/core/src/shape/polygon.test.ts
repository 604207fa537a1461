import {
  attach,
  Box,
  checkpoint,
  checksum,
  collisions,
  columns,
  count,
  createPolygon,
  createWorld,
  defineGame,
  despawn,
  destroyPolygon,
  diffWorlds,
  FormatError,
  Polygon,
  Position,
  Rotation,
  restore,
  rewind,
  shapeOf,
  snapshot,
  spawn,
  step,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { written } from "../fixtures/forge.ts";
import { add, shapeWorld } from "../fixtures/shape-world.ts";
import { anyShape, pointsOf } from "../fixtures/shapes.ts";
import { ByteReader } from "../format/byte-reader.ts";
import { Polygons } from "./polygons.ts";

const triangle = (size) => pointsOf(0, 0, size, 0, 0, size);

it("gives equal outlines one number, however they are written", () => {
  const world = shapeWorld();
  const ways = [triangle(4), triangle(4).reverse(), pointsOf(4, 0, 2, 2, 0, 4, 0, 4, -0, 0), triangle(5)];
  expect(ways.map((points) => createPolygon(world, points))).toEqual([1, 1, 1, 2]);
});

it("frees a polygon once no entity has it, and gives its number out again", () => {
  const world = shapeWorld([1, 2].map((size) => ({ x: 0, y: 0, points: triangle(size) })));
  expect(() => destroyPolygon(world, 1)).toThrow("expected a shape that no entity has, got 1, which entity 1 has");
  despawn(world, 1);
  destroyPolygon(world, 1);
  expect(() => destroyPolygon(world, 1)).toThrow(/has not been destroyed, got 1/);
  expect([triangle(3), triangle(1)].map((points) => createPolygon(world, points))).toEqual([1, 3]);
});

it("keeps polygons as a plain model does, through any rewinds and restores", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 5 })), { size: "medium" }), (acts) => {
      const world = shapeWorld();
      let sizes = [0];
      const saves = [];
      for (const [kind, size] of acts) {
        const save = saves[size % saves.length];
        if (kind <= 1) {
          if (!sizes.includes(size)) sizes[[...sizes, undefined].indexOf(undefined)] = size;
          expect(createPolygon(world, triangle(size))).toBe(sizes.indexOf(size));
        } else if (kind === 2 && sizes[size]) {
          destroyPolygon(world, size);
          sizes[size] = undefined;
        } else if (kind === 3) {
          saves.push({ sizes: [...sizes], sum: checksum(world), copy: size % 2 ? checkpoint(world) : snapshot(world) });
        } else if (kind === 4 && save) {
          (save.copy instanceof Uint8Array ? restore : rewind)(world, save.copy);
          sizes = [...save.sizes];
          expect(checksum(world)).toBe(save.sum);
        }
      }
    }),
  );
});

it("brings any shape through a snapshot", () => {
  fc.assert(
    fc.property(anyShape, (shape) => {
      const [world, other] = [shapeWorld([shape]), shapeWorld([{ x: 0, y: 0, points: triangle(99) }])];
      restore(other, snapshot(world));
      expect([shapeOf(other, 1), diffWorlds(world, other)]).toEqual([shapeOf(world, 1), undefined]);
    }),
  );
});

it("tells worlds apart by their polygons alone", () => {
  const [a, b] = [1, 2].map((size) => shapeWorld([{ x: 0, y: 0, points: triangle(size) }]));
  expect(checksum(a)).not.toBe(checksum(b));
  expect(diffWorlds(a, b).message).toBe("polygon 1[1].x: 1 and 2");
});

it.each([
  [[[0, 0, 0]], /do not add up/],
  [[[300_000, 0, 0]], /do not add up/],
  [
    [
      [1, 0, 0],
      [1, 0, 0],
    ],
    /twice/,
  ],
  [[[1, 0, 0, 0, 4, 4, 0]], /out of order/],
  [[[1, 0, 0, 0, 4, 1, 1, 4, 0]], /out of order/],
  [[[1, 0, 0, 4, 0, 0, 4, 4, 4]], /crosses itself/],
  [[[1, Number.NaN, 0]], /not finite/],
])("refuses forged polygons: %j", (polygons, message) => {
  const bytes = written((writer) => {
    for (const [step, ...corners] of polygons) {
      writer.count(step);
      writer.count(corners.length / 2);
      for (const value of corners) writer.float(value);
    }
  });
  const load = () => new Polygons().load(new ByteReader("snapshot", bytes));
  expect(load).toThrow(FormatError);
  expect(load).toThrow(message);
});

it("gives an entity's shape with only what it has", () => {
  const shapes = [
    { x: 1, y: 2, radius: 3 },
    { x: 1, y: 2, radius: 0, width: 4, height: 0, angle: 1 },
    { x: 1, y: 2, radius: 1, points: triangle(4) },
  ];
  const world = shapeWorld(shapes);
  expect([1, 2, 3].map((entity) => shapeOf(world, entity))).toStrictEqual(shapes);
  expect(shapeOf(world, spawn(world, Position))).toStrictEqual({ x: 0, y: 0, radius: 0 });
});

describe("bad input", () => {
  const write = (component, field, value) => (world) => {
    columns(world, component)[field][component === Polygon ? 2 : 1] = value;
    step(world, collisions());
  };

  it.each([
    [(world) => spawn(world, Box({ width: -1 })), /spawn: Box.width of entity 3: expected a finite number .* got -1/],
    [(world) => attach(world, 1, Box({ height: 1 / 0 })), /attach: Box.height of entity 1: .* got Infinity/],
    [(world) => attach(world, 1, Rotation({ angle: Number.NaN })), /Rotation.angle of entity 1: .* got NaN/],
    [(world) => spawn(world, Box, Polygon({ shape: 1 })), /entity 3 to have either Box or Polygon, got both/],
    [(world) => attach(world, 2, Box), /entity 2 to have either Polygon or Box, got both. Detach Polygon first/],
    [(world) => spawn(world, Polygon({ shape: 7 })), /Polygon.shape of entity 3: expected a shape that createPolygon/],
    [(world) => spawn(world, Polygon), /Polygon.shape of entity 3: .* got 0/],
    [(world) => createPolygon(world, pointsOf(0, 0, 2, 0, 0, 2, 2, 2)), /crosses itself at point 1, \(2, 0\)/],
    [(world) => destroyPolygon(world, "1"), /destroyPolygon: expected a shape/],
    [(world) => shapeOf(world, 9), /shapeOf: expected a living entity with Position/],
  ])("is refused, and changes nothing: %#", (call, message) => {
    const world = shapeWorld([
      { x: 0, y: 0, width: 1 },
      { x: 0, y: 0, points: triangle(1) },
    ]);
    const before = checksum(world);
    expect(() => call(world)).toThrow(message);
    expect([checksum(world), count(world)]).toEqual([before, 2]);
  });

  it.each([
    [write(Box, "width", -1), /collisions: Box.width of entity 1/],
    [write(Box, "height", Number.NaN), /collisions: Box.height of entity 1/],
    [write(Rotation, "angle", 1 / 0), /collisions: Rotation.angle of entity 1/],
    [write(Polygon, "shape", 9), /collisions: Polygon.shape of entity 2/],
  ])("in a column is named by the search: %#", (call, message) => {
    const world = shapeWorld([{ x: 0, y: 0, width: 1, angle: 0 }]);
    add(world, { x: 0, y: 0, points: triangle(1) });
    expect(() => call(world)).toThrow(message);
  });

  it("says when the game does not list Polygon", () => {
    const world = createWorld(defineGame({ name: "bare", components: [Position], systems: [] }));
    expect(() => createPolygon(world, triangle(1))).toThrow(/got Polygon. Add it to the game's components/);
  });
});
