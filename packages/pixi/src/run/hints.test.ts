import { expect, it } from "vitest";
import { hintsFor } from "./hints.ts";

const bound = [
  {
    sticks: { move: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"], touch: "left" } },
    buttons: { highJump: { keys: ["Space", "z", "Shift"], mouse: "left", pad: "a", touch: "Jump" } },
  },
  {
    sticks: { turn: { keys: { left: "ArrowLeft", right: "right" } } },
    buttons: { "gun 0": { keys: "Digit1" }, "gun 1": { keys: "Digit2" } },
  },
];
const lines = (...args) => hintsFor(...args).map((line) => line.join(": "));

it("names the keys", () => {
  expect(lines("keys", bound)).toEqual([
    "Move: W A S D or the arrows",
    "High jump: Space or Z or Shift or left click",
    "Turn: ← →",
    "Gun: 1 or 2",
  ]);
});

it("names keys by what is printed on them", () => {
  const azerty = new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
  expect(lines("keys", bound, azerty)[0]).toBe("Move: Z Q S D or the arrows");
});

it("names only what a pad or a finger works", () => {
  expect(lines("pad", bound)).toEqual(["Move: Left stick or D-pad", "High jump: A"]);
  expect(lines("touch", bound)).toEqual(["Move: Drag on the left", "High jump: Tap Jump"]);
});
