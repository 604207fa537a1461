// How each thing looks. All is in the world's units, about its `Position`.
import { loadSheet, type Sheet } from "carom/pixi";
import { Graphics } from "pixi.js";
import frames from "./hero.json" with { type: "json" };
import image from "./hero.png";

const [EARTH, WOOD] = ["#7a5240", "#c98f52"];

/** It is there a moment after the page has opened. */
export let hero: Sheet | undefined;
loadSheet(frames, { image }).then((sheet) => {
  hero = sheet;
});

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

export const spring = (): Graphics =>
  new Graphics().rect(-14, -1, 28, 3).fill("#46557a").roundRect(-20, -4, 40, 3, 1.5).fill("#ff7ac1");

/** These two stand at the foot of a tall collider, so that they cannot be jumped over. */
export const lantern = (): Graphics =>
  new Graphics().rect(-1, 28, 2, 20).fill("#23243a").roundRect(-3.5, 22, 7, 8, 2).fill("white");

export const flag = (): Graphics =>
  new Graphics().rect(-1, 4, 2, 44).fill("white").poly([1, 4, 22, 11, 1, 18]).fill("#f0523f");
