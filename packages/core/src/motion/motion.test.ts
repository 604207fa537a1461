import {
  Collider,
  castRay,
  collisions,
  component,
  confine,
  contacts,
  createWorld,
  cull,
  defineGame,
  despawn,
  isAlive,
  movement,
  not,
  Position,
  previousPositions,
  read,
  select,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const Tag = component("Tag");
const bounds = { x: 10, y: 20, width: 100, height: 50 };

function worldOf(...systems) {
  const components = [Position, Velocity, Collider, Tag];
  return createWorld(defineGame({ name: "test", components, systems, state: { bounds } }), { capacity: 16 });
}

/** Where one entity is, and how it moves, after a tick of movement and `system`; or undefined. */
function after(system, [x, y], [vx, vy] = [0, 0], radius = 0) {
  const world = worldOf(movement(), system);
  const entity = spawn(world, Position({ x, y }), Velocity({ x: vx, y: vy }), Collider({ radius }));
  step(world);
  if (!isAlive(world, entity)) return undefined;
  return [Position, Velocity].flatMap((C) => Object.values(read(world, entity, C)));
}

describe("movement", () => {
  it("adds velocity to position, and remembers where the tick began", () => {
    const world = worldOf(movement());
    const entity = spawn(world, Position({ x: 1, y: 2 }), Velocity({ x: 10, y: -1 }));
    step(world);
    step(world);
    const { x, y } = previousPositions(world);
    expect([read(world, entity, Position), x[entity], y[entity]]).toEqual([{ x: 21, y: 0 }, 11, 1]);
  });

  it("moves only what it is told to", () => {
    expect(after(movement({ only: Tag }), [0, 0], [1, 1])).toEqual([1, 1, 1, 1]);
  });
});

describe("teleport", () => {
  it("refuses a bad point or entity, and changes nothing", () => {
    const world = worldOf();
    const entity = spawn(world, Position({ x: 1, y: 2 }));
    expect(() => teleport(world, entity, { x: 5, y: Number.NaN })).toThrow(/teleport: Position.y: .* got NaN/);
    expect(() => teleport(world, entity, { x: 5 })).toThrow(/both x and y/);
    expect(() => teleport(world, spawn(world), { x: 5, y: 5 })).toThrow(/a living entity with Position, got 2/);
    expect(read(world, entity, Position)).toEqual({ x: 1, y: 2 });
  });
});

describe("cull", () => {
  it.each([
    [10, 20, true],
    [110, 70, true],
    [9.999, 20, false],
    [110.001, 70, false],
    [50, 19.999, false],
    [50, 70.001, false],
  ])("by the centre, at (%d, %d), keeps it: %s", (x, y, kept) => {
    expect(after(cull({ bounds }), [x, y], [0, 0], 5) !== undefined).toBe(kept);
  });

  it.each([
    [5, 30, true],
    [4.999, 30, false],
    [113, 74, true],
    [114, 74, false],
  ])("by a circle of radius 5, at (%d, %d), keeps it: %s", (x, y, kept) => {
    expect(after(cull({ bounds, by: "shape" }), [x, y], [0, 0], 5) !== undefined).toBe(kept);
  });

  it("takes only some entities, and calls back for each while it is alive", () => {
    const seen = [];
    const onCull = (world, entity) => {
      seen.push(read(world, entity, Position).x);
      despawn(world, 4);
      spawn(world, Tag, Position({ x: -9 }));
    };
    const world = worldOf(cull({ bounds, only: Tag, onCull }));
    for (const [x, ...tags] of [[-1, Tag], [-2], [-3, Tag], [-4, Tag]]) spawn(world, Position({ x }), ...tags);
    step(world);
    expect([seen, select(world)]).toEqual([
      [-1, -3],
      [2, 5, 6],
    ]);
  });

  it("can take its bounds from the world", () => {
    const system = cull({ bounds: (world) => world.state.bounds });
    expect([after(system, [10, 20]), after(system, [9, 20])]).toEqual([[10, 20, 0, 0], undefined]);
  });

  it.each([
    [{ bounds: { ...bounds, width: -1 } }, /cull: bounds.width: expected a finite number of at least 0, got -1/],
    [{ bounds: { width: 1, height: 1 } }, /cull: bounds.x: expected a finite number, got undefined/],
    [{ bounds, by: "edge" }, /cull: by: expected one of/],
    [{ bounds, only: "Tag" }, /cull: only: expected a component, got "Tag"/],
    [bounds, /cull: expected only "bounds", .* got "x"/],
  ])("refuses bad options (%#)", (options, message) => {
    expect(() => cull(options)).toThrow(message);
  });
});

describe("confine", () => {
  it.each([
    ["clamp", "centre", [100, 30], [15, -15], [110, 20, 15, -15]],
    ["clamp", "shape", [100, 30], [15, -15], [105, 25, 15, -15]],
    ["bounce", "centre", [100, 30], [15, -15], [105, 25, -15, 15]],
    ["bounce", "shape", [100, 30], [15, -15], [95, 35, -15, 15]],
    ["bounce", "centre", [100, 30], [115, 0], [15, 30, 115, 0]],
    ["bounce", "centre", [120, 30], [-5, 0], [105, 30, -5, 0]],
    ["wrap", "centre", [100, 30], [15, -15], [15, 65, 15, -15]],
    ["wrap", "centre", [100, 30], [10, -10], [110, 20, 10, -10]],
    ["wrap", "shape", [100, 30], [15, -16], [115, 74, 15, -16]],
  ])("%s by %s, from %j at %j", (mode, by, from, velocity, result) => {
    expect(after(confine({ bounds, mode, by }), from, velocity, 5)).toEqual(result);
  });

  it("bounces at any speed as it would a unit at a time", () => {
    fc.assert(
      fc.property(fc.integer({ min: 10, max: 110 }), fc.integer({ min: -900, max: 900 }), (start, speed) => {
        let [x, heading] = [start, Math.sign(speed)];
        for (let unit = 0; unit < Math.abs(speed); unit++) {
          if (x + heading < 10 || x + heading > 110) heading = -heading;
          x += heading;
        }
        expect(after(confine({ bounds, mode: "bounce" }), [start, 30], [speed, 0])).toEqual([
          x,
          30,
          heading * Math.abs(speed),
          0,
        ]);
      }),
    );
  });

  it("leaves every centre inside, however far out it was and however small the bounds", () => {
    const far = fc.double({ min: -1e12, max: 1e12, noNaN: true });
    const size = fc.oneof(fc.nat(20), fc.double({ min: 0, max: 1e3, noNaN: true }));
    fc.assert(
      fc.property(fc.constantFrom("clamp", "bounce", "wrap"), far, size, fc.nat(20), (mode, start, width, radius) => {
        const by = mode === "wrap" ? "centre" : "shape";
        const [x] = after(confine({ bounds: { ...bounds, x: 0, width }, mode, by }), [start, 30], [0, 0], radius);
        return x >= 0 && x <= width + 1e-12;
      }),
    );
  });

  it("leaves no path across the middle when it wraps", () => {
    const world = worldOf(movement(), confine({ bounds, mode: "wrap" }), collisions({ swept: true }));
    spawn(world, Position({ x: 109, y: 30 }), Velocity({ x: 5 }), Collider({ radius: 1 }));
    spawn(world, Position({ x: 60, y: 30 }), Collider({ radius: 10 }));
    step(world);
    expect([read(world, 1, Position).x, contacts(world).length]).toEqual([14, 0]);
  });
});

it("takes a place or a velocity from anything that has an x and a y, and a place from a hit", () => {
  const world = worldOf();
  const sample = { x: 50, y: 7, held: true, pressed: false };
  const target = spawn(world, Position(sample), Velocity(sample), Collider({ radius: 10 }));
  const spark = spawn(world, Position(castRay(world, { x: 0, y: 7 }, sample)));
  expect(read(world, target, Velocity)).toEqual({ x: 50, y: 7 });
  expect(read(world, spark, Position)).toEqual({ x: 40, y: 7 });
  expect(() => spawn(world, Position({ x: 1, Y: 2 }))).toThrow('got "Y"');
  expect(() => spawn(world, Position({ ...sample, y: Number.NaN }))).toThrow("Position.y");
});

it("refuses to move an entity twice in a tick, and lets two systems share the entities out", () => {
  const Fast = component("Fast");
  const play = (...systems) => {
    const world = createWorld(defineGame({ name: "twice", components: [Position, Velocity, Fast], systems }));
    const both = [spawn(world, Position, Velocity({ x: 1 })), spawn(world, Position, Velocity({ x: 5 }), Fast)];
    step(world);
    return both.map((entity) => read(world, entity, Position).x);
  };
  expect(play(movement({ only: Fast }), movement({ only: not(Fast) }))).toEqual([1, 5]);
  expect(() => play(movement(), movement({ only: Fast }))).toThrow("expected entity 2 to be moved once in a tick");
});
