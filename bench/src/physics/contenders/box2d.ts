import { b2 } from "../../box2d.ts";
import { areaOf, type Outline, turned } from "../scenes/outline.ts";
import {
  type Hinge,
  type Piece,
  type Scene,
  type Script,
  type Start,
  sceneryOf,
  TICK_RATE,
  UNITS_IN_A_METRE,
  WORLD,
} from "../scenes/scene.ts";
import { box2dMover } from "./box2d-mover.ts";
import type { Contender, Places, Simulation } from "./contender.ts";
import { driveByController, driveByVelocity } from "./drive.ts";

type WorldId = ReturnType<typeof b2.b2CreateWorld>;
type BodyId = ReturnType<typeof b2.b2CreateBody>;
type Vector = InstanceType<typeof b2.b2Vec2>;

const METRES = 1 / UNITS_IN_A_METRE;
const SPEED = METRES * TICK_RATE;
/** The number that its manual advises. */
const SUB_STEPS = 4;

export const box2d: Contender = {
  name: "Box2D",
  prepare(scene: Scene): Simulation {
    const { level } = scene;
    const def = b2.b2DefaultWorldDef();
    def.gravity.Set(0, scene.gravity * SPEED * TICK_RATE);
    def.enableSleep = false;
    const world = b2.b2CreateWorld(def);
    def.delete();
    for (const piece of sceneryOf(scene)) addBody(world, scene, piece);
    const mover = level?.drive === "controller" ? box2dMover(world, scene.bodies[0].outline) : undefined;
    const simulation = level && mover ? driveByController(scene, level.script, mover.move) : simulate(world, scene);
    function free(): void {
      mover?.free();
      simulation.free?.();
      b2.b2DestroyWorld(world);
    }
    return { ...simulation, free };
  },
};

function simulate(world: WorldId, scene: Scene): Simulation {
  const bodies = scene.bodies.map((start) => addBody(world, scene, start));
  if (scene.hinges) addHinges(world, scene, scene.hinges, bodies);
  const velocity = new b2.b2Vec2(0, 0);
  const drive = scene.level && driver(scene, scene.level.script, bodies, velocity);
  return {
    tick(): void {
      drive?.();
      b2.b2World_Step(world, 1 / TICK_RATE, SUB_STEPS);
    },
    read({ x, y, angle }: Places): void {
      for (const [i, body] of bodies.entries()) {
        const at = b2.b2Body_GetPosition(body);
        x[i] = at.x / METRES;
        y[i] = at.y / METRES;
        const rotation = b2.b2Body_GetRotation(body);
        angle[i] = Math.atan2(rotation.s, rotation.c);
        for (const handle of [at, rotation]) handle.delete();
      }
    },
    free: () => velocity.delete(),
  };
}

function driver(scene: Scene, script: Script, bodies: readonly BodyId[], velocity: Vector): () => void {
  return driveByVelocity(scene, script, {
    fallOf(index: number): number {
      const now = b2.b2Body_GetLinearVelocity(bodies[index]);
      const fall = now.y / SPEED;
      now.delete();
      return fall;
    },
    set(index: number, x: number, y: number): void {
      velocity.Set(x * SPEED, y * SPEED);
      b2.b2Body_SetLinearVelocity(bodies[index], velocity);
    },
  });
}

function addHinges(world: WorldId, scene: Scene, hinges: readonly Hinge[], bodies: readonly BodyId[]): void {
  const groundDef = b2.b2DefaultBodyDef();
  const ground = b2.b2CreateBody(world, groundDef);
  groundDef.delete();
  for (const { a, b, x, y, limit, friction } of hinges) {
    const def = b2.b2DefaultRevoluteJointDef();
    const { base } = def;
    base.bodyIdA = b === WORLD ? ground : bodies[b];
    base.bodyIdB = bodies[a];
    for (const [frame, index] of [
      [base.localFrameA, b],
      [base.localFrameB, a],
    ] as const) {
      const start = index === WORLD ? { x: 0, y: 0, angle: 0 } : scene.bodies[index];
      const anchor = turned({ x: x - start.x, y: y - start.y }, -start.angle);
      frame.p.Set(anchor.x * METRES, anchor.y * METRES);
    }
    if (limit) Object.assign(def, { enableLimit: true, lowerAngle: -limit, upperAngle: limit });
    if (friction) Object.assign(def, { enableMotor: true, maxMotorTorque: friction * SPEED ** 2 });
    b2.b2CreateRevoluteJoint(world, def);
    def.delete();
  }
}

function addBody(world: WorldId, scene: Scene, piece: Piece | Start): BodyId {
  const { x, y, angle, spin, outline } = piece;
  const [bodyDef, shapeDef] = [b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef()];
  bodyDef.position.Set(x * METRES, y * METRES);
  // Its own sine and cosine are rough.
  Object.assign(bodyDef.rotation, { c: Math.cos(angle), s: Math.sin(angle) });
  bodyDef.angularVelocity = (spin ?? 0) * TICK_RATE;
  if (spin !== undefined) bodyDef.type = b2.b2BodyType.b2_kinematicBody;
  if ("mass" in piece) {
    bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    bodyDef.linearVelocity.Set(piece.vx * SPEED, piece.vy * SPEED);
    bodyDef.motionLocks.angularZ = spin === undefined;
    shapeDef.density = piece.mass / (areaOf(outline) * METRES ** 2);
    // Shapes of one negative group never meet.
    if (scene.level) shapeDef.filter.groupIndex = -1;
  }
  shapeDef.material.friction = scene.friction;
  shapeDef.material.restitution = scene.restitution;
  const body = b2.b2CreateBody(world, bodyDef);
  addShape(body, shapeDef, outline);
  for (const def of [bodyDef, shapeDef]) def.delete();
  return body;
}

function addShape(
  body: BodyId,
  def: ReturnType<typeof b2.b2DefaultShapeDef>,
  { radius, width, height, points }: Outline,
): void {
  if (points) {
    const corners = points.map(({ x, y }) => new b2.b2Vec2(x * METRES, y * METRES));
    const hull = b2.b2ComputeHull(corners);
    const polygon = b2.b2MakePolygon(hull, 0);
    b2.b2CreatePolygonShape(body, def, polygon);
    for (const handle of [...corners, hull, polygon]) handle.delete();
  } else if (width > 0) {
    const box = b2.b2MakeBox((width / 2) * METRES, (height / 2) * METRES);
    b2.b2CreatePolygonShape(body, def, box);
    box.delete();
  } else if (height > 0) {
    const capsule = new b2.b2Capsule();
    capsule.center1.Set(0, (-height / 2) * METRES);
    capsule.center2.Set(0, (height / 2) * METRES);
    capsule.radius = radius * METRES;
    b2.b2CreateCapsuleShape(body, def, capsule);
    capsule.delete();
  } else {
    const circle = new b2.b2Circle();
    circle.center.Set(0, 0);
    circle.radius = radius * METRES;
    b2.b2CreateCircleShape(body, def, circle);
    circle.delete();
  }
}
