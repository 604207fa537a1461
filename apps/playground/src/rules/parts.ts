// What the scenes are built from. Units are the stage's, and y points down.
import {
  AngularVelocity,
  Body,
  Box,
  Collider,
  type Component,
  component,
  createChain,
  createPolygon,
  type Entity,
  jointAt,
  type Part,
  type Point,
  Polygon,
  Position,
  RevoluteJoint,
  Rotation,
  Static,
  spawn,
  Velocity,
  type World,
} from "carom";

export const SIZE = { width: 800, height: 600 } as const;
export const FLOOR: number = SIZE.height;
export const GRAVITY = 0.25;
/** A box of 20 by 20 has a mass of 1. */
const DENSITY = 1 / 400;

/** A body that can be dragged. `colour` counts round the view's palette. */
export const Loose: Component<{ readonly colour: "u8" }> = component("Loose", { colour: "u8" });

export interface Scene {
  /** What to look for, or to try. */
  readonly hint: string;
  readonly build: (world: World) => void;
  /** Its own rule, run before `physics` in each tick. */
  readonly rule?: (world: World) => void;
}

/** A collider, and the area that gives it its mass. */
export interface Form {
  readonly parts: readonly Part[];
  readonly area: number;
}

interface Traits {
  readonly angle?: number;
  readonly colour?: number;
  /** 1 by default. */
  readonly density?: number;
  readonly friction?: number;
  readonly restitution?: number;
  readonly surfaceSpeed?: number;
}

export function at(x: number, y: number): Point {
  return { x, y };
}

/** From x, y, x, y and so on. */
export function points(...numbers: number[]): Point[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => at(numbers[2 * i], numbers[2 * i + 1]));
}

export function ball(radius: number): Form {
  return { parts: [Collider({ radius })], area: Math.PI * radius * radius };
}

/** The radius goes round it, so with a side of 0 it is a capsule. */
export function box(width: number, height: number, radius = 0): Form {
  return { parts: [Collider({ radius }), Box({ width, height })], area: (width + 2 * radius) * (height + 2 * radius) };
}

export function polygon(world: World, outline: readonly Point[]): Form {
  const twiceArea = outline.reduce((sum, from, i) => {
    const to = outline[(i + 1) % outline.length];
    return sum + from.x * to.y - from.y * to.x;
  }, 0);
  return { parts: [Collider, Polygon({ shape: createPolygon(world, outline) })], area: Math.abs(twiceArea) / 2 };
}

export function chain(world: World, line: readonly Point[], loop = false): Form {
  return { parts: [Collider({ radius: 3 }), Polygon({ shape: createChain(world, line, { loop }) })], area: 0 };
}

/** A body that falls and spins. */
export function loose(world: World, place: Point, { parts, area }: Form, traits: Traits = {}): Entity {
  const { angle = 0, colour = 0, density = 1, friction = 0.5, restitution = 0 } = traits;
  const body = Body({ mass: area * DENSITY * density, friction, restitution });
  return spawn(
    world,
    Position(place),
    Rotation({ angle }),
    Velocity,
    AngularVelocity,
    ...parts,
    body,
    Loose({ colour }),
  );
}

/** Scenery. With a `spin`, in radians a tick, it is driven round. */
export function fixed(
  world: World,
  place: Point,
  { parts }: Form,
  traits: Traits & { readonly spin?: number } = {},
): Entity {
  const { angle = 0, friction = 0, restitution = 0, surfaceSpeed = 0, spin } = traits;
  const motion = spin === undefined ? Static : AngularVelocity({ angle: spin });
  return spawn(
    world,
    Position(place),
    Rotation({ angle }),
    motion,
    ...parts,
    Body({ mass: 0, friction, restitution, surfaceSpeed }),
  );
}

export function hinge(world: World, a: Entity, b: Entity, pin: Point, kind: Part = RevoluteJoint): Entity {
  return spawn(world, jointAt(world, a, b, pin), kind);
}
