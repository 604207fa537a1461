import {
  component,
  createWorld,
  defineGame,
  despawn,
  detach,
  movement,
  Position,
  spawn,
  step,
  teleport,
  Velocity,
} from "carom";
import { Container, Texture } from "pixi.js";
import { expect, it, vi } from "vitest";
import { bindSprites } from "./sprites.ts";

// Pixi reads it as it loads, and Node has had one only since version 21.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const Ship = component("Ship");
const game = defineGame({ name: "test", components: [Position, Velocity, Ship], systems: [movement()] });

function rig(binding = {}) {
  const world = createWorld(game, { capacity: 8 });
  const parent = new Container();
  const sprites = bindSprites(parent, world, [{ with: Ship, look: new Texture(), ...binding }]);
  function draw(alpha) {
    sprites.draw(alpha);
    return [...parent.children[0].children];
  }
  return { world, parent, sprites, draw };
}

it("gives each bound entity a sprite, all on one texture", () => {
  const { world, draw } = rig();
  for (const parts of [[Ship, Position({ x: 1 })], [Position], [Ship], [Ship, Position({ x: 2 })]])
    spawn(world, ...parts);
  const shown = draw();
  expect(shown.map(({ x }) => x)).toEqual([1, 2]);
  expect(shown[0].texture).toBe(shown[1].texture);
});

it("draws between the last two ticks, but not along a teleport", () => {
  const { world, draw } = rig();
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
  const { world, draw } = rig();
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
  const { world, draw } = rig({ look });
  const ship = spawn(world, Ship, Position);
  const [old] = draw();
  despawn(world, ship);
  step(world);
  expect(spawn(world, Ship, Position)).toBe(ship);
  expect([draw().length, old.destroyed, look.mock.calls]).toEqual([1, true, [[ship], [ship]]]);
});

it("calls update with the sprite in place", () => {
  const seen = [];
  const { world, draw } = rig({ update: (sprite, entity, alpha) => seen.push([sprite.x, entity, alpha]) });
  spawn(world, Ship, Position({ x: 3 }));
  draw(0.5);
  expect(seen).toEqual([[3, 1, 0.5]]);
});

it("leaves nothing behind when destroyed", () => {
  const { world, parent, sprites, draw } = rig();
  spawn(world, Ship, Position);
  const [sprite] = draw();
  sprites.destroy();
  sprites.draw();
  expect([parent.children, sprite.destroyed]).toEqual([[], true]);
});

it("refuses a bad binding at once", () => {
  expect(() => rig({ with: component("Stray") })).toThrow(/declares, got Stray/);
  expect(() => rig({ look: "ship.png" })).toThrow(/\[0\].look: expected a texture or a function, got ship.png/);
});
