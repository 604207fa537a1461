// What each body did in one tick, from the worlds at its two ends.
import {
  AngularVelocity,
  type AnyComponent,
  Body,
  Character,
  Collider,
  type Entity,
  has,
  NONE,
  OneWay,
  type PhysicsOptions,
  type Point,
  Position,
  previousPositions,
  Rotation,
  read,
  type Shape,
  Static,
  select,
  shapeOf,
  Velocity,
  type World,
} from "carom";
import { spreadOf } from "./inertia.ts";
import { cornersOf, difference, type Extent, extentOf, halfThicknessOf, inWorld, lengthOf } from "./measures.ts";

/** What `physicsInvariants` takes: the game's options for `physics`, and one more. */
export interface PhysicsInvariantOptions<State = unknown> extends PhysicsOptions<State> {
  /** The bodies whose velocities the rules change: those that match this component or filter, or all of these. */
  readonly driven?: PhysicsOptions["only"];
}

/** A body, or a cell of a grid. */
export interface Solid {
  readonly name: string;
  /** `NONE` for a cell. */
  readonly entity: Entity;
  readonly from: Shape;
  readonly to: Shape;
  readonly oldVelocity: Point;
  readonly velocity: Point;
  /** It has a `Rotation` and an `AngularVelocity`. */
  readonly spins: boolean;
  readonly oldSpin: number;
  readonly spin: number;
  /** What it turns about, in its own frame. */
  readonly centre: Point;
  /** From there to the furthest corner of its core. */
  readonly arm: number;
  /** For a mass of 1. It is 0 unless it is movable and spins. */
  readonly inertia: number;
  readonly gravity: Point;
  /** 0 if it is immovable. */
  readonly mass: number;
  readonly halfThickness: number;
  readonly layer: number;
  readonly mask: number;
  readonly isOneWay: boolean;
  readonly isCharacter: boolean;
  readonly stepHeight: number;
  readonly isDamped: boolean;
  readonly isConveyor: boolean;
  /** The `driven` option names it. */
  readonly isPushed: boolean;
  /** It moves by a will of its own, or the rules'. */
  readonly isDriven: boolean;
  /** False if a rule made, removed, teleported or reshaped it. Then it is known at only one end of the tick. */
  readonly hasLasted: boolean;
  /** All that it can have touched. */
  readonly reach: Extent;
}

const ZERO: Point = { x: 0, y: 0 };
const ALL_LAYERS = 0xffffffff;

/** One that a rule teleported or reshaped is listed twice: as it was, and as it is. */
export function solidsOf<State>(before: World, world: World, options: PhysicsInvariantOptions<State>): Solid[] {
  const earlier = new Map(bodiesIn(before, options).map((body) => [body.entity, body]));
  const { x, y } = previousPositions(world);
  const solids = bodiesIn(world, options).map((body) => {
    const old = earlier.get(body.entity);
    const start = { x: x[body.entity], y: y[body.entity] };
    if (!old || old.to.x !== start.x || old.to.y !== start.y || buildOf(old) !== buildOf(body)) {
      return withReach({ ...body, from: { ...body.to, ...start } });
    }
    earlier.delete(body.entity);
    const lasting = { ...body, from: old.to, oldVelocity: old.velocity, oldSpin: old.spin, hasLasted: true };
    const hasMoved = lengthOf(difference(body.to, start)) > 0 || body.to.angle !== old.to.angle;
    return withReach({
      ...lasting,
      isDriven: old.isDriven || body.isDriven || (body.mass === 0 && hasMoved),
      isDamped: old.isDamped || body.isDamped,
      isConveyor: old.isConveyor || body.isConveyor,
    });
  });
  return [...solids, ...[...earlier.values()].map(withReach)];
}

export function cellSolid(name: string, shape: Shape, isOneWay: boolean, hasLasted: boolean): Solid {
  return { ...stillSolid(shape), name, isOneWay, hasLasted };
}

/** Of the point that it turns about. */
export function moveOf({ from, to, centre }: Solid): Point {
  return difference(inWorld(to, centre), inWorld(from, centre));
}

