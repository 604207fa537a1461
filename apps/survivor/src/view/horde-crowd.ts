// What the views of Horde and Horde together have in common.
import { type Effects, PALETTE } from "@carom/shell/look";
import { Collider, columns, Lifetime, type Point, type ReadonlyWorld, read } from "carom";
import type { bindSprites, Stage } from "carom/pixi";
import { Container, Sprite } from "pixi.js";
import {
  ComboRaised,
  DashMoved,
  FLOOR,
  Frozen,
  GIFTS,
  GiftTaken,
  Hunter,
  isOn,
  Pickup,
  PickupCollected,
  PickupLost,
  Zombie,
  ZombieCaught,
} from "../rules/index.ts";
import { GIFT_NAMES } from "./gift-names.ts";
import { hunter, pickup } from "./horde-art.ts";

/** The radius that a net's texture is drawn at. */
export const NET_TEXTURE = 56;
const ZOMBIE_TEXTURE = 5;
const ZOMBIE_SHADES = ["#8f74ec", "#7459d4", PALETTE.violet];

/** Zombies, pick-ups and hunters. */
export function crowdBindings(stage: Stage, world: ReadonlyWorld): Parameters<typeof bindSprites>[2] {
  const { radius } = columns(world, Collider);
  const shades = ZOMBIE_SHADES.map((color) => stage.textures.circle(ZOMBIE_TEXTURE, color));
  return [
    {
      with: Zombie,
      look: (entity) =>
        new Sprite({ texture: shades[entity % shades.length], anchor: 0.5, scale: radius[entity] / ZOMBIE_TEXTURE }),
    },
    {
      with: Pickup,
      // It has every gift's art, as a rewind may change which it is.
      look: () => new Container({ children: GIFTS.map(pickup) }),
      update(sprite, entity): void {
        for (const [gift, art] of sprite.children.entries()) art.visible = gift === read(world, entity, Pickup).gift;
        sprite.scale.set(Math.min(0.4 + read(world, entity, Lifetime).ticks / 80, 1.15));
      },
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
  ];
}

/** The sparks and words of catches, gifts, combos and dashes. */
export function showCatches(effects: Effects): void {
  effects.on([ZombieCaught], (at) => effects.burst(at, { color: PALETTE.mint, count: 3, speed: 130, seconds: 0.4 }));
  effects.on([PickupCollected, PickupLost], (at) => effects.burst(at, { color: PALETTE.gold, count: 24, speed: 220 }));
  effects.on([GiftTaken], ({ gift, ...at }) =>
    effects.say(above(at), { text: GIFT_NAMES[gift], color: PALETTE.gold, size: 28, seconds: 1.4 }),
  );
  effects.on([ComboRaised], ({ multiplier, ...at }) =>
    effects.say(above(at), { text: `×${multiplier}`, color: "white", size: 22 + 6 * multiplier }),
  );
  // None at the end of the move, which the runner's sprite has yet to reach.
  effects.on([DashMoved], ({ from, to }) => {
    for (const at of [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }]) {
      effects.burst(at, { color: PALETTE.mint, count: 3, speed: 30, size: 7, seconds: 0.35 });
    }
  });
}

/** Where words about this place can be read whole, clear of the runner. */
export function above({ x, y }: Point): Point {
  return { x: Math.min(Math.max(x, 110), FLOOR.width - 110), y: Math.max(y - 44, 60) };
}
