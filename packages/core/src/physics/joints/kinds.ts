// The six kinds of joint, each as the links that the kernel solves.
import { badInput } from "../../checks/errors.ts";
import { COORDINATE } from "../../shape/position.ts";
import { type Columns, type Component, componentWithTraits, type Fields } from "../../world/component.ts";
import type { Entity } from "../../world/entity.ts";
import { DAMPING_RATIO, LENGTH, LOWER, NO_LIMIT, PERIOD, STRENGTH, UNLIMITED, UPPER } from "./fields.ts";
import { jointsOf, type Link } from "./registry.ts";

type Numbers<Name extends string> = { readonly [Field in Name]: { readonly type: "f64" } };
type Axis = Numbers<"axisX" | "axisY">;
type Limits = Numbers<"lower" | "upper">;
type Spring = Numbers<"period" | "dampingRatio">;

/** What a link holds, as the kernel numbers them. */
const [PIN, RADIAL, SLIDE, ANGLE] = [0, 1, 2, 3];
const ONE = { type: "f64", default: 1 } as const;
const ZERO = { type: "f64" } as const;
const RIGID = { type: "f64", min: 0 } as const;

interface Made {
  readonly where: string;
  readonly entity: Entity;
  readonly angle: number;
  readonly length: number;
}

function jointKind<const F extends Fields>(
  name: string,
  fields: F,
  linksOf: (columns: Columns<F>, made: Made) => Link[],
): Component<F> {
  return componentWithTraits(name, fields, {
    exclusive: ["joint"],
    namesEntity: true,
    install(store, table): void {
      const [where, columns] = [`physics: ${name}`, table.columns as Columns<F>];
      jointsOf(store).kinds.push({
        table,
        linksOf: (entity, angle, length) => linksOf(columns, { where, entity, angle, length }),
      });
    },
  });
}

/** Its `lower` is above its `upper`, so that it holds only a speed. */
function motor(link: Link, speed: number, strength: number): Link[] {
  return strength > 0 ? [{ ...link, lower: 1, upper: 0, speed, strength }] : [];
}

function limit(link: Link, { lower, upper }: Columns<Limits>, { where, entity }: Made, from = 0): Link[] {
  if (lower[entity] > upper[entity]) {
    throw badInput(`${where}.lower of entity ${entity}`, `no more than its upper, ${upper[entity]}`, lower[entity]);
  }
  if (lower[entity] === -NO_LIMIT && upper[entity] === NO_LIMIT) return [];
  return [{ ...link, lower: from + lower[entity], upper: from + upper[entity] }];
}

function spring(link: Link, { period, dampingRatio }: Columns<Spring>, { entity }: Made): Link {
  return { ...link, period: period[entity], dampingRatio: dampingRatio[entity] };
}

/** Along its axis, and across it. */
function slides({ axisX, axisY }: Columns<Axis>, { where, entity }: Made): [Link, Link] {
  const length = Math.sqrt(axisX[entity] * axisX[entity] + axisY[entity] * axisY[entity]);
  if (!(length > 0 && length < NO_LIMIT))
    throw badInput(`${where}.axisX of entity ${entity}`, "an axis that has a length", axisX[entity]);
  const [x, y] = [axisX[entity] / length, axisY[entity] / length];
  return [
    { kind: SLIDE, axisX: x, axisY: y },
    { kind: SLIDE, axisX: -y, axisY: x },
  ];
}

/**
 * A hinge, which is free by default. a's angle relative to b's stays from `lower` to `upper`. A motor turns it at
 * `motorSpeed`, in radians a tick, with up to `maxTorque`, in mass × units² a tick a tick. At a speed of 0 that is friction.
 */
export const RevoluteJoint: Component<Limits & Numbers<"motorSpeed" | "maxTorque">> = /* @__PURE__ */ jointKind(
  "RevoluteJoint",
  { lower: LOWER, upper: UPPER, motorSpeed: COORDINATE, maxTorque: STRENGTH },
  (joint, made) => [
    ...motor({ kind: ANGLE }, joint.motorSpeed[made.entity], joint.maxTorque[made.entity]),
    ...limit({ kind: ANGLE }, joint, made, made.angle),
    { kind: PIN },
  ],
);

