// Ships as seen from above. Each is drawn about its middle with its bow towards +x, at `SHIP_CELL` units to a cell.
import { Graphics } from "pixi.js";
import type { Ship } from "../rules/index.ts";

export const SHIP_CELL = 40;

export type Condition = "afloat" | "sunk" | "refused";

const PAINTS = {
  afloat: { hull: "#8794a8", deck: "#5d6a80", planks: "#b39b72", top: "#d5dce8", dark: "#252c3b", trim: "#f2d275" },
  sunk: { hull: "#626c7e", deck: "#3d4556", planks: "#594c44", top: "#7f8a9c", dark: "#161b26", trim: "#8f6146" },
  refused: { hull: "#f08878", deck: "#b8483d", planks: "#cf6252", top: "#ffd3ca", dark: "#54201c", trim: "#ffd3ca" },
};
const [FOAM, OIL] = ["#9fc4e8", "#0b1a2c"];

/** One ship's ink and paint, with the parts that ships are made of. */
class Yard {
  readonly ink = new Graphics();
  readonly paint: (typeof PAINTS)[Condition];

  constructor(condition: Condition) {
    this.paint = PAINTS[condition];
  }

  /** From a rounded stern at -`half` to a pointed bow at `half`. `beam` is half its width. */
  outline(half: number, beam: number): Graphics {
    const [shoulder, hip] = [Math.max(half - 4 * beam, 0), Math.min(2 * beam - half, 0)];
    const flare = (shoulder + half) / 2 + 0.3 * beam;
    return this.ink
      .moveTo(half, 0)
      .quadraticCurveTo(flare, beam, shoulder, beam)
      .lineTo(hip, beam)
      .bezierCurveTo(-half, beam, -half, 0.6 * beam, -half, 0)
      .bezierCurveTo(-half, -0.6 * beam, -half, -beam, hip, -beam)
      .lineTo(shoulder, -beam)
      .quadraticCurveTo(flare, -beam, half, 0)
      .closePath();
  }

  hull(half: number, beam: number, deck: string = this.paint.deck): void {
    this.plate(this.outline(half, beam), this.paint.hull);
    this.outline(half - 3, beam - 2.5).fill(deck);
  }

  /** Paints the shape that has just been traced, with a dark edge. */
  plate(shape: Graphics, color: string): void {
    shape.fill(color).stroke({ color: this.paint.dark, width: 1, join: "round" });
  }

  block(x: number, y: number, length: number, width: number, color: string = this.paint.top): void {
    this.plate(this.ink.roundRect(x - length / 2, y - width / 2, length, width, Math.min(length, width) / 4), color);
  }

  line(from: number, to: number, y: number, color: string, width = 1): void {
    this.ink.moveTo(from, y).lineTo(to, y).stroke({ color, width });
  }

  /** `facing` is 1 for forward and -1 for aft. */
  turret(x: number, facing: number, guns: number, size: number): void {
    for (let gun = 0; gun < guns; gun++) {
      this.line(x, x + facing * 2.7 * size, (gun - (guns - 1) / 2) * 3.2, this.paint.dark, 1.9);
    }
    const corners = [-1, -0.6, -0.5, -1, 0.5, -1, 1, -0.65, 1, 0.65, 0.5, 1, -0.5, 1, -1, 0.6];
    this.plate(this.ink.poly(corners.map((at, i) => (i % 2 ? at * size : x + facing * at * size))), this.paint.top);
  }

  funnel(x: number, size: number): void {
    this.plate(this.ink.ellipse(x, 0, 1.3 * size, size), this.paint.hull);
    this.ink.ellipse(x, 0, 0.85 * size, 0.55 * size).fill(this.paint.dark);
  }

  bridge(x: number, width: number): void {
    this.block(x, 0, 0.6 * width, width);
    this.block(x + 0.12 * width, 0, 1, 0.6 * width, this.paint.dark);
  }

  aircraft(x: number, y: number): void {
    const side = [7, 0, 2, 1.3, -2, 6, -3.5, 6, -2.5, 1.2, -5, 1, -6.5, 3, -7, 0];
    for (const flip of [1, -1])
      this.ink.poly(side.map((at, i) => (i % 2 ? y + flip * at : x + at))).fill(this.paint.top);
  }
}

