// Generated joints for a scene's bodies.
import * as fc from "fast-check";
import type { SceneBody, SceneJoint } from "./scenes.ts";

/** A joint that has no bodies yet. */
export interface JointPlan extends Pick<SceneJoint, "kind" | "fields" | "collide" | "breakForce"> {
  /** Picks among the earlier bodies and the world. */
  readonly partner: number;
}

type Setting = Pick<JointPlan, "kind" | "fields">;

/** These give no energy. */
const PASSIVE: readonly Setting[] = [
  { kind: "revolute" },
  { kind: "revolute", fields: { lower: -0.5, upper: 0.3 } },
  { kind: "revolute", fields: { maxTorque: 5 } },
  { kind: "distance" },
  { kind: "distance", fields: { min: 0, max: 240 } },
  { kind: "prismatic", fields: { axisX: 0.6, axisY: 0.8, lower: -20, upper: 30 } },
  { kind: "weld" },
];
const POWERED: readonly Setting[] = [
  { kind: "revolute", fields: { motorSpeed: 0.1, maxTorque: 200 } },
  { kind: "prismatic", fields: { axisX: 1, axisY: 0, motorSpeed: -2, maxForce: 20 } },
  { kind: "spring", fields: { length: 30, period: 20, dampingRatio: 0.2 } },
  { kind: "wheel", fields: { axisX: 0, axisY: 1, period: 15, dampingRatio: 0.7, motorSpeed: 0.2, maxTorque: 50 } },
  { kind: "weld", fields: { period: 10, dampingRatio: 0.5 } },
];
/** From a body to its anchor in the world. */
const HANG = { x: 10, y: -20 };

export function jointPlans(isPowered: boolean): fc.Arbitrary<JointPlan[]> {
  const setting = fc.constantFrom(...PASSIVE, ...(isPowered ? POWERED : []));
  const rest = fc.record({
    partner: fc.nat(30),
    collide: fc.constantFrom(false, false, true),
    breakForce: fc.constantFrom(undefined, undefined, undefined, 2),
  });
  return fc.array(
    fc.tuple(setting, rest).map(([kind, values]) => ({ ...kind, ...values })),
    { maxLength: 8 },
  );
}

/** Each joins one body to an earlier one or to the world. So they form trees, and never contradict each other. */
export function jointsAmong(bodies: readonly SceneBody[], plans: readonly JointPlan[]): SceneJoint[] {
  const free = bodies.flatMap(({ fixed, mass, character }, i) => (fixed || mass === 0 || character ? [] : [i]));
  return plans.slice(0, free.length).map(({ partner, ...plan }, i) => {
    const a = free[i];
    const earlier = partner % (a + 1);
    // A bead on a rod that is driven round really does fly off, ever faster.
    const isFlung =
      (plan.kind === "prismatic" || plan.kind === "wheel") && !free.includes(earlier) && !!bodies[earlier].spin;
    const b = earlier === a || bodies[earlier].character || isFlung ? undefined : earlier;
    const at = { x: bodies[a].x, y: bodies[a].y };
    const to = b === undefined ? { x: at.x + HANG.x, y: at.y + HANG.y } : { x: bodies[b].x, y: bodies[b].y };
    if (plan.kind === "distance" || plan.kind === "spring") return { ...plan, a, b, at, to };
    return { ...plan, a, b, at: { x: (at.x + to.x) / 2, y: (at.y + to.y) / 2 } };
  });
}
