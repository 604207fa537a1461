import { Character, Position, type ReadonlyWorld, read, select, Velocity } from "carom";
import {
  bindSprites,
  createCamera,
  createEffects,
  type DrawnLevel,
  drawLevel,
  type Sprites,
  type Stage,
} from "carom/pixi";
import { type Cue, cue } from "carom/pixi";
import { Container, Texture } from "pixi.js";
import * as art from "./art.ts";
import { Beetle, COINS, Coin, Crate, Fell, Flag, Hero, Lantern, LEVELS, Lift, Spring, type State } from "./rules.ts";
import { Arrived, Collected, Leapt, Squashed } from "./rules.ts";

const HEIGHT = 192;

export const SCENE = { width: 384, height: HEIGHT, pixelArt: true, background: "#16233f" };

export const sounds: Cue[] = [
  cue(Leapt, { hertz: 300, slide: 5, wave: "triangle", volume: 0.5 }),
  cue(Collected, "gift"),
  cue(Squashed, "splash"),
  cue(Fell, "knell"),
  cue(Arrived, "fanfare"),
];

export function statusOf({ state: { level, coins, falls, ticks, won } }: ReadonlyWorld<State>): string {
  const progress = `Coins ${coins} of ${COINS} · Level ${level + 1} of ${LEVELS.length}`;
  return `${won ? "You made it! " : ""}${progress} · Falls ${falls} · ${Math.floor(ticks / 60)} s`;
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  const camera = createCamera(stage, { smoothing: 0.12, deadZone: { width: 24, height: 40 } });
  const scenery = camera.space.addChild(new Container());
  let drawn: DrawnLevel | undefined;
  let facing = 1;
  const sprites = bindSprites(camera.space, world, [
    { with: Spring, look: art.spring },
    { with: Flag, look: art.flag },
    { with: Lift, look: art.lift },
    { with: Crate, look: art.crate },
    {
      with: Lantern,
      look: art.lantern,
      update(sprite, lantern): void {
        sprite.tint = read(world, lantern, Position).x === world.state.home.x ? "#ffd43b" : "#8c96ad";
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
      look: Texture.EMPTY,
      update(sprite, hero): void {
        const { x, y } = read(world, hero, Velocity);
        const inAir = y < 0 ? "jump" : "fall";
        const tag = read(world, hero, Character).grounded ? (x ? "run" : "idle") : inAir;
        sprite.texture = art.hero?.frame(world, tag) ?? Texture.EMPTY;
        sprite.scale.x = facing;
      },
    },
  ]);
  const effects = createEffects(stage, camera.space, world);
  effects.on(Collected, (at) => effects.burst(at, { color: "#ffd43b", count: 6, speed: 40, size: 1 }));
  effects.on(Squashed, (at) => effects.burst(at, { speed: 70, size: 1.5, gravity: 200 }));
  effects.on(Arrived, () => effects.flash());
  effects.on(Fell, () => {
    camera.shake(5);
    effects.flash("red");
  });
  return {
    space: camera.space,
    draw(alpha): void {
      const width = Math.min(Math.max(Math.round((HEIGHT * innerWidth) / innerHeight), 192), 480);
      if (width !== stage.width) stage.resize(width, HEIGHT);
      const level = LEVELS[world.state.level];
      if (drawn?.level !== level) {
        drawn?.destroy();
        // The things have sprites.
        drawn = drawLevel(scenery, level, { hide: ({ layer }) => layer === "Things" });
        camera.bounds = level.bounds;
      }
      const [hero] = select(world, Hero);
      const { x, y } = read(world, hero, Velocity);
      facing = Math.sign(x) || facing;
      // It looks where the hero is going: ahead and a little up, or down in a long fall.
      camera.follow(world, hero, alpha, { x: (facing * width) / 6, y: y > 5 ? 60 : -20 });
      drawn.draw(world);
      sprites.draw(alpha);
      effects.draw();
    },
    destroy(): void {
      for (const part of [effects, sprites, camera]) part.destroy();
    },
  };
}
