import {
  columns,
  createWorld,
  defineGame,
  despawn,
  movement,
  NONE,
  Position,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import { Container, Texture } from "pixi.js";
import { afterEach, describe, expect, it, vi } from "vitest";
import { pixelArtRoots } from "../pixel-art.ts";
import { bindSprites } from "../sprites/bind-sprites.ts";
import { createCamera } from "./camera.ts";

// Pixi reads it as it loads, and Node has had one only since version 21.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));
afterEach(() => vi.restoreAllMocks());

const game = defineGame({ name: "test", tickRate: 30, components: [Position, Velocity], systems: [movement()] });
const MIDDLE = { x: 400, y: 300 };

function filmed(options = {}, velocity = { x: 7, y: -3 }) {
  const stage = { root: new Container(), width: 800, height: 600 };
  const camera = createCamera(stage, options);
  const world = createWorld(game);
  const hero = spawn(world, Position({ x: 1000, y: 500 }), Velocity(velocity));
  const sprites = bindSprites(camera.space, world, [{ with: [], look: Texture.WHITE }]);
  let time = 0;
  /** Returns where the hero's sprite was on the screen in each frame. */
  function play(seconds, frameRate) {
    return Array.from({ length: Math.round(seconds * frameRate) + 1 }, (_, frame) => {
      if (frame > 0) time += 30 / frameRate;
      while (world.tick <= time) step(world);
      camera.follow(world, hero, time % 1);
      sprites.draw(time % 1);
      return camera.space.children[0].children[0].getGlobalPosition();
    });
  }
  return { stage, camera, world, hero, play, centre: () => camera.toWorld(MIDDLE) };
}

const spread = (points) =>
  Math.max(
    ...["x", "y"].map((axis) => Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]))),
  );

it("looks ahead at once at first, and swings to the other side by the game's time", () => {
  const { camera, world, hero, centre } = filmed({}, { x: 0, y: 0 });
  const leads = [100, ...Array(90).fill(-100)].map((x) => {
    camera.follow(world, hero, 1, { x, y: -20 });
    camera.follow(world, hero, 1, { x, y: -20 });
    step(world);
    return centre().x - 1000;
  });
  expect([leads[0], centre().y]).toEqual([100, 480]);
  expect(leads[18]).toBeCloseTo(-100 + 200 / Math.E);
  expect(leads[90]).toBeLessThan(-98);
  expect(() => camera.follow(world, hero, 1, { x: 1 })).toThrow(/camera.follow.*ahead/);
});

it("turns a point of the scene into one of the world, and back", () => {
  const { camera } = filmed({ zoom: 2 });
  camera.lookAt({ x: 1000, y: 500 });
  expect(camera.toWorld({ x: 600, y: 150 })).toEqual({ x: 1100, y: 425 });
  camera.lookAt({ x: 1050, y: 500 });
  expect(camera.toWorld({ x: 600, y: 150 })).toEqual({ x: 1150, y: 425 });
  expect(camera.toScreen({ x: 1150, y: 425 })).toEqual({ x: 600, y: 150 });
  expect({ ...camera.space.toGlobal({ x: 1150, y: 425 }) }).toEqual({ x: 600, y: 150 });
});

it("starts with the world's origin at the top left", () => {
  expect(filmed({ zoom: 2 }).camera.toWorld({ x: 10, y: 20 })).toEqual({ x: 5, y: 10 });
});

it("stays within its bounds, centres a smaller level, and follows a resize", () => {
  const { camera, stage } = filmed({ bounds: { x: 100, y: 0, width: 2000, height: 400 } });
  const corner = () => camera.toWorld({ x: 0, y: 0 });
  camera.lookAt({ x: 0, y: 0 });
  expect(corner()).toEqual({ x: 100, y: -100 });
  camera.lookAt({ x: 9000, y: 9000 });
  expect(corner()).toEqual({ x: 1300, y: -100 });
  camera.zoom = 2;
  expect(corner()).toEqual({ x: 1700, y: 100 });
  stage.width = 200;
  expect(corner()).toEqual({ x: 2000, y: 100 });
  camera.bounds = undefined;
  expect(corner()).toEqual({ x: 8950, y: 8850 });
});

