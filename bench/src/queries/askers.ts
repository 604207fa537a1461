// Rays, nearest searches and overlaps in each library. An answer is a circle's index, or −1; or the sum of some indices.
import Rapier from "@dimforge/rapier2d-simd-compat";
import { castRay, type Point, queryCircle, queryNearest, step } from "carom";
import Flatbush from "flatbush";
import { b2 } from "../box2d.ts";
import { SCALE } from "../shapes/contenders/box2d.ts";
import { indexOfEntity, worldOf } from "../shapes/contenders/carom.ts";
import { distanceAlong, type Ray } from "../shapes/rays.ts";
import type { Shapes } from "../shapes/scenes/scene.ts";

await Rapier.init();

export type Kind = "ray" | "nearest" | "circle";

/** Of a circle that is asked about. It touches five on average. */
const RADIUS = 20;

export interface Asker {
  /** Takes in that the circles have moved. */
  update(): void;
  ask(ray: Ray): number;
  free?(): void;
}

export interface Entrant {
  readonly name: string;
  /** The share of its answers that may differ, as it has 32-bit floats. */
  readonly tolerance: number;
  prepare(shapes: Shapes, kind: Kind): Asker | undefined;
}

export const ENTRANTS: readonly Entrant[] = [
  { name: "Carom", tolerance: 0, prepare: carom },
  { name: "flatbush", tolerance: 0, prepare: flatbush },
  { name: "Rapier", tolerance: 0.01, prepare: rapier },
  // Only its rays are timed: it has no nearest search.
  { name: "Box2D", tolerance: 0.01, prepare: (shapes, kind) => (kind === "ray" ? box2d(shapes) : undefined) },
];

function carom(shapes: Shapes, kind: Kind): Asker {
  const world = worldOf(shapes, []);
  const asks: Record<Kind, Asker["ask"]> = {
    ray: ({ from, to }) => indexOfEntity(castRay(world, from, to)?.entity ?? 0),
    nearest: ({ from }) => indexOfEntity(queryNearest(world, from)?.entity ?? 0),
    circle: ({ from }) =>
      queryCircle(world, { x: from.x, y: from.y, radius: RADIUS }).reduce(
        (sum, entity) => sum + indexOfEntity(entity),
        0,
      ),
  };
  return { update: () => step(world), ask: asks[kind] };
}

/** The circles are of one size, so the nearest is found by its centre alone. */
function flatbush(shapes: Shapes, kind: Kind): Asker {
  const { x, y, radius } = shapes;
  function build(): Flatbush {
    const built = new Flatbush(x.length, 8);
    for (let i = 0; i < x.length; i++) {
      const reach = kind === "nearest" ? 0 : radius[i];
      built.add(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach);
    }
    built.finish();
    return built;
  }
  let index = build();
  function firstOn(ray: Ray): number {
    const { from, to } = ray;
    let [first, nearest] = [-1, ray.length];
    const test = (i: number): boolean => {
      const distance = distanceAlong(ray, shapes, i);
      if (distance < nearest) [first, nearest] = [i, distance];
      return false;
    };
    index.search(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y), test);
    return first;
  }
  function sumNear({ from }: Ray): number {
    const touches = (i: number): boolean => (x[i] - from.x) ** 2 + (y[i] - from.y) ** 2 <= (radius[i] + RADIUS) ** 2;
    return index
      .search(from.x - RADIUS, from.y - RADIUS, from.x + RADIUS, from.y + RADIUS, touches)
      .reduce((sum, i) => sum + i, 0);
  }
  return {
    update(): void {
      index = build();
    },
    ask: { ray: firstOn, circle: sumNear, nearest: ({ from }: Ray) => index.neighbors(from.x, from.y, 1)[0] }[kind],
  };
}

/** Only a step updates its tree. The colliders are in no group, so that a step keeps no pairs. */
function rapier({ x, y, radius }: Shapes, kind: Kind): Asker {
  const world = new Rapier.World({ x: 0, y: 0 });
  const colliders = Array.from(radius, (size, i) =>
    world.createCollider(Rapier.ColliderDesc.ball(size).setTranslation(x[i], y[i]).setCollisionGroups(0)),
  );
  const indexOf = new Map(colliders.map((collider, i) => [collider, i]));
  const answer = (found: { collider: Rapier.Collider } | null): number => (found && indexOf.get(found.collider)) ?? -1;
  const at = { x: 0.5, y: 0.5 };
  const ball = new Rapier.Ball(RADIUS);
  const asks: Record<Kind, Asker["ask"]> = {
    ray: ({ from, to }) =>
      answer(world.castRay(new Rapier.Ray(from, place(at, to.x - from.x, to.y - from.y)), 1, true)),
    nearest: ({ from }) => answer(world.projectPoint(from, true)),
    circle({ from }): number {
      let sum = 0;
      world.intersectionsWithShape(from, 0, ball, (collider: Rapier.Collider) => {
        sum += answer({ collider });
        return true;
      });
      return sum;
    },
  };
  world.step();
  return {
    update(): void {
      for (let i = 0; i < colliders.length; i++) colliders[i].setTranslation(place(at, x[i], y[i]));
      world.step();
    },
    ask: asks[kind],
    free: () => world.free(),
  };
}

function box2d({ x, y, radius }: Shapes): Asker {
  const [worldDef, bodyDef, shapeDef] = [b2.b2DefaultWorldDef(), b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef()];
  const [at, path, circle] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0), new b2.b2Circle()];
  const [rotation, filter] = [b2.b2MakeRot(0), b2.b2DefaultQueryFilter()];
  const world = b2.b2CreateWorld(worldDef);
  const indexOf = new Map<number, number>();
  const bodies = Array.from(radius, (size, i) => {
    const position = place(at, x[i] * SCALE, y[i] * SCALE);
    const body = b2.b2CreateBody(world, Object.assign(bodyDef, { type: b2.b2BodyType.b2_kinematicBody, position }));
    Object.assign(circle, { center: path, radius: size * SCALE });
    indexOf.set(b2.b2CreateCircleShape(body, shapeDef, circle).index1, i);
    return body;
  });
  return {
    update(): void {
      for (let i = 0; i < bodies.length; i++)
        b2.b2Body_SetTransform(bodies[i], place(at, x[i] * SCALE, y[i] * SCALE), rotation);
    },
    ask({ from, to }): number {
      place(path, (to.x - from.x) * SCALE, (to.y - from.y) * SCALE);
      const result = b2.b2World_CastRayClosest(world, place(at, from.x * SCALE, from.y * SCALE), path, filter);
      const index = result.hit ? (indexOf.get(result.shapeId.index1) ?? -1) : -1;
      result.delete();
      return index;
    },
    free(): void {
      b2.b2DestroyWorld(world);
      for (const handle of [worldDef, bodyDef, shapeDef, at, path, circle, rotation, filter]) handle.delete();
    },
  };
}

function place<Vector extends Point>(vector: Vector & { x: number; y: number }, x: number, y: number): Vector {
  vector.x = x;
  vector.y = y;
  return vector;
}
