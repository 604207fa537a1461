import {
  attach,
  Body,
  Box,
  Character,
  Collider,
  columns,
  createGrid,
  createWorld,
  defineGame,
  type Entity,
  type Grid,
  Position,
  physics,
  spawn,
  step,
  Velocity,
  type World,
} from "carom";
import type { Level, Scene, Script } from "../scenes/scene.ts";
import type { Contender, Places, Simulation } from "./contender.ts";

export const carom: Contender = { name: "Carom", prepare: (scene) => prepare(scene, false) };
export const sleepyCarom: Contender = { name: "Carom, with sleep", prepare: (scene) => prepare(scene, true) };

function prepare(scene: Scene, sleep: boolean): Simulation {
  const { width, height, outline, restitution, friction, level } = scene;
  const hasBox = outline.height > 0;
  const walls = level ? { grid: gridFor(level) } : { bounds: { x: 0, y: 0, width, height } };
  const game = defineGame({
    name: "physics",
    components: [Position, Velocity, Collider, Body, ...(hasBox ? [Box] : []), ...(level ? [Character] : [])],
    systems: [physics({ gravity: { x: 0, y: scene.gravity }, sleep, ...walls })],
  });
  const world = createWorld(game, { capacity: scene.bodies.length });
  const collider = Collider(level ? { radius: outline.radius, mask: 0 } : { radius: outline.radius });
  const entities = scene.bodies.map(({ x, y, vx, vy }) => {
    const entity = spawn(
      world,
      Position({ x, y }),
      Velocity({ x: vx, y: vy }),
      collider,
      Body({ restitution, friction }),
    );
    if (hasBox) attach(world, entity, Box({ width: outline.width, height: outline.height }));
    if (level) attach(world, entity, Character);
    return entity;
  });
  const position = columns(world, Position);
  return {
    tick(): void {
      if (level) drive(world, entities, level.script);
      step(world);
    },
    read({ x, y }: Places): void {
      for (const [i, entity] of entities.entries()) {
        x[i] = position.x[entity];
        y[i] = position.y[entity];
      }
    },
  };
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
