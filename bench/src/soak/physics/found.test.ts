// Scenes in which the soak once found a law broken.
import { expect, it } from "vitest";
import { mirrorError, orderError } from "./laws.ts";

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
