// What each joint asked of its bodies in one tick, and how far they are from that.
import {
  type AnyComponent,
  DistanceJoint,
  type Entity,
  has,
  Joint,
  NONE,
  PrismaticJoint,
  RevoluteJoint,
  read,
  type Shape,
  SpringJoint,
  select,
  type Values,
  WeldJoint,
  WheelJoint,
  type World,
} from "carom";
import { cross, difference, dot, inWorld, lengthOf, turned } from "./measures.ts";
import type { Solid } from "./solids.ts";

type Range = readonly [least: number, most: number];

/** What a kind of joint allows. What is left out is free. */
interface Rule {
  readonly distance?: Range;
  readonly slide?: { readonly x: number; readonly y: number; readonly range: Range };
  readonly angle?: Range;
  /** It has a motor that is running, or a spring, so it can give energy. */
  readonly isPowered: boolean;
}

export interface Link {
  readonly entity: Entity;
  readonly a: Solid;
  /** `undefined` for the world. */
  readonly b: Solid | undefined;
  readonly values: Values<typeof Joint.fields>;
  readonly rule: Rule;
  /** False if it was made, changed or removed in this tick, or broke. */
  readonly hasLasted: boolean;
}

/** How far a joint's bodies are from where it allows them. */
export interface Strain {
  readonly gap: number;
  /** In radians. */
  readonly twist: number;
}

const NOTHING: Range = [0, 0];
const ORIGIN: Shape = { x: 0, y: 0 };

/** One that a rule changed is listed twice: as it was, and as it is. */
export function linksOf(before: World, world: World, solids: ReadonlyMap<number, Solid>): Link[] {
  if (!world.game.components.includes(Joint)) return [];
  const links = new Map<string, Link>();
  for (const moment of [before, world]) {
    for (const entity of select(moment, Joint)) {
      const values = read(moment, entity, Joint);
      const [a, b] = [solids.get(values.a), solids.get(values.b)];
      if (!a || (!b && values.b !== NONE)) continue;
      const rule = ruleOf(moment, entity, values.length);
      const key = JSON.stringify([entity, values, rule]);
      links.set(key, { entity, a, b, values, rule, hasLasted: links.has(key) });
    }
  }
  return [...links.values()];
}

export function strainOf({ a, b, values, rule }: Link, end: "from" | "to"): Strain {
  const [first, second] = [a[end], b?.[end] ?? ORIGIN];
  const apart = difference(
    inWorld(first, { x: values.ax, y: values.ay }),
    inWorld(second, { x: values.bx, y: values.by }),
  );
  const twist = excess((first.angle ?? 0) - (second.angle ?? 0) - values.angle, rule.angle);
  if (!rule.slide) return { gap: excess(lengthOf(apart), rule.distance), twist };
  const axis = turned(rule.slide, second.angle ?? 0);
  const [along, across] = [dot(axis, apart), cross(axis, apart)].map((part) => part / lengthOf(axis));
  return { gap: Math.hypot(excess(along, rule.slide.range), across), twist };
}

function ruleOf(world: World, entity: Entity, length: number): Rule {
  const is = (kind: AnyComponent): boolean => world.game.components.includes(kind) && has(world, entity, kind);
  if (is(RevoluteJoint)) {
    const { lower, upper, motorSpeed, maxTorque } = read(world, entity, RevoluteJoint);
    return { distance: NOTHING, angle: [lower, upper], isPowered: motorSpeed !== 0 && maxTorque > 0 };
  }
  if (is(DistanceJoint)) {
    const { min, max } = read(world, entity, DistanceJoint);
    return { distance: [min < 0 ? length : min, max < 0 ? length : max], isPowered: false };
  }
  if (is(PrismaticJoint)) {
    const { axisX: x, axisY: y, lower, upper, motorSpeed, maxForce } = read(world, entity, PrismaticJoint);
    return { slide: { x, y, range: [lower, upper] }, angle: NOTHING, isPowered: motorSpeed !== 0 && maxForce > 0 };
  }
  if (is(WheelJoint)) {
    const { axisX: x, axisY: y, lower, upper } = read(world, entity, WheelJoint);
    return { slide: { x, y, range: [lower, upper] }, isPowered: true };
  }
  if (!is(WeldJoint)) return { isPowered: is(SpringJoint) };
  const isSoft = read(world, entity, WeldJoint).period > 0;
  return isSoft ? { isPowered: true } : { distance: NOTHING, angle: NOTHING, isPowered: false };
}

function excess(value: number, range: Range | undefined): number {
  return range ? Math.max(range[0] - value, value - range[1], 0) : 0;
}
