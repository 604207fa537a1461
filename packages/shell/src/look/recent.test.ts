import { checkpoint, createWorld, defineGame, emit, event, rewind, step } from "carom";
import { expect, it } from "vitest";
import { recent } from "./recent.ts";

const Said = event("Said");
const systems = [(world, { word }) => word && emit(world, Said, word)];
const game = defineGame({ name: "test", tickRate: 2, components: [], systems });

it("gives a world's last event until its time is up, and not to another world", () => {
  const [said, world, other] = [recent(Said, 1), createWorld(game), createWorld(game)];
  const seen = [{ word: "a" }, { word: "b" }, {}, {}, {}].map((input) => {
    const before = [said(world), said(other)];
    step(world, input);
    return before;
  });
  expect(seen).toEqual([undefined, "a", "b", "b", undefined].map((word) => [word, undefined]));
});

it("does not tell of what has yet to happen, when the world goes back", () => {
  const [said, world] = [recent(Said, 1), createWorld(game)];
  const start = checkpoint(world);
  said(world);
  step(world, { word: "a" });
  rewind(world, start);
  expect(said(world)).toBeUndefined();
});
