import { createWorld, defineGame, emit, event, step } from "carom";
import { expect, it, vi } from "vitest";
import { audibleView } from "./audible-view.ts";

const [Fired, Landed] = [event("Fired"), event("Landed")];
const game = defineGame({ name: "test", components: [], systems: [(world, type) => emit(world, type)] });

it("plays each event's sound until the view is destroyed", () => {
  const [world, play, destroy] = [createWorld(game), vi.fn(), vi.fn()];
  const mode = { view: () => ({ destroy }), sounds: { shot: Fired, crash: Landed } };
  const view = audibleView(mode, { play })({}, world);
  for (const type of [Landed, Fired, Fired]) step(world, type);
  view.destroy();
  step(world, Landed);
  expect(play.mock.calls.flat()).toEqual(["crash", "shot", "shot"]);
  expect(destroy).toHaveBeenCalledOnce();
});
