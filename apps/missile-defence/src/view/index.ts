import type { World } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { BULLET, Bullet, DEFENDER, Defender, MISSILE, Missile } from "../rules/index.ts";

export const BACKGROUND = "#f6f2e8";
const RED = "#e0261c";
const BLACK = "#000000";

export function view({ root, textures }: Stage, world: World): Sprites {
  return bindSprites(root, world, [
    { with: Missile, look: textures.circle(MISSILE.radius, RED) },
    { with: Bullet, look: textures.circle(BULLET.radius, BLACK) },
    { with: Defender, look: textures.rectangle(DEFENDER.width, DEFENDER.height, BLACK) },
  ]);
}
