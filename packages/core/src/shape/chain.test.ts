import {
  Body,
  Collider,
  checkpoint,
  checksum,
  columns,
  createChain,
  createPolygon,
  createWorld,
  defineGame,
  destroyPolygon,
  diffWorlds,
  FormatError,
  Polygon,
  Position,
  physics,
  restore,
  rewind,
  shapeOf,
  shapesTouch,
  snapshot,
  spawn,
  step,
  Velocity,
} from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";
import { anyContour, CUP, ringOf } from "../fixtures/contours.ts";
import { written } from "../fixtures/forge.ts";
import { shapeWorld } from "../fixtures/shape-world.ts";
import { pointsOf } from "../fixtures/shapes.ts";
import { ByteReader } from "../format/byte-reader.ts";
import { Polygons } from "./polygons.ts";

it("gives one number to equal chains, and others to the loop and the polygon of the same points", () => {
  const world = shapeWorld();
  expect([
    createChain(world, CUP),
    createChain(world, [CUP[0], ...CUP], { loop: false }),
    createChain(world, CUP, { loop: true }),
    createChain(world, [...CUP, CUP[0]], { loop: true }),
    createPolygon(world, CUP),
    createPolygon(world, CUP.toReversed()),
  ]).toEqual([1, 1, 2, 2, 3, 3]);
});

it("frees a chain, and has it again after a rewind", () => {
  const world = shapeWorld();
  createChain(world, CUP);
  const saved = checkpoint(world);
  destroyPolygon(world, 1);
  expect(createPolygon(world, CUP)).toBe(1);
  rewind(world, saved);
  expect([createPolygon(world, CUP), createChain(world, CUP)]).toEqual([2, 1]);
});

it("gives a chain's plain shape, which is the caller's own", () => {
  const shape = { x: 1, y: 2, radius: 0, points: pointsOf(4, 0, 0, 0), chain: "open" };
  const world = shapeWorld([shape]);
  shapeOf(world, 1).points[0].x = 9;
  expect(shapeOf(world, 1)).toStrictEqual(shape);
});

it("brings any chain or concave polygon through a snapshot", () => {
  fc.assert(
    fc.property(anyContour, (shape) => {
      const [world, other] = [shapeWorld([shape], 4), shapeWorld([], 4)];
      restore(other, snapshot(world));
      expect([shapeOf(other, 1), diffWorlds(world, other)]).toEqual([shapeOf(world, 1), undefined]);
    }),
  );
});

it("brings the longest chain through a snapshot", () => {
  const [world, other] = [shapeWorld([{ x: 0, y: 0, points: ringOf(65_536, () => 1e4), chain: "loop" }]), shapeWorld()];
  restore(other, snapshot(world));
  expect(shapeOf(other, 1).points).toHaveLength(65_536);
});

it("tells a loop from an open chain", () => {
  const [a, b] = ["open", "loop"].map((chain) => shapeWorld([{ x: 0, y: 0, points: CUP, chain }]));
  expect(checksum(a)).not.toBe(checksum(b));
  expect(diffWorlds(a, b).message).toBe('polygon 1.kind: "open" and "loop"');
});

it.each([
  [(world) => createChain(world, pointsOf(1, 1)), /createChain: points: expected 2 to 65536 points, got 1/],
  [(world) => createChain(world, Array(1e9)), /expected 2 to 65536 points, got 1000000000/],
  [(world) => createChain(world, pointsOf(1, 1, 1, 1)), /expected at least 2 different points, got 1/],
  [(world) => createChain(world, pointsOf(0, 0, 1, Number.NaN)), /points\[1\].y: .* got NaN/],
  [(world) => createChain(world, Array(2)), /points\[0\]: expected \{ x, y \}, got undefined/],
  [(world) => createChain(world, "line"), /expected an array/],
  [(world) => createChain(world, CUP, { closed: true }), /expected only "loop", got "closed"/],
  [(world) => createChain(world, CUP, { loop: 1 }), /loop: expected true or false, got 1/],
  [() => shapesTouch({ x: 0, y: 0 }, { x: 0, y: 0, points: CUP, chain: true }), /b.chain: expected one of "open"/],
  [() => shapesTouch({ x: 0, y: 0 }, { x: 0, y: 0, chain: "open" }), /b.points: expected 2 to 65536 points, got 0/],
])("refuses bad input, and changes nothing: %#", (call, message) => {
  const world = shapeWorld();
  const before = checksum(world);
  expect(() => call(world)).toThrow(message);
  expect(checksum(world)).toBe(before);
});

it.each([
  [[2, 2], [0, 0, 1, 1], /do not add up/],
  [[0, 65_537], [], /do not add up/],
  [[0, 1], [0, 0], /2 to 65536 points/],
  [[1, 3], [0, 0, 1, 1, 0, 0], /out of order/],
])("refuses a forged chain: %j", (counts, numbers, message) => {
  const bytes = written((writer) => {
    for (const count of [1, 0, ...counts]) writer.count(count);
    for (const value of numbers) writer.float(value);
  });
  const load = () => new Polygons().load(new ByteReader("snapshot", bytes));
  expect(load).toThrow(FormatError);
  expect(load).toThrow(message);
});

it("is refused by physics on a body that can move", () => {
  const components = [Position, Velocity, Collider, Polygon, Body];
  const world = createWorld(defineGame({ name: "solid", components, systems: [physics()] }));
  const cup = spawn(world, Position, Velocity({ x: 1 }), Collider, Body, Polygon({ shape: createChain(world, CUP) }));
  expect(() => step(world)).toThrow("physics: expected entity 1 to be immovable, as its Polygon.shape is a chain.");
  columns(world, Body).mass[cup] = 0;
  step(world);
  expect(columns(world, Position).x[cup]).toBe(1);
});
