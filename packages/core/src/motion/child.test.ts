import {
  attach,
  Child,
  Collider,
  checkpoint,
  checksum,
  collisions,
  columns,
  contacts,
  createWorld,
  defineGame,
  despawn,
  detach,
  followParents,
  isAlive,
  movement,
  Position,
  previousPositions,
  Rotation,
  read,
  restore,
  rewind,
  select,
  snapshot,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";

const components = [Position, Velocity, Rotation, Collider, Child];
const gameOf = (rule = () => {}) =>
  defineGame({ name: "family", components, systems: [rule, movement(), followParents(), collisions({ swept: true })] });
const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

it("is in its place as soon as it is spawned, and keeps it as its parent moves", () => {
  const world = createWorld(gameOf());
  const parent = spawn(world, Position({ x: 100, y: 50 }), Velocity({ x: 3 }));
  const child = spawn(world, Position, Child({ parent, x: 10 }));
  expect(read(world, child, Position)).toEqual({ x: 110, y: 50 });
  step(world);
  expect(read(world, child, Position)).toEqual({ x: 113, y: 50 });
  expect(previousPositions(world).x[child]).toBe(110);
});

it("swings with its parent, though a turret keeps its own aim", () => {
  const world = createWorld(gameOf());
  const parent = spawn(world, Position, Rotation);
  const sword = spawn(world, Position, Rotation, Child({ parent, x: 10, angle: 1 }));
  const turret = spawn(world, Position, Rotation({ angle: 3 }), Child({ parent, y: 4, turns: 0 }));
  columns(world, Rotation).angle[parent] = Math.PI / 2;
  step(world);
  expect([read(world, sword, Position), read(world, turret, Position)]).toEqual([near(0, 10), near(-4, 0)]);
  expect([sword, turret].map((entity) => read(world, entity, Rotation).angle)).toEqual([Math.PI / 2 + 1, 3]);
});

it("sweeps nothing on the way when its parent teleports", () => {
  const world = createWorld(gameOf((world) => teleport(world, 1, { x: 500, y: 0 })));
  const parent = spawn(world, Position);
  spawn(world, Position, Collider({ radius: 5 }), Child({ parent, y: 10 }));
  spawn(world, Position({ x: 250, y: 10 }), Collider({ radius: 5 }));
  step(world);
  expect(contacts(world).length).toBe(0);
});

it("follows in one tick, and goes at once, at any depth and in any order of ids", () => {
  const orders = fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 6 });
  fc.assert(
    fc.property(orders, fc.nat(5), (line, cut) => {
      const world = createWorld(gameOf(), { capacity: 8 });
      for (const _ of line) spawn(world, Position);
      attach(world, line[0], Velocity({ x: 100 }));
      for (let i = 1; i < 6; i++) attach(world, line[i], Child({ parent: line[i - 1], x: 1 }));
      step(world);
      expect(line.map((entity) => read(world, entity, Position).x)).toEqual([100, 101, 102, 103, 104, 105]);
      despawn(world, line[cut]);
      expect(line.filter((entity) => isAlive(world, entity))).toEqual(line.slice(0, cut));
    }),
  );
});

it("moves and despawns a line of 100,000", () => {
  const world = createWorld(gameOf(), { capacity: 100_001 });
  let parent = spawn(world, Position, Velocity({ y: 1 }));
  for (let i = 0; i < 100_000; i++) parent = spawn(world, Position, Child({ parent, x: 1 }));
  step(world);
  expect(read(world, parent, Position)).toEqual({ x: 100_000, y: 1 });
  despawn(world, 1);
  expect(select(world)).toEqual([]);
});

it("outlives its parent once it is detached, but not with a parent that is dead already", () => {
  const world = createWorld(gameOf());
  const parent = spawn(world, Position);
  const dropped = spawn(world, Position, Child({ parent }));
  detach(world, dropped, Child);
  despawn(world, parent);
  spawn(world, Position, Child({ parent }));
  step(world);
  expect(select(world)).toEqual([dropped]);
});

it("has the same future after a restore or a rewind", () => {
  const game = gameOf((world) => {
    columns(world, Rotation).angle[1] += 0.1;
    if (world.tick === 6) despawn(world, 2);
  });
  const [world, restored] = [createWorld(game), createWorld(game)];
  let parent = spawn(world, Position, Rotation, Velocity({ x: 1 }));
  for (let i = 0; i < 3; i++) parent = spawn(world, Position, Rotation, Child({ parent, x: 5, angle: 0.2 }));
  step(world);
  restore(restored, snapshot(world));
  const mark = checkpoint(world);
  while (world.tick < 9) step(world);
  rewind(world, mark);
  while (world.tick < 9) {
    for (const either of [world, restored]) step(either);
    expect(checksum(restored)).toBe(checksum(world));
  }
  expect(select(restored)).toEqual([1]);
});

it("refuses to be its own ancestor, or to have a velocity", () => {
  const world = createWorld(gameOf());
  const parent = spawn(world, Position);
  attach(world, parent, Child({ parent: spawn(world, Position, Child({ parent })) }));
  expect(() => step(world)).toThrow("expected a Child not to be its own ancestor, got entity 1");
  expect(() => attach(world, parent, Velocity)).toThrow("either Child or Velocity");
});
