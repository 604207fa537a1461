import { Character, listen, type ReadonlyWorld, read, select, shapeOf, Velocity } from "carom";
import { bindSprites, createCamera, drawWalls, type Sprites, type Stage } from "carom/pixi";
import * as art from "./art.ts";
import { LEVEL } from "./level.ts";
import { Beetle, CELL, Coin, Crate, Fell, Flag, grid, Hero, Lantern, Lift, Slope, Spikes, Spring } from "./rules.ts";
import type { State } from "./rules.ts";

const BOUNDS = { x: 0, y: 0, width: CELL * grid.width, height: CELL * grid.height };
const COINS = LEVEL.join("").split("o").length - 1;
/** The cells of ground that have sky above them. */
const TOPS = LEVEL.flatMap((row, y) =>
  [...row].flatMap((sign, x) => (sign === "#" && !"#/\\".includes(LEVEL[y - 1][x]) ? [{ x, y }] : [])),
);

export function statusOf({ state: { coins, falls, ticks, won } }: ReadonlyWorld<State>): string {
  return `${won ? "You made it! " : ""}Coins ${coins} of ${COINS} · Falls ${falls} · ${Math.floor(ticks / 60)} s`;
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  const scenery = stage.root.addChild(art.scenery());
  const camera = createCamera(stage, { bounds: BOUNDS, smoothing: 0.12, deadZone: { width: 24, height: 60 } });
  const walls = drawWalls(camera.space, world, grid, { wall: art.EARTH, oneWay: art.WOOD });
  camera.space.addChild(art.turf(TOPS));
  const stopShaking = listen(world, Fell, () => camera.shake(5));
  const sprites = bindSprites(camera.space, world, [
    { with: Slope, look: (slope) => art.slope(shapeOf(world, slope).points ?? []) },
    { with: Spikes, look: art.spikes },
    { with: Spring, look: art.spring },
    { with: Flag, look: art.flag },
    { with: Lift, look: art.lift },
    { with: Crate, look: art.crate },
    {
      with: Lantern,
      look: art.lantern,
      update(sprite): void {
        sprite.tint = sprite.x <= world.state.home.x ? "#ffd43b" : "#8c96ad";
      },
    },
    {
      with: Coin,
      look: art.coin,
      update: (sprite) => sprite.scale.set(0.65 + 0.35 * Math.cos(world.tick / 8 + sprite.x), 1),
      onGone: (sprite, _, keep) =>
        keep(0.3, (done) => Object.assign(sprite, { alpha: 1 - done, pivot: { x: 0, y: 16 * done } })),
    },
    {
      with: Beetle,
      look: art.beetle,
      update: (sprite, beetle) => sprite.scale.set(Math.sign(read(world, beetle, Beetle).speed), 1),
      onGone: (sprite, _, keep) => keep(0.3, (done) => sprite.scale.set(1 + done, 1 - done)),
    },
    {
      with: Hero,
      look: art.hero,
      update(sprite, hero): void {
        // It faces the way that it last ran, waddles on the ground and stretches in the air.
        const { x, y } = read(world, hero, Velocity);
        const stretch = 1 + Math.abs(y) / 30;
        sprite.scale.set(Math.sign(x || sprite.scale.x) / stretch, stretch);
        sprite.rotation = read(world, hero, Character).grounded ? 0.06 * x * Math.sin(world.tick / 2.5) : 0;
      },
    },
  ]);
  return {
    space: camera.space,
    draw(alpha): void {
      const width = Math.min(Math.max(Math.round((BOUNDS.height * innerWidth) / innerHeight), 192), 480);
      if (width !== stage.width) stage.resize(width, BOUNDS.height);
      camera.follow(world, select(world, Hero)[0], alpha);
      for (const [depth, layer] of scenery.children.entries()) layer.x = camera.space.x * (0.1 + 0.2 * depth);
      walls.draw();
      sprites.draw(alpha);
    },
    destroy(): void {
      stopShaking();
      for (const part of [sprites, walls, camera]) part.destroy();
      scenery.destroy({ children: true, context: true });
    },
  };
}