function carrier(yard: Yard, half: number): void {
  const { ink, paint } = yard;
  yard.hull(half, 13);
  const edge = [2 - half, 10, 22 - half, 16, half - 62, 16, half - 46, 11, half - 10, 8];
  const corners = edge.flatMap((x, i) => (i % 2 ? [] : [{ x, y: edge[i + 1] }]));
  ink.poly([...corners, ...corners.map(({ x, y }) => ({ x, y: -y })).reverse()]);
  ink.fill(paint.deck).stroke({ color: paint.hull, width: 1.5 });
  for (const y of [-8, 2]) yard.line(8 - half, half - 16, y + 1, paint.hull);
  for (let x = 10 - half; x < half - 24; x += 14) yard.line(x, x + 8, -2, paint.trim, 1.5);
  for (const x of [36, 53, 70]) yard.aircraft(x - half, 9.5);
  yard.aircraft(half - 38, -2);
  yard.block(14, 11, 36, 10);
  yard.block(9, 11, 9, 5, paint.dark);
  yard.block(23, 11, 5, 13, paint.hull);
}

function battleship(yard: Yard, half: number): void {
  yard.hull(half, 15, yard.paint.planks);
  yard.block(-6, 0, 48, 17, yard.paint.deck);
  for (const x of [-24, -12, 0]) for (const y of [-10.5, 10.5]) yard.block(x, y, 6, 4);
  for (const x of [-19, -5]) yard.funnel(x, 4.5);
  yard.bridge(11, 17);
  yard.turret(half - 30, 1, 3, 6.5);
  yard.turret(half - 50, 1, 3, 7);
  yard.turret(33 - half, -1, 3, 7);
}

function cruiser(yard: Yard, half: number): void {
  yard.hull(half, 12);
  yard.ink.circle(11 - half, 0, 4.5).stroke({ color: yard.paint.trim, width: 1.2 });
  yard.block(-2, 0, 30, 12, yard.paint.hull);
  yard.funnel(-7, 4.5);
  yard.bridge(11, 15);
  yard.turret(half - 28, 1, 2, 5.5);
  yard.turret(32 - half, -1, 2, 5);
}

function submarine(yard: Yard, half: number): void {
  const { ink, paint } = yard;
  yard.plate(ink.poly([2 - half, -10, 7 - half, -10, 16 - half, 0, 7 - half, 10, 2 - half, 10]), paint.hull);
  yard.block(half - 20, 0, 6, 25, paint.hull);
  ink
    .moveTo(-half, 0)
    .quadraticCurveTo(18 - half, 9, 40 - half, 9)
    .lineTo(half - 16, 9);
  ink.bezierCurveTo(half + 5, 9, half + 5, -9, half - 16, -9).lineTo(40 - half, -9);
  ink.quadraticCurveTo(18 - half, -9, -half, 0).closePath();
  ink.fill(paint.deck).stroke({ color: paint.hull, width: 1.5 });
  for (const x of [-28, -21, -14, -7]) for (const y of [-3, 3]) ink.circle(x, y, 2).fill(paint.dark);
  yard.plate(ink.ellipse(13, 0, 12, 4.5), paint.top);
  for (const x of [11, 17]) ink.circle(x, 0, 1.5).fill(paint.dark);
}

function destroyer(yard: Yard, half: number): void {
  yard.hull(half, 9);
  for (const y of [-2.5, 2.5]) yard.line(5 - half, 15 - half, y, yard.paint.trim, 2);
  for (const x of [-15, -6]) yard.funnel(x, 3.2);
  yard.bridge(4, 12);
  yard.turret(half - 21, 1, 1, 4);
}

/** For a fleet of other names or lengths: a turret to each cell. */
function gunboat(yard: Yard, half: number): void {
  yard.hull(half, 11);
  for (let x = 14 - half; x < half - 12; x += SHIP_CELL) yard.turret(x, 1, 2, 5);
}

const CLASSES = new Map([
  ["Carrier 5", carrier],
  ["Battleship 4", battleship],
  ["Cruiser 3", cruiser],
  ["Submarine 3", submarine],
  ["Destroyer 2", destroyer],
]);

/** A ship that is afloat has foam about it. One that is sunk lies askew in its oil, with its back broken. */
export function drawShip({ name, posns: { length } }: Ship, condition: Condition): Graphics {
  const yard = new Yard(condition);
  const half = (length * SHIP_CELL) / 2 - 3;
  const isSunk = condition === "sunk";
  if (isSunk) yard.ink.roundRect(-half - 1, -18, 2 * half + 2, 36, 18).fill({ color: OIL, alpha: 0.75 });
  else yard.outline(half + 2, 18).fill({ color: FOAM, alpha: 0.13 });
  (CLASSES.get(`${name} ${length}`) ?? gunboat)(yard, half);
  if (!isSunk) return yard.ink;
  // Between two cells, where no cross covers it.
  const at = length % 2 ? -SHIP_CELL / 2 : 0;
  const crack = [-3, -17, 1, -8, -4, -1, 0, 7, -5, 17, 5, 17, 5, 7, 0, -1, 4, -8, 0, -17];
  yard.ink.poly(crack.map((each, i) => (i % 2 ? each : at + each))).fill(OIL);
  yard.ink.rotation = 0.1 / length;
  return yard.ink;
}
