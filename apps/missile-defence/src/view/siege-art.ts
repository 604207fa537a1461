import { PALETTE } from "@carom/shell/look";
import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import {
  CITY_HALF_WIDTH,
  CRATE_RADIUS,
  type Gift,
  GROUND,
  HEIGHT,
  WARHEAD_RADIUS,
  type WarheadKind,
} from "../rules/index.ts";

const [HILLS, SOIL] = ["#14122c", "#0a0c19"];
/** The backdrop runs this far past the scene, so that a shake shows no edge. */
const BLEED = 20;

/** The same numbers every time, in [0, 1). */
function noise(n: number): number {
  return Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;
}

/** The night wears on as the waves go by. */
const SKIES = [
  { glow: "#c8558f", ridge: "#2a1d4d" },
  { glow: "#3f6fd8", ridge: "#16224d" },
  { glow: "#1fa58f", ridge: "#10303c" },
  { glow: "#e2542c", ridge: "#3a1830" },
];

export function paintBackdrop(art: Graphics, width: number, wave: number): void {
  const { glow, ridge } = SKIES[((wave - 1) >> 1) % SKIES.length];
  const across = width + 2 * BLEED;
  art.clear();
  for (let band = 0; band < 30; band++) {
    const height = 40 + 0.62 * band * band;
    art.rect(-BLEED, GROUND - height, across, height).fill({ color: glow, alpha: 0.022 });
  }
  for (let star = 1; star <= width / 8; star++) {
    art.circle(noise(star) * width, noise(star + 200) * 480, 0.6 + noise(star + 400));
    art.fill({ color: PALETTE.text, alpha: 0.2 + 0.5 * noise(star + 600) });
  }
  const moon = { x: width * (0.12 + 0.11 * (wave % 8)), y: 96 };
  for (const [radius, alpha] of [
    [64, 0.03],
    [46, 0.04],
    [30, 0.2],
  ])
    art.circle(moon.x, moon.y, radius).fill({ color: PALETTE.text, alpha });
  for (const [step, rise, color] of [
    [90, 150, ridge],
    [40, 70, HILLS],
  ] as const) {
    const length = Math.ceil(across / step) + 1;
    const peaks = Array.from({ length }, (_, i) => ({
      x: i * step - BLEED,
      y: GROUND - rise * (0.35 + 0.65 * noise(i + step)),
    }));
    art.poly([...peaks, { x: across + step, y: GROUND }, { x: -BLEED, y: GROUND }]).fill(color);
  }
  art.rect(-BLEED, GROUND, across, HEIGHT).fill(SOIL).rect(-BLEED, GROUND, across, 2).fill(PALETTE.line);
}

/** Its first child is the barrel, which turns. */
export function battery(): Container {
  const barrel = new Graphics().roundRect(0, -5, 30, 10, 3).fill(PALETTE.muted);
  const base = new Graphics().poly([-44, 28, -22, 6, 22, 6, 44, 28]).fill(PALETTE.line);
  barrel.rotation = -Math.PI / 2;
  return new Container({ children: [barrel, base.circle(0, 2, 14).fill(PALETTE.gold)] });
}

/** It faces right. */
export function bomber(): Graphics {
  const art = new Graphics().poly([-30, -14, -22, -14, -14, -4, 20, -5, 32, 2, 20, 7, -28, 4]).fill(PALETTE.muted);
  return art.poly([8, 1, -12, 18, -19, 18, -8, 1]).fill("#6f78a8").rect(15, -3, 8, 3).fill(PALETTE.coral);
}

export function rubble(size: number): Graphics {
  return new Graphics()
    .rect(-size, -size / 2, 2 * size, size)
    .fill("#2f7fb8")
    .rect(-2, -1, 3, 2)
    .fill(PALETTE.gold);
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

export const WARHEAD_COLOURS: Record<WarheadKind, string> = {
  plain: PALETTE.coral,
  armoured: PALETTE.coral,
  splitter: PALETTE.violet,
  dodger: "#b6ff5e",
};

/** Each kind has a shape of its own. The second child is the armour. */
export function warhead(kind: WarheadKind): Container {
  const color = WARHEAD_COLOURS[kind];
  const body = new Graphics().circle(0, 0, 2 * WARHEAD_RADIUS).fill({ color, alpha: 0.2 });
  if (kind === "splitter") body.regularPoly(0, 0, 1.5 * WARHEAD_RADIUS, 3, Math.PI);
  else if (kind === "dodger") body.star(0, 0, 4, 1.9 * WARHEAD_RADIUS, 0.7 * WARHEAD_RADIUS);
  else body.circle(0, 0, WARHEAD_RADIUS);
  const armour = new Graphics().regularPoly(0, 0, 2 * WARHEAD_RADIUS, 6).stroke({ color: PALETTE.text, width: 3 });
  return new Container({ children: [body.fill(color), armour] });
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
