import Rapier from "@dimforge/rapier2d-simd-compat";
import { type Outline, turned } from "../scenes/outline.ts";
import {
  type Hinge,
  type Piece,
  type Scene,
  type Script,
  sceneryOf,
  TICK_RATE,
  UNITS_IN_A_METRE,
  WORLD,
} from "../scenes/scene.ts";
import type { Contender, Places, Simulation } from "./contender.ts";
import { driveByController, driveByVelocity } from "./drive.ts";

await Rapier.init();

const METRES = 1 / UNITS_IN_A_METRE;
const SPEED = METRES * TICK_RATE;
/** 16 bits of membership, then 16 of filter: in the second group, and meeting only the first. */
const CHARACTER = 0x2_0001;
/** In metres: the gap that the controller keeps, as in its manual. */
const OFFSET = 0.01;
/** Its JavaScript API cannot cap a motor's torque, so a hinge's friction is a drag of this much a second. */
const HINGE_DRAG = 2;

export const rapier: Contender = {
  name: "Rapier",
  prepare(scene: Scene): Simulation {
    const world = new Rapier.World({ x: 0, y: scene.gravity * SPEED * TICK_RATE });
    world.timestep = 1 / TICK_RATE;
    for (const piece of sceneryOf(scene)) addScenery(world, scene, piece);
    const { level } = scene;
    const simulation = level?.drive === "controller" ? control(world, scene, level.script) : simulate(world, scene);
    return { ...simulation, free: () => world.free() };
  },
};

function addScenery(world: Rapier.World, scene: Scene, piece: Piece): void {
  const collider = colliderOf(scene, piece.outline);
  if (piece.spin === undefined) {
    world.createCollider(collider.setTranslation(piece.x * METRES, piece.y * METRES).setRotation(piece.angle));
    return;
  }
  // With no mass it turns about its position, and not about its centroid.
  world.createCollider(collider.setDensity(0), addBody(world, Rapier.RigidBodyDesc.kinematicVelocityBased(), piece));
}

function addBody(world: Rapier.World, desc: Rapier.RigidBodyDesc, { x, y, angle, spin }: Piece): Rapier.RigidBody {
  desc
    .setTranslation(x * METRES, y * METRES)
    .setRotation(angle)
    .setCanSleep(false);
  return world.createRigidBody(spin === undefined ? desc.lockRotations() : desc.setAngvel(spin * TICK_RATE));
}

function addHinges(
  world: Rapier.World,
  scene: Scene,
  hinges: readonly Hinge[],
  bodies: readonly Rapier.RigidBody[],
): void {
  const ground = world.createRigidBody(Rapier.RigidBodyDesc.fixed());
  for (const { a, b, x, y, limit, friction } of hinges) {
    const [onB, onA] = [b, a].map((index) => {
      const start = index === WORLD ? { x: 0, y: 0, angle: 0 } : scene.bodies[index];
      return turned({ x: (x - start.x) * METRES, y: (y - start.y) * METRES }, -start.angle);
    });
    const data = Rapier.JointData.revolute(onB, onA);
    const joint = world.createImpulseJoint(
      data,
      b === WORLD ? ground : bodies[b],
      bodies[a],
      true,
    ) as Rapier.RevoluteImpulseJoint;
    joint.setContactsEnabled(false);
    if (limit) joint.setLimits(-limit, limit);
    if (friction) joint.configureMotorVelocity(0, HINGE_DRAG);
  }
}

function simulate(world: Rapier.World, scene: Scene): Simulation {
  const bodies = scene.bodies.map((start) => {
    const body = addBody(world, Rapier.RigidBodyDesc.dynamic().setLinvel(start.vx * SPEED, start.vy * SPEED), start);
    const collider = colliderOf(scene, start.outline).setMass(start.mass);
    world.createCollider(scene.level ? collider.setCollisionGroups(CHARACTER) : collider, body);
    return body;
  });
  if (scene.hinges) addHinges(world, scene, scene.hinges, bodies);
  const drive =
    scene.level &&
    driveByVelocity(scene, scene.level.script, {
      fallOf: (index) => bodies[index].linvel().y / SPEED,
      set: (index, x, y) => bodies[index].setLinvel({ x: x * SPEED, y: y * SPEED }, false),
    });
  return {
    tick(): void {
      drive?.();
      world.step();
    },
    read({ x, y, angle }: Places): void {
      for (const [i, body] of bodies.entries()) {
        const at = body.translation();
        x[i] = at.x / METRES;
        y[i] = at.y / METRES;
        angle[i] = body.rotation();
      }
    },
  };
}

/** The one step indexes the walls. Nothing else needs indexing, so one collider stands in for each character in turn. */
function control(world: Rapier.World, scene: Scene, script: Script): Simulation {
  world.step();
  const collider = world.createCollider(colliderOf(scene, scene.bodies[0].outline));
  const controller = world.createCharacterController(OFFSET);
  controller.setUp({ x: 0, y: -1 });
  return driveByController(scene, script, ({ x, y }, index, dx, dy) => {
    collider.setTranslation({ x: x[index] * METRES, y: y[index] * METRES });
    controller.computeColliderMovement(collider, { x: dx * METRES, y: dy * METRES });
    const moved = controller.computedMovement();
    x[index] += moved.x / METRES;
    y[index] += moved.y / METRES;
    return controller.computedGrounded();
  });
}

function colliderOf({ friction, restitution }: Scene, outline: Outline): Rapier.ColliderDesc {
  return shapeOf(outline).setFriction(friction).setRestitution(restitution);
}

function shapeOf({ radius, width, height, points }: Outline): Rapier.ColliderDesc {
  const { ColliderDesc } = Rapier;
  if (points) {
    const corners = Float32Array.from(points.flatMap(({ x, y }) => [x * METRES, y * METRES]));
    return new ColliderDesc(new Rapier.ConvexPolygon(corners, false));
  }
  if (width > 0) return ColliderDesc.cuboid((width / 2) * METRES, (height / 2) * METRES);
  return height > 0 ? ColliderDesc.capsule((height / 2) * METRES, radius * METRES) : ColliderDesc.ball(radius * METRES);
}
