import {
  Collider,
  collisions,
  columns,
  component,
  confine,
  createWorld,
  defineGame,
  despawn,
  firstHits,
  movement,
  Position,
  random,
  randomInt,
  select,
  spawn,
  step,
  Velocity,
  watchSystems,
  when,
} from "carom";
import { describe, expect, it } from "vitest";

const empty = { name: "test", components: [], systems: [] };

describe("a world", () => {
  const swarm = defineGame({
    name: "swarm",
    components: [Position, Velocity, Collider],
    state: { hits: [] },
    systems: [
      (world) => {
        const velocity = Velocity({ x: random(world) * 9, y: random(world) * 9 });
        spawn(world, Position({ x: randomInt(world, 0, 99) }), velocity, Collider({ radius: 3 }));
      },
      movement(),
      confine({ bounds: { x: 0, y: 0, width: 100, height: 100 }, mode: "bounce" }),
      collisions({ swept: true }),
      (world) => {
        for (const hit of firstHits(world, Collider, Collider)) {
          despawn(world, hit.a);
          world.state.hits.push(hit);
        }
      },
    ],
  });

  function run(...seeds) {
    const worlds = seeds.map((seed) => createWorld(swarm, { seed, capacity: 200 }));
    for (let tick = 0; tick < 200; tick++) for (const world of worlds) step(world);
    return worlds.map((world) => [world.state, [...select(world)], columns(world, Position), random(world)]);
  }

  it("stepped in turn with another of its game is what it is alone", () => {
    const [first, second] = run(1, 2);
    expect([first, second]).toEqual([...run(1), ...run(2)]);
    expect(first).not.toEqual(second);
    expect(first[0].hits.length).toBeGreaterThan(100);
  });

  it("runs setup with a copy of the options, then the systems in order with the input", () => {
    const options = { level: 3 };
    const game = defineGame({
      ...empty,
      state: { log: [] },
      setup: (world, given) => world.state.log.push(given.level++),
      systems: ["a", "b"].map((name) => (world, input) => world.state.log.push(`${name}${world.tick}${input}`)),
    });
    const world = createWorld(game, { options });
    step(world, "!");
    step(world, "?");
    expect([world.state.log, world.tick]).toEqual([[3, "a0!", "b0!", "a1?", "b1?"], 2]);
    expect([game.state.log, options.level]).toEqual([[], 3]);
  });

  it("runs the systems of `when` only while its condition holds", () => {
    const count = (world) => world.state.count++;
    const world = createWorld(
      defineGame({ ...empty, state: { count: 0 }, systems: [when((_, on) => on, [count, count])] }),
    );
    for (const on of [true, false, true]) step(world, on);
    expect([world.state.count, world.tick]).toEqual([4, 3]);
  });

  it("lets nothing but step change its tick", () => {
    expect(() => Object.assign(createWorld(defineGame(empty)), { tick: 5 })).toThrow(TypeError);
  });
});

describe("bad input", () => {
  const loop = {};
  loop.self = loop;

  it.each([
    [{ name: " " }, /name: expected a name/],
    [{ system: [] }, /defineGame: expected only .* got "system"/],
    [{ systems: [undefined] }, /systems\[0\]: expected a function, got undefined/],
    [{ components: [Position({ x: 1 })] }, /components\[0\]: expected a component/],
    [{ components: [component("A"), component("A")] }, /components\[1\]: expected a name not used already, got "A"/],
    [{ state: { seen: new Set() } }, /state.seen: expected JSON data, got an instance of Set/],
    [{ state: { best: [1, Number.POSITIVE_INFINITY] } }, /state.best\[1\]: expected JSON data, got Infinity/],
    [{ state: loop }, /state.self: expected JSON data that does not contain itself/],
    [{ tickRate: 0 }, /tickRate: expected a number above 0/],
    [{ version: 1.5 }, /version: expected a whole number/],
  ])("defineGame refuses a bad definition (%#)", (change, message) => {
    expect(() => defineGame({ ...empty, ...change })).toThrow(message);
  });

  it.each([
    [{ capacity: 1e9 }, /capacity: expected a whole number from 1 to 4000000, got 1000000000/],
    [{ seed: Number.NaN }, /seed: expected a finite number or a string, got NaN/],
    [{ sead: 1 }, /expected only "seed", "capacity", "options", got "sead"/],
    [{ options: { now: Date } }, /options.now: expected JSON data/],
  ])("createWorld refuses bad settings (%#)", (settings, message) => {
    expect(() => createWorld(defineGame(empty), settings)).toThrow(message);
  });

  it.each([
    [{ x: "float" }, /component C.x: expected one of "f64", .* got "float"/],
    [{ x: 0 }, /component C.x: expected an object with "type"/],
    [{ x: { type: "u8", default: -1 } }, /C.x: default: expected a whole number within the limits of 0 to 255/],
    [{ x: { type: "entity", default: 1 } }, /C.x: expected only "type", got "default"/],
    [{ constructor: "u8" }, /expected a field name that objects lack, got "constructor"/],
  ])("component refuses bad fields (%#)", (fields, message) => {
    expect(() => component("C", fields)).toThrow(message);
  });

  it.each([
    [(world) => step(world), /expected to be called between ticks/],
    [async function load() {}, /the system load returned a promise/],
    [movement(), /movement: expected a component that game test declares, got Position/],
    [movement, /movement: .* got a world\. Did you mean movement\(\)\?/],
    [
      function rule() {
        return () => {};
      },
      /Did you mean rule\(\)\?/,
    ],
  ])("step refuses a bad system (%#), and does not count the tick", (system, message) => {
    const world = createWorld(defineGame({ ...empty, systems: [system] }));
    expect(() => step(world)).toThrow(message);
    expect(() => step(world)).toThrow(message);
    expect(world.tick).toBe(0);
  });

  it("tells a game from a world", () => {
    expect(() => step(defineGame(empty))).toThrow(/step: expected a world from Carom's createWorld/);
  });
});

it("takes a world's tick rate from its options, if the game says how", () => {
  const game = defineGame({ name: "paced", components: [], systems: [], tickRateFor: ({ ms }) => 1000 / ms });
  expect([createWorld(game, { options: { ms: 50 } }).game.tickRate, game.tickRate]).toEqual([20, 60]);
  expect(() => createWorld(game, { options: { ms: 0 } })).toThrow(/tickRateFor: expected a number above 0.*Infinity/);
});

it("tells a watcher of each system by name, those inside `when` too, until it is taken away", () => {
  const systems = [when(() => true, [movement()]), function score() {}];
  const world = createWorld(defineGame({ name: "watched", components: [Position, Velocity], systems }));
  const told = [];
  watchSystems(world, { before: ({ name }) => told.push(name), after: ({ name }) => told.push(`/${name}`) });
  step(world);
  watchSystems(world, undefined);
  step(world);
  expect(told).toEqual(["when", "movement", "/movement", "/when", "score", "/score"]);
});
