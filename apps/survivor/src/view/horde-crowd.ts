// What the views of Horde and Horde together have in common.
import { type Effects, PALETTE } from "@carom/shell/look";
import { Collider, columns, Lifetime, type Point, type ReadonlyWorld, read, Velocity } from "carom";
import type { bindSprites } from "carom/pixi";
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
import { CAST } from "./cast.ts";
import { GIFT_NAMES } from "./gift-names.ts";
import { pickup } from "./horde-art.ts";

/** The radius that a net's texture is drawn at. */
export const NET_TEXTURE = 56;

/** Zombies, pick-ups and hunters. */
export function crowdBindings(world: ReadonlyWorld): Parameters<typeof bindSprites>[2] {
  const [{ radius }, velocity] = [columns(world, Collider), columns(world, Velocity)];
  return [
    {
      with: Zombie,
      look: () => new Sprite({ anchor: { x: 0.4, y: 0.6 } }),
      // Each is out of step with its neighbours.
      update(sprite, entity): void {
        const size = 0.7 + 0.22 * radius[entity];
        (sprite as Sprite).texture = CAST.zombies[entity % 3][((world.tick + 5 * entity) >> 3) & 1];
        sprite.scale.set(velocity.x[entity] < 0 ? -size : size, size);
      },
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
      look: () => new Sprite({ anchor: 0.5, scale: 2.3 }),
      // A frozen one stops flapping, and is faint.
      update(sprite, entity): void {
        const frozen = isOn(world, Frozen);
        const texture = CAST.hunter[frozen ? 1 : ((world.tick + entity) >> 2) & 1];
        Object.assign(sprite, { texture, tint: frozen ? PALETTE.sky : PALETTE.coral, alpha: frozen ? 0.7 : 1 });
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
