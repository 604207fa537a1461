// Scenes in which the soak once found a law broken.
import { expect, it } from "vitest";
import { gainsNoEnergy, mirrorError, orderError, staysSolid } from "./laws.ts";

const bounds = { x: 0, y: 0, width: 160, height: 160 };
const weightless = { x: 0, y: 0 };

it("holds a point to the bounds alike on either side of the room", () => {
  const bodies = [
    { width: 3, height: 40, x: 84.1401503825565, y: 118.78249930248813, vy: 24.412465011905205 },
    { x: 127.80713272125625, y: 153.74069359179106, vx: 21.12410910985487, vy: 22.49699244887163, restitution: 1 },
    { radius: 0.1, x: 69.42294018998324, y: 71.69417880103961, character: {} },
  ];
  expect(mirrorError({ options: { gravity: weightless, bounds }, bodies }, 3)).toBeLessThan(1e-6);
});

it("lands one character on another alike, whichever was spawned first", () => {
  const bodies = [
    { radius: 20, x: 23.84632538753159, y: 28.765769018073307, vy: 15.47453306706214, character: { maxSlope: 1.2 } },
    ...[300, 400, 500, 600].map((x) => ({ radius: 1, x, y: 0 })),
    { radius: 10, x: 33.88249600243204, y: 69.11493495389422, character: { stepHeight: 4, maxSlope: 1.2 } },
  ];
  expect(orderError({ options: { gravity: { x: 0.3, y: 0.4 } }, bodies }, 3)).toBeLessThan(1e-6);
});

it("gives no friction where there is no load, in a wedge that locks", () => {
  const bodies = [
    { radius: 20, x: 90, y: 40 },
    { radius: 1, x: 70, y: 2, fixed: true },
    { width: 10, height: 20, radius: 2, x: 110, y: 7, vx: -300000, vy: 150000, friction: 0.1 },
    { radius: 10, x: 88, y: 75, fixed: true },
    { width: 0.2, height: 40, x: 50, y: 68, restitution: 1, friction: 10, fixed: true },
  ];
  expect(() => gainsNoEnergy({ options: { gravity: { x: 0, y: 0.5 } }, bodies })).not.toThrow();
});

it("does not take rounding for a push, when a character keeps up with a wall", () => {
  const bodies = [
    {
      width: 70,
      height: 0.2,
      x: 90.1311322292479,
      y: 157.08427043259735,
      vx: -27.575058775999192,
      vy: 26.136054312923317,
      character: { stepHeight: 12 },
    },
    {
      width: 10,
      height: 70,
      radius: 2,
      x: 20.28578485834259,
      y: 138.40411286991878,
      vx: -3.1782590304035168,
      angle: 2.6253686312667317,
      mass: 0,
    },
  ];
  expect(mirrorError({ options: { gravity: { x: 0, y: 0.5 }, bounds }, bodies }, 3)).toBeLessThan(1e-6);
});

it("keeps a crushed point in the bounds, however loose its other contacts' tolerances are", () => {
  const hexagon = [
    [-12, 0],
    [-6, -10],
    [6, -10],
    [12, 0],
    [6, 10],
    [-6, 10],
  ] as const;
  const bodies = [
    { x: 20, y: 33, vy: 30, character: {} },
    { radius: 20, x: 80, y: 57, character: { stepHeight: 12, maxSlope: 1.2 } },
    { width: 20, height: 0, radius: 10, x: 80, y: 90, angle: 0.001, fixed: true },
    { points: hexagon, x: 100, y: 21, vy: 300000, mass: 0 },
  ];
  expect(() => staysSolid({ options: { gravity: weightless, bounds }, bodies })).not.toThrow();
});

it("does not push back a slow ball that meets a rounded corner close to a face", () => {
  const hexagon = [
    [-12, 0],
    [-6, -10],
    [6, -10],
    [12, 0],
    [6, 10],
    [-6, 10],
  ] as const;
  const bodies = [
    { points: hexagon, radius: 5, x: 110, y: 150, fixed: true },
    { radius: 5, x: 85, y: 91, vx: 0.3 },
    { width: 70, height: 3, x: 60, y: 152, angle: 0.001, fixed: true },
  ];
  expect(() => gainsNoEnergy({ options: { gravity: { x: 0, y: 0.5 } }, bodies })).not.toThrow();
});
