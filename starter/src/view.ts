import { Collider, type ReadonlyWorld, read } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Graphics } from "pixi.js";
import { Rock, Ship, Shot, SPACE } from "./rules.ts";

export const SCENE = { width: SPACE.width, height: SPACE.height };

export function view({ root, textures }: Stage, world: ReadonlyWorld): Sprites {
  return bindSprites(root, world, [
    { with: Rock, look: (rock) => new Graphics().regularPoly(0, 0, read(world, rock, Collider).radius, 7).fill("tan") },
    { with: Shot, look: textures.circle(2, "gold") },
    { with: Ship, look: () => new Graphics().poly([14, 0, -9, 9, -4, 0, -9, -9]).fill("white") },
  ]);
}
