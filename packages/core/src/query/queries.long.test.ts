import {
  attach,
  Collider,
  castCircle,
  castRay,
  castRayAll,
  circlesTouch,
  columns,
  createWorld,
  defineGame,
  despawn,
  detach,
  Position,
  queryCircle,
  queryNearest,
  queryPoint,
  queryRectangle,
  read,
  restore,
  Static,
  select,
  snapshot,
  spawn,
  step,
  teleport,
} from "carom";
import { scene } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { LazyBvh } from "../broad-phase/lazy-bvh.ts";
import { LooseGrid } from "../broad-phase/loose-grid.ts";
import { hitsOf } from "../fixtures/cast-oracle.ts";

/** An input is a function for each of two systems. */
const game = defineGame({
  name: "field",
  components: [Position, Collider],
  systems: [0, 1].map((index) => (world, acts) => void acts?.[index]?.(world)),
});
const add = (world, { x = 0, y = 0, radius = 5, layer }) =>
  spawn(world, Position({ x, y }), Collider({ radius, layer }));

function worldOf(circles, capacity = 1000) {
  const world = createWorld(game, { capacity });
  for (const circle of circles) add(world, circle);
  return world;
}

describe("against brute force", () => {
  const change = fc.record({ kind: fc.nat(4), who: fc.nat(), like: fc.nat() });
  const round = fc.record({
    changes: fc.array(change, { maxLength: 30 }),
    from: fc.nat(),
    to: fc.nat(),
    side: fc.constantFrom([0, 0], [1, 0], [0, -1], [0.6, 0.8], [3, 3]),
    mask: fc.constantFrom(undefined, 1, 6, ~1),
    except: fc.nat(3),
    // Enough to have an index built, or not.
    earlier: fc.constantFrom(0, 20),
  });

  /** Queries start on the scene's own centres and edges, where the close calls are. The world changes between them. */
  function check(holds) {
    const scenes = scene({ layers: true, maxCircles: 150 }).filter((circles) => circles.length > 0);
    fc.assert(
      fc.property(scenes, fc.array(round, { minLength: 1, maxLength: 5 }), (circles, rounds) => {
        const world = worldOf(circles);
        const pick = (index) => circles[index % circles.length];
        const limited = (value) => Math.max(Math.min(value, 1e12), -1e12);
        for (const { changes, from, to, side, mask, except, earlier } of rounds) {
          for (const { kind, who, like } of changes) {
            const entity = select(world)[who % select(world).length];
            if (kind === 0 || entity === undefined) add(world, pick(like));
            else if (kind === 1) despawn(world, entity);
            else if (kind === 2) teleport(world, entity, pick(like));
            else if (kind === 3) detach(world, entity, Collider);
            else attach(world, entity, Collider({ radius: pick(like).radius }));
          }
          const [start, end] = [pick(from), pick(to)].map(({ x, y, radius }) => ({
            x: limited(x + side[0] * radius),
            y: limited(y + side[1] * radius),
          }));
          for (let i = 0; i < earlier; i++) queryPoint(world, end);
          const candidates = select(world, Position, Collider)
            .map((entity) => ({ entity, ...read(world, entity, Position), ...read(world, entity, Collider) }))
            .filter(({ entity, layer }) => entity !== except && (layer & (mask ?? -1)) !== 0);
          holds(world, { ...start, radius: pick(to).radius }, end, { mask, except }, candidates);
        }
      }),
    );
  }

  const idsOf = (circles) => circles.map(({ entity }) => entity);
  const leastBy = (items, key) => items.toSorted((a, b) => a[key] - b[key])[0];

  it("finds the circles at a point", () =>
    check((world, { x, y }, _, options, all) => {
      const expected = all.filter((one) => circlesTouch(one, { x, y, radius: 0 }));
      expect(queryPoint(world, { x, y }, options)).toEqual(idsOf(expected));
    }));

  it("finds the circles in a circle", () =>
    check((world, circle, _, options, all) => {
      expect(queryCircle(world, circle, options)).toEqual(idsOf(all.filter((one) => circlesTouch(one, circle))));
    }));

  it("finds the circles in a rectangle", () =>
    check((world, { x, y }, end, options, all) => {
      const [width, height] = [end.x - x, end.y - y].map((size) => Math.min(Math.abs(size), 1e12));
      const closest = (one) => ({
        x: Math.min(Math.max(one.x, x), x + width),
        y: Math.min(Math.max(one.y, y), y + height),
      });
      const expected = all.filter((one) => circlesTouch(one, { ...closest(one), radius: 0 }));
      expect(queryRectangle(world, { x, y, width, height }, options)).toEqual(idsOf(expected));
    }));

  it("finds the nearest", () =>
    check((world, { x, y, radius }, _, options, all) => {
      const measured = all.map((one) => ({
        entity: one.entity,
        distance: Math.max(Math.sqrt((one.x - x) * (one.x - x) + (one.y - y) * (one.y - y)) - one.radius, 0),
      }));
      const nearest = leastBy(measured, "distance");
      expect(queryNearest(world, { x, y }, options)).toEqual(nearest);
      expect(queryNearest(world, { x, y }, { ...options, within: radius })).toEqual(
        nearest?.distance <= radius ? nearest : undefined,
      );
    }));

  it.each([
    ["ray", castRay, () => 0],
    ["moving circle", castCircle, (circle) => circle.radius],
  ])("finds the first hit of a %s", (_, cast, radiusOf) =>
    check((world, circle, to, options, all) => {
      const hit = cast(world, circle, to, options);
      const [first] = hitsOf({ ...circle, radius: radiusOf(circle) }, to, all, [hit]);
      expect(hit && { entity: hit.entity, time: hit.time }).toEqual(first);
      if (hit) expect(Math.hypot(hit.normal.x, hit.normal.y)).toBeCloseTo(1, 9);
    }),
  );
});

