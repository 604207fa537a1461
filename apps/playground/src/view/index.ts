import { PALETTE } from "@carom/shell/look";
import { Body, columns, type ReadonlyWorld, select } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Graphics } from "pixi.js";
import { bodyLook, drawBelt } from "./bodies.ts";
import { drawJoints } from "./joints.ts";

export const BACKGROUND: string = PALETTE.deep;

export function view({ root }: Stage, world: ReadonlyWorld): Sprites {
  const bodies = bindSprites(root, world, [{ with: Body, look: (entity) => bodyLook(world, entity) }]);
  const marks = root.addChild(new Graphics());
  const belts = select(world, Body).filter((body) => columns(world, Body).surfaceSpeed[body] !== 0);
  return {
    draw(alpha = 1): void {
      bodies.draw(alpha);
      marks.clear();
      for (const belt of belts) drawBelt(marks, world, belt, world.tick + alpha);
      drawJoints(marks, world, alpha);
    },
    destroy(): void {
      bodies.destroy();
      marks.destroy();
    },
  };
}
