import * as carom from "carom";
import { describe, expect, it } from "vitest";
import { arena, range } from "../fixtures/physics-world.ts";

const {
  Body,
  Box,
  Character,
  Collider,
  NONE,
  Position,
  Velocity,
  attach,
  bodyContacts,
  columns,
  physics,
  read,
  spawn,
  step,
} = carom;
const Ghost = carom.component("Ghost");
const worldOf = (...systems) =>
  carom.createWorld(
    carom.defineGame({ name: "test", components: [Position, Velocity, Collider, Body, Character, Ghost], systems }),
  );
const ball = (world, x, vx, ...more) =>
  spawn(world, Position({ x }), Velocity({ x: vx }), Collider({ radius: 5 }), ...more);
const xOf = (world, ...entities) => entities.map((entity) => read(world, entity, Position).x);

describe("what it moves", () => {
  it("moves what has no Body straight through everything, with no gravity", () => {
    const world = worldOf(physics({ gravity: { y: 1 }, bounds: { x: -10, y: -10, width: 30, height: 20 } }));
    spawn(world, Position({ x: 15 }), Collider({ radius: 5 }), Body);
    const spark = ball(world, 0, 40);
    step(world);
    expect(read(world, spark, Position)).toEqual({ x: 40, y: 0 });
  });

  it("takes a body with no Velocity as immovable, and lets immovables pass through each other and walls", () => {
    const world = worldOf(physics({ bounds: { x: -50, y: -10, width: 100, height: 20 } }));
    const post = spawn(world, Position({ x: 20 }), Collider({ radius: 5 }), Body({ mass: 0.001 }));
    const [stopped, ram] = [ball(world, 0, 30, Body), ball(world, 30, 30, Body({ mass: 0 }))];
    step(world);
    expect(xOf(world, post, stopped, ram)).toEqual([20, 10, 60]);
  });

  it("heeds layers, and stops a body with no Collider at the walls", () => {
    const world = worldOf(physics({ bounds: { x: -50, y: -10, width: 100, height: 20 } }));
    const [runner, other] = [ball(world, 0, 30, Body), ball(world, 20, 0, Body)];
    attach(world, other, Collider({ radius: 5, layer: 2, mask: 2 }));
    const point = spawn(world, Position, Velocity({ x: -80 }), Body);
    step(world);
    expect(xOf(world, runner, other, point)).toEqual([30, 20, expect.closeTo(-50, 6)]);
  });

  it("shares a world by `only`, with movement or with another physics, and scenery stops both", () => {
    for (const [other, reached] of [
      [carom.movement({ only: Ghost }), 150],
      [physics({ only: Ghost }), 40],
    ]) {
      const world = worldOf(other, physics({ only: carom.not(Ghost) }));
      spawn(world, Position({ x: 50 }), Collider({ radius: 5 }), Body);
      const [solid, ghost] = [ball(world, 20, 30, Body), ball(world, 0, 50, Body, Ghost)];
      for (let tick = 0; tick < 3; tick++) step(world);
      expect(xOf(world, solid, ghost)).toEqual([40, reached]);
      expect(bodyContacts(world).map(({ a }) => a)).toEqual(reached === 40 ? [solid, ghost] : [solid]);
    }
  });

  it("follows bounds that change", () => {
    const world = worldOf(physics({ bounds: ({ tick }) => ({ x: 0, y: -10, width: 20 + 10 * tick, height: 20 }) }));
    const runner = ball(world, 10, 0, Body);
    for (const reached of [15, 25]) {
      attach(world, runner, Velocity({ x: 100 }));
      step(world);
      expect(xOf(world, runner)).toEqual([reached]);
    }
  });
});

