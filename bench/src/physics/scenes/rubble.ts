import { dice, type Random } from "../../dice.ts";
import { box, capsule, circle, type Outline, regularPolygon } from "./outline.ts";
import { body, GRAVITY, type Scene, UNITS_IN_A_METRE } from "./scene.ts";

/** The furthest that any piece reaches from its centre. */
const REACH = 0.8 * UNITS_IN_A_METRE;
const PITCH = 2.05 * REACH;

/** Every shape, in sizes of 1 to 2.5 and densities of 1 to 3, which falls from a lattice so many `rows` high. */
export function rubble(size: number, rows = 40): Scene {
  const next = dice("rubble");
  const across = Math.max(Math.ceil(size / rows), 4);
  const [width, height] = [across * PITCH, (Math.ceil(size / across) + 2) * PITCH];
  const bodies = Array.from({ length: size }, (_, i) => {
    const place = { x: ((i % across) + 0.5) * PITCH, y: height - (Math.floor(i / across) + 0.5) * PITCH };
    const start = body(someOutline(next), { ...place, vx: 0.2 * (next() - 0.5), angle: 6 * next(), spin: 0 });
    return { ...start, mass: start.mass * (1 + 2 * next()) };
  });
  return { width, height, gravity: GRAVITY, restitution: 0, friction: 0.6, bodies, warmUp: 400 };
}

/** As many bodies as most games have. */
export function game(): Scene {
  return { ...rubble(40, 4), warmUp: 100, batch: 25 };
}

function someOutline(next: Random): Outline {
  const reach = REACH * (0.4 + 0.6 * next());
  const kind = Math.floor(4 * next());
  if (kind === 0) return circle(reach);
  if (kind === 1) return capsule(reach / 2, reach);
  if (kind === 2) return box(1.4 * reach, (0.7 + 0.7 * next()) * reach);
  return regularPolygon(3 + Math.floor(6 * next()), reach);
}
