// How each thing looks. All is in the world's units, about its `Position`.
import type { Point } from "carom";
import { Container, Graphics } from "pixi.js";

export const [EARTH, GRASS, WOOD] = ["#7a5240", "#63c15a", "#c98f52"];

export const hero = (): Graphics =>
  new Graphics()
    .roundRect(-5, -7, 10, 14, 4)
    .fill("#f0523f")
    .roundRect(-2, -5, 7, 5, 2)
    .fill("#ffe3c2")
    .rect(0, -4, 1.2, 2.4)
    .rect(2.8, -4, 1.2, 2.4)
    .fill("#23243a");

export const beetle = (): Graphics =>
  new Graphics()
    .rect(-5, 2, 2, 2.5)
    .rect(-1, 2, 2, 2.5)
    .rect(3, 2, 2, 2.5)
    .circle(5, 0, 3)
    .fill("#23243a")
    .roundRect(-7, -4.5, 12, 7, 4)
    .fill("#7b4fd0")
    .circle(6, -0.5, 1)
    .fill("white");

export const coin = (): Graphics =>
  new Graphics().circle(0, 0, 4).fill("#ffd43b").stroke({ color: "#d99000", width: 1 });

export const crate = (): Graphics =>
  new Graphics()
    .rect(-7, -7, 14, 14)
    .fill(WOOD)
    .rect(-7, -7, 14, 14)
    .moveTo(-7, 7)
    .lineTo(7, -7)
    .stroke({ color: EARTH, width: 1 });

export const lift = (): Graphics =>
  new Graphics().roundRect(-20, -3, 40, 6, 2).fill("#46557a").rect(-18, -3, 36, 2).fill("#ffd43b");

export const spikes = (): Graphics =>
  new Graphics().poly([-8, 4, -5.3, -5, -2.7, 4, 0, -5, 2.7, 4, 5.3, -5, 8, 4]).fill("#f2f5fa");

export const spring = (): Graphics =>
  new Graphics().rect(-14, -1, 28, 3).fill("#46557a").roundRect(-20, -4, 40, 3, 1.5).fill("#ff7ac1");

/** These two stand at the foot of a tall collider, so that they cannot be jumped over. */
export const lantern = (): Graphics =>
  new Graphics().rect(-1, 28, 2, 20).fill("#23243a").roundRect(-3.5, 22, 7, 8, 2).fill("white");

export const flag = (): Graphics =>
  new Graphics().rect(-1, 4, 2, 44).fill("white").poly([1, 4, 22, 11, 1, 18]).fill("#f0523f");

/** Its outline hides the seam with the next cell. */
export function slope(points: readonly Point[]): Graphics {
  const peak = points.find(({ y }) => y < 0)?.x ?? 0;
  return new Graphics()
    .poly([...points])
    .fill(EARTH)
    .stroke({ color: EARTH, width: 0.6, join: "bevel" })
    .poly([peak, -8, -peak, 8, -peak, 11, peak, -5])
    .fill(GRASS);
}

export function turf(cells: readonly Point[]): Graphics {
  const drawn = new Graphics();
  for (const { x, y } of cells) drawn.rect(16 * x, 16 * y, 16, 3);
  return drawn.fill(GRASS);
}

/** The furthest first. */
export function scenery(): Container {
  const clouds = new Graphics();
  for (let i = 0; i < 12; i++)
    clouds.roundRect(97 * i, 20 + ((37 * i) % 50), 44, 11, 6).circle(97 * i + 18, 21 + ((37 * i) % 50), 8);
  const hills = ["#6aafdc", "#579dc0"].map((colour, near) => {
    const range = new Graphics();
    for (let i = 0; i < 24; i++) range.ellipse(110 * i + 50 * near, 200, 85, 105 - 35 * near - ((29 * i) % 35));
    return range.fill(colour);
  });
  return new Container({ children: [clouds.fill("#e4f4fd"), ...hills] });
}