describe("bad input", () => {
  it.each([
    [Body, "mass", Number.NaN],
    [Body, "mass", -1],
    [Body, "restitution", 1.5],
    [Body, "friction", -0.1],
    [Body, "gravityScale", Number.NaN],
    [Velocity, "y", Number.NaN],
    [Velocity, "x", Number.POSITIVE_INFINITY],
    [Position, "x", Number.NaN],
    [Collider, "radius", -2],
    [Character, "maxSlope", 45],
    [Character, "stepHeight", Number.NaN],
  ])("names the entity and the field before anything moves: %o.%s = %d", (component, field, value) => {
    const world = worldOf(physics());
    const others = [ball(world, 0, 1), ball(world, 20, 1, Body)];
    const bad = ball(world, 40, 1, Body, Character);
    columns(world, component)[field][bad] = value;
    expect(() => step(world)).toThrow(`physics: ${component.name}.${field} of entity ${bad}: expected`);
    expect(xOf(world, ...others)).toEqual([0, 20]);
  });

  it("names a static's bad value once a body is near it", () => {
    const { add, run, world, at } = arena();
    const [wall, body] = [add({ x: 12, radius: 5, fixed: true }), add({ radius: 5, vx: 3 })];
    columns(world, Body).friction[wall] = Number.NaN;
    expect(() => run(1)).toThrow(`physics: Body.friction of entity ${wall}`);
    expect(at(body).x).toBe(0);
  });

  it.each([
    ["movement", "physics"],
    ["physics", "movement"],
    ["physics", "physics"],
  ])("refuses to move an entity by %s and then by %s", (first, second) => {
    const world = worldOf(...[first, second].map((name) => ({ movement: carom.movement, physics })[name]()));
    const entity = ball(world, 0, 3, Body);
    expect(() => step(world)).toThrow(
      `${second}: expected entity ${entity} to be moved once in a tick, but ${first} has`,
    );
    expect(xOf(world, entity)).toEqual([3]);
  });

  it("refuses a Character with no Body", () => {
    const world = worldOf(physics());
    ball(world, 0, 0, Character);
    expect(() => step(world)).toThrow("expected entity 1 to have a Body");
    expect(() => carom.dropThrough(world, 1)).toThrow("dropThrough: expected a living entity with Body, got 1");
  });

  it.each([
    [{ gravity: 0.5 }, /gravity: expected an object with "x", "y", got 0.5/],
    [{ gravity: { y: Number.NaN } }, /gravity.y: expected a number/],
    [{ gravty: {} }, /got "gravty"/],
    [{ sleep: 0 }, /sleep: expected one of true, false/],
    [{ bounds: { x: 0, y: 0, width: -1, height: 1 } }, /bounds.width/],
    [{ grid: {} }, /a grid from createGrid/],
  ])("refuses the options %o", (options, message) => {
    expect(() => physics(options)).toThrow(message);
  });
});

describe("sleep", () => {
  function settled() {
    const space = arena({
      gravity: 0.5,
      map: ["......", "......", "......", "..#...", "......", "......", "######"],
      cellSize: 20,
      bounds: { width: 120, height: 140 },
    });
    const pillar = space.add({ x: 90, y: 110, width: 20, height: 20, fixed: true });
    const box = (x, y) => space.add({ x, y, width: 16, height: 16, friction: 0.5 });
    const boxes = { onCell: box(50, 50), lower: box(90, 90), upper: box(90, 70) };
    space.run(100);
    return { ...space, ...boxes, pillar };
  }

  it("stops a settled pile exactly, and keeps its contacts", () => {
    const { run, at, world, upper } = settled();
    const [place, contacts] = [at(upper), bodyContacts(world)];
    run(100, () => expect([at(upper), bodyContacts(world)]).toEqual([place, contacts]));
    expect(contacts).toHaveLength(3);
  });

  it.each([
    ["its support is despawned", "upper", ({ world, lower }) => carom.despawn(world, lower), 92],
    ["a static is despawned", "upper", ({ world, pillar }) => carom.despawn(world, pillar), 96],
    ["a static is moved", "upper", ({ world, pillar }) => carom.teleport(world, pillar, { x: 90, y: 111 }), 77],
    ["a cell is opened", "onCell", ({ world, grid }) => carom.gridOf(world, grid).setBlocked(2, 3, false), 112],
    [
      "its support shrinks",
      "upper",
      ({ world, lower }) => attach(world, lower, Box({ width: 16, height: 15.9 })),
      76.1,
    ],
    ["its support stops being solid", "upper", ({ world, lower }) => carom.detach(world, lower, Body), 92],
    ["its layers change", "upper", ({ world, upper }) => attach(world, upper, Collider({ mask: 0 })), 112],
    ["it is moved", "onCell", ({ world, onCell }) => columns(world, Position).x.fill(20, onCell, onCell + 1), 112],
    ["it is given a speed", "onCell", ({ drive, onCell }) => drive(onCell, { x: -4 }), 112],
    ["it is struck", "onCell", ({ add }) => add({ x: 75, y: 40, vx: -9, radius: 4, mass: 5 }), 112],
  ])("wakes a body when %s", (_, who, change, rest) => {
    const space = settled();
    change(space);
    space.run(100);
    expect(space.at(space[who]).y).toBeCloseTo(rest, 6);
  });

  it("wakes a body whose weight or friction changes", () => {
    for (const values of [{ friction: 0 }, { friction: 1, gravityScale: -1 }]) {
      const { add, run, at, world } = arena({ gravity: { x: 0.1, y: 0.5 }, bounds: { width: 100, height: 100 } });
      const box = add({ x: 50, y: 90, width: 20, height: 20, friction: 1 });
      run(100);
      attach(world, box, Body(values));
      run(100);
      expect(at(box).y).toBeCloseTo(values.gravityScale ? 10 : 90, 6);
      expect(Math.abs(at(box).x - 50)).toBeGreaterThan(10);
    }
  });

  it("stops a slow slide only with gravity, and unless it is turned off", () => {
    const slid = (options) => {
      const { add, run, at } = arena({ bounds: { width: 100, height: 100 }, ...options });
      const puck = add({ x: 50, y: 90, vx: 0.001, radius: 10 });
      run(1000);
      return at(puck).x - 50;
    };
    expect(slid({ gravity: 0.5 })).toBeLessThan(0.1);
    expect([slid({ gravity: 0.5, sleep: false }), slid({})]).toEqual([expect.closeTo(1, 6), expect.closeTo(1, 6)]);
  });
});

