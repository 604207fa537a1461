import { PALETTE } from "@carom/shell/look";
import { Body, type Entity, has, type ReadonlyWorld, read, shapeOf } from "carom";
import { Graphics } from "pixi.js";
import { Loose } from "../rules/index.ts";

const COLOURS = [PALETTE.gold, PALETTE.coral, PALETTE.mint, PALETTE.sky, PALETTE.violet];
const SCENERY = "#59639c";
const EDGE = { color: PALETTE.deep, width: 1.5, join: "round" } as const;
const CHEVRON_SPACING = 25;

/** A body's collider, unturned. */
export function bodyLook(world: ReadonlyWorld, entity: Entity): Graphics {
  const { radius, width = 0, height = 0, points, chain } = shapeOf(world, entity);
  const isLoose = has(world, entity, Loose);
  const color = isLoose ? COLOURS[read(world, entity, Loose).colour % COLOURS.length] : SCENERY;
  const graphics = new Graphics();
  if (points) graphics.poly([...points], chain !== "open");
  else if (width + height === 0) graphics.circle(0, 0, radius);
  else if (radius === 0) graphics.rect(-width / 2, -height / 2, width, height);
  else graphics.roundRect(-width / 2 - radius, -height / 2 - radius, width + 2 * radius, height + 2 * radius, radius);
  if (chain) return graphics.stroke({ color, width: 2 * radius, join: "round", cap: "round" });
  graphics.fill(color);
  // A spoke shows a ball's spin.
  if (isLoose && !points && width + height === 0) graphics.stroke(EDGE).moveTo(0, 0).lineTo(radius, 0);
  return graphics.stroke(EDGE);
}

/** Chevrons that travel along a conveyor. `time` is in ticks. */
export function drawBelt(graphics: Graphics, world: ReadonlyWorld, belt: Entity, time: number): void {
  const { x, y, width = 0 } = shapeOf(world, belt);
  const speed = read(world, belt, Body).surfaceSpeed;
  const way = Math.sign(speed);
  for (let along = (time * Math.abs(speed)) % CHEVRON_SPACING; along < width; along += CHEVRON_SPACING) {
    const tip = x + way * (along - width / 2);
    graphics.poly([tip - 5 * way, y - 5, tip, y, tip - 5 * way, y + 5], false);
  }
  graphics.stroke({ color: PALETTE.text, width: 2 });
}
