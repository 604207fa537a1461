// Momentum and energy, in each group of bodies.
import type { Point } from "carom";
import { type Group, groupsOf } from "./groups.ts";
import { difference, dot, type Extent, lengthOf, roundingIn } from "./measures.ts";
import { entities, point, rounded } from "./print.ts";
import { moveOf, type Solid } from "./solids.ts";
import type { Survey } from "./survey.ts";

/** As a share of all the momentum or energy in a group. Where 32-bit lanes have solved it, its energy is rougher. */
const TOLERANCE = { exact: 1e-9, rough: 1e-6 };
/** Bodies that touch are parted by a hair, which may lift them by this share of their reach. Turning is less exact. */
const HAIR = { exact: 1e-7, rough: 1e-6, turning: 1e-4 };
/** A lasting contact or a joint is a stiff spring, of about this many radians a tick, and gives back what it holds. */
const SPRING = 32;

export function findMomentumChange(survey: Survey): string | undefined {
  for (const group of groupsOf(survey)) {
    const { bodies, isNearWall, isDisturbed } = group;
    if (isNearWall || isDisturbed || bodies.some(({ isDamped }) => isDamped)) continue;
    const expected = momentumOf(bodies, ({ oldVelocity: v, gravity: g }) => ({ x: v.x + g.x, y: v.y + g.y }));
    const found = momentumOf(bodies, ({ velocity }) => velocity);
    const change = lengthOf(difference(found, expected));
    if (change <= TOLERANCE.exact * weighed(bodies, speedOf)) continue;
    return `the momentum of ${entities(bodies)} is ${point(found)}, which is ${rounded(change)} from ${point(expected)}.`;
  }
  return undefined;
}

export function findEnergyGain(survey: Survey): string | undefined {
  for (const group of groupsOf(survey)) {
    const { bodies, isDisturbed, isPowered, overlap } = group;
    if (isDisturbed || isPowered) continue;
    const had = weighed(bodies, ({ oldVelocity, oldSpin, inertia }) => energyOf(oldVelocity, oldSpin, inertia));
    const has = weighed(bodies, ({ velocity, spin, inertia }) => energyOf(velocity, spin, inertia));
    const fall = weighed(bodies, (body) => dot(body.gravity, moveOf(body)));
    const hair = hairShareOf(group);
    const lift = weighed(bodies, ({ gravity, reach }) => lengthOf(gravity) * (overlap + hairOf(hair, reach)));
    const gain = has - had - fall;
    const rounding = weighed(bodies, (body) => toleranceOf(group) * speedOf(body) ** 2 + roundingIn(body.reach) ** 2);
    const sprung = group.isRough ? weighed(bodies, () => (SPRING * overlap) ** 2 / 2) : 0;
    if (gain <= lift + sprung + rounding) continue;
    const kinetic = bodies.some(({ spins }) => spins) ? "½mv² + ½Iω²" : "½mv²";
    return (
      `the energy of ${entities(bodies)} grew by ${rounded(gain)}: ` +
      `${kinetic} went from ${rounded(had)} to ${rounded(has)}, and gravity gave ${rounded(fall)}.`
    );
  }
  return undefined;
}

function toleranceOf({ isRough }: Group): number {
  return isRough ? TOLERANCE.rough : TOLERANCE.exact;
}

/** For a mass of 1. */
function energyOf(velocity: Point, spin: number, inertia: number): number {
  return (dot(velocity, velocity) + inertia * spin ** 2) / 2;
}

function hairShareOf({ isRough, bodies, hasJoint }: Group): number {
  if (!isRough) return HAIR.exact;
  return hasJoint || bodies.some(({ spins }) => spins) ? HAIR.turning : HAIR.rough;
}

function hairOf(share: number, reach: Extent): number {
  return share * (reach.right - reach.left) + 10 * roundingIn(reach);
}

function speedOf({ oldVelocity, velocity, gravity, oldSpin, spin, inertia }: Solid): number {
  const turning = (Math.abs(oldSpin) + Math.abs(spin)) * Math.sqrt(inertia);
  return lengthOf(oldVelocity) + lengthOf(velocity) + lengthOf(gravity) + turning;
}

function momentumOf(bodies: readonly Solid[], velocityOf: (body: Solid) => Point): Point {
  return { x: weighed(bodies, (body) => velocityOf(body).x), y: weighed(bodies, (body) => velocityOf(body).y) };
}

function weighed(bodies: readonly Solid[], amountOf: (body: Solid) => number): number {
  return bodies.reduce((sum, body) => sum + body.mass * amountOf(body), 0);
}
