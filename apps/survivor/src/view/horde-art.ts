import { PALETTE } from "@carom/shell/look";
import type { Point } from "carom";
import { Container, Graphics } from "pixi.js";
import { CELL_SIZE, FLOOR, type Gift, HUNTER_RADIUS, PICKUP_RADIUS, RUNNER } from "../rules/index.ts";

const WALL = { top: "#414b86", side: "#262c55" };

export function paintArena(art: Graphics, walls: readonly Point[]): void {
  art.clear();
  for (let at = CELL_SIZE; at < FLOOR.width; at += CELL_SIZE)
    art.rect(at - 0.5, 0, 1, FLOOR.height).rect(0, at - 0.5, FLOOR.width, 1);
  art.fill(PALETTE.raised);
  const isWall = (x: number, y: number): boolean => walls.some((wall) => wall.x === x && wall.y === y);
  // Each wall is straight, so it is drawn whole from its first cell.
  for (const { x, y } of walls.filter((wall) => !isWall(wall.x - 1, wall.y) && !isWall(wall.x, wall.y - 1))) {
    let [across, down] = [1, 1];
    while (isWall(x + across, y)) across++;
    while (isWall(x, y + down)) down++;
    const [left, top, width, height] = [x, y, across, down].map((cells) => cells * CELL_SIZE);
    art
      .roundRect(left, top, width, height, 7)
      .fill(WALL.side)
      .roundRect(left, top, width, height - 7, 7)
      .fill(WALL.top);
  }
}

/** Its children are the body, which points the way of a dash, and a ring for each shield. */
export function runner(color: string = PALETTE.mint): Container {
  const { radius } = RUNNER;
  const body = new Graphics().circle(0, 0, radius).fill(color).poly([-3, -5, 6, 0, -3, 5]).fill(PALETTE.night);
  const shields = [4, 8, 12, 16, 20].map((gap) =>
    new Graphics().circle(0, 0, radius + gap).stroke({ color: PALETTE.text, width: 2 }),
  );
  return new Container({ children: [body, ...shields] });
}

/** An arc round the middle of `art`, from the top, for this share of a turn. */
export function gauge(art: Graphics, radius: number, share: number, color: string): void {
  if (share <= 0) return;
  art
    .moveTo(0, -radius)
    .arc(0, 0, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI)
    .stroke({ color, width: 3 });
}

/** White, to be tinted. */
export function hunter(): Graphics {
  const art = new Graphics().circle(0, 0, 2.2 * HUNTER_RADIUS).fill({ color: "white", alpha: 0.14 });
  return art
    .star(0, 0, 6, 1.45 * HUNTER_RADIUS, 0.85 * HUNTER_RADIUS)
    .fill("white")
    .circle(0, 0, 4)
    .fill("black");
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
