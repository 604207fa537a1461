import {
  type Bounds,
  Collider,
  collisions,
  columns,
  confine,
  cull,
  damage,
  defineGame,
  despawn,
  type Entity,
  emit,
  firstHits,
  type Game,
  Health,
  movement,
  Position,
  type ReadonlyWorld,
  random,
  randomInt,
  read,
  select,
  spawn,
  Velocity,
  type World,
  when,
} from "carom";
import { MissileDestroyed, MissileLanded, ShotFired } from "./events.ts";
import { Bullet, bullet, DEFENDER, Defender, defender, MISSILE, Missile, missile, SCENE } from "./pieces.ts";

export interface State {
  /** Missiles shot down. */
  score: number;
}

export interface Input {
  /** Without it, the defender keeps its direction. */
  readonly turn?: "left" | "right";
  /** True in one tick for each press. */
  readonly fire?: boolean;
}

const TICK_RATE = 28;
const OPENING_MISSILES = { min: 1, max: 5 };
const MEAN_SECONDS_BETWEEN_MISSILES = 1.5;

/** Where the defender's centre can be with all of it in the scene. */
const TRACK: Bounds = { ...SCENE, x: DEFENDER.width / 2, width: SCENE.width - DEFENDER.width };

export const classic: Game<State, Input> = defineGame({
  name: "missile-defence/classic",
  tickRate: TICK_RATE,
  components: [Position, Velocity, Collider, Health, Defender, Missile, Bullet],
  state: { score: 0 },
  setup(world) {
    spawn(world, ...defender());
    for (let left = randomInt(world, OPENING_MISSILES.min, OPENING_MISSILES.max); left > 0; left--) launch(world);
  },
  systems: [
    when(
      (world) => !isOver(world),
      [
        steer,
        fire,
        movement(),
        confine({ bounds: TRACK, only: Defender }),
        collisions(),
        // Hits come first, so a missile that is shot as it lands does no harm.
        shootDown,
        land,
        cull({ bounds: SCENE }),
        launchByChance,
      ],
    ),
  ],
});

export function healthOf(world: ReadonlyWorld): number {
  return read(world, defenderIn(world), Health).current;
}

export function isOver(world: ReadonlyWorld): boolean {
  return healthOf(world) <= 0;
}

function defenderIn(world: ReadonlyWorld): Entity {
  return select(world, Defender)[0];
}

function steer(world: World, { turn }: Input): void {
  if (turn) columns(world, Velocity).x[defenderIn(world)] = turn === "left" ? -DEFENDER.speed : DEFENDER.speed;
}

function fire(world: World, input: Input): void {
  if (!input.fire) return;
  const { x, y } = read(world, defenderIn(world), Position);
  spawn(world, ...bullet(x, y));
  emit(world, ShotFired, { x, y });
}

function shootDown(world: World<State>): void {
  for (const { a, b } of firstHits(world, Bullet, Missile)) {
    emit(world, MissileDestroyed, read(world, b, Position));
    despawn(world, a);
    despawn(world, b);
    world.state.score++;
  }
}

function land(world: World): void {
  const { y } = columns(world, Position);
  for (const entity of select(world, Missile)) {
    if (y[entity] < SCENE.height) continue;
    emit(world, MissileLanded, read(world, entity, Position));
    despawn(world, entity);
    damage(world, defenderIn(world), 1);
  }
}

function launchByChance(world: World): void {
  if (random(world) < 1 / (MEAN_SECONDS_BETWEEN_MISSILES * TICK_RATE)) launch(world);
}

function launch(world: World): void {
  spawn(world, ...missile(randomInt(world, MISSILE.radius, SCENE.width - MISSILE.radius), 0));
}
