import { checkpoint, createWorld, defineGame, emit, event, rewind, step } from "carom";
import { Container, Texture } from "pixi.js";
import { describe, expect, it, vi } from "vitest";
import { createEffects } from "./effects.ts";

// Pixi reads it as it loads, and Node has had one only since version 21.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const Boom = event("Boom");
const game = defineGame({
  name: "test",
  tickRate: 10,
  components: [],
  systems: [(world, { at }) => at && emit(world, Boom, at)],
});

function shown() {
  const stage = { root: new Container(), textures: { circle: () => new Texture() } };
  const [world, onClear] = [createWorld(game), vi.fn()];
  const effects = createEffects(stage, stage.root, world, { onClear });
  const cloud = stage.root.children.at(-1);
  const onBoom = vi.fn((at) => effects.burst(at, { color: "red", count: 2, speed: 0, seconds: 60 }));
  effects.on(Boom, onBoom);
  function sparks() {
    effects.draw();
    return cloud.children.flatMap(({ x, alpha }) => (alpha > 0 ? [x] : [])).sort();
  }
  return { stage, world, effects, onBoom, onClear, sparks };
}

describe("effects", () => {
  it("throw sparks for each event since the last frame", () => {
    const { world, sparks } = shown();
    for (const x of [3, 5]) step(world, { at: { x, y: 0 } });
    expect(sparks()).toEqual([3, 3, 5, 5]);
  });

  it("stop listening when they are destroyed, and leave nothing", () => {
    const { stage, world, effects, onBoom, sparks } = shown();
    step(world, { at: { x: 3, y: 0 } });
    sparks();
    effects.destroy();
    step(world, { at: { x: 3, y: 0 } });
    expect([onBoom.mock.calls.length, stage.root.children]).toEqual([1, []]);
  });

  it("keep the newest 2,000 sparks", () => {
    const { effects, sparks } = shown();
    for (const x of [1, 2, 3]) effects.burst({ x, y: 0 }, { count: 1500, speed: 0, seconds: 60 });
    expect(sparks()).toEqual([...Array(500).fill(2), ...Array(1500).fill(3)]);
  });

  it.each([
    [10, [3, 3]],
    [11, []],
  ])("after %i ticks in one frame, at 10 a second, are left with the sparks %j", (ticks, left) => {
    const { world, sparks } = shown();
    step(world, { at: { x: 3, y: 0 } });
    expect(sparks()).toEqual([3, 3]);
    for (let tick = 0; tick < ticks; tick++) step(world, {});
    expect(sparks()).toEqual(left);
  });

  it("clear the sparks when the world goes back", () => {
    const { world, onClear, sparks } = shown();
    const before = checkpoint(world);
    step(world, { at: { x: 3, y: 0 } });
    expect(sparks()).toEqual([3, 3]);
    rewind(world, before);
    expect([sparks(), onClear.mock.calls.length]).toEqual([[], 1]);
  });
});