/**
 * Keeps the anchors from `min` to `max` apart: a rod if those are equal, and a rope if `min` is 0. Bare, it is a rod of
 * the length that it was made with. Given only `max` it is a rope, and given only `min` it has no upper limit.
 */
export const DistanceJoint: Component<Numbers<"min" | "max">> = /* @__PURE__ */ jointKind(
  "DistanceJoint",
  { min: LENGTH, max: LENGTH },
  ({ min, max }, { where, entity, length }) => {
    const lower = min[entity] >= 0 ? min[entity] : max[entity] >= 0 ? 0 : length;
    const upper = max[entity] >= 0 ? max[entity] : min[entity] > 0 ? NO_LIMIT : length;
    if (lower > upper) throw badInput(`${where}.min of entity ${entity}`, `no more than its max, ${upper}`, lower);
    return [upper === 0 ? { kind: PIN } : { kind: RADIAL, lower: lower === 0 ? -NO_LIMIT : lower, upper }];
  },
);

/**
 * Pulls the anchors to `length` apart, by default as it was made, with up to `maxForce`. It swings once in `period`
 * ticks whatever the masses, 30 by default; a `dampingRatio` of 1 just stops it overshooting, and it is 0.7 by default.
 * One of no length to the world drags a body: write its `Joint.bx` and `by`.
 */
export const SpringJoint: Component<Spring & Numbers<"length" | "maxForce">> = /* @__PURE__ */ jointKind(
  "SpringJoint",
  { length: LENGTH, period: PERIOD, dampingRatio: DAMPING_RATIO, maxForce: UNLIMITED },
  (joint, made) => {
    const length = joint.length[made.entity] < 0 ? made.length : joint.length[made.entity];
    const link = {
      kind: length > 0 ? RADIAL : PIN,
      lower: length,
      upper: length,
      strength: joint.maxForce[made.entity],
    };
    return [spring(link, joint, made)];
  },
);

/**
 * Lets a slide along an axis of b, +x by default, and not turn. It stays from `lower` to `upper` along that. A motor
 * drives it at `motorSpeed`, in units a tick, with up to `maxForce`.
 */
export const PrismaticJoint: Component<Axis & Limits & Numbers<"motorSpeed" | "maxForce">> = /* @__PURE__ */ jointKind(
  "PrismaticJoint",
  { axisX: ONE, axisY: ZERO, lower: LOWER, upper: UPPER, motorSpeed: COORDINATE, maxForce: STRENGTH },
  (joint, made) => {
    const [along, across] = slides(joint, made);
    return [
      ...motor(along, joint.motorSpeed[made.entity], joint.maxForce[made.entity]),
      ...limit(along, joint, made),
      { kind: ANGLE, lower: made.angle, upper: made.angle },
      across,
    ];
  },
);

/**
 * Holds a wheel, a, on a spring along an axis of b, +y by default, from `lower` to `upper`. The spring is as a
 * `SpringJoint`'s, but its period is 15 by default, and 0 makes it rigid. The motor is as a `RevoluteJoint`'s.
 */
export const WheelJoint: Component<Axis & Limits & Spring & Numbers<"motorSpeed" | "maxTorque">> =
  /* @__PURE__ */ jointKind(
    "WheelJoint",
    {
      axisX: ZERO,
      axisY: ONE,
      period: { type: "f64", default: 15, min: 0 },
      dampingRatio: DAMPING_RATIO,
      lower: LOWER,
      upper: UPPER,
      motorSpeed: COORDINATE,
      maxTorque: STRENGTH,
    },
    (joint, made) => {
      const [along, across] = slides(joint, made);
      return [
        ...motor({ kind: ANGLE }, joint.motorSpeed[made.entity], joint.maxTorque[made.entity]),
        spring(along, joint, made),
        ...limit(along, joint, made),
        across,
      ];
    },
  );

/** Makes two bodies one. With a `period`, the angle between them is a spring, as a `SpringJoint`'s length is. */
export const WeldJoint: Component<Spring> = /* @__PURE__ */ jointKind(
  "WeldJoint",
  { period: RIGID, dampingRatio: DAMPING_RATIO },
  (joint, made) => [spring({ kind: ANGLE, lower: made.angle, upper: made.angle }, joint, made), { kind: PIN }],
);
