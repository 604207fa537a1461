import {
  component,
  createWorld,
  damage,
  death,
  defineGame,
  despawn,
  Health,
  heal,
  read,
  select,
  spawn,
  step,
} from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";

const Foe = component("Foe");
const worldOf = (...systems) =>
  createWorld(defineGame({ name: "test", components: [Health, Foe], systems }), { capacity: 8 });

it.each([
  [{}, { current: 1, max: 1 }],
  [{ max: 5 }, { current: 5, max: 5 }],
  [{ current: 5 }, { current: 5, max: 5 }],
  [
    { current: 0, max: 5 },
    { current: 0, max: 5 },
  ],
])("fills in %o as %o", (given, health) => {
  const world = worldOf();
  expect(read(world, spawn(world, Health(given)), Health)).toEqual(health);
});

it("stays between 0 and max through any damage and healing", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -15, max: 15 })), (changes) => {
      const world = worldOf();
      const entity = spawn(world, Health({ max: 10 }));
      let expected = 10;
      for (const change of changes) {
        (change < 0 ? damage : heal)(world, entity, Math.abs(change));
        expected = Math.min(Math.max(expected + change, 0), 10);
        expect(read(world, entity, Health).current).toBe(expected);
      }
    }),
  );
});

it("removes those with no health left, calling back once for each", () => {
  const died = [];
  const world = worldOf(death({ only: Foe, onDeath: (_, entity) => died.push(entity) }));
  for (const parts of [[Foe], [Foe], []]) spawn(world, Health({ max: 2 }), ...parts);
  for (const [entity, amount] of [
    [1, 1],
    [2, 9],
    [3, 9],
  ])
    damage(world, entity, amount);
  step(world);
  step(world);
  expect([died, select(world)]).toEqual([[2], [1, 3]]);
});

it("leaves the despawned alone", () => {
  const world = worldOf();
  despawn(world, spawn(world, Health));
  heal(world, 1, 1);
  damage(world, 1, 1);
  expect(select(world)).toEqual([]);
});

it("refuses bad input, and changes nothing", () => {
  const world = worldOf();
  const entity = spawn(world, Health({ max: 5 }));
  expect(() => spawn(world, Health({ current: 6, max: 5 }))).toThrow(
    /Health.current: expected at most its max, 5, got 6/,
  );
  expect(() => damage(world, entity, -1)).toThrow(/damage: amount: expected a number of at least 0, got -1/);
  expect(() => heal(world, entity, Number.NaN)).toThrow(/heal: amount: .* got NaN/);
  expect(() => damage(world, spawn(world, Foe), 1)).toThrow(/expected an entity with Health, got 2/);
  expect(read(world, entity, Health)).toEqual({ current: 5, max: 5 });
});
