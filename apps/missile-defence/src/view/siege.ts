import { Effects, PALETTE } from "@carom/shell/look";
import { Collider, type Entity, Health, has, type Point, type ReadonlyWorld, read, Velocity } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import {
  ArmourHit,
  Blast,
  BOMBER_RADIUS,
  Bomber,
  BomberDowned,
  batteryIn,
  City,
  CityDestroyed,
  Crate,
  CrateLost,
  CrateOpened,
  Dodger,
  FIRST_BOMBER,
  GIFTS,
  GROUND,
  HEIGHT,
  Interceptor,
  MissileDestroyed,
  MissileLanded,
  MissileSplit,
  newKindIn,
  RELOAD_TICKS,
  ShotBurst,
  type SiegeState,
  Splitter,
  Warhead,
  type WarheadKind,
  WIDTHS,
  Wreck,
} from "../rules/index.ts";
import { battery, blast, bomber, city, crate, paintBackdrop, rubble, WARHEAD_COLOURS, warhead } from "./siege-art.ts";
import { captioned, popPoints, tallyBoard } from "./siege-words.ts";

export const SIEGE_SCENE = {
  sizes: WIDTHS.map((width) => ({ width, height: HEIGHT })),
  sizeOf: ({ width = WIDTHS[0] }: { width?: number }) => ({ width, height: HEIGHT }),
  background: PALETTE.deep,
};

const BLAST_TEXTURE = 60;
const TRAIL = { length: 190, steps: 4 };

export function siegeView(stage: Stage, world: ReadonlyWorld<SiegeState>): Sprites {
  const [backdrop, trails, ammo, gun] = [new Graphics(), new Graphics(), new Graphics(), battery()];
  const scene = stage.root.addChild(new Container({ children: [backdrop, trails, ammo, gun] }));
  const home = batteryIn(world.state.width);
  gun.position.copyFrom(home);
  const healthOf = (entity: Entity): number => read(world, entity, Health).current;
  const drawTally = tallyBoard(scene, world);
  let [captionedIn, paintedIn] = [0, 0];

  function kindOf(entity: Entity): WarheadKind {
    if (has(world, entity, Splitter)) return "splitter";
    return has(world, entity, Dodger) ? "dodger" : read(world, entity, Health).max > 1 ? "armoured" : "plain";
  }

  function bomberFor(entity: Entity): Container {
    const sprite = new Container({ children: [bomber()] });
    sprite.children[0].scale.x = Math.sign(read(world, entity, Velocity).x) || 1;
    return world.state.wave === FIRST_BOMBER && has(world, entity, Bomber) ? captioned(sprite, "bomber") : sprite;
  }

  function wreckFor(entity: Entity): Container {
    const { size } = read(world, entity, Wreck);
    return size === BOMBER_RADIUS ? Object.assign(bomberFor(entity), { tint: "#ff9a5b" }) : rubble(size);
  }

  /** The first of a new kind says what it does. */
  function warheadFor(entity: Entity): Container {
    const { wave } = world.state;
    const kind = kindOf(entity);
    const sprite = warhead(kind);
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
    { with: Wreck, look: wreckFor },
    { with: Bomber, look: bomberFor },
    { with: Crate, look: crateFor },
    {
      with: Warhead,
      look: warheadFor,
      update(sprite, entity): void {
        const [, armour] = sprite.children;
        const { fromX, fromY } = read(world, entity, Warhead);
        armour.visible = healthOf(entity) > 1;
        trail(trails, { x: fromX, y: fromY }, sprite, WARHEAD_COLOURS[kindOf(entity)]);
      },
    },
    {
      with: Interceptor,
      look: stage.textures.circle(4, PALETTE.text),
      update(sprite, entity): void {
        const { x, y } = read(world, entity, Velocity);
        gun.children[0].rotation = Math.atan2(y, x);
        trail(trails, home, sprite, PALETTE.gold);
      },
    },
  ]);

  const effects = new Effects(stage, scene, world);
  const sparks = (color: string, count: number) => (at: Point) => effects.burst(at, { color, count, speed: 240 });
  effects.on([CrateOpened, CrateLost], sparks(PALETTE.mint, 30));
  effects.on([MissileDestroyed, MissileLanded, MissileSplit], sparks(PALETTE.coral, 22));
  effects.on([BomberDowned], sparks(PALETTE.gold, 50));
  effects.on([ArmourHit], sparks(PALETTE.text, 14));
  effects.on([ShotBurst], sparks(PALETTE.gold, 10));
  effects.on([MissileLanded, BomberDowned], () => effects.jolt(5));
  effects.on([CityDestroyed], () => effects.jolt(14, PALETTE.coral));
  popPoints(effects, world);
  return effects.around(sprites, () => {
    const { wave, width } = world.state;
    if (paintedIn !== wave) paintBackdrop(backdrop, width, wave);
    paintedIn = wave;
    drawTally();
    trails.clear();
    showAmmo(ammo, world.state);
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

/** A mark for each shot, or a bar that fills while one is being made. */
function showAmmo(art: Graphics, { ammo, reload, width }: SiegeState): void {
  const [pitch, x, y] = [Math.min(12, (width - 40) / ammo), width / 2, GROUND + 17];
  art.clear();
  for (let shot = 0; shot < ammo; shot++) art.rect(x + (shot - ammo / 2) * pitch + 3, y, pitch / 2, 18);
  if (ammo === 0)
    art
      .rect(x - 50, y, 100, 18)
      .fill(PALETTE.line)
      .rect(x - 50, y, (100 * reload) / RELOAD_TICKS, 18);
  art.fill(ammo > 4 ? PALETTE.gold : PALETTE.coral);
}
