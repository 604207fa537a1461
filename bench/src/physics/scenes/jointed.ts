import type { Point } from "carom";
import { dice } from "../../dice.ts";
import { box, capsule, circle, type Outline, turned } from "./outline.ts";
import { body, GRAVITY, type Hinge, type Piece, type Scene, type Start, UNITS_IN_A_METRE, WORLD } from "./scene.ts";

const MESH = UNITS_IN_A_METRE;

/** A square of circles, each hinged to its neighbours. It hangs by every fourth of its top row, and starts with a shove. */
export function jointGrid(size: number): Scene {
  const across = Math.ceil(Math.sqrt(size));
  const side = across * MESH;
  const bodies = Array.from({ length: size }, (_, i) => {
    const [column, row] = [i % across, Math.floor(i / across)];
    return body(circle(0.4 * MESH), {
      x: side + column * MESH,
      y: (row + 2) * MESH,
      vx: (0.5 * row) / across,
      spin: 0,
    });
  });
  const hinges: Hinge[] = [];
  for (const [a, { x, y }] of bodies.entries()) {
    if (a % across > 0) hinges.push({ a, b: a - 1, x: x - MESH / 2, y });
    if (a >= across || a % 4 === 0) hinges.push({ a, b: a >= across ? a - across : WORLD, x, y: y - MESH / 2 });
  }
  const room = { width: 3 * side, height: 3 * side + 2 * MESH };
  return { ...room, gravity: GRAVITY, restitution: 0, friction: 0.6, bodies, hinges, warmUp: 120 };
}

/** A part of a ragdoll that stands upright about (0, 0). All but the first hang from an earlier one. */
interface Bone extends Point {
  readonly outline: Outline;
  readonly joint?: { readonly parent: number; readonly y: number; readonly limit: number };
}

const BONES: readonly Bone[] = [
  { outline: capsule(3, 8), x: 0, y: -7.5 },
  { outline: circle(3), x: 0, y: -18, joint: { parent: 0, y: -15, limit: 0.5 } },
  { outline: capsule(3, 1), x: 0, y: 1.5, joint: { parent: 0, y: -0.5, limit: 0.5 } },
  ...limb(3, 0, capsule(1.2, 5), -4.6, -12.5),
  ...limb(5, 0, capsule(1.2, 5), 4.6, -12.5),
  ...limb(7, 2, capsule(1.5, 6), -1.8, 4.5),
  ...limb(9, 2, capsule(1.5, 6), 1.8, 4.5),
];
/** A ragdoll fits in a square of this side, however it is turned. */
const BERTH = 46;
const ROWS = 6;
/** A joint's friction holds its bone's weight on a lever of this length. */
const STIFFNESS = 0.5;

/** Two bones, of which the first will have this index. */
function limb(index: number, parent: number, outline: Outline, x: number, top: number): Bone[] {
  const length = outline.height + outline.radius;
  return [
    { outline, x, y: top + length / 2, joint: { parent, y: top, limit: 1.2 } },
    { outline, x, y: top + 1.5 * length, joint: { parent: index, y: top + length, limit: 1 } },
  ];
}

/** Ragdolls that fall on a row of pegs and planks, and are timed while they land. */
export function ragdolls(size: number): Scene {
  const next = dice("ragdolls");
  const dolls = Math.ceil(size / BONES.length);
  const across = Math.max(Math.ceil(dolls / ROWS), 2);
  const [width, height] = [across * BERTH, (ROWS + 1) * BERTH];
  const bodies: Start[] = [];
  const hinges: Hinge[] = [];
  for (let doll = 0; doll < dolls; doll++) {
    const [first, angle, vx] = [bodies.length, 6 * next(), 0.4 * (next() - 0.5)];
    const place = (point: Point): Point => {
      const { x, y } = turned(point, angle);
      return { x: x + ((doll % across) + 0.5) * BERTH, y: y + height - (Math.floor(doll / across) + 1.5) * BERTH };
    };
    for (const { outline, x, y, joint } of BONES) {
      const a = bodies.push(body(outline, { ...place({ x, y }), vx, angle, spin: 0 })) - 1;
      if (!joint) continue;
      const friction = STIFFNESS * bodies[a].mass * GRAVITY;
      hinges.push({ a, b: first + joint.parent, ...place({ x, y: joint.y }), limit: joint.limit, friction });
    }
  }
  const scenery = Array.from({ length: across }, (_, i): Piece => {
    const outline = i % 2 === 0 ? circle(8) : box(26, 8);
    return { outline, x: (i + 0.3 + 0.4 * next()) * BERTH, y: height - BERTH / 2, angle: next() - 0.5 };
  });
  return { width, height, gravity: GRAVITY, restitution: 0, friction: 0.6, bodies, scenery, hinges, warmUp: 70 };
}
