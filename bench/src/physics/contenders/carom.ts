import {
  AngularVelocity,
  type AnyComponent,
  Body,
  Box,
  Character,
  Collider,
  columns,
  createGrid,
  createPolygon,
  createWorld,
  defineGame,
  type Entity,
  type Grid,
  Joint,
  jointAt,
  NONE,
  type Part,
  Polygon,
  Position,
  physics,
  RevoluteJoint,
  Rotation,
  Static,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import { type Hinge, type Level, type Piece, type Scene, type Script, type Start, WORLD } from "../scenes/scene.ts";
import type { Contender, Places, Simulation } from "./contender.ts";

export const carom: Contender = { name: "Carom", prepare: (scene) => prepare(scene, false) };
export const sleepyCarom: Contender = { name: "Carom, with sleep", prepare: (scene) => prepare(scene, true) };

function prepare(scene: Scene, sleep: boolean): Simulation {
  const { width, height, bodies, scenery = [], hinges = [], level } = scene;
  const walls = level ? { grid: gridFor(level) } : { bounds: { x: 0, y: 0, width, height } };
  const game = defineGame({
    name: "physics",
    components: componentsFor(scene),
    systems: [physics({ gravity: { x: 0, y: scene.gravity }, sleep, ...walls })],
  });
  const world = createWorld(game, { capacity: bodies.length + scenery.length + hinges.length });
  const entities = bodies.map((start) => addBody(world, scene, start));
  for (const piece of scenery) addBody(world, scene, piece);
  for (const hinge of hinges) addHinge(world, entities, hinge);
  const position = columns(world, Position);
  const rotation = game.components.includes(Rotation) ? columns(world, Rotation) : undefined;
  return {
    tick(): void {
      if (level) drive(world, entities, level.script);
      step(world);
    },
    read({ x, y, angle }: Places): void {
      for (const [i, entity] of entities.entries()) {
        x[i] = position.x[entity];
        y[i] = position.y[entity];
        if (rotation && turns(bodies[i])) angle[i] = rotation.angle[entity];
      }
    },
  };
}

/** Only those that the scene uses, as in a game. */
function componentsFor({ bodies, scenery = [], hinges, level }: Scene): AnyComponent[] {
  const pieces = [...bodies, ...scenery];
  return [
    Position,
    Velocity,
    Collider,
    Body,
    ...(pieces.some(({ outline }) => outline.height > 0) ? [Box] : []),
    ...(pieces.some(({ outline }) => outline.points) ? [Polygon] : []),
    ...(pieces.some(turns) ? [Rotation, AngularVelocity] : []),
    ...(scenery.length > 0 ? [Static] : []),
    ...(hinges ? [Joint, RevoluteJoint] : []),
    ...(level ? [Character] : []),
  ];
}

function turns({ angle, spin }: Piece): boolean {
  return angle !== 0 || spin !== undefined;
}

function addBody(world: World, { restitution, friction, level }: Scene, piece: Piece | Start): Entity {
  const { x, y, angle, spin } = piece;
  const { radius, width, height, points } = piece.outline;
  const parts: Part[] = [
    Position({ x, y }),
    Collider(level ? { radius, mask: 0 } : { radius }),
    Body({ mass: "mass" in piece ? piece.mass : 0, restitution, friction }),
  ];
  if ("mass" in piece) parts.push(Velocity({ x: piece.vx, y: piece.vy }));
  else if (spin === undefined) parts.push(Static);
  if (height > 0) parts.push(Box({ width, height }));
  if (points) parts.push(Polygon({ shape: createPolygon(world, points) }));
  if (turns(piece)) parts.push(Rotation({ angle }));
  if (spin !== undefined) parts.push(AngularVelocity({ angle: spin }));
  if (level) parts.push(Character);
  return spawn(world, ...parts);
}

function addHinge(world: World, entities: readonly Entity[], { a, b, x, y, limit, friction = 0 }: Hinge): void {
  const joint = jointAt(world, entities[a], b === WORLD ? NONE : entities[b], { x, y });
  spawn(world, joint, RevoluteJoint({ ...(limit ? { lower: -limit, upper: limit } : {}), maxTorque: friction }));
}

function gridFor({ rows, cellSize }: Level): Grid {
  return createGrid({ width: rows[0].length, height: rows.length, cellSize, blocked: (x, y) => rows[y][x] === "#" });
}

function drive(world: World, entities: readonly Entity[], { run, jump, maxFall }: Script): void {
  const velocity = columns(world, Velocity);
  const { grounded } = columns(world, Character);
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    velocity.x[entity] = run[i];
    velocity.y[entity] = jump[i] !== 0 && grounded[entity] ? jump[i] : Math.min(velocity.y[entity], maxFall);
  }
}
