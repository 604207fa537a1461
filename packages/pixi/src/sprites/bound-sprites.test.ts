import {
  checkpoint,
  columns,
  component,
  createWorld,
  defineGame,
  despawn,
  movement,
  Position,
  Rotation,
  rewind,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import { Container, Graphics, Texture } from "pixi.js";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createCamera } from "../camera/camera.ts";
import { bindSprites } from "./bind-sprites.ts";

// Pixi reads it as it loads, and Node has had one only since version 21.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));
afterEach(() => vi.restoreAllMocks());

const [Tree, Wolf] = [component("Tree"), component("Wolf")];
const turn = (world, input) => {
  if (input) columns(world, Rotation).angle[1] = input;
};
const game = defineGame({
  name: "test",
  components: [Position, Velocity, Rotation, Tree, Wolf],
  systems: [movement(), turn],
});
const labelled = (entity) => new Graphics({ label: String(entity) }).rect(-5, -5, 10, 10).fill();

/** The camera shows (0, 0) to (100, 100). */
function filmed(bindings, options) {
  const world = createWorld(game, { capacity: 6000 });
  const camera = createCamera({ root: new Container(), width: 100, height: 100 });
  const full = bindings.map((binding) => ({ with: [], look: labelled, ...binding }));
  const sprites = bindSprites(camera.space, world, full, options);
  const shown = () => camera.space.children.flatMap((layer) => layer.children);
  const draw = (alpha) => {
    sprites.draw(alpha);
    return shown();
  };
  return { world, camera, sprites, shown, draw, ids: () => draw().map(({ label }) => Number(label)) };
}

describe("Rotation", () => {
  it.each([
    [1, 2, 1.25],
    [3, -3, 3 + (2 * Math.PI - 6) / 4],
    [0.1, 6.2, 0.1 - (2 * Math.PI - 6.1) / 4],
  ])("is drawn from %d to %d the short way round, after a rewind too", (from, to, expected) => {
    const { world, draw } = filmed([{}]);
    spawn(world, Position, Rotation({ angle: from }));
    expect(draw(0.25)[0].rotation).toBe(from);
    step(world, to);
    const saved = checkpoint(world);
    step(world, 9);
    rewind(world, saved);
    expect(Math.sin((draw(0.25)[0].rotation - expected) / 2)).toBeCloseTo(0, 9);
    expect(draw(1)[0].rotation).toBe(to);
  });

  it("gives way to update, and leaves alone an entity that has none", () => {
    const { world, draw } = filmed([
      { with: Wolf, update: (sprite) => Object.assign(sprite, { rotation: 2 }) },
      { with: Tree, look: () => new Container({ rotation: 3 }) },
    ]);
    spawn(world, Wolf, Position, Rotation({ angle: 1 }));
    spawn(world, Tree, Position);
    expect(draw().map(({ rotation }) => rotation)).toEqual([2, 3]);
  });
});

describe("onGone", () => {
  it("gets the entity, and frees the sprite at once whatever it returns", () => {
    const onGone = vi.fn(() => new Promise(() => {}));
    const { world, draw } = filmed([{ onGone }]);
    const wolf = spawn(world, Position);
    const [sprite] = draw();
    despawn(world, wolf);
    expect([draw(), sprite.destroyed, onGone.mock.calls[0][1]]).toEqual([[], true, wolf]);
  });

  it("keeps the sprite for an animation, while its id goes to a newcomer", () => {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    const seen = [];
    const { world, draw } = filmed([{ onGone: (_, __, keep) => keep(2, (progress) => seen.push(progress)) }]);
    const wolf = spawn(world, Position({ x: 10 }));
    const [sprite] = draw();
    despawn(world, wolf);
    step(world);
    expect(spawn(world, Position({ x: 20 }))).toBe(wolf);
    const placesAt = (ms) => now.mockReturnValue(ms) && draw().map(({ x }) => x);
    expect([0, 500, 2500].map(placesAt)).toEqual([[10, 20], [10, 20], [20]]);
    expect([seen, sprite.destroyed]).toEqual([[0, 0.25, 1], true]);
  });
});

it("sorts by y across bindings, ties by binding, and lets update have the last word", () => {
  const lift = (sprite, entity) => entity === 4 && Object.assign(sprite, { zIndex: 1000 });
  const { world, ids } = filmed([{ with: Tree, update: lift }, { with: Wolf }], { sortByY: true });
  spawn(world, Wolf, Position({ y: 10 }), Velocity({ y: 10 }));
  for (const y of [20, 25, 0]) spawn(world, Tree, Position({ y }));
  expect(ids()).toEqual([1, 2, 3, 4]);
  step(world);
  expect(ids()).toEqual([2, 1, 3, 4]);
  step(world);
  expect(ids()).toEqual([2, 3, 1, 4]);
});

