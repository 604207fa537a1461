// Horde's characters, each as the frames of its walk. They face right. The white ones are tinted.
import type { Texture } from "pixi.js";
import { figure, mirrored } from "./pixels.ts";

const WHITES = { w: 0xffffff, m: 0xd2d2d2, d: 0x8c8c8c, k: 0x0d1020 };

const ZOMBIE = ".ggg.. .gge.. .ggg.. ssssgg sss... sss... ppp...";
const ZOMBIE_LEGS = ["p.p... p..p..", ".pp... .p...."];
const SHIRTS = [0x5b46b8, 0x8a4f9e, 0x4a5aa8];

const RUNNER = "...mmm... ..mmmmm.. .mmmmmmmm ..wwwkw.. ..wwwww.. ...mmm... .wmmmmmw. ..mmmmm.. ..ddddd..";
const RUNNER_LEGS = ["..dd.dd.. ..ww.ww..", ".dd...dd. ww.....ww", "...ddd... ...www...", "..d..dd.. .ww...ww."];

const HUNTER = [
  "w....w.. ww...ww. wmw..www wmmw.wkw wmmmwwww .wmmwwww ..w.wwkk ....wwww .....ww. .....w..",
  ".....w.. .....ww. .....www ...w.wkw .wwmwwww wmmmwwww wmw.wwkk ww..wwww w....ww. .....w..",
];

const LANTERN = "..mm ...m .mmm .mww .mww .mww .mmm";
const BOOMERANG = "wwwwwww wwmmmmm wwm.... wm..... wm..... wm..... wm.....";

interface Cast {
  readonly zombies: readonly (readonly Texture[])[];
  readonly runner: readonly Texture[];
  readonly hunter: readonly Texture[];
  readonly lantern: Texture;
  readonly boomerang: Texture;
}

/** They are small, and are kept for as long as the page. */
export const CAST: Cast = {
  zombies: SHIRTS.map((s) =>
    ZOMBIE_LEGS.map((legs) => figure(`${ZOMBIE} ${legs}`, { g: 0xb9a3ff, e: 0xfff3a0, s, p: 0x3a3470 })),
  ),
  runner: RUNNER_LEGS.map((legs) => figure(`${RUNNER} ${legs}`, WHITES)),
  hunter: HUNTER.map((half) => figure(mirrored(half), WHITES)),
  lantern: figure(mirrored(LANTERN), { m: 0xc77b2b, w: 0xffe9a3 }),
  boomerang: figure(BOOMERANG, { w: 0xffd9a0, m: 0xc77b2b }),
};
