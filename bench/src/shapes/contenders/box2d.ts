// Box2D keeps its contacts from step to step, but searches afresh for each sensor. So dynamic bodies whose contacts do
// not push are about twice as quick as sensors, whether those are static or kinematic.
import type { Shape } from "carom";
import { b2 } from "../../box2d.ts";
import { type Contender, type PairColumns, PairList, type Tick } from "../../search/contenders/contender.ts";
import { type Shapes, shapeAt } from "../scenes/scene.ts";

type BodyId = ReturnType<typeof b2.b2CreateBody>;
type ShapeId = ReturnType<typeof b2.b2CreateCircleShape>;
type ShapeDef = ReturnType<typeof b2.b2DefaultShapeDef>;
type Manifold = InstanceType<typeof b2.b2Manifold>;
type Vector = InstanceType<typeof b2.b2Vec2>;

/** Metres in a unit. At this scale a tick's move stays within the margin of a shape's bounds in Box2D's tree. */
export const SCALE = 0.02;

export const box2d: Contender<Shapes> = {
  name: "Box2D",
  engine: true,
  prepare(shapes: Shapes): Tick {
    const { x, y, angle, spins } = shapes;
    const [worldDef, bodyDef, shapeDef] = [b2.b2DefaultWorldDef(), b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef()];
    const at = new b2.b2Vec2(0, 0);
    Object.assign(worldDef, { gravity: at, contactHertz: 0, enableSleep: false, enableContinuous: false });
    const world = b2.b2CreateWorld(worldDef);
    const rotations = Array.from(angle, (turn) => b2.b2MakeRot(turn));
    const bodies = rotations.map((rotation, i) => {
      at.x = x[i] * SCALE;
      at.y = y[i] * SCALE;
      Object.assign(bodyDef, { type: b2.b2BodyType.b2_dynamicBody, position: at, rotation });
      return b2.b2CreateBody(world, bodyDef);
    });
    const indexOf = new Map(bodies.map((body, i) => [addShape(body, shapeDef, shapeAt(shapes, i)).index1, i]));
    const list = (): PairColumns => pairsOf(bodies, indexOf);
    const tick = (): (() => PairColumns) => {
      for (let i = 0; i < bodies.length; i++) {
        at.x = x[i] * SCALE;
        at.y = y[i] * SCALE;
        if (spins) rotations[i].SetAngle(angle[i]);
        b2.b2Body_SetTransform(bodies[i], at, rotations[i]);
      }
      b2.b2World_Step(world, 1 / 60, 1);
      return list;
    };
    function free(): void {
      b2.b2DestroyWorld(world);
      for (const handle of [worldDef, bodyDef, shapeDef, at, ...rotations]) handle.delete();
    }
    return Object.assign(tick, { free });
  },
};

function addShape(body: BodyId, def: ShapeDef, { radius = 0, width = 0, height = 0, points }: Shape): ShapeId {
  const made: { delete(): void }[] = [];
  function own<Handle extends { delete(): void }>(handle: Handle): Handle {
    made.push(handle);
    return handle;
  }
  const vector = (x: number, y: number): Vector => own(new b2.b2Vec2(x * SCALE, y * SCALE));
  try {
    if (points) {
      const hull = own(b2.b2ComputeHull(points.map(({ x, y }) => vector(x, y))));
      return b2.b2CreatePolygonShape(body, def, own(b2.b2MakePolygon(hull, 0)));
    }
    if (width > 0) {
      return b2.b2CreatePolygonShape(body, def, own(b2.b2MakeBox((width / 2) * SCALE, (height / 2) * SCALE)));
    }
    if (height > 0) {
      const capsule = { center1: vector(0, -height / 2), center2: vector(0, height / 2), radius: radius * SCALE };
      return b2.b2CreateCapsuleShape(body, def, Object.assign(own(new b2.b2Capsule()), capsule));
    }
    const circle = { center: vector(0, 0), radius: radius * SCALE };
    return b2.b2CreateCircleShape(body, def, Object.assign(own(new b2.b2Circle()), circle));
  } finally {
    for (const handle of made) handle.delete();
  }
}

function pairsOf(bodies: readonly BodyId[], indexOf: ReadonlyMap<number, number>): PairColumns {
  const pairs = new PairList();
  for (const [i, body] of bodies.entries()) {
    for (const contact of b2.b2Body_GetContactData(body, b2.b2Body_GetContactCapacity(body))) {
      // Both bodies list it.
      const isFirst = indexOf.get(contact.shapeIdA.index1) === i;
      if (isFirst && overlaps(contact.manifold)) pairs.push(i, indexOf.get(contact.shapeIdB.index1) ?? i);
      contact.delete();
    }
  }
  return pairs;
}

/** Box2D also keeps speculative contacts, between shapes that are only near. */
function overlaps(manifold: Manifold): boolean {
  let least = Number.POSITIVE_INFINITY;
  for (let k = 0; k < manifold.pointCount; k++) {
    const point = manifold.GetPoint(k);
    least = Math.min(least, point.separation);
    point.delete();
  }
  return least <= 0;
}