describe("under a camera", () => {
  const crowd = (world, count) => {
    for (let i = 0; i < count; i++) spawn(world, Position({ x: 5000 + i }));
  };

  it("updates few of those that are out of view, and shows none of them", () => {
    const update = vi.fn();
    const { world, draw } = filmed([{ look: Texture.WHITE, update }]);
    crowd(world, 5000);
    spawn(world, Position({ x: 50 }));
    draw();
    update.mockClear();
    expect(draw().map(({ x }) => x)).toEqual([50]);
    expect(update).toHaveBeenCalledTimes(257);
  });

  it("never adds one that starts out of view", () => {
    const { world, camera, draw } = filmed([{}]);
    const addChild = vi.spyOn(camera.space.children[0], "addChild");
    crowd(world, 10);
    draw();
    expect(addChild).not.toHaveBeenCalled();
  });

  it("brings a sprite back in its old order", () => {
    const { world, ids } = filmed([{}]);
    for (let i = 0; i < 3; i++) spawn(world, Position);
    teleport(world, 2, { x: 900, y: 0 });
    expect(ids()).toEqual([1, 3]);
    teleport(world, 2, { x: 0, y: 0 });
    expect(ids()).toEqual([1, 2, 3]);
  });

  it.each([
    ["is large", { look: () => new Graphics().rect(-950, -1, 1900, 2).fill() }],
    ["lies away from its entity", { look: () => new Graphics().rect(-950, 0, 5, 5).fill() }],
    ["is scaled by update", { update: (sprite) => sprite.scale.set(190) }],
    ["is moved by update", { update: (sprite) => sprite.position.set(50, 50) }],
  ])("shows in every frame a far entity's sprite that %s", (_, binding) => {
    const { world, draw } = filmed([{ with: Wolf, ...binding }]);
    spawn(world, Wolf, Position({ x: 1000, y: 50 }));
    for (let i = 0; i < 600; i++) spawn(world, Wolf, Position({ x: 1000, y: 50 }));
    for (let frame = 0; frame < 4; frame++) expect(draw()).toHaveLength(601);
  });

  it("finds one that has grown into view, within a frame for each 256", () => {
    let size = 1;
    const { world, draw } = filmed([{ update: (sprite, entity) => sprite.scale.set(entity === 1000 ? size : 1) }]);
    crowd(world, 1024);
    draw();
    size = 2000;
    for (let frame = 0; frame < 3; frame++) draw();
    expect(draw()).toHaveLength(1);
  });

  it("goes by the transform of a container within the camera's space", () => {
    const { world, camera } = filmed([]);
    const far = camera.space.addChild(new Container({ scale: 0.01 }));
    for (const x of [5000, 50_000]) spawn(world, Position({ x }));
    bindSprites(far, world, [{ with: [], look: labelled }]).draw();
    expect(far.children[0].children.map(({ x }) => x)).toEqual([5000]);
  });

  it("tells onGone where one that was out of view was last", () => {
    const places = [];
    const { world, draw } = filmed([{ onGone: ({ x }) => places.push(x) }]);
    crowd(world, 1000);
    draw();
    teleport(world, 1000, { x: 777, y: 0 });
    draw();
    despawn(world, 1000);
    draw();
    expect(places).toEqual([777]);
  });

  it.each(["sprites", "camera"])("frees those that are out of view when the %s is destroyed", (part) => {
    const look = vi.fn(labelled);
    const scene = filmed([{ look }, { look }]);
    crowd(scene.world, 2);
    scene.draw();
    scene[part].destroy();
    scene.sprites.draw();
    scene.sprites.destroy();
    expect(look.mock.results.map(({ value }) => value.destroyed)).toEqual([true, true, true, true]);
  });
});

it("lets Pixi free a parent, with its sprites and their textures", () => {
  const [world, parent, look] = [createWorld(game), new Container(), new Texture()];
  spawn(world, Position);
  bindSprites(parent, world, [{ with: [], look }]).draw();
  parent.destroy(true);
  expect(look.destroyed).toBe(true);
});

it("refuses a misspelt option, in a binding too", () => {
  expect(() => filmed([{}], { sortbyY: true })).toThrow('bindSprites: expected only "sortByY", got "sortbyY".');
  expect(() => filmed([{}, { ongone() {} }])).toThrow(/bindSprites: \[1\]: expected only .* got "ongone"/);
});
