import {
  attach,
  checkpoint,
  component,
  createPlayback,
  createWorld,
  defineGame,
  despawn,
  detach,
  expiry,
  Lifetime,
  movement,
  not,
  Position,
  record,
  restore,
  rewind,
  snapshot,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import { Container, Texture } from "pixi.js";
import { describe, expect, it, vi } from "vitest";
import { bindSprites } from "./bind-sprites.ts";

// Pixi reads it as it loads, and Node has had one only since version 21.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const Ship = component("Ship");
const Cloaked = component("Cloaked");
const game = defineGame({ name: "test", components: [Position, Velocity, Ship, Cloaked], systems: [movement()] });

function bound(binding = {}) {
  const world = createWorld(game, { capacity: 200 });
  const parent = new Container();
  const sprites = bindSprites(parent, world, [{ with: Ship, look: new Texture(), ...binding }]);
  function draw(alpha) {
    sprites.draw(alpha);
    return [...parent.children[0].children];
  }
  return { world, parent, sprites, draw };
}

it("gives each bound entity a sprite, all on one texture", () => {
  const { world, draw } = bound();
  for (const parts of [[Ship, Position({ x: 1 })], [Position], [Ship], [Ship, Position({ x: 2 })]])
    spawn(world, ...parts);
  const shown = draw();
  expect(shown.map(({ x }) => x)).toEqual([1, 2]);
  expect(shown[0].texture).toBe(shown[1].texture);
});

it("draws between the last two ticks, but not along a teleport", () => {
  const { world, draw } = bound();
  const ship = spawn(world, Ship, Position({ x: 10, y: 10 }), Velocity({ x: 8, y: -4 }));
  step(world);
  expect([0, 0.25, 1].map((alpha) => draw(alpha).map(({ x, y }) => [x, y])[0])).toEqual([
    [10, 10],
    [12, 9],
    [18, 6],
  ]);
  teleport(world, ship, { x: 500, y: 0 });
  expect(draw(0.25)[0].x).toBe(500);
});

it.each([
  ["is despawned", despawn],
  ["loses the component", (world, ship) => detach(world, ship, Ship)],
])("frees a sprite once, and no other, when its entity %s", (_, leave) => {
  const { world, draw } = bound();
  const ship = spawn(world, Ship, Position);
  spawn(world, Ship, Position);
  const [gone, kept] = draw();
  const destroy = vi.spyOn(gone, "destroy");
  leave(world, ship);
  draw();
  step(world);
  expect(draw()).toEqual([kept]);
  expect(destroy).toHaveBeenCalledOnce();
  expect(kept.texture.destroyed).toBe(false);
});

it("makes a new sprite for a newcomer that took an id between two frames", () => {
  const look = vi.fn(() => new Container());
  const { world, draw } = bound({ look });
  const ship = spawn(world, Ship, Position);
  const [old] = draw();
  despawn(world, ship);
  step(world);
  expect(spawn(world, Ship, Position)).toBe(ship);
  expect([draw().length, old.destroyed, look.mock.calls]).toEqual([1, true, [[ship], [ship]]]);
});

it("calls update with the sprite in place", () => {
  const seen = [];
  const { world, draw } = bound({ update: (sprite, entity, alpha) => seen.push([sprite.x, entity, alpha]) });
  spawn(world, Ship, Position({ x: 3 }));
  draw(0.5);
  expect(seen).toEqual([[3, 1, 0.5]]);
});

it("leaves nothing behind when destroyed", () => {
  const { world, parent, sprites, draw } = bound();
  spawn(world, Ship, Position);
  const [sprite] = draw();
  sprites.destroy();
  sprites.draw();
  expect([parent.children, sprite.destroyed]).toEqual([[], true]);
});

it("refuses a bad binding at once", () => {
  expect(() => bound({ with: component("Stray") })).toThrow(/declares, got Stray/);
  expect(() => bound({ look: "ship.png" })).toThrow(/\[0\].look: expected a texture or a function, got "ship.png"/);
});

it("takes a filter", () => {
  const { world, draw } = bound({ with: [Ship, not(Cloaked)] });
  const ships = [1, 2].map((x) => spawn(world, Ship, Position({ x })));
  expect(draw()).toHaveLength(2);
  attach(world, ships[0], Cloaked);
  expect(draw().map(({ x }) => x)).toEqual([2]);
});

describe("going back in time", () => {
  function watched() {
    const [look, onGone] = [vi.fn(() => new Container()), vi.fn()];
    const calls = () => ({ made: look.mock.calls.length, gone: onGone.mock.calls.length });
    return { ...bound({ look, onGone }), calls };
  }

  it.each([
    ["a rewind", checkpoint, rewind],
    ["a restore", snapshot, restore],
  ])("keeps 100 sprites through %s in each of 60 frames", (_, save, load) => {
    const { world, draw, calls } = watched();
    for (let i = 0; i < 100; i++) {
      spawn(world, Ship, Position, Velocity({ x: 1 }));
      step(world);
    }
    const saved = save(world);
    for (let frame = 0; frame < 60; frame++) {
      load(world, saved);
      step(world);
      draw();
    }
    expect(calls()).toEqual({ made: 100, gone: 0 });
  });

  it("frees, with no onGone, a sprite whose entity or component a rewind takes away", () => {
    const { world, draw, calls } = watched();
    const old = spawn(world, Position);
    const saved = checkpoint(world);
    spawn(world, Ship, Position);
    attach(world, old, Ship);
    const sprites = draw();
    rewind(world, saved);
    for (let i = 0; i < 3; i++) step(world);
    expect([draw(), sprites.map(({ destroyed }) => destroyed), calls().gone]).toEqual([[], [true, true], 0]);
  });

  it.each([
    ["is born again in the same tick", 1, false, { made: 1, gone: 0 }],
    ["is born again, and dies before the next frame", 1, true, { made: 1, gone: 1 }],
    ["gives its id to one born in another tick", 2, false, { made: 2, gone: 0 }],
  ])("knows an undone entity that %s", (_, birth, dies, expected) => {
    const { world, draw, calls } = watched();
    const saved = checkpoint(world);
    step(world);
    const ship = spawn(world, Ship, Position);
    draw();
    rewind(world, saved);
    while (world.tick < birth) step(world);
    spawn(world, Ship, Position);
    step(world);
    if (dies) despawn(world, ship);
    draw();
    expect(calls()).toEqual(expected);
  });

  it.each([
    ["undoes", 0, { made: 1, gone: 0 }],
    ["does not reach", 1, { made: 1, gone: 1 }],
  ])("knows a death between two frames that a rewind %s", (_, which, expected) => {
    const { world, draw, calls } = watched();
    const ship = spawn(world, Ship, Position);
    const saved = [checkpoint(world)];
    draw();
    despawn(world, ship);
    step(world);
    saved.push(checkpoint(world));
    step(world);
    rewind(world, saved[which]);
    draw();
    expect(calls()).toEqual(expected);
  });

  it("knows a death in ticks that were run again, through a second rewind before the next frame", () => {
    const { world, draw, calls } = watched();
    const ship = spawn(world, Ship, Position);
    const first = checkpoint(world);
    for (let i = 0; i < 5; i++) step(world);
    draw();
    rewind(world, first);
    despawn(world, ship);
    step(world);
    rewind(world, checkpoint(world));
    draw();
    expect(calls()).toEqual({ made: 1, gone: 1 });
  });

  it("draws the same path into a checkpoint's moment as it did before", () => {
    const { world, draw } = bound();
    spawn(world, Ship, Position, Velocity({ x: 8 }));
    step(world);
    const saved = checkpoint(world);
    step(world);
    rewind(world, saved);
    expect(draw(0.25)[0].x).toBe(2);
  });
});

it("reports nothing gone that lives on when a replay seeks past keyframes, forwards or back", () => {
  const launch = (world) => {
    if (world.tick % 50 === 0) spawn(world, Ship, Position({ x: world.tick }), Lifetime({ ticks: 220 }));
  };
  const fleet = defineGame({ name: "fleet", components: [Position, Ship, Lifetime], systems: [launch, expiry()] });
  const source = createWorld(fleet);
  const recording = record(source);
  while (source.tick < 400) step(source);
  const playback = createPlayback(fleet, recording.replay());
  playback.scout(400);
  const [look, gone] = [vi.fn(() => new Container()), []];
  const sprites = bindSprites(new Container(), playback.world, [{ with: Ship, look, onGone: ({ x }) => gone.push(x) }]);
  const seek = (tick) => {
    playback.seek(tick);
    sprites.draw();
    return [look.mock.calls.length, gone.splice(0)];
  };
  expect([60, 210, 280, 140].map(seek)).toEqual([
    [2, []],
    [5, []],
    [6, [0, 50]],
    [8, []],
  ]);
});
