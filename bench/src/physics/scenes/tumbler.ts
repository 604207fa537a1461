import { box, coreOf, polygon } from "./outline.ts";
import { body, GRAVITY, type Scene, UNITS_IN_A_METRE } from "./scene.ts";

const SIDE = UNITS_IN_A_METRE / 2;
const PITCH = 1.05 * SIDE;
const THICK = 2 * UNITS_IN_A_METRE;
/** The centrifugal pull at the middle of a wall, as a share of gravity. It makes drums of all sizes tumble alike. */
const FLING = 0.2;

/** A square drum that is driven round, with small boxes in its lower half. */
export function tumbler(size: number): Scene {
  const across = Math.ceil(Math.sqrt(2 * size));
  const half = ((across + 1) * PITCH) / 2;
  const corner = Math.SQRT2 * (half + THICK);
  const middle = corner + THICK;
  const bodies = Array.from({ length: size }, (_, i) => {
    const [x, y] = [((i % across) + 1) * PITCH - half, half - (Math.floor(i / across) + 0.5) * PITCH];
    return body(box(SIDE, SIDE), { x: middle + x, y: middle + y, spin: 0 });
  });
  // Each wall's position is the drum's axle, as that is what it turns about.
  const outline = polygon(coreOf(box(2 * (half + THICK), THICK)).map(({ x, y }) => ({ x, y: y + half + THICK / 2 })));
  const spin = Math.sqrt((FLING * GRAVITY) / half);
  return {
    width: 2 * middle,
    height: 2 * middle,
    gravity: GRAVITY,
    restitution: 0,
    friction: 0.6,
    bodies,
    scenery: [0, 1, 2, 3].map((side) => ({ outline, x: middle, y: middle, angle: (side * Math.PI) / 2, spin })),
    holds: (x, y) => Math.hypot(x - middle, y - middle) < corner,
    warmUp: 300,
  };
}
