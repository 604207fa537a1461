import { PALETTE } from "@carom/shell/look";
import { type Entity, type Point, type ReadonlyWorld, read, Velocity } from "carom";
import { Container, Graphics, Sprite } from "pixi.js";
import { type Gift, PICKUP_RADIUS, RUNNER } from "../rules/index.ts";
import { CAST } from "./cast.ts";

/** Its children are the figure, and a ring for each shield. */
export function runner(): Container {
  const body = new Sprite({ anchor: { x: 0.5, y: 0.55 } });
  const shields = [9, 13, 17, 21, 25].map((gap) =>
    new Graphics().circle(0, 0, RUNNER.radius + gap).stroke({ color: PALETTE.text, width: 1.5, alpha: 0.8 }),
  );
  return new Container({ children: [body, ...shields] });
}

/** It faces the way that it last ran, and its legs go by the tick. */
export function poseRunner(art: Container, world: ReadonlyWorld, entity: Entity, { heading, shields }: Pose): void {
  const [body, ...rings] = art.children as Sprite[];
  const { x, y } = read(world, entity, Velocity);
  body.texture = CAST.runner[x === 0 && y === 0 ? 0 : 1 + ((world.tick >> 1) % 3)];
  body.scale.set(heading.x < 0 ? -2.3 : 2.3, 2.3);
  for (const [index, ring] of rings.entries()) ring.visible = index < shields;
}

interface Pose {
  readonly heading: Point;
  readonly shields: number;
}

/** An arc round the middle of `art`, from the top, for this share of a turn. */
export function gauge(art: Graphics, radius: number, share: number, color: string): void {
  if (share <= 0) return;
  art
    .moveTo(0, -radius)
    .arc(0, 0, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI)
    .stroke({ color, width: 3 });
}

export function pickup(gift: Gift): Graphics {
  const size = PICKUP_RADIUS;
  const art = new Graphics().roundRect(-size, -size, 2 * size, 2 * size, 6).fill(PALETTE.gold);
  if (gift === "shield") return art.poly([-7, -8, 7, -8, 7, 2, 0, 9, -7, 2]).fill(PALETTE.night);
  if (gift === "freeze") return art.star(0, 0, 6, 11, 2.5).fill(PALETTE.night);
  return art
    .moveTo(6, -8)
    .lineTo(6, 1)
    .arc(0, 1, 6, 0, Math.PI)
    .lineTo(-6, -8)
    .stroke({ color: PALETTE.night, width: 5 });
}
