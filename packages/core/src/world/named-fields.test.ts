import { describe, expect, it } from "vitest";
import * as carom from "../index.ts";

const { columns, component, createWorld, defineGame, oneOf, read, restore, snapshot, spawn, update } = carom;
const worldOf = (components, more = {}) =>
  createWorld(defineGame({ name: "guards", components, systems: [], ...more }), { capacity: 9 });
const guardWith = (...moods) => component("Guard", { mood: oneOf(...moods) });

describe("flags and enums", () => {
  const Guard = component("Guard", {
    armed: "bool",
    awake: { type: "bool", default: true },
    mood: oneOf("calm", "alert"),
  });

  it("are given and read by name, and are numbers in their columns", () => {
    const world = worldOf([Guard]);
    const [plain, angry] = [spawn(world, Guard), spawn(world, Guard({ armed: true, awake: false, mood: "alert" }))];
    expect(read(world, plain, Guard)).toEqual({ armed: false, awake: true, mood: "calm" });
    expect(read(world, angry, Guard)).toEqual({ armed: true, awake: false, mood: "alert" });
    expect(Object.values(columns(world, Guard)).map((column) => column[angry])).toEqual([1, 0, 1]);
  });

  it.each([
    [() => spawn(worldOf([Guard]), Guard({ armed: 1 })), "spawn: Guard.armed: expected one of false, true, got 1."],
    [
      () => spawn(worldOf([Guard]), Guard({ mood: "Calm" })),
      'spawn: Guard.mood: expected one of "calm", "alert", got "Calm".',
    ],
    [() => component("C", { on: { type: "bool", max: 1 } }), 'got "max"'],
    [() => oneOf("a", "a"), 'oneOf: expected each name once, got "a".'],
    [() => oneOf(), "oneOf: expected 1 to 256 names, got 0."],
  ])("refuse what is not theirs: %#", (act, message) => {
    expect(act).toThrow(message);
  });

  it("keep their names in a save when the list has changed", () => {
    const [Old, Now] = [guardWith("calm", "alert", "unused"), guardWith("asleep", "alert", "calm")];
    const [before, after] = [worldOf([Old]), worldOf([Now])];
    for (const mood of ["calm", "alert"]) spawn(before, Old({ mood }));
    restore(after, snapshot(before));
    expect([1, 2].map((guard) => read(after, guard, Now).mood)).toEqual(["calm", "alert"]);
  });

  it("need a migrate for a name that was in use and has gone", () => {
    const [Old, Now] = [guardWith("calm", "alert"), guardWith("calm", "angry", "wary")];
    const before = worldOf([Old]);
    spawn(before, Old({ mood: "alert" }));
    expect(() => restore(worldOf([Now]), snapshot(before))).toThrow('got "Guard.mood: alert"');
    const migrate = (world, saved) =>
      update(world, 1, Now({ mood: saved.read(1, "Guard").mood === 1 ? "wary" : "calm" }));
    const after = worldOf([Now], { migrate });
    restore(after, snapshot(before));
    expect(read(after, 1, Now).mood).toBe("wary");
  });
});

describe("update", () => {
  const { Collider, Health, Position, Static, Velocity } = carom;
  const Pet = component("Pet", { owner: "entity", isFed: "bool" });
  const fresh = () => worldOf([Position, Velocity, Collider, Static, Health, Pet]);

  it("changes the fields that it is given, and no others", () => {
    const world = fresh();
    const pet = spawn(world, Velocity({ x: 1, y: 2 }), Pet({ owner: spawn(world) }));
    update(world, pet, Velocity({ x: undefined, y: -6 }), Pet({ isFed: true }));
    expect([read(world, pet, Velocity), read(world, pet, Pet)]).toEqual([
      { x: 1, y: -6 },
      { owner: 1, isFed: true },
    ]);
  });

  it("moves a mover along a path, and mends the index for a static", () => {
    const world = fresh();
    const [mover, wall] = [
      spawn(world, Position({ x: 1, y: 1 })),
      spawn(world, Static, Position, Collider({ radius: 1 })),
    ];
    update(world, mover, Position({ x: 5 }));
    update(world, wall, Position({ x: 50, y: 0, radius: 3 }));
    expect([carom.previousPositions(world).x[mover], read(world, mover, Position)]).toEqual([1, { x: 5, y: 1 }]);
    expect(carom.queryPoint(world, { x: 50, y: 0 })).toEqual([wall]);
    expect(() => snapshot(world)).not.toThrow();
  });

  it.each([
    [[Velocity({ x: 9 }), Pet({ isFed: "yes" })], "update: Pet.isFed: expected one of false, true"],
    [[Velocity({ x: 9 }), Health({ current: 1 })], "update: expected a living entity with Health, got 1."],
    [[Pet({ z: 9 })], 'got "z"'],
    [[Velocity], "update: expected a component with values"],
  ])("changes nothing if it is refused: %#", (parts, message) => {
    const world = fresh();
    const pet = spawn(world, Velocity, Pet);
    expect(() => update(world, pet, ...parts)).toThrow(message);
    expect(read(world, pet, Velocity).x).toBe(0);
  });
});
