import { defineGame } from "carom";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import * as kit from "./index.ts";

const game = defineGame({ name: "empty", components: [], systems: [] });
const inputs = fc.constant(0);
const CALLS = {
  ...kit,
  inputSequence: (options) => kit.inputSequence(inputs, options),
  checkGame: (options) => kit.checkGame(game, { saveIn: false, ...options }),
  explore: (options) => kit.explore(game, { goal: () => true, ...options }),
  checkOnline: (options) => kit.checkOnline(game, { players: 1, idle: 0, inputs, saveIn: false, ...options }),
  checkTouch: (options) => kit.checkTouch(() => true, { saveIn: false, ...options }),
  checkBroadPhase: (options) => kit.checkBroadPhase(() => [], { saveIn: false, ...options }),
};
const TAKE_NO_OPTIONS = ["CheckFailure", "bruteForcePairs", "sceneGame", "toArrays"];

it.each(Object.keys(kit).filter((name) => !TAKE_NO_OPTIONS.includes(name)))("%s refuses an unknown option", (name) => {
  expect(() => CALLS[name]({ swpet: true })).toThrow(new RegExp(`^${name}: expected only .* got "swpet"`));
});

it.each([
  ["circle", { maxCircles: 3 }, /expected only .* got "maxCircles"/],
  ["circlePair", { shapes: ["box"] }, /expected only .* got "shapes"/],
  ["scene", { swept: "false" }, /swept: .* got "false"/],
  ["scene", { minCircles: 5, maxCircles: 4 }, /maxCircles: expected a whole number of at least 5, got 4/],
  ["scene", { bounds: { x: 0, y: 0, width: 1, heigth: 1 } }, /bounds.height: .* got undefined/],
  ["shapePair", { minShapes: 3 }, /expected only .* got "minShapes"/],
  ["shapeScene", { maxCircles: 3 }, /expected only .* got "maxCircles"/],
  ["shapeScene", { minShapes: -1 }, /minShapes: .* got -1/],
  ["shape", { shapes: ["circle"], turned: true }, /turned: expected none, as shapes has only circles, got true/],
  ["shape", { shapes: ["circle"], degenerate: false }, /degenerate: expected none/],
  ["shape", { shapes: ["circle"], maxSize: 4 }, /maxSize: expected none/],
  ["shape", { shapes: ["circle", "capsule"], rounded: true }, /rounded: expected none, as shapes has no box/],
  ["shape", { maxRadius: 0, rounded: true }, /rounded: expected none, as maxRadius is 0/],
  ["velocity", { whole: 1 }, /whole: .* got 1/],
  ["inputSequence", { maxTicks: 0 }, /maxTicks: .* got 0/],
  ["checkGame", { rewinds: "no" }, /rewinds: .* got "no"/],
  ["checkGame", { explore: "no" }, /explore: .* got "no"/],
  ["checkGame", { explore: false, goal: () => true }, /goal: expected none, as explore is false/],
  ["checkGame", { reaches: { end: true } }, /reaches\[end\]: expected a function/],
  ["checkGame", { saveIn: true }, /saveIn: expected a folder, or false, got true/],
  ["checkOnline", { accept: true }, /accept: expected a function, got true/],
  ["checkTouch", { tolerance: 1e-6 }, /expected only .* got "tolerance"/],
  ["checkTouch", { shapes: ["circle"], turned: true }, /turned: expected none/],
  ["checkBroadPhase", { candidates: "yes" }, /candidates: .* got "yes"/],
  ["checkBroadPhase", { shapes: ["box"], maxCircles: 3 }, /expected only .* got "maxCircles"/],
])("%s refuses %j", (name, options, message) => {
  expect(() => CALLS[name](options)).toThrow(new RegExp(`^${name}: ${message.source}`));
});
