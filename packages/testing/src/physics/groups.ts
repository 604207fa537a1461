// Groups of bodies that may have touched in a tick, or are joined. So a rule's doings excuse only what is near them.
import type { BodyContact } from "carom";
import { strainOf } from "./joints.ts";
import { depthOf, difference, dot, extentOf, lengthOf } from "./measures.ts";
import { beganDeep, buriedIn } from "./solidity.ts";
import { paceOf, type Solid } from "./solids.ts";
import { excessOf, isSame, type Survey } from "./survey.ts";

export interface Group {
  readonly bodies: Solid[];
  /** Or it is joined to the world, or to an immovable body. */
  isNearWall: boolean;
  /** Something drove it, or a rule changed it. */
  isDisturbed: boolean;
  /** It may gain energy: from a motor, a spring or a conveyor, or by undoing a deep overlap. */
  isPowered: boolean;
  hasContact: boolean;
  hasJoint: boolean;
  /** It has a lasting contact or a joint, which are solved in 32 bits. */
  isRough: boolean;
  /** The sum of its overlaps and its joints' gaps as the tick began. To undo them may lift it that far. */
  overlap: number;
}

const FLAGS = ["isNearWall", "isDisturbed", "isPowered", "hasContact", "hasJoint", "isRough"] as const;
/** Bodies that part at less than this share of their speeds are still in touch. */
const PARTING = 1e-3;

export function groupsOf(survey: Survey): Set<Group> {
  const { solids, byEntity, pairs, contacts, joints, bounds } = survey;
  const buried = buriedIn(survey);
  const parting = new Set(pairs.filter(beganDeep).flat());
  const groups = new Map<Solid, Group>();
  for (const body of solids.filter(({ mass }) => mass > 0)) {
    const isNearWall = !!bounds?.some((moment) => excessOf(body.reach, moment) >= 0);
    const isDisturbed = disturbs(body) || buried.has(body) || (isNearWall && !!bounds && !isSame(...bounds));
    const overlap = bounds ? Math.max(excessOf(extentOf(body.from), bounds[0]), 0) : 0;
    groups.set(body, {
      bodies: [body],
      isNearWall,
      isDisturbed,
      isPowered: parting.has(body),
      hasContact: false,
      hasJoint: false,
      isRough: false,
      overlap,
    });
  }

  function link(a: Solid, b: Solid | undefined, marks: Partial<Group>): void {
    const [group, other] = [groups.get(a), b && groups.get(b)];
    if (!group) return;
    absorb(group, marks);
    absorb(group, { isNearWall: !other, isDisturbed: !!b && disturbs(b), isPowered: a.isConveyor || b?.isConveyor });
    if (!other || other === group) return;
    const [kept, merged] = group.bodies.length < other.bodies.length ? [other, group] : [group, other];
    for (const body of merged.bodies) groups.set(body, kept);
    kept.bodies.push(...merged.bodies);
    absorb(kept, merged);
  }

  for (const [a, b] of pairs) link(a, b, { overlap: depthOf(a.from, b.from) });
  // One that was knocked on and stopped again within the tick may have been out of its reach.
  for (const contact of contacts) {
    const [a, b] = [byEntity.get(contact.a), byEntity.get(contact.b)];
    if (a) link(a, b, { hasContact: true, isRough: !isBounce(contact, a, b) });
  }
  for (const joint of joints) {
    const { a, b, rule, hasLasted } = joint;
    const { gap, twist } = strainOf(joint, "from");
    const marks = {
      hasJoint: true,
      isRough: true,
      isPowered: rule.isPowered || !hasLasted,
      overlap: gap + twist * Math.max(a.arm + a.halfThickness, b ? b.arm + b.halfThickness : 0),
    };
    if (a.mass === 0 && b) link(b, a, marks);
    else link(a, b, marks);
  }
  return new Set(groups.values());
}

function absorb(group: Group, marks: Partial<Group>): void {
  for (const flag of FLAGS) group[flag] ||= !!marks[flag];
  group.overlap += marks.overlap ?? 0;
}

/** It began and ended within the tick. The velocities of bodies that spin do not show that. */
function isBounce({ began, normal }: BodyContact, a: Solid, b: Solid | undefined): boolean {
  const parting = dot(normal, b ? difference(a.velocity, b.velocity) : a.velocity);
  return began && !a.spins && !b?.spins && parting > PARTING * (paceOf(a) + (b ? paceOf(b) : 0)) + lengthOf(a.gravity);
}

function disturbs({ isDriven, hasLasted }: Solid): boolean {
  return isDriven || !hasLasted;
}
