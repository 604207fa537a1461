import { PALETTE } from "@carom/shell/look";
import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import { BATTERY, CITY_HALF_WIDTH, CRATE_RADIUS, type Gift, GROUND, SKY, WARHEAD_RADIUS } from "../rules/index.ts";

const [GLOW, HILLS, SOIL] = ["#8a3d8f", "#181535", "#0a0c19"];
/** The backdrop runs this far past the scene, so that a shake shows no edge. */
const BLEED = 20;

/** The same numbers every time, in [0, 1). */
function noise(n: number): number {
  return Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;
}

export function backdrop(): Graphics {
  const art = new Graphics();
  const width = SKY.width + 2 * BLEED;
  for (let band = 0; band < 30; band++) {
    const height = 40 + 0.62 * band * band;
    art.rect(-BLEED, GROUND - height, width, height).fill({ color: GLOW, alpha: 0.022 });
  }
  for (let star = 1; star <= 70; star++) {
    art.circle(noise(star) * SKY.width, noise(star + 100) * 480, 0.6 + noise(star + 200));
    art.fill({ color: PALETTE.text, alpha: 0.2 + 0.5 * noise(star + 300) });
  }
  const ridge = Array.from({ length: 17 }, (_, i) => ({ x: i * 40 - BLEED, y: GROUND - 25 - 55 * noise(i + 400) }));
  art.poly([...ridge, { x: width, y: GROUND }, { x: -BLEED, y: GROUND }]).fill(HILLS);
  art.rect(-BLEED, GROUND, width, SKY.height).fill(SOIL).rect(-BLEED, GROUND, width, 2).fill(PALETTE.line);
  const { x, y } = BATTERY;
  art.poly([x - 40, GROUND, x - 18, y + 8, x + 18, y + 8, x + 40, GROUND]).fill(PALETTE.line);
  return art.circle(x, y + 6, 11).fill(PALETTE.gold);
}

/** A city, and then its ruin. */
export function city(seed: number): Container {
  const [standing, ruin] = [new Graphics(), new Graphics()];
  for (let block = 0; block < 6; block++) {
    const left = -CITY_HALF_WIDTH + 3 + 13 * block;
    const height = 46 - 9 * Math.abs(block - 2.5) - 12 * noise(seed * 7 + block);
    standing.rect(left, -height, 12, height).fill(block % 2 ? "#2f7fb8" : PALETTE.sky);
    for (let floor = 6; floor < height - 4; floor += 8) standing.rect(left + 4, -floor - 3, 4, 3).fill(PALETTE.text);
    ruin.poly([left, 0, left + 4, -height / 4, left + 13, 0]).fill(PALETTE.line);
  }
  return new Container({ children: [standing, ruin] });
}

/** A splitter is a triangle. The second child is the armour. */
export function warhead(splits: boolean): Container {
  const body = new Graphics()
    .circle(0, 0, 2 * WARHEAD_RADIUS)
    .fill({ color: splits ? PALETTE.violet : PALETTE.coral, alpha: 0.2 });
  if (splits) body.regularPoly(0, 0, 1.5 * WARHEAD_RADIUS, 3, Math.PI).fill(PALETTE.violet);
  else body.circle(0, 0, WARHEAD_RADIUS).fill(PALETTE.coral);
  const armour = new Graphics().regularPoly(0, 0, 2 * WARHEAD_RADIUS, 6).stroke({ color: PALETTE.text, width: 3 });
  return new Container({ children: [body, armour] });
}

/** Hotter towards the middle. */
export function blast(disc: Texture): Container {
  const layers = [
    { tint: "#ff6a2b", scale: 1, alpha: 0.6 },
    { tint: PALETTE.gold, scale: 0.76, alpha: 0.55 },
    { tint: "white", scale: 0.45, alpha: 0.6 },
  ];
  return new Container({
    children: layers.map((layer) => new Sprite({ texture: disc, anchor: 0.5, blendMode: "add", ...layer })),
  });
}

export function crate(gift: Gift): Graphics {
  const size = CRATE_RADIUS;
  const art = new Graphics().roundRect(-size, -size, 2 * size, 2 * size, 7).fill(PALETTE.mint);
  if (gift === "ammo") art.rect(-10, -2.5, 20, 5).rect(-2.5, -10, 5, 20);
  else if (gift === "wide") art.star(0, 0, 8, 12, 6);
  else if (gift === "slow") art.poly([-8, -10, 8, -10, 0, 0]).poly([-8, 10, 8, 10, 0, 0]);
  else art.poly([0, -11, 11, -1, 8, -1, 8, 10, -8, 10, -8, -1, -11, -1]);
  return art.fill(PALETTE.night);
}

export function crosshair(): Graphics {
  const art = new Graphics().circle(0, 0, 11);
  for (const side of [-1, 1])
    art
      .moveTo(6 * side, 0)
      .lineTo(18 * side, 0)
      .moveTo(0, 6 * side)
      .lineTo(0, 18 * side);
  return art.stroke({ color: PALETTE.text, width: 2 });
}