describe("following", () => {
  it.each([{}, { smoothing: 0.1 }, { deadZone: { width: 100, height: 60 }, zoom: 2 }])(
    "holds an entity still on the screen at 30 ticks and 144 frames a second, with %j",
    (options) => {
      const { play } = filmed(options);
      play(3, 144);
      expect(spread(play(1, 144))).toBeLessThan(1e-6);
    },
  );

  it.each([10, 24, 60, 144])("has come as far after half a second at %d frames a second", (frameRate) => {
    const { x } = filmed({ smoothing: 0.25 }).play(0.5, frameRate).at(-1);
    expect(x - 400).toBeCloseTo(7 * 30 * 0.25 * (1 - Math.exp(-2)), 6);
  });

  it("does not move until the entity leaves the dead zone, which is in the scene's units", () => {
    const { play, centre } = filmed({ zoom: 2, deadZone: { width: 200, height: 0 } }, { x: 1, y: 0 });
    play(1.5, 60);
    expect(centre().x).toBe(1000);
    expect(play(1.5, 60).at(-1).x).toBe(500);
  });

  it.each([0, 1, 4])("snaps at first, and %d ticks after a teleport", (ticks) => {
    const { camera, world, hero, centre } = filmed({ smoothing: 1 }, { x: 2, y: 0 });
    camera.follow(world, hero);
    expect(centre()).toEqual({ x: 1000, y: 500 });
    teleport(world, hero, { x: 1100, y: 500 });
    for (let i = 0; i < ticks; i++) step(world);
    camera.follow(world, hero);
    expect(centre()).toEqual({ x: 1100 + 2 * ticks, y: 500 });
  });

  it("takes no fast move for a teleport, even over several ticks in a frame", () => {
    const lags = filmed({ smoothing: 0.05 }, { x: 200, y: 0 }).play(2, 6).slice(3);
    for (const { x } of lags) expect(x - 400).toBeCloseTo(300, 1);
  });

  it("stays where it is for NONE, the dead, or a place that has gone wrong", () => {
    const { camera, world, hero, centre } = filmed();
    camera.follow(world, hero);
    columns(world, Position).x[hero] = Number.NaN;
    camera.follow(world, hero);
    despawn(world, hero);
    step(world);
    for (const entity of [hero, NONE]) camera.follow(world, entity);
    expect(centre()).toEqual({ x: 1000, y: 500 });
  });

  it.each([{}, { smoothing: 0.1, zoom: 1.3 }])(
    "moves pixel art by whole pixels, in step with the hero: %j",
    (options) => {
      const { stage, camera, play } = filmed(options, { x: 0.77, y: 0.31 });
      pixelArtRoots.add(stage.root);
      stage.root.scale.set(3);
      play(3, 144);
      expect(spread(play(1, 144))).toBeLessThan(1e-6);
      expect(3 * camera.space.x).toBeCloseTo(Math.round(3 * camera.space.x), 6);
    },
  );
});

describe("a shake", () => {
  function shaken() {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    const { camera, centre } = filmed();
    camera.shake(10);
    const offsetAt = (ms) => {
      now.mockReturnValue(ms);
      camera.space.onRender();
      return Math.hypot(camera.space.x, camera.space.y);
    };
    return { camera, centre, offsetAt };
  }

  it("moves the picture and not the pointer, outlasts a weaker one, and fades by itself", () => {
    const { camera, centre, offsetAt } = shaken();
    camera.shake(1);
    expect([offsetAt(0), centre()]).toEqual([10, MIDDLE]);
    expect(offsetAt(300)).toBeLessThan(1);
    expect(offsetAt(500)).toBe(0);
  });

  it("is left out for a player who prefers reduced motion", () => {
    globalThis.matchMedia = (query) => ({ matches: query === "(prefers-reduced-motion: reduce)" });
    const { offsetAt } = shaken();
    globalThis.matchMedia = undefined;
    expect(offsetAt(0)).toBe(0);
  });
});

it.each([
  [{ zom: 2 }, /createCamera: expected only "bounds", .* got "zom"/],
  [{ zoom: 0 }, /zoom: expected a finite number above 0, got 0/],
  [{ smoothing: -1 }, /smoothing: expected .* got -1/],
  [{ deadZone: 20 }, /deadZone: expected an object with "width", "height", got 20/],
  [{ bounds: { width: 5, height: 5 } }, /bounds.x: expected a number .* got undefined/],
  [{ bounds: { x: 0, y: 0, width: 5 } }, /bounds.height: expected .* got undefined/],
])("refuses %j, and adds nothing to the stage", (options, message) => {
  const root = new Container();
  expect(() => createCamera({ root, width: 8, height: 6 }, options)).toThrow(message);
  expect(root.children).toEqual([]);
});

it("is unchanged by a refused call, and frees its space when destroyed", () => {
  const { stage, camera, centre } = filmed();
  expect(() => camera.lookAt({ x: 1, y: Number.NaN })).toThrow(/lookAt: point.y: expected a number .* got NaN/);
  expect(() => Object.assign(camera, { zoom: -1 })).toThrow(/camera.zoom/);
  expect(() => camera.shake(Number.NaN)).toThrow(/camera.shake/);
  expect([centre(), camera.zoom]).toEqual([MIDDLE, 1]);
  camera.destroy();
  camera.destroy();
  expect([stage.root.children, camera.space.destroyed]).toEqual([[], true]);
});
