import { Effects, PALETTE, unstretched } from "@carom/shell/look";
import { Collider, type Entity, Health, has, type Point, type ReadonlyWorld, read } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import {
  ArmourHit,
  BATTERY,
  Blast,
  City,
  CityDestroyed,
  Crate,
  CrateLost,
  CrateOpened,
  GIFTS,
  GROUND,
  Interceptor,
  MissileDestroyed,
  MissileLanded,
  MissileSplit,
  newKindIn,
  ShotBurst,
  type SiegeState,
  SKY,
  Splitter,
  Warhead,
} from "../rules/index.ts";
import { backdrop, blast, city, crate, warhead } from "./siege-art.ts";
import { captioned, popPoints, tallyBoard } from "./siege-words.ts";
import { SKY_SHAPES, skyScale } from "./sky-shapes.ts";

export const SIEGE_SCENE = { sizes: SKY_SHAPES, background: PALETTE.deep };

const BLAST_TEXTURE = 60;
const TRAIL = { length: 190, steps: 4 };

export function siegeView(stage: Stage, world: ReadonlyWorld<SiegeState>): Sprites {
  const scene = stage.root.addChild(new Container({ children: [backdrop()] }));
  const [trails, ammo] = [scene.addChild(new Graphics()), scene.addChild(new Graphics())];
  const healthOf = (entity: Entity): number => read(world, entity, Health).current;
  const drawTally = tallyBoard(scene, world);
  // Only a blast is stretched with the sky, since its edge shows what it will reach.
  const keepShape = (sprite: Container): unknown => sprite.scale.copyFrom(unstretched(scene));
  let captionedIn = 0;

  /** The first of a new kind says what it does. */
  function warheadFor(entity: Entity): Container {
    const { wave } = world.state;
    const kind = has(world, entity, Splitter) ? "splitter" : healthOf(entity) > 1 ? "armoured" : "plain";
    const sprite = warhead(kind === "splitter");
    if (kind !== newKindIn(wave) || captionedIn === wave) return sprite;
    captionedIn = wave;
    return captioned(sprite, kind);
  }

  function crateFor(entity: Entity): Container {
    const sprite = new Container({ children: [crate(GIFTS[read(world, entity, Crate).gift])] });
    return world.state.wave === 1 ? captioned(sprite, "crate") : sprite;
  }

  const sprites = bindSprites(scene, world, [
    {
      with: City,
      look: city,
      update({ children: [standing, ruin] }, entity): void {
        standing.visible = healthOf(entity) > 0;
        ruin.visible = !standing.visible;
      },
    },
    {
      with: Blast,
      look: () => blast(stage.textures.circle(BLAST_TEXTURE, "white")),
      update: (sprite, entity) => sprite.scale.set(read(world, entity, Collider).radius / BLAST_TEXTURE),
    },
    { with: Crate, look: crateFor, update: keepShape },
    {
      with: Warhead,
      look: warheadFor,
      update(sprite, entity): void {
        const [, armour] = sprite.children;
        const { fromX, fromY } = read(world, entity, Warhead);
        keepShape(sprite);
        armour.visible = healthOf(entity) > 1;
        trail(trails, { x: fromX, y: fromY }, sprite, has(world, entity, Splitter) ? PALETTE.violet : PALETTE.coral);
      },
    },
    {
      with: Interceptor,
      look: stage.textures.circle(4, PALETTE.text),
      update: (sprite) => trail(trails, BATTERY, sprite, PALETTE.gold),
    },
  ]);

  const effects = new Effects(stage, scene, world);
  const sparks = (color: string, count: number) => (at: Point) => effects.burst(at, { color, count, speed: 240 });
  effects.on([CrateOpened, CrateLost], sparks(PALETTE.mint, 30));
  effects.on([MissileDestroyed, MissileLanded, MissileSplit], sparks(PALETTE.coral, 22));
  effects.on([ArmourHit], sparks(PALETTE.text, 14));
  effects.on([ShotBurst], sparks(PALETTE.gold, 10));
  effects.on([MissileLanded], () => effects.jolt(5));
  effects.on([CityDestroyed], () => effects.jolt(14, PALETTE.coral));
  popPoints(effects, world);
  return effects.around(sprites, () => {
    scene.scale.copyFrom(skyScale(stage));
    drawTally();
    trails.clear();
    showAmmo(ammo, world.state.ammo);
  });
}

/** It fades towards where it came from. */
function trail(art: Graphics, from: Point, to: Point, color: string): void {
  const length = Math.hypot(from.x - to.x, from.y - to.y) || 1;
  for (let step = 1; step <= TRAIL.steps; step++) {
    const share = Math.min((TRAIL.length * step) / TRAIL.steps / length, 1);
    art.moveTo(to.x, to.y).lineTo(to.x + (from.x - to.x) * share, to.y + (from.y - to.y) * share);
    art.stroke({ color, width: 3, alpha: 0.18 });
  }
}

function showAmmo(art: Graphics, shots: number): void {
  const pitch = Math.min(12, (SKY.width - 40) / shots);
  art.clear();
  for (let shot = 0; shot < shots; shot++)
    art.rect(BATTERY.x + (shot - shots / 2) * pitch + 3, GROUND + 17, pitch / 2, 18);
  art.fill(shots > 4 ? PALETTE.gold : PALETTE.coral);
}
