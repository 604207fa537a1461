import { Effects, PALETTE } from "@carom/shell/look";
import { Collider, columns, Lifetime, type Point, type ReadonlyWorld, read, select } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics, Sprite } from "pixi.js";
import {
  abilitiesOf,
  ComboRaised,
  DashMoved,
  FLOOR,
  Frozen,
  GIFTS,
  GiftTaken,
  type HordeState,
  Hunter,
  isOn,
  multiplierOf,
  Net,
  Pickup,
  PickupCollected,
  PickupLost,
  Runner,
  RunnerCaught,
  ShieldBroken,
  Winded,
  wallsOf,
  Zombie,
  ZombieCaught,
} from "../rules/index.ts";
import { GIFT_NAMES } from "./gift-names.ts";
import { gauge, hunter, paintArena, pickup, runner } from "./horde-art.ts";

export const HORDE_SCENE = { sizes: [{ width: FLOOR.width, height: FLOOR.height }], background: PALETTE.deep };

const ZOMBIE_SHADES = ["#8f74ec", "#7459d4", PALETTE.violet];
const [ZOMBIE_TEXTURE, NET_TEXTURE] = [5, 56];

export function hordeView(stage: Stage, world: ReadonlyWorld<HordeState>): Sprites {
  const scene = stage.root.addChild(new Container());
  const arena = scene.addChild(new Graphics());
  const { radius } = columns(world, Collider);
  const shades = ZOMBIE_SHADES.map((color) => stage.textures.circle(ZOMBIE_TEXTURE, color));
  let painted = 0;

  const sprites = bindSprites(scene, world, [
    {
      with: Net,
      look: stage.textures.circle(NET_TEXTURE, PALETTE.mint),
      update: (sprite, entity) => Object.assign(sprite, { scale: radius[entity] / NET_TEXTURE, alpha: 0.24 }),
    },
    {
      with: Zombie,
      look: (entity) =>
        new Sprite({ texture: shades[entity % shades.length], anchor: 0.5, scale: radius[entity] / ZOMBIE_TEXTURE }),
    },
    {
      with: Pickup,
      look: (entity) => pickup(GIFTS[read(world, entity, Pickup).gift]),
      update: (sprite, entity) => sprite.scale.set(Math.min(0.4 + read(world, entity, Lifetime).ticks / 80, 1.15)),
    },
    {
      with: Hunter,
      look: hunter,
      // A frozen one stops spinning, and is faint.
      update(sprite, _, alpha): void {
        const frozen = isOn(world, Frozen);
        Object.assign(sprite, { tint: frozen ? PALETTE.sky : PALETTE.coral, alpha: frozen ? 0.55 : 1 });
        if (!frozen) sprite.rotation = (world.tick + alpha) / 9;
      },
    },
    {
      with: Net,
      look: () => new Graphics(),
      update: (art, entity) => paintGauges(art as Graphics, world, radius[entity]),
    },
    {
      with: Runner,
      look: runner,
      update(sprite): void {
        const [body, ...rings] = sprite.children;
        const { heading, shields } = world.state;
        Object.assign(body, { rotation: Math.atan2(heading.y, heading.x), scale: isOn(world, Winded) ? 0.8 : 1 });
        for (const [index, ring] of rings.entries()) ring.visible = index < shields;
      },
    },
  ]);

  const effects = new Effects(stage, scene, world);
  effects.on([ZombieCaught], (at) => effects.burst(at, { color: PALETTE.mint, count: 3, speed: 130, seconds: 0.4 }));
  effects.on([PickupCollected, PickupLost], (at) => effects.burst(at, { color: PALETTE.gold, count: 24, speed: 220 }));
  effects.on([ShieldBroken, RunnerCaught], () => effects.jolt(13, PALETTE.coral));
  effects.on([GiftTaken], ({ gift, ...at }) =>
    effects.say(above(at), { text: GIFT_NAMES[gift], color: PALETTE.gold, size: 28, seconds: 1.4 }),
  );
  effects.on([ShieldBroken], (at) => effects.say(above(at), { text: "Shield broken", color: PALETTE.coral, size: 28 }));
  effects.on([ComboRaised], ({ multiplier, ...at }) =>
    effects.say(above(at), { text: `×${multiplier}`, color: "white", size: 22 + 6 * multiplier }),
  );
  // None at the end of the move, which the runner's sprite has yet to reach.
  effects.on([DashMoved], ({ from, to }) => {
    for (const at of [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }]) {
      effects.burst(at, { color: PALETTE.mint, count: 3, speed: 30, size: 7, seconds: 0.35 });
    }
  });
  return effects.around(sprites, () => {
    if (painted !== world.state.level) paintArena(arena, wallsOf(world));
    painted = world.state.level;
  });
}

/** Round the net, the time left to keep a combo; inside it, the wait for the next dash. */
function paintGauges(art: Graphics, world: ReadonlyWorld<HordeState>, netRadius: number): void {
  const { combo, upgrades } = world.state;
  const { comboBreak, winded } = abilitiesOf(upgrades);
  art.clear();
  if (combo && multiplierOf(combo) > 1) gauge(art, netRadius + 2, combo.left / comboBreak, PALETTE.gold);
  for (const timer of select(world, Winded)) gauge(art, 10, read(world, timer, Lifetime).ticks / winded, PALETTE.sky);
}

/** Where words about this place can be read whole, clear of the runner. */
function above({ x, y }: Point): Point {
  return { x: Math.min(Math.max(x, 110), FLOOR.width - 110), y: Math.max(y - 44, 60) };
}
