import { checkOptions } from "../../checks/arguments.ts";
import { badInput } from "../../checks/errors.ts";
import { checkPoint } from "../../geometry/check-shape.ts";
import type { Point } from "../../math/point.ts";
import { cos, sin } from "../../math/trigonometry.ts";
import { COORDINATE, Position } from "../../shape/position.ts";
import { Rotation } from "../../shape/rotation.ts";
import { columns } from "../../world/columns.ts";
import { type Component, componentWithTraits, type Filled } from "../../world/component.ts";
import { has } from "../../world/entities.ts";
import { type Entity, NONE } from "../../world/entity.ts";
import type { ReadonlyWorld } from "../../world/game.ts";
import { storeOf } from "../../world/store.ts";
import { Body } from "../body.ts";
import { UNLIMITED } from "./fields.ts";
import { jointsOf } from "./registry.ts";
import { WorldJoints } from "./world-joints.ts";

type JointFields = { readonly [Name in "a" | "b"]: "entity" } & {
  readonly [Name in "ax" | "ay" | "bx" | "by" | "angle" | "length" | "breakForce"]: { readonly type: "f64" };
} & { readonly collide: { readonly type: "u8" } };

/**
 * Joins two bodies, with one kind of joint on the same entity. `jointAt` fills it in. `b` is `NONE` for the world.
 * (`ax`, `ay`) and (`bx`, `by`) are the anchors, each from its body's `Position` and turning with it. `angle` and
 * `length` are a's angle less b's, and the anchors' distance, as it was made.
 *
 * The two pass through each other unless `collide` is 1. The joint is despawned when either is, or when the force
 * on it in a tick is past `breakForce`.
 */
export const Joint: Component<JointFields> = /* @__PURE__ */ componentWithTraits(
  "Joint",
  {
    a: "entity",
    b: "entity",
    ax: COORDINATE,
    ay: COORDINATE,
    bx: COORDINATE,
    by: COORDINATE,
    angle: { type: "f64" },
    length: { type: "f64", min: 0 },
    collide: { type: "u8", max: 1 },
    breakForce: UNLIMITED,
  },
  {
    namesEntity: true,
    install(store, table): void {
      for (const references of table.references) references.orphans = store.orphans;
      jointsOf(store).component = table.component;
      jointsOf(store).create = (world, bodies) => new WorldJoints(world, table, bodies);
    },
  },
);

/** What else `jointAt` can set. */
export interface JointOptions {
  /** Whether the two bodies still collide. They do not by default. */
  readonly collide?: boolean;
  /** It breaks under a greater force, in mass × units a tick a tick. It never does by default. */
  readonly breakForce?: number;
}

/**
 * The `Joint` that holds a to b, or to the world if b is `NONE`, at a point of the world: as in
 * `spawn(world, jointAt(world, door, NONE, pin), RevoluteJoint)`. For a rope or a spring, b's end is at `pointOnB`.
 * Angles count from this moment, as a's relative to b's.
 */
export function jointAt(
  world: ReadonlyWorld,
  a: Entity,
  b: Entity,
  point: Point,
  pointOnB: Point = point,
  options: JointOptions = {},
): Filled {
  const store = storeOf("jointAt", world);
  for (const component of [Joint, Body, Position]) store.tableOf("jointAt", component);
  const isBody = (entity: Entity): boolean => has(world, entity, Body) && has(world, entity, Position);
  if (!isBody(a)) throw badInput("jointAt: a", "a living entity with Body and Position", a);
  if (b === a || (b !== NONE && !isBody(b)))
    throw badInput("jointAt: b", "another entity with Body and Position, or NONE", b);
  checkPoint("jointAt", "point", point);
  checkPoint("jointAt", "pointOnB", pointOnB);
  checkOptions("jointAt", options, ["collide", "breakForce"]);
  const { x, y } = columns(world, Position);
  const angleOf = (entity: Entity): number => (store.declares(Rotation) ? columns(world, Rotation).angle[entity] : 0);
  const [[ax, ay], [bx, by]] = (
    [
      [a, point],
      [b, pointOnB],
    ] as const
  ).map(([entity, anchor]) => {
    const [across, down, cosine, sine] = [
      anchor.x - x[entity],
      anchor.y - y[entity],
      cos(angleOf(entity)),
      sin(angleOf(entity)),
    ];
    return [across * cosine + down * sine + 0, down * cosine - across * sine + 0];
  });
  const [apartX, apartY] = [point.x - pointOnB.x, point.y - pointOnB.y];
  const length = Math.sqrt(apartX * apartX + apartY * apartY);
  const { collide = false, breakForce } = options;
  return Joint({ a, b, ax, ay, bx, by, angle: angleOf(a) - angleOf(b), length, collide: +collide, breakForce });
}
