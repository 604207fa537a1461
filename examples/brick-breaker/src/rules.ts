import { attach, Body, Box, bodyContacts, Collider, collisions, component, contacts, cos, count, cull } from "carom";
import { damage, death, defineGame, despawn, emit, event, expiry, Health, hypot, Lifetime, type Point } from "carom";
import { Position, physics, random, read, Static, select, sin, spawn, Velocity, type World, when } from "carom";
import { WALLS } from "./walls.ts";

export const FIELD = { x: 0, y: 0, width: 360, height: 540 };
export const BRICK = { width: 42, height: 18 };
export const RADIUS = 6;
/** The floor is out of sight, so a ball is lost before it can bounce there. */
export const PHYSICS = { bounds: { ...FIELD, height: 2 * FIELD.height } };
const [PADDLE_Y, KEY_SPEED, MAX_PADDLE_SPEED] = [490, 7, 30];
/** In radians from straight up: how a ball leaves the paddle's very end. */
const WIDEST_BOUNCE = 1.05;
const MAX_BALLS = 9;

export const Paddle = component("Paddle");
export const Ball = component("Ball");
export const Brick = component("Brick", { row: "u8" });
/** A falling prize. It splits each ball in three, or else widens the paddle. */
export const Prize = component("Prize", { splits: "u8" });
/** A timer: the paddle is wide while there is one. */
const Wide = component("Wide");
export const Missed = event<null>("Missed");
export const Returned = event<Point>("Returned");
export const Chipped = event<Point & { row: number }>("Chipped");
export const Caught = event<null>("Caught");
export const Cleared = event<null>("Cleared");

/** `to` is where a pointer wants the paddle, and `move` is a stick. */
export type Input = { move: number; to: number | null; serve: boolean };
export type State = { score: number; lives: number; wall: number; speed: number };

export const isOver = ({ lives, wall }: State): boolean => lives === 0 || wall === WALLS.length;
const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const upAt = (angle: number, speed: number): Point => ({ x: speed * sin(angle), y: -speed * cos(angle) });

function buildWall(world: World<State>): void {
  for (const [row, line] of (WALLS[world.state.wall] ?? []).entries()) {
    for (const [column, hits] of [...line].entries()) {
      if (hits === ".") continue;
      const at = Position({ x: 26 + 44 * column, y: 80 + 20 * row });
      spawn(world, Brick({ row }), Static, at, Collider, Box(BRICK), Body, Health({ max: Number(hits) }));
    }
  }
}

function addBall(world: World<State>, at: Point, angle: number): void {
  // Balls pass through each other.
  const collider = Collider({ radius: RADIUS, layer: 2, mask: ~2 });
  spawn(world, Ball, Position(at), Velocity(upAt(angle, world.state.speed)), collider, Body({ restitution: 1 }));
}

/** The paddle stays on the field, and serves when there is no ball in play. */
function play(world: World<State>, { move, to, serve }: Input): void {
  for (const paddle of select(world, Paddle)) {
    const { x } = read(world, paddle, Position);
    const width = count(world, Wide) > 0 ? 96 : 60;
    const wanted = clamp(to ?? x + KEY_SPEED * move, width / 2, FIELD.width - width / 2);
    attach(world, paddle, Box({ width }), Velocity({ x: clamp(wanted - x, -MAX_PADDLE_SPEED, MAX_PADDLE_SPEED) }));
    if (!serve || count(world, Ball) > 0) continue;
    world.state.speed = 4.5 + world.state.wall / 2;
    addBall(world, { x, y: PADDLE_Y - 3 * RADIUS }, random(world) - 0.5);
  }
}

/** Where a ball meets the paddle decides which way it leaves. Each return is a little faster. */
function aim(world: World<State>): void {
  for (const { a: ball, b: paddle } of bodyContacts(world, Ball, Paddle)) {
    const at = read(world, ball, Position);
    if (at.y > PADDLE_Y) continue;
    emit(world, Returned, at);
    const offset = (at.x - read(world, paddle, Position).x) / (read(world, paddle, Box).width / 2);
    world.state.speed = Math.min(world.state.speed + 0.1, 8);
    attach(world, ball, Velocity(upAt(clamp(offset, -1, 1) * WIDEST_BOUNCE, world.state.speed)));
  }
}

/** All balls keep one speed, and never fly so flat that they take an age to come down. */
function keepPace(world: World<State>): void {
  const { speed } = world.state;
  for (const ball of select(world, Ball)) {
    const { x, y } = read(world, ball, Velocity);
    const climb = Math.max(Math.abs(y), 0.3 * speed) * (y < 0 ? -1 : 1);
    const scale = speed / hypot(x, climb);
    attach(world, ball, Velocity({ x: x * scale, y: climb * scale }));
  }
}

/** A hit on a brick is worth ten points. */
function chip(world: World<State>): void {
  for (const { b: brick } of bodyContacts(world, Ball, Brick)) {
    if (read(world, brick, Health).current > 0) world.state.score += 10;
    damage(world, brick, 1);
    emit(world, Chipped, { ...read(world, brick, Position), ...read(world, brick, Brick) });
  }
}

/** One brick in six drops a prize. */
function shatter(world: World<State>, brick: number): void {
  const at = read(world, brick, Position);
  if (random(world) >= 1 / 6) return;
  spawn(
    world,
    Prize({ splits: Number(random(world) < 0.6) }),
    Position(at),
    Velocity({ y: 2 }),
    Collider({ radius: 10 }),
  );
}

function catchPrizes(world: World<State>): void {
  for (const { b: prize } of contacts(world, Paddle, Prize)) {
    if (!read(world, prize, Prize).splits) spawn(world, Wide, Lifetime({ ticks: 720 }));
    else {
      for (const ball of select(world, Ball)) {
        for (const angle of [-0.6, 0.6])
          if (count(world, Ball) < MAX_BALLS) addBall(world, read(world, ball, Position), angle);
      }
    }
    despawn(world, prize);
    emit(world, Caught, null);
  }
}

/** The last ball to go costs a life. */
function miss(world: World<State>): void {
  if (count(world, Ball) > 1) return;
  world.state.lives--;
  emit(world, Missed, null);
}

function nextWall(world: World<State>): void {
  if (count(world, Brick) > 0) return;
  for (const ball of select(world, Ball)) despawn(world, ball);
  world.state.wall++;
  emit(world, Cleared, null);
  buildWall(world);
}

export const brickBreaker = defineGame({
  name: "brick-breaker",
  components: [Position, Velocity, Collider, Box, Body, Static, Health, Lifetime, Paddle, Ball, Brick, Prize, Wide],
  state: { score: 0, lives: 3, wall: 0, speed: 0 },
  setup(world) {
    const at = Position({ x: FIELD.width / 2, y: PADDLE_Y });
    spawn(world, Paddle, at, Velocity, Collider({ radius: 7 }), Box({ width: 60 }), Body({ mass: 0 }));
    buildWall(world);
  },
  systems: [
    when(
      (world) => !isOver(world.state),
      [
        play,
        physics(PHYSICS),
        aim,
        keepPace,
        chip,
        death({ onDeath: shatter }),
        collisions(),
        catchPrizes,
        nextWall,
        cull({ bounds: FIELD, only: Ball, by: "shape", onCull: miss }),
        cull({ bounds: FIELD, only: Prize, by: "shape" }),
        expiry(),
      ],
    ),
  ],
});
