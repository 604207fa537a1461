import { dice } from "../../dice.ts";
import { box, circle } from "./outline.ts";
import { body, GRAVITY, type Scene, UNITS_IN_A_METRE } from "./scene.ts";

const RADIUS = UNITS_IN_A_METRE / 2;
const SIDE = 2 * RADIUS;
const CIRCLE = circle(RADIUS);
const BOX = box(SIDE, SIDE);

/** Bouncing circles that cover 30% of their box. */
export function crowd(size: number): Scene {
  const next = dice("crowd");
  const side = Math.sqrt((size * Math.PI * RADIUS ** 2) / 0.3);
  const across = Math.ceil(Math.sqrt(size));
  const pitch = side / across;
  const within = (cell: number): number => cell * pitch + RADIUS + next() * (pitch - SIDE);
  const bodies = Array.from({ length: size }, (_, i) =>
    body(CIRCLE, {
      x: within(i % across),
      y: within(Math.floor(i / across)),
      vx: 2 * next() - 1,
      vy: 2 * next() - 1,
    }),
  );
  return { width: side, height: side, gravity: 0, restitution: 1, friction: 0, bodies, warmUp: 120 };
}

/** Circles that fall from a loose lattice, and lie 40 deep. */
export function pile(size: number): Scene {
  const next = dice("pile");
  const width = SIDE * Math.max(size / 40, 3.5);
  const across = Math.floor(width / (1.15 * SIDE));
  const pitch = width / across;
  const height = pitch * (Math.ceil(size / across) + 4);
  const within = (cell: number): number => cell * pitch + RADIUS + next() * (pitch - SIDE);
  const bodies = Array.from({ length: size }, (_, i) =>
    body(CIRCLE, {
      x: within(i % across),
      y: height - within(Math.floor(i / across)),
    }),
  );
  return { width, height, gravity: GRAVITY, restitution: 0, friction: 0, bodies, warmUp: 400 };
}

/** The pile, with friction and free to spin. */
export function rolling(size: number): Scene {
  const scene = pile(size);
  return { ...scene, friction: 0.6, bodies: scene.bodies.map((start) => ({ ...start, spin: 0 })) };
}

/** Boxes in columns 20 high, each a little out of line, and dropped a little way. */
export function stack(size: number): Scene {
  const next = dice("stack");
  const [high, pitch] = [20, 1.5 * SIDE];
  const [width, height] = [pitch * Math.ceil(size / high), SIDE * (high + 4)];
  const bodies = Array.from({ length: size }, (_, i) =>
    body(BOX, {
      x: (Math.floor(i / high) + 0.5) * pitch + (next() - 0.5) * 0.2 * SIDE,
      y: height - ((i % high) + 0.5) * 1.02 * SIDE,
    }),
  );
  return { width, height, gravity: GRAVITY, restitution: 0, friction: 0.6, bodies, warmUp: 180 };
}

/** The stack, free to spin, with its columns tipped like dominoes. Only the tick that builds the world is not timed. */
export function collapse(size: number): Scene {
  const next = dice("collapse");
  const scene = stack(size);
  let tilt = 0;
  const bodies = scene.bodies.map((start) => {
    const height = scene.height - start.y;
    if (height < SIDE) tilt = 0.003 + 0.002 * next();
    return { ...start, vx: tilt * height, spin: tilt };
  });
  return { ...scene, width: scene.width + scene.height, bodies, warmUp: 1 };
}
