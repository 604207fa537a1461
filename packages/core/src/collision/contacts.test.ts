import {
  attach,
  Collider,
  collisions,
  columns,
  component,
  contacts,
  createWorld,
  defineGame,
  despawn,
  firstHits,
  movement,
  Position,
  select,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import { bruteForcePairs, scene } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const Shot = component("Shot");
const Rock = component("Rock");

function worldOf(...systems) {
  const components = [Position, Velocity, Collider, Shot, Rock];
  return createWorld(defineGame({ name: "test", components, systems }), { capacity: 64 });
}

const ball = (x, y, radius) => [Position({ x, y }), Collider({ radius })];
const idsOf = (list) => [...list].map(({ a, b }) => [a, b]);

/** Plays a swept scene's one tick. Circle i is entity i + 1, a shot if bit 0 of its kind is set and a rock if bit 1. */
function play(circles, kinds = [], swept = true) {
  const arrive = (world) => {
    const { x, y } = columns(world, Position);
    for (const [i, circle] of circles.entries()) [x[i + 1], y[i + 1]] = [circle.x, circle.y];
  };
  const world = worldOf(arrive, collisions({ swept }));
  for (const [i, { x, y, fromX = x, fromY = y, radius, layer, mask }] of circles.entries()) {
    const tags = [Shot, Rock].filter((_, bit) => kinds[i] & (1 << bit));
    spawn(world, Position({ x: fromX, y: fromY }), Collider({ radius, layer, mask }), ...tags);
  }
  step(world);
  return world;
}

const byIds = (p, q) => p.a - q.a || p.b - q.b;
const expected = (circles) => bruteForcePairs(circles).map(({ a, b, time }) => ({ a: a + 1, b: b + 1, time }));
const anyKinds = fc.array(fc.nat(3), { minLength: 40, maxLength: 40 });

function shotsOnRocks(circles, kinds) {
  const fits = ({ a, b }) => kinds[a - 1] & 1 && kinds[b - 1] & 2;
  const turned = expected(circles).map((pair) => (fits(pair) ? pair : { a: pair.b, b: pair.a, time: pair.time }));
  return turned.filter(fits).sort(byIds);
}

describe("contacts", () => {
  it.each([false, true])("are the pairs that brute force finds (swept: %s)", (swept) => {
    fc.assert(
      fc.property(scene({ swept, layers: true }), (circles) => {
        expect([...contacts(play(circles, [], swept))]).toEqual(expected(circles));
      }),
    );
  });

  it("do not depend on the order of spawning", () => {
    const shuffled = scene({ swept: true, layers: true }).chain((circles) =>
      fc.tuple(fc.constant(circles), fc.shuffledSubarray([...circles.keys()], { minLength: circles.length })),
    );
    fc.assert(
      fc.property(shuffled, ([circles, order]) => {
        const renamed = [...contacts(play(order.map((i) => circles[i])))].map(({ a, b, time }) => {
          const ids = [order[a - 1] + 1, order[b - 1] + 1];
          return { a: Math.min(...ids), b: Math.max(...ids), time };
        });
        expect(renamed.sort(byIds)).toEqual([...contacts(play(circles))]);
      }),
    );
  });

  it("given components, have a with the first and b with the second, each pair once and in order", () => {
    fc.assert(
      fc.property(scene({ swept: true }), anyKinds, (circles, kinds) => {
        expect([...contacts(play(circles, kinds), Shot, Rock)]).toEqual(shotsOnRocks(circles, kinds));
      }),
    );
  });

  it("given one component, have a with it and b anything", () => {
    const world = play(Array(3).fill({ x: 0, y: 0, radius: 1 }), [0, 0, 1]);
    expect(idsOf(contacts(world, Shot))).toEqual([
      [3, 1],
      [3, 2],
    ]);
  });

  it("leave out a pair that one mask refuses, whichever was spawned first", () => {
    const circles = [
      { layer: 1, mask: 1 },
      { layer: 2, mask: 3 },
    ].map((filter) => ({ x: 0, y: 0, radius: 5, ...filter }));
    expect([contacts(play(circles)).length, contacts(play(circles.toReversed())).length]).toEqual([0, 0]);
  });

  it("leave out a rounded near miss", () => {
    expect(contacts(play([13.3338, -86.6663].map((x) => ({ x, y: 0, radius: 50 })))).length).toBe(0);
  });

  it("never yield an entity once it is despawned", () => {
    const seen = [];
    const world = worldOf(collisions(), (world) => {
      for (const { a, b } of contacts(world)) {
        seen.push([a, b]);
        despawn(world, 1);
      }
      seen.push([...contacts(world).a], idsOf(firstHits(world, Rock, Rock)), [...select(world, Rock)]);
    });
    for (let i = 0; i < 3; i++) spawn(world, Rock, ...ball(0, 0, 1));
    step(world);
    expect(seen).toEqual([[1, 2], [2, 3], [2], [[2, 3]], [2, 3]]);
  });

  it("never yield a newcomer in place of the one that touched", () => {
    const world = worldOf(collisions(), (world) => despawn(world, 1));
    for (let i = 0; i < 2; i++) spawn(world, ...ball(0, 0, 1));
    step(world);
    expect(spawn(world, ...ball(99, 99, 1))).toBe(1);
    expect(contacts(world).length).toBe(0);
  });

  it("can be asked for again, any number of times, inside a loop over them", () => {
    const world = play(Array(8).fill({ x: 0, y: 0, radius: 1 }), [1, 2]);
    const outer = [];
    for (const pair of contacts(world)) {
      expect(idsOf(contacts(world, Rock, Shot))).toEqual([[2, 1]]);
      outer.push(pair);
    }
    expect(outer).toEqual(expected(Array(8).fill({ x: 0, y: 0, fromX: 0, radius: 1 })));
  });

  it("are empty before the first tick, and an error before collisions() in a tick", () => {
    const world = worldOf((world) => void contacts(world), collisions());
    expect(contacts(world).length).toBe(0);
    expect(() => step(world)).toThrow(/contacts: .* Put collisions\(\) before this system/);
  });
});

describe("a swept path", () => {
  function shoot(between) {
    const world = worldOf(movement(), between, collisions({ swept: true }));
    spawn(world, ...ball(0, 0, 3), Velocity({ y: 100 }));
    spawn(world, ...ball(0, 50, 10));
    step(world);
    return [...contacts(world)];
  }

  it("does not tunnel", () => {
    expect(shoot(() => {})).toEqual([{ a: 1, b: 2, time: 0.37 }]);
  });

  it("is not left by a teleport, nor by attaching a position", () => {
    expect(shoot((world) => teleport(world, 1, { x: 0, y: 200 }))).toEqual([]);
    expect(shoot((world) => attach(world, 1, Position({ y: 200 })))).toEqual([]);
  });

  it("starts where the entity was spawned, not where its id last was", () => {
    const world = worldOf(
      (world) => void (world.tick === 1 && spawn(world, ...ball(0, 100, 3))),
      collisions({ swept: true }),
    );
    despawn(world, spawn(world, ...ball(0, 0, 3)));
    spawn(world, ...ball(0, 50, 10));
    step(world);
    step(world);
    expect([select(world, Collider), contacts(world).length]).toEqual([[1, 2], 0]);
  });
});

describe("firstHits", () => {
  it("takes the earliest contact of those whose entities are both free, again and again", () => {
    fc.assert(
      fc.property(scene({ swept: true }), anyKinds, (circles, kinds) => {
        let left = shotsOnRocks(circles, kinds).sort((p, q) => p.time - q.time || byIds(p, q));
        for (const hit of firstHits(play(circles, kinds), Shot, Rock)) {
          expect(hit).toEqual(left[0]);
          left = left.filter(({ a, b }) => ![a, b].includes(hit.a) && ![a, b].includes(hit.b));
        }
        expect(left).toEqual([]);
      }),
    );
  });

  it.each([
    ["one bullet on two missiles", [1, 2, 2], [[1, 2]]],
    ["two bullets on one missile", [1, 1, 2], [[1, 3]]],
  ])("matches one of each for %s", (_, kinds, hits) => {
    expect(idsOf(firstHits(play(Array(3).fill({ x: 0, y: 0, radius: 5 }), kinds), Shot, Rock))).toEqual(hits);
  });

  it("hits the nearer rock, not the lower id", () => {
    const circles = [
      { x: 80, y: 0, radius: 5 },
      { x: 30, y: 0, radius: 5 },
      { fromX: 0, x: 100, y: 0, radius: 1 },
    ];
    expect(idsOf(firstHits(play(circles, [2, 2, 1]), Shot, Rock))).toEqual([[3, 2]]);
  });
});

describe("collisions", () => {
  it.each([
    [Position, "x", Number.NaN, /collisions: Position.x of entity 2: .* got NaN/],
    [Position, "y", Number.NEGATIVE_INFINITY, /Position.y of entity 2: .* got -Infinity/],
    [Position, "x", 2e12, /Position.x of entity 2: .*limit of ±1e12/],
    [Collider, "radius", Number.NaN, /Collider.radius of entity 2: .* got NaN/],
    [Collider, "radius", -1, /Collider.radius of entity 2: .* got -1/],
  ])("names the entity with a bad value in a column (%#), and works once that is mended", (C, field, bad, message) => {
    const world = worldOf(collisions({ swept: true }));
    for (let i = 0; i < 2; i++) spawn(world, ...ball(0, 0, 1));
    columns(world, C)[field][2] = bad;
    expect(() => step(world)).toThrow(message);
    expect([world.tick, contacts(world).length]).toEqual([0, 0]);
    columns(world, C)[field][2] = 1;
    step(world);
    expect(idsOf(contacts(world))).toEqual([[1, 2]]);
  });

  it("refuses more contacts than maxContacts", () => {
    const world = worldOf(collisions({ maxContacts: 2 }));
    for (let i = 0; i < 3; i++) spawn(world, ...ball(0, 0, 1));
    expect(() => step(world)).toThrow(/at most 2 contacts \(the maxContacts limit\)/);
  });

  it("refuses a misspelt option", () => {
    expect(() => collisions({ sweep: true })).toThrow(
      /collisions: expected only "swept", "events", "maxContacts", got "sweep"/,
    );
  });
});
