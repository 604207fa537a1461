import { atan2, attach, Body, Character, Chaser, Child, Collider, chase, collisions, columns, component } from "carom";
import { contacts, cos, count, createGrid, damage, death, defineGame, despawn, emit, event, expiry } from "carom";
import { firstHits, followParents, Health, has, heal, hypot, Lifetime, NONE, type Point, Position } from "carom";
import { physics, queryCircle, Rotation, random, randomPick, read, select, sin, spawn, Velocity } from "carom";
import { type World, when } from "carom";
import { type LevelObject, loadLevel } from "carom/levels";
import levels from "../levels/arena.ldtk";

export const WAVES = [12, 24, 42, 64, 100];
const [HERO_SPEED, SHOT_SPEED, RELOAD_TICKS, SHIELD_TICKS, BREATHER_TICKS, PACK_TICKS] = [3.2, 14, 7, 90, 120, 110];
/** Later waves draw on more of these. */
export const KINDS = [
  { radius: 11, speed: 1.6, health: 2, points: 10 },
  { radius: 8, speed: 2.7, health: 1, points: 20 },
  { radius: 15, speed: 1.1, health: 7, points: 50 },
];

/** The ticks until it can be hurt again. */
export const Hero = component("Hero", { shield: "u8" });
export const Gun = component("Gun", { reload: "u8" });
export const Shot = component("Shot");
export const Drone = component("Drone", { kind: "u8" });
export const Repair = component("Repair");
export const Hurt = event<null>("Hurt");
export const Fired = event<null>("Fired");
export const Repaired = event<null>("Repaired");
export const Cleared = event<null>("Cleared");
/** How far to the right of the hero. */
export const Wrecked = event<number>("Wrecked");

/** Two sticks. The gun fires while it is aimed. */
export type Input = { move: Point; aim: Point };
/** `due` drones of this wave are still to come, the next in `wait` ticks. */
export type State = { score: number; wave: number; due: number; wait: number; outcome: "" | "won" | "lost" };

/** Open `levels/arena.ldtk` in LDtk to change it. */
export const [ARENA] = levels;
export const grid = createGrid({ width: 1, height: 1 });
const GATES = ARENA.objects.filter(({ type }) => type === "Gate").map(({ shape }) => shape);

function addHero(world: World, { shape }: LevelObject): void {
  const parent = spawn(
    world,
    Hero,
    Position(shape),
    Velocity,
    Collider({ radius: 12 }),
    Body({ mass: 4 }),
    Character,
    Health({ max: 5 }),
  );
  spawn(world, Gun, Child({ parent, turns: 0 }), Position, Rotation);
}

function walk(world: World, { move }: Input): void {
  const { shield } = columns(world, Hero);
  for (const hero of select(world, Hero)) {
    const { x, y } = read(world, hero, Velocity);
    attach(world, hero, Velocity({ x: x + (HERO_SPEED * move.x - x) / 4, y: y + (HERO_SPEED * move.y - y) / 4 }));
    shield[hero] = Math.max(shield[hero] - 1, 0);
  }
}

function shoot(world: World, { aim }: Input): void {
  const { reload } = columns(world, Gun);
  for (const gun of select(world, Gun)) {
    reload[gun] = Math.max(reload[gun] - 1, 0);
    if (aim.x === 0 && aim.y === 0) continue;
    columns(world, Rotation).angle[gun] = atan2(aim.y, aim.x);
    if (reload[gun] > 0) continue;
    reload[gun] = RELOAD_TICKS;
    emit(world, Fired, null);
    const angle = atan2(aim.y, aim.x) + 0.12 * (random(world) - 0.5);
    const velocity = Velocity({ x: SHOT_SPEED * cos(angle), y: SHOT_SPEED * sin(angle) });
    spawn(world, Shot, Position(read(world, gun, Position)), velocity, Rotation({ angle }), Collider({ radius: 4 }));
  }
}

/** Drones come in packs that grow with each wave, never by a gate that the hero is near. A wave ends when all are down. */
function sendDrones(world: World<State>): void {
  const { state } = world;
  const [hero] = select(world, Hero);
  if (state.due === 0 && count(world, Drone) === 0) {
    if (state.wave > 0) emit(world, Cleared, null);
    if (state.wave === WAVES.length) state.outcome = "won";
    else [state.due, state.wait] = [WAVES[state.wave++], BREATHER_TICKS];
  }
  if (state.due === 0 || --state.wait > 0) return;
  const at = read(world, hero, Position);
  const gate = randomPick(
    world,
    GATES.filter(({ x, y }) => hypot(x - at.x, y - at.y) > 250),
  );
  const kind = randomPick(world, [0, 0, 1, 0, 2, 1].slice(0, state.wave + 1));
  const { radius, speed, health } = KINDS[kind];
  const body = [Position(gate), Velocity, Collider({ radius }), Body];
  spawn(world, Drone({ kind }), ...body, Health({ max: health }), Chaser({ target: hero, speed }));
  state.due--;
  state.wait = state.due % (3 * state.wave) === 0 ? PACK_TICKS : 4;
}

/** A shot hits whichever it reaches first: a drone, or a wall. */
function hit(world: World): void {
  for (const { a: shot, b: drone } of firstHits(world, Shot, Drone)) {
    if (drone !== NONE) damage(world, drone, 1);
    despawn(world, shot);
  }
}

/** A drone that reaches the hero blows up. That costs a heart, unless one has only just been lost. */
function ram(world: World): void {
  for (const hero of select(world, Hero)) {
    const at = read(world, hero, Position);
    for (const drone of queryCircle(world, { ...at, radius: 13 }, { only: Drone })) {
      despawn(world, drone);
      if (read(world, hero, Hero).shield > 0) continue;
      damage(world, hero, 1);
      emit(world, Hurt, null);
      attach(world, hero, Hero({ shield: SHIELD_TICKS }));
    }
  }
}

function repair(world: World): void {
  for (const { a: hero, b: kit } of contacts(world, Hero, Repair)) {
    heal(world, hero, 1);
    emit(world, Repaired, null);
    despawn(world, kit);
  }
}

/** A wreck scores, and now and then leaves a repair kit for ten seconds. */
function wreck(world: World<State>, entity: number): void {
  const at = read(world, entity, Position);
  for (const hero of select(world, Hero)) emit(world, Wrecked, at.x - read(world, hero, Position).x);
  if (has(world, entity, Hero)) world.state.outcome = "lost";
  else world.state.score += KINDS[read(world, entity, Drone).kind].points;
  if (random(world) < 0.05) spawn(world, Repair, Position(at), Collider({ radius: 12 }), Lifetime({ ticks: 600 }));
}

const state: State = { score: 0, wave: 0, due: 0, wait: 0, outcome: "" };

export const twinStick = defineGame({
  name: "twin-stick",
  version: 2,
  components: [
    ...[Position, Velocity, Rotation, Collider, Body, Character, Child, Chaser, Health, Lifetime],
    ...[Hero, Gun, Shot, Drone, Repair],
  ],
  grids: { grid },
  state,
  setup: (world) => loadLevel(world, ARENA, { grid, solid: "Walls", spawn: { Hero: addHero } }),
  /** In version 1 the walls were no part of a save. */
  migrate: (world) => loadLevel(world, ARENA, { grid, solid: "Walls" }),
  systems: [
    when(
      (world) => !world.state.outcome,
      [
        walk,
        shoot,
        sendDrones,
        chase({ grid, steer: true }),
        physics({ grid }),
        followParents(),
        collisions(),
        hit,
        ram,
        repair,
        death({ onDeath: wreck }),
        expiry(),
      ],
    ),
  ],
});
