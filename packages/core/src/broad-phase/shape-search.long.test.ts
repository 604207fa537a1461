import {
  castRayAll,
  collisions,
  columns,
  contacts,
  despawn,
  Position,
  queryCircle,
  shapesTouch,
  step,
  timeOfImpact,
} from "carom";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { piecesIn, shapeWorld } from "../fixtures/shape-world.ts";
import { anyShape } from "../fixtures/shapes.ts";
import { CoreColumns } from "./core-columns.ts";
import { SpatialIndex } from "./spatial-index.ts";

afterEach(() => vi.restoreAllMocks());

const between = (min, max) => fc.integer({ min: 0, max: 1e6 }).map((share) => min + ((max - min) * share) / 1e6);
const timeOf = (a, b, swept) => (swept ? timeOfImpact(a, b) : shapesTouch(a, b) ? 1 : undefined);

/** Moves the pieces that have a `move`, and gives the contacts that are found, and those that should be. */
function search(pieces, swept) {
  const world = shapeWorld(pieces, pieces.length);
  const all = piecesIn(world).map((piece, i) => {
    const [dx, dy] = (!piece.isStatic && pieces[i].move) || [0, 0];
    return { ...piece, fromX: piece.x, fromY: piece.y, x: piece.x + dx, y: piece.y + dy };
  });
  step(world, () => {
    const { x, y } = columns(world, Position);
    for (const piece of all) [x[piece.entity], y[piece.entity]] = [piece.x, piece.y];
    collisions({ swept })(world);
  });
  const expected = () =>
    all.flatMap((a, i) =>
      all.slice(i + 1).flatMap((b) => {
        const time = a.isStatic && b.isStatic ? undefined : timeOf(a, b, swept);
        return time === undefined ? [] : [{ a: a.entity, b: b.entity, time }];
      }),
    );
  return { world, found: [...contacts(world)], expected };
}

it("agrees with the geometry on two shapes that all but touch, however far from the rest", () => {
  const settings = fc.record({
    way: between(0, 7),
    angles: fc.array(fc.oneof(between(-7, 7), fc.constantFrom(0, Math.PI / 2, 1e7, 1e15)), {
      minLength: 2,
      maxLength: 2,
    }),
    move: fc.tuple(between(-9, 9), between(-9, 9)),
    far: fc.constantFrom(0, 1e3, 1e5, 1e9),
    swept: fc.boolean(),
    isStatic: fc.boolean(),
  });
  fc.assert(
    fc.property(anyShape, anyShape, settings, (one, other, { way, angles, move, far, swept, isStatic }) => {
      const first = { ...one, x: far, y: 0, angle: angles[0], isStatic };
      const at = (distance) => ({
        ...other,
        x: far + distance * Math.cos(way),
        y: distance * Math.sin(way),
        angle: angles[1],
        move,
      });
      const moved = ({ x, y, ...rest }) => ({ ...rest, fromX: x, fromY: y, x: x + move[0], y: y + move[1] });
      let [near, clear] = [0, 200];
      for (let i = 0; i < 50; i++) {
        const middle = (near + clear) / 2;
        if (timeOf(first, moved(at(middle)), swept) === undefined) clear = middle;
        else near = middle;
      }
      for (const offset of [0, 1e-9, 1e-6, 1e-4, 1e-2, 1].flatMap((size) => [size, -size])) {
        const { found, expected } = search([{ x: -500, y: 0, radius: 1 }, first, at(near + offset)], swept);
        expect(found).toEqual(expected());
      }
    }),
  );
});

it("agrees with the geometry at every scale, and on a move of any size", () => {
  const power = (min, max) => between(min, max).map((exponent) => 10 ** exponent);
  const scaled = ({ points, ...shape }, scale) => ({
    ...shape,
    ...Object.fromEntries(
      ["x", "y", "radius", "width", "height"].flatMap((key) => (key in shape ? [[key, shape[key] * scale]] : [])),
    ),
    ...(points && { points: points.map(({ x, y }) => ({ x: x * scale, y: y * scale })) }),
  });
  const shapes = fc.array(anyShape, { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(shapes, fc.oneof(fc.constant(1), power(-45, 9)), power(-45, 0), (some, scale, slowness) => {
      // Only at 0 can so small a move be told from none.
      const pieces = some.map((shape, i) => ({
        ...scaled(shape, scale),
        ...(i % 2 && { x: 0, move: [9 * scale * slowness * (i - 4), 0] }),
      }));
      const { found, expected } = search(pieces, true);
      expect(found).toEqual(expected());
    }),
    { numRuns: 1500 },
  );
});

const scattered = (count, make) =>
  Array.from({ length: count }, (_, i) => ({ x: (i * 618.034) % 1000, y: (i * 414.214) % 1000, ...make(i) }));

it("leaves the geometry few of the pairs in a crowd of polygons", () => {
  const corners = (count) =>
    Array.from({ length: count }, (_, i) => ({
      x: 20 * Math.cos((6.283 * i) / count),
      y: 14 * Math.sin((6.283 * i) / count),
    }));
  const exact = vi.spyOn(CoreColumns.prototype, "contactTime");
  const { found } = search(
    scattered(2000, (i) => ({ points: corners(3 + (i % 5)), radius: i % 2, angle: i })),
    false,
  );
  expect(found.length).toBeGreaterThan(1000);
  expect(exact.mock.calls.length).toBeLessThan(found.length / 50);
});

it.each([false, true])("finds what touches long scenery, which is indexed in pieces (swept: %s)", (swept) => {
  const walls = scattered(150, (i) => ({ width: 1 + (i % 3), height: 100 + 5 * i, angle: i % 4 && i, isStatic: true }));
  const movers = scattered(200, (i) => ({
    y: 5 * i,
    radius: i % 7,
    width: i % 9 ? 0 : 150,
    height: 0,
    angle: i,
    move: [i % 5, (i % 11) * 9],
  }));
  const { world, found, expected } = search([...walls, ...movers], swept);
  expect(found).toEqual(expected());
  for (let entity = 1; entity < 150; entity += 4) despawn(world, entity);
  const all = piecesIn(world);
  for (const circle of scattered(40, (i) => ({ radius: 3 * i }))) {
    const ray = { x: circle.y, y: circle.x, fromX: circle.x, fromY: circle.y, radius: 0 };
    const where = (test) => all.filter(test).map(({ entity }) => entity);
    expect(queryCircle(world, circle)).toEqual(where((piece) => shapesTouch(piece, circle)));
    const hit = castRayAll(world, circle, ray).map(({ entity }) => entity);
    expect(hit.sort((a, b) => a - b)).toEqual(where((piece) => timeOfImpact(ray, piece) !== undefined));
  }
});

it.each([false, true])("indexes moving walls whose circles all meet (swept: %s)", (swept) => {
  const build = vi.spyOn(SpatialIndex.prototype, "build");
  const walls = Array.from({ length: 1200 }, (_, i) => ({
    x: 3 * i,
    y: 0,
    width: 1,
    height: 9000,
    angle: i % 400 ? 0.3 : 0.301,
    move: [0.1 * (i % 2), 2],
  }));
  const { found, expected } = search([...walls, ...scattered(30, () => ({ radius: 2, move: [5, 0] }))], swept);
  expect(build).toHaveBeenCalled();
  expect(found.length).toBeGreaterThan(30);
  expect(found).toEqual(expected());
});