it("gives a hit's point and normal", () => {
  const world = worldOf([{ x: 50, y: 0 }]);
  const hit = { entity: 1, point: { x: 46, y: 3 }, normal: { x: -0.8, y: 0.6 } };
  expect(castRay(world, { x: 0, y: 3 }, { x: 92, y: 3 })).toEqual({ ...hit, time: 0.5 });
  expect(castCircle(world, { x: 0, y: 6, radius: 5 }, { x: 168, y: 6 })).toEqual({ ...hit, time: 0.25 });
  expect(castRay(world, { x: 50, y: 0 }, { x: 50, y: 9 })).toEqual({
    entity: 1,
    time: 0,
    point: { x: 50, y: -5 },
    normal: { x: 0, y: -1 },
  });
});

it("sees a write to a column from the next system on, or at once if the system has not asked before", () => {
  const world = worldOf([{ x: 0 }]);
  const seen = [];
  const moveAndLook = (x) => {
    columns(world, Position).x[1] = x;
    seen.push(queryPoint(world, { x, y: 0 }).length);
  };
  step(world, [() => [100, 200].map(moveAndLook), () => moveAndLook(200)]);
  const saved = snapshot(world);
  moveAndLook(300);
  restore(world, saved);
  expect([seen, queryPoint(world, { x: 200, y: 0 })]).toEqual([[1, 0, 1, 1], [1]]);
});

describe.each([
  ["spread evenly", []],
  ["of which one is far from the rest", [{ x: 1e9, y: 1e9 }]],
])("among many circles, %s", (_, outliers) => {
  const lattice = Array.from({ length: 20_000 }, (_, i) => ({ x: (i % 141) * 20, y: Math.floor(i / 141) * 20 }));

  it("looks at few, even with a spawn between every two queries", () => {
    const world = worldOf([...lattice, ...outliers], 22_000);
    const { search } = LazyBvh.prototype;
    let looks = 0;
    vi.spyOn(LazyBvh.prototype, "search").mockImplementation(function (probe) {
      const visit = (...circle) => [looks++, probe.visit(...circle)];
      search.call(this, Object.create(probe, { visit: { value: visit } }));
    });
    const grid = vi.spyOn(LooseGrid.prototype, "search");
    function looksFor(placeOf) {
      looks = 0;
      grid.mockClear();
      for (let i = 0; i < 1000; i++) {
        const at = placeOf(i);
        queryPoint(world, at);
        queryNearest(world, at);
        castRay(world, at, { x: 0, y: 0 });
      }
      return grid.mock.results.reduce((sum, { value }) => sum + value, looks) / 3000;
    }
    const anywhere = (i) => ({ x: (i * 37) % 2800, y: (i * 101) % 2800 });
    // A grid that does not suit is given up within this.
    expect(looksFor(anywhere)).toBeLessThan(400);
    expect(looksFor(anywhere)).toBeLessThan(30);
    expect(looksFor((i) => anywhere(add(world, { x: i * 3, y: 7 })))).toBeLessThan(400);
    vi.restoreAllMocks();
  });

  it("answers as a first query would, through every change of index", () => {
    const [busy, fresh] = [0, 1].map(() => worldOf([...lattice.slice(0, 2000), ...outliers], 3000));
    for (let i = 0; i < 500; i++) {
      const [from, to] = [i, i + 7].map((k) => ({ x: ((k * 377) % 3000) - 90, y: ((k * 101) % 400) - 50 }));
      const ask = (world) => [queryNearest(world, from), castRayAll(world, from, to), castRay(world, from, to)];
      step(fresh);
      const answers = ask(fresh);
      expect(ask(busy)).toEqual(answers);
      for (const world of [busy, fresh]) {
        if (i % 2) despawn(world, answers[0].entity);
        else teleport(world, answers[0].entity, to);
      }
    }
  });
});

it.each([
  [(world) => queryPoint(world, { x: 1 }), /queryPoint: point.y: expected a number .* got undefined/],
  [(world) => queryCircle(world, { x: 0, y: 0, radius: -1 }), /circle.radius: expected a number from 0/],
  [(world) => queryRectangle(world, 5), /rectangle: expected \{ x, y, width, height \}, got 5/],
  [(world) => castRay(world, { x: 0, y: 0 }, { x: Number.NaN, y: 0 }), /castRay: to.x: .* got NaN/],
  [(world) => queryNearest(world, { x: 0, y: 0 }, { within: -1 }), /within: expected a number of at least 0/],
  [(world) => queryPoint(world, { x: 0, y: 0 }, { layer: 1 }), /expected only "mask", "except", "only", got "layer"/],
  [
    (world) => queryPoint(world, { x: columns(world, Position).x.fill(Number.NaN).length, y: 0 }),
    /Position.x of entity 1/,
  ],
])("refuses bad input: %#", (query, message) => {
  expect(() => query(worldOf([{}]))).toThrow(message);
});

it("tries a grid only once on scenery that does not suit one, though it changes in every tick", () => {
  const world = createWorld(defineGame({ name: "scenery", components: [Position, Collider, Static], systems: [] }));
  for (let i = 0; i < 2000; i++) spawn(world, Position({ x: i === 0 ? 1e9 : i }), Collider, Static);
  const build = vi.spyOn(LooseGrid.prototype, "build");
  for (let tick = 0; tick < 20; tick++) {
    teleport(world, 2, { x: tick, y: 1 });
    for (let x = 100; x < 300; x++) expect(queryPoint(world, { x, y: 0 })).toEqual([x + 1]);
  }
  const builds = build.mock.calls.filter(([, ids]) => ids.length > 0).length;
  build.mockRestore();
  expect(builds).toBe(1);
});
