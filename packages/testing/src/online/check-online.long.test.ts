import { button, defineGame, emit, playReplay, stick } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Bang, RULES, tag } from "../../../net/src/fixtures/tag.ts";
import { CheckFailure, checkOnline } from "../index.ts";

const inputs = fc.record({ move: fc.integer({ min: -1, max: 1 }), tap: fc.nat(3) });
const settings = { ...RULES, inputs, saveIn: false };
const withRule = (rule) => defineGame({ ...tag, systems: [...tag.systems, rule] });

function failureOf(game, more = {}) {
  try {
    checkOnline(game, { ...settings, ...more });
  } catch (error) {
    expect(error).toBeInstanceOf(CheckFailure);
    return error;
  }
  throw new Error("The check passed.");
}

it("passes a sound game, having run ticks again and made worlds anew", () => {
  const worlds = new Map();
  let reruns = 0;
  const spy = (world) => {
    if (world.tick <= worlds.get(world)) reruns++;
    worlds.set(world, Math.max(world.tick, worlds.get(world) ?? 0));
  };
  checkOnline(withRule(spy), { ...settings, players: 4, runs: 10 });
  expect(reruns).toBeGreaterThan(2500);
  expect(worlds.size).toBeGreaterThan(10 * 5);
});

it.each([5, 28, 240])("passes it at %d ticks a second", (tickRate) => {
  expect(() => checkOnline(defineGame({ ...tag, tickRate }), { ...settings, ticks: 150 })).not.toThrow();
});

it("finds chance from outside the world, in one tick with one player", () => {
  let outside = 0;
  const { message, replay } = failureOf(withRule((world) => Object.assign(world.state, { luck: outside++ })));
  expect(message).toContain("tag differed between a client and the host, online, by tick 1.");
  expect(message).toMatch(/differ at state\.luck/);
  expect(message.match(/seat \d: joins in tick 0, 0 ms each way\n/g)).toHaveLength(1);
  expect(replay.inputs).toHaveLength(1);
});

it("finds what is kept beside a world, which only a rewind or a snapshot shows", () => {
  const kept = new WeakMap();
  const game = withRule((world, presses) => {
    kept.set(world, (kept.get(world) ?? 0) + presses[0].tap);
    world.state.luck = kept.get(world);
  });
  const { message, replay } = failureOf(game);
  expect(message).toContain("differed between a client and the host");
  expect(replay.inputs.length).toBeLessThan(40);
  expect(playReplay(game, replay).tick).toBe(replay.inputs.length);
});

it("finds a rule that throws when two act at once, and its replay throws too", () => {
  const game = withRule((_, presses) => {
    if (presses.every(({ tap }) => tap > 0)) throw new Error("both");
  });
  const { message, replay } = failureOf(game);
  expect(message).toMatch(/threw an error.*\n {2}both/);
  expect(replay.inputs.length).toBeLessThan(10);
  expect(() => playReplay(game, replay)).toThrow("both");
});

const hop = defineGame({
  name: "hop",
  components: [],
  input: { move: stick(), jump: button() },
  players: 3,
  systems: [
    (world, seats) => {
      for (const [seat, { jump }] of seats.entries()) if (jump.pressed) emit(world, Bang, { seat });
    },
  ],
});

it("needs no settings for a game that declares its input", () => {
  expect(() => checkOnline(hop)).not.toThrow();
});

it("finds a guess that repeats a press", () => {
  const { message, replay } = failureOf(hop, { players: 3, idle: undefined, inputs: undefined, guess: (last) => last });
  expect(message).toMatch(/hop counted a press that was not made.*\n {2}seat \d's input\.jump, in tick/);
  expect(replay.inputs.length).toBeLessThan(100);
});

it("finds an event whose data is not the same for all, though no world differs", () => {
  let outside = 0;
  const { message } = failureOf(withRule((world) => emit(world, Bang, outside++)));
  expect(message).toMatch(/other events than the host had.*\n {2}seat \d: expected Bang\(\d+\) in tick 1, heard Bang/);
});

it("finds an accept that refuses the game's own inputs", () => {
  expect(failureOf(tag, { accept: ({ tap }) => tap < 3 }).message).toContain("refused one of its own inputs");
});

it("repeats itself from a seed", () => {
  const run = () => failureOf(tag, { accept: ({ tap }) => tap < 3, seed: 9 }).message;
  expect(run()).toBe(run());
});

it.each([
  [{ inputs: 1 }, "checkOnline: inputs: expected a fast-check arbitrary"],
  [{ players: undefined }, "checkOnline: players: expected a whole number"],
  [{ lag: 1 }, 'got "lag"'],
])("refuses the options %j", (options, message) => {
  expect(() => checkOnline(tag, { ...settings, ...options })).toThrow(message);
});