/** The most that the tick's two ends show, in radians a tick. */
export function turnRateOf({ from, to, oldSpin, spin }: Solid): number {
  return Math.max(...[oldSpin, spin, (to.angle ?? 0) - (from.angle ?? 0)].map(Math.abs));
}

/** The same for the speed of a point that turns with it, so far from its centre. */
export function paceOf(solid: Solid, distance = solid.arm): number {
  const { oldVelocity, velocity, gravity } = solid;
  return (
    Math.max(...[oldVelocity, velocity, moveOf(solid)].map(lengthOf)) + lengthOf(gravity) + turnRateOf(solid) * distance
  );
}

function stillSolid(shape: Shape): Solid {
  return {
    name: "",
    entity: NONE,
    from: shape,
    to: shape,
    oldVelocity: ZERO,
    velocity: ZERO,
    spins: false,
    oldSpin: 0,
    spin: 0,
    centre: ZERO,
    arm: 0,
    inertia: 0,
    gravity: ZERO,
    mass: 0,
    halfThickness: halfThicknessOf(shape),
    layer: ALL_LAYERS,
    mask: ALL_LAYERS,
    isOneWay: false,
    isCharacter: false,
    stepHeight: 0,
    isDamped: false,
    isConveyor: false,
    isPushed: false,
    isDriven: false,
    hasLasted: false,
    reach: extentOf(shape),
  };
}

function bodiesIn<State>(world: World, { gravity = {}, only = [], driven }: PhysicsInvariantOptions<State>): Solid[] {
  const is = (entity: Entity, component: AnyComponent): boolean =>
    world.game.components.includes(component) && has(world, entity, component);
  const taken = new Set(select(world, Body, ...[only].flat()));
  const pushed = new Set(driven === undefined ? [] : select(world, Body, ...[driven].flat()));
  const entities = [...select(world, Position, Body)].filter((entity) => taken.has(entity) || !is(entity, Velocity));
  return entities.map((entity) => {
    const { mass, gravityScale, damping, surfaceSpeed } = read(world, entity, Body);
    const moves = is(entity, Velocity) && !is(entity, Static);
    const velocity = moves ? read(world, entity, Velocity) : ZERO;
    const pull = moves && mass > 0 ? gravityScale : 0;
    const { layer, mask } = is(entity, Collider) ? read(world, entity, Collider) : { layer: 0, mask: 0 };
    const shape = shapeOf(world, entity);
    const spins = is(entity, Rotation) && is(entity, AngularVelocity) && !is(entity, Static);
    const spin = spins ? read(world, entity, AngularVelocity).angle : 0;
    const isMovable = moves && mass > 0;
    const { centre, inertia } = spins && isMovable ? spreadOf(shape) : { centre: ZERO, inertia: 0 };
    return {
      ...stillSolid(shape),
      name: `entity ${entity}`,
      entity,
      oldVelocity: velocity,
      velocity,
      spins,
      oldSpin: spin,
      spin,
      centre,
      arm: Math.max(...cornersOf(shape).map((corner) => lengthOf(difference(corner, centre)))),
      inertia,
      gravity: { x: (gravity.x ?? 0) * pull, y: (gravity.y ?? 0) * pull },
      mass: moves ? mass : 0,
      layer,
      mask,
      isOneWay: is(entity, OneWay),
      isCharacter: is(entity, Character),
      stepHeight: is(entity, Character) ? read(world, entity, Character).stepHeight : 0,
      isDamped: damping > 0,
      isConveyor: surfaceSpeed !== 0,
      isPushed: pushed.has(entity),
      isDriven: pushed.has(entity) || is(entity, Character) || (!isMovable && (lengthOf(velocity) > 0 || spin !== 0)),
    };
  });
}

/** All of it but its place and speed, and its angle if it spins. */
function buildOf({ to, spins, mass, gravity, layer, mask, isOneWay }: Solid): string {
  return JSON.stringify([{ ...to, ...ZERO, angle: spins ? "any" : to.angle }, mass, gravity, layer, mask, isOneWay]);
}

function withReach(solid: Solid): Solid {
  // However far it turns, no point gets further than across its circle.
  const swing = Math.min(turnRateOf(solid), 2) * solid.arm;
  return { ...solid, reach: extentOf(solid.from, paceOf(solid, 0) + swing + solid.halfThickness / 10) };
}
