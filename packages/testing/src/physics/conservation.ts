// Momentum and energy, in each group of bodies that may have touched. So a rule's doings excuse only what is near them.
import { NONE, type Point } from "carom";
import { depthOf, difference, type Extent, extentOf, lengthOf, roundingIn } from "./measures.ts";
import { entities, point, rounded } from "./print.ts";
import { beganDeep, buriedIn } from "./solidity.ts";
import type { Solid } from "./solids.ts";
import { excessOf, isSame, type Survey } from "./survey.ts";

/** As a share of all the momentum or energy in a group. */
const TOLERANCE = 1e-9;
/** Bodies that touch are parted by a hair, which may lift them by this share of their reach. */
const HAIR = 1e-7;

interface Group {
  readonly bodies: Solid[];
  isNearWall: boolean;
  /** Something drove it, or a rule changed it. */
  isDisturbed: boolean;
  /** It is undoing a deep overlap, which may take energy. */
  isParting: boolean;
  /** The sum of its overlaps as the tick began. To undo them may lift it that far. */
  overlap: number;
}

export function findMomentumChange(survey: Survey): string | undefined {
  for (const { bodies, isNearWall, isDisturbed } of groupsOf(survey)) {
    if (isNearWall || isDisturbed) continue;
    const expected = momentumOf(bodies, ({ oldVelocity: v, gravity: g }) => ({ x: v.x + g.x, y: v.y + g.y }));
    const found = momentumOf(bodies, ({ velocity }) => velocity);
    const change = lengthOf(difference(found, expected));
    if (change <= TOLERANCE * weighed(bodies, speedOf)) continue;
    return `the momentum of ${entities(bodies)} is ${point(found)}, which is ${rounded(change)} from ${point(expected)}.`;
  }
  return undefined;
}

export function findEnergyGain(survey: Survey): string | undefined {
  for (const { bodies, isDisturbed, isParting, overlap } of groupsOf(survey)) {
    if (isDisturbed || isParting) continue;
    const had = weighed(bodies, ({ oldVelocity }) => dot(oldVelocity, oldVelocity) / 2);
    const has = weighed(bodies, ({ velocity }) => dot(velocity, velocity) / 2);
    const fall = weighed(bodies, ({ gravity, from, to }) => dot(gravity, difference(to, from)));
    const lift = weighed(bodies, ({ gravity, reach }) => lengthOf(gravity) * (overlap + hairOf(reach)));
    const gain = has - had - fall;
    const rounding = weighed(bodies, (body) => TOLERANCE * speedOf(body) ** 2 + roundingIn(body.reach) ** 2);
    if (gain <= lift + rounding) continue;
    return (
      `the energy of ${entities(bodies)} grew by ${rounded(gain)}: ` +
      `½mv² went from ${rounded(had)} to ${rounded(has)}, and gravity gave ${rounded(fall)}.`
    );
  }
  return undefined;
}

function groupsOf(survey: Survey): Set<Group> {
  const { solids, pairs, contacts, bounds } = survey;
  const buried = buriedIn(survey);
  const parting = new Set(pairs.filter(beganDeep).flat());
  const groups = new Map<Solid, Group>();
  for (const body of solids.filter(({ mass }) => mass > 0)) {
    const isNearWall = !!bounds?.some((moment) => excessOf(body.reach, moment) >= 0);
    const isDisturbed = disturbs(body) || buried.has(body) || (isNearWall && !!bounds && !isSame(...bounds));
    const overlap = bounds ? Math.max(excessOf(extentOf(body.from), bounds[0]), 0) : 0;
    groups.set(body, { bodies: [body], isNearWall, isDisturbed, isParting: parting.has(body), overlap });
  }

  function link(a: Solid, b: Solid | undefined, overlap: number): void {
    const [group, other] = [groups.get(a), b && groups.get(b)];
    if (!group) return;
    group.overlap += overlap;
    group.isNearWall ||= !other;
    group.isDisturbed ||= !!b && disturbs(b);
    if (!other || other === group) return;
    const [kept, merged] = group.bodies.length < other.bodies.length ? [other, group] : [group, other];
    for (const body of merged.bodies) groups.set(body, kept);
    kept.bodies.push(...merged.bodies);
    kept.isNearWall ||= merged.isNearWall;
    kept.isDisturbed ||= merged.isDisturbed;
    kept.isParting ||= merged.isParting;
    kept.overlap += merged.overlap;
  }

  for (const [a, b] of pairs) link(a, b, depthOf(a.from, b.from));
  // One that was knocked on and stopped again within the tick may have been out of its reach.
  const byEntity = new Map(solids.map((solid) => [solid.entity, solid]));
  for (const { a, b } of contacts) link(byEntity.get(a) as Solid, b === NONE ? undefined : byEntity.get(b), 0);
  return new Set(groups.values());
}

function hairOf(reach: Extent): number {
  return HAIR * (reach.right - reach.left) + 10 * roundingIn(reach);
}

function disturbs({ isDriven, hasLasted }: Solid): boolean {
  return isDriven || !hasLasted;
}

function speedOf({ oldVelocity, velocity, gravity }: Solid): number {
  return lengthOf(oldVelocity) + lengthOf(velocity) + lengthOf(gravity);
}

function momentumOf(bodies: readonly Solid[], velocityOf: (body: Solid) => Point): Point {
  return { x: weighed(bodies, (body) => velocityOf(body).x), y: weighed(bodies, (body) => velocityOf(body).y) };
}

function weighed(bodies: readonly Solid[], amountOf: (body: Solid) => number): number {
  return bodies.reduce((sum, body) => sum + body.mass * amountOf(body), 0);
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
