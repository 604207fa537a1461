import { event } from "carom";
import { expect, it, vi } from "vitest";
import { audibleView } from "./audible-view.ts";

// Pixi reads it as it loads, and Node has had one only since version 21.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const [Fired, Landed] = [event("Fired"), event("Landed")];

it("has a speaker hear each event's sound until the view is destroyed", () => {
  const [world, stop, destroy] = [{}, vi.fn(), vi.fn()];
  const hear = vi.fn(() => stop);
  const mode = { view: () => ({ destroy }), sounds: { shot: Fired, crash: Landed } };
  const view = audibleView(mode, { hear })({}, world);
  const cues = [
    { on: Fired, sound: "shot" },
    { on: Landed, sound: "crash" },
  ];
  expect([hear.mock.calls, stop.mock.calls]).toMatchObject([[[world, cues]], []]);
  view.destroy();
  expect([stop.mock.calls.length, destroy.mock.calls.length]).toEqual([1, 1]);
});