describe("bodyContacts", () => {
  it("gives a blow's impulse and normal, turned to fit the components", () => {
    const world = worldOf(physics());
    const [cue, ghost] = [
      ball(world, 0, 4, Body({ restitution: 1, mass: 2 })),
      ball(world, 12, 0, Body({ mass: 2 }), Ghost),
    ];
    step(world);
    const blow = { point: { x: 7, y: 0 }, impulse: 8, began: true };
    expect(bodyContacts(world)).toEqual([{ a: cue, b: ghost, normal: { x: -1, y: 0 }, ...blow }]);
    expect(bodyContacts(world, Ghost, Body)).toEqual([{ a: ghost, b: cue, normal: { x: 1, y: 0 }, ...blow }]);
    expect(bodyContacts(world, Ghost, Ghost)).toEqual([]);
    step(world);
    expect(bodyContacts(world)).toEqual([]);
  });

  it("names the cell that was hit, and leaves walls out if B is given", () => {
    const { add, run, world } = arena({ map: range(6).map(() => ".....#") });
    const shot = add({ x: 10, y: 10, vx: 132, vy: 60, radius: 4, restitution: 1 });
    run(1);
    expect(bodyContacts(world, Body)).toMatchObject([
      { a: shot, b: NONE, normal: { x: -1, y: 0 }, cell: { x: 5, y: 2 } },
    ]);
    expect(bodyContacts(world, Body, Body)).toEqual([]);
  });

  it("begins once for a body that slides along cells", () => {
    const { add, run, world } = arena({ gravity: 0.5, map: [".".repeat(30), "#".repeat(30)] });
    add({ x: 8, y: 8, vx: 4, radius: 8 });
    const began = [];
    run(100, () => began.push(bodyContacts(world).map((contact) => contact.began)));
    expect(began).toEqual(range(100).map((tick) => [tick === 0]));
  });

  it("leaves out the despawned, and does not hand their contacts to the next entity", () => {
    const { add, run, world } = arena({ gravity: 0.5, bounds: { width: 100, height: 100 } });
    const first = add({ x: 50, y: 90, radius: 10 });
    run(5);
    carom.despawn(world, first);
    expect(bodyContacts(world)).toEqual([]);
    run(1);
    const second = add({ x: 50, y: 90, radius: 10 });
    run(1);
    expect(bodyContacts(world)).toMatchObject([{ a: second, began: true }]);
  });

  it("is part of a snapshot, and diffWorlds names a difference in it", () => {
    const { add, run, world, game } = arena({ gravity: 0.5, bounds: { width: 100, height: 100 } });
    const body = add({ x: 50, y: 90, radius: 10 });
    run(5);
    const copy = carom.createWorld(game);
    carom.restore(copy, carom.snapshot(world));
    expect([bodyContacts(copy), carom.checksum(copy)]).toEqual([bodyContacts(world), carom.checksum(world)]);
    carom.dropThrough(copy, body);
    expect(carom.diffWorlds(world, copy).message).toBe("how many numbers physics keeps: 26 and 28");
  });
});

it("brings a pile of 700 to sleep, with no overlap of 5%", () => {
  const { addAll, run, at, velocity } = arena({ gravity: 0.2, bounds: { width: 403, height: 500 } });
  const balls = addAll(
    range(700).map((i) => ({ x: 7 + 11.3 * (i % 35) + Math.sin(i) / 2, y: 490 - 12 * Math.floor(i / 35), radius: 5 })),
  );
  const finder = carom.createPairFinder();
  run(1500, (tick) => {
    if (tick % 25 > 0) return;
    const [x, y] = ["x", "y"].map((axis) => balls.map((ball) => at(ball)[axis]));
    expect(finder.find({ x, y, radius: x.map(() => 4.875) })).toHaveLength(0);
  });
  expect(balls.map(velocity)).toEqual(balls.map(() => ({ x: 0, y: 0 })));
});
