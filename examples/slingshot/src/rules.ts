import { AngularVelocity, Body, Box, bodyContacts, Collider, component, count, cull, damage, death } from "carom";
import { defineGame, despawn, emit, event, expiry, Health, has, hypot, Lifetime, oneOf, type Point } from "carom";
import { Position, physics, Rotation, read, Static, select, spawn, Velocity, type World, when } from "carom";
import { LEVELS, type Piece } from "./towers.ts";

export const [WIDTH, GROUND, STONE] = [960, 480, 11];
export const SLING = { x: 130, y: GROUND - 100 };
export const PHYSICS = { gravity: { y: 0.25 } };
/** A pull that is shorter than the first is no shot. */
export const [LEAST_PULL, FULL_PULL] = [15, 100];
const [HARDEST, RELOAD_TICKS, REST_TICKS] = [17, 45, 60];
/** A knock below this change of speed does no harm. */
const GENTLE = 1.5;
const MATERIALS = {
  glass: { density: 0.0008, health: 4, points: 50 },
  wood: { density: 0.0012, health: 14, points: 100 },
  stone: { density: 0.004, health: 30, points: 200 },
  imp: { density: 0.001, health: 2, points: 1000 },
};

export const Stone = component("Stone");
export const Imp = component("Imp");
export const Made = component("Made", { of: oneOf("glass", "wood", "stone", "imp") });
export const Launched = event<null>("Launched");
export const Knocked = event<Point & { force: number }>("Knocked");
export const Smashed = event<Point & { of: Piece["kind"] }>("Smashed");
export const Popped = event<Point>("Popped");
export const Cleared = event<null>("Cleared");

/** How far the sling is pulled, and which way. Letting go shoots. */
export type Input = Point | null;
/** `since` counts the ticks from the last shot, and `calm` those in which nothing has been hurt. */
export type State = {
  level: number;
  shots: number;
  score: number;
  pull: Point;
  since: number;
  calm: number;
  outcome: "" | "won" | "lost";
};

const FREE = [Velocity, Rotation, AngularVelocity];

export const launchOf = ({ x, y }: Point): Point => ({ x: (-x * HARDEST) / FULL_PULL, y: (-y * HARDEST) / FULL_PULL });
export const isLoaded = ({ shots, since }: State): boolean => shots > 0 && since >= RELOAD_TICKS;

function enter(world: World<State>, level: number): void {
  for (const entity of select(world)) despawn(world, entity);
  Object.assign(world.state, { level, shots: LEVELS[level].shots, since: RELOAD_TICKS, calm: 0 });
  const ground = [Position({ x: WIDTH / 2, y: GROUND + 50 }), Collider, Box({ width: 2 * WIDTH, height: 100 })];
  spawn(world, Static, ...ground, Body({ friction: 0.8 }));
  for (const { kind, x, floor, width, height } of LEVELS[level].pieces) {
    const { density, health } = MATERIALS[kind];
    const shape = kind === "imp" ? [Imp, Collider({ radius: width / 2 })] : [Collider, Box({ width, height })];
    const body = Body({ mass: density * width * height, friction: 0.6, angularDamping: kind === "imp" ? 0.05 : 0 });
    const at = Position({ x, y: GROUND - floor - height / 2 });
    spawn(world, Made({ of: kind }), at, ...FREE, ...shape, body, Health({ max: health }));
  }
}

function sling(world: World<State>, input: Input): void {
  const { state } = world;
  const { pull } = state;
  const share = input && isLoaded(state) ? FULL_PULL / Math.max(hypot(input.x, input.y), FULL_PULL) : 0;
  state.pull = { x: share * (input?.x ?? 0), y: share * (input?.y ?? 0) };
  state.since++;
  if (input || hypot(pull.x, pull.y) < LEAST_PULL) return;
  const body = Body({ mass: 2.5, friction: 0.5, restitution: 0.2, angularDamping: 0.05 });
  const flight = [Position(SLING), Velocity(launchOf(pull)), Rotation, AngularVelocity];
  spawn(world, Stone, ...flight, Collider({ radius: STONE }), body, Lifetime({ ticks: 420 }));
  Object.assign(state, { shots: state.shots - 1, since: 0, calm: 0 });
  emit(world, Launched, null);
}

/** A knock hurts each side by how much it changed its speed. */
function knock(world: World<State>): void {
  world.state.calm++;
  for (const { a, b, began, impulse, point } of bodyContacts(world)) {
    if (!began) continue;
    if (impulse > 2) emit(world, Knocked, { ...point, force: impulse });
    for (const piece of [a, b].filter((entity) => has(world, entity, Made))) {
      const harm = impulse / read(world, piece, Body).mass - GENTLE;
      if (harm <= 0) continue;
      damage(world, piece, harm);
      world.state.calm = 0;
    }
  }
}

function smash(world: World<State>, piece: number): void {
  if (!has(world, piece, Made)) return;
  const [{ of }, at] = [read(world, piece, Made), read(world, piece, Position)];
  world.state.score += MATERIALS[of].points;
  if (of === "imp") emit(world, Popped, at);
  else emit(world, Smashed, { ...at, of });
}

/** Once the dust has settled, it is the next level or the end. Each stone that is left over is worth an imp and a half. */
function judge(world: World<State>): void {
  const { state } = world;
  if (state.calm < REST_TICKS) return;
  if (count(world, Imp) === 0) {
    state.score += 1500 * state.shots;
    emit(world, Cleared, null);
    if (state.level + 1 < LEVELS.length) enter(world, state.level + 1);
    else state.outcome = "won";
  } else if (state.shots === 0 && state.since > 4 * REST_TICKS) state.outcome = "lost";
}

const state: State = { level: 0, shots: 0, score: 0, pull: { x: 0, y: 0 }, since: 0, calm: 0, outcome: "" };
/** An imp that is knocked out of sight is gone too. */
const SIGHT = { x: -20, y: -2000, width: WIDTH + 40, height: 2000 + GROUND + 50 };

export const slingshot = defineGame({
  name: "slingshot",
  components: [Position, ...FREE, Collider, Box, Body, Static, Health, Lifetime, Stone, Imp, Made],
  state,
  setup: (world, { level = 0 }: { level?: number }) => enter(world, level),
  systems: [
    when(
      (world) => !world.state.outcome,
      [
        sling,
        physics(PHYSICS),
        knock,
        death({ onDeath: smash }),
        cull({ bounds: SIGHT, only: Velocity, onCull: smash }),
        expiry(),
        judge,
      ],
    ),
  ],
});
