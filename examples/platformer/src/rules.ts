import { attach, Body, Box, bodyContacts, Character, Collider, collisions, columns, component, contacts } from "carom";
import { cos, createGrid, defineGame, despawn, dropThrough, emit, event, gridOf, OneWay, type Part } from "carom";
import { type Point, Polygon, Position, physics, read, Static, select, spawn, teleport, Velocity } from "carom";
import { type Bounds, button, hypot, type InputOf, type ReadonlyWorld, stick, update, type World, when } from "carom";
import { type LevelObject, loadLevel, type Spawner } from "carom/levels";
import levels from "../levels/trail.world";

const CELL = 16;
const [RUN, GRIP, JUMP, HOP, SPRING, MAX_FALL] = [1.9, 0.2, 5.6, 2, 8.8, 6];
/** In ticks: a jump still counts this long after running off an edge, or this long before landing. */
const GRACE = 6;
const LIFT_TICKS = 300;

export const Hero = component("Hero", { sinceGround: "u32", jumpWanted: "u8", maySkimp: "bool" });
export const Beetle = component("Beetle", { speed: { type: "f64", default: -0.5 } });
/** How far it travels, and for how many ticks it has. */
export const Lift = component("Lift", { x: "f64", y: "f64", age: "u32" });
export const Crate = component("Crate");
export const Coin = component("Coin");
export const Spikes = component("Spikes");
export const Spring = component("Spring");
export const Lantern = component("Lantern");
export const Flag = component("Flag");
export const Fell = event<null>("Fell");
export const Leapt = event<null>("Leapt");
export const Squashed = event<Point>("Squashed");
export const Collected = event<Point>("Collected");
export const Arrived = event<null>("Arrived");

const input = { run: stick(), jump: button() };
export type State = { level: number; coins: number; falls: number; ticks: number; home: Point; won: boolean };

/** `npx carom explore src/rules.ts` looks for this. */
export const goal = ({ state }: ReadonlyWorld<State>): boolean => state.won;

/** Open `levels/trail.world` in Tiled to change them. */
export const LEVELS = levels;
export const COINS = levels.flatMap(({ objects }) => objects).filter(({ type }) => type === "coin").length;
const grid = createGrid({ width: 1, height: 1 });
const SOLID = { grid, solid: "Ground", oneWay: "ledge" };

/** With room to jump above the top. */
function boundsOf(world: ReadonlyWorld<State>): Bounds {
  const { width, height } = levels[world.state.level].bounds;
  return { x: 0, y: -200, width, height: height + 200 };
}

export const PHYSICS = { gravity: { y: 0.3 }, grid, bounds: boundsOf };

/** A box that stands at the foot of an object. */
function box({ shape: { x, y } }: LevelObject, width: number, height: number): Part[] {
  return [Position({ x, y: y + (CELL - height) / 2 }), Collider, Box({ width, height })];
}

/** What to make of each class of object or tile. */
const THINGS: Record<string, Spawner<State>> = {
  hero(world, hero): void {
    world.state.home = { x: hero.shape.x, y: hero.shape.y };
    spawn(world, Hero, ...box(hero, 10, 14), Velocity, Body, Character);
  },
  beetle: (world, at) => spawn(world, Beetle, ...box(at, 14, 9), Velocity, Body, Character),
  crate: (world, at) => spawn(world, Crate, ...box(at, 15, 15), Velocity, Body({ mass: 0.5, friction: 0.6 })),
  lift(world, { shape: { x, y }, properties }: LevelObject<{ x: number; y: number }>): void {
    const deck = [Position({ x, y: y - 5 }), Collider, Box({ width: 40, height: 6 })];
    spawn(world, Lift({ x: properties.x, y: properties.y }), ...deck, Velocity, Body({ mass: 0 }), OneWay);
  },
  coin: (world, { shape }) => spawn(world, Coin, Static, Position(shape), Collider({ radius: 5 })),
  spikes: (world, at) => spawn(world, Spikes, Static, ...box(at, CELL, 8)),
  spring: (world, at) => spawn(world, Spring, Static, ...box(at, 40, 4)),
  lantern: (world, at) => spawn(world, Lantern, Static, ...box(at, 8, 6 * CELL)),
  flag: (world, at) => spawn(world, Flag, Static, ...box(at, 8, 6 * CELL)),
};

function enter(world: World<State>, level: number): void {
  world.state.level = level;
  for (const entity of select(world)) despawn(world, entity);
  loadLevel(world, levels[level], { ...SOLID, spawn: THINGS });
  for (const kind of [Hero, Flag]) {
    const found = select(world, kind).length;
    if (found !== 1) throw new Error(`${levels[level].name}: expected one ${kind.name.toLowerCase()}, got ${found}.`);
  }
}

/** The hero runs, jumps higher the longer the button is held, and drops through a ledge with down and jump. */
function control(world: World, { run, jump }: InputOf<typeof input>): void {
  for (const hero of select(world, Hero)) {
    const [was, { x, y }] = [read(world, hero, Hero), read(world, hero, Velocity)];
    const drops = jump.pressed && run.y > 0.9;
    const sinceGround = read(world, hero, Character).grounded ? 0 : was.sinceGround + 1;
    const jumpWanted = drops ? 0 : jump.pressed ? GRACE : Math.max(was.jumpWanted - 1, 0);
    const push = Math.min(Math.max(RUN * Math.sign(run.x) - x, -GRIP), GRIP);
    const fall = Math.min(was.maySkimp && !jump.held ? Math.max(y, -HOP) : y, MAX_FALL);
    update(world, hero, Hero({ sinceGround, jumpWanted }), Velocity({ x: x + push, y: fall }));
    if (drops) dropThrough(world, hero);
    if (jumpWanted > 0 && sinceGround < GRACE) launch(world, hero, JUMP, true);
  }
}

/** A beetle turns round at a wall, at a drop, and short of where the hero comes back. */
function patrol(world: World<State>): void {
  const { speed } = columns(world, Beetle);
  const walls = gridOf(world, grid);
  for (const beetle of select(world, Beetle)) {
    const { x, y } = read(world, beetle, Position);
    const footing = walls.cellAt({ x: x + 16 * speed[beetle], y: y + CELL / 2 });
    const isStopped = read(world, beetle, Velocity).x === 0;
    const { home } = world.state;
    const nearsHome =
      (home.x - x) * speed[beetle] > 0 && Math.abs(home.x - x) < 2 * CELL && Math.abs(home.y - y) < 4 * CELL;
    if (isStopped || nearsHome || !footing || !walls.blocked(footing.x, footing.y)) speed[beetle] *= -1;
    columns(world, Velocity).x[beetle] = speed[beetle];
  }
}

/** Lifts ease there and back. Each goes by its own age, as a level may begin at any tick. */
function shuttle(world: World): void {
  const turn = (2 * Math.PI) / LIFT_TICKS;
  for (const lift of select(world, Lift)) {
    const { x, y, age } = read(world, lift, Lift);
    const share = (cos(turn * age) - cos(turn * (age + 1))) / 2;
    update(world, lift, Lift({ age: age + 1 }), Velocity({ x: x * share, y: y * share }));
  }
}

function launch(world: World, hero: number, speed: number, maySkimp = false): void {
  update(world, hero, Hero({ sinceGround: GRACE, jumpWanted: 0, maySkimp }), Velocity({ y: -speed }));
  emit(world, Leapt, null);
}

/** Back to the last lantern. */
function fall(world: World<State>, hero: number): void {
  emit(world, Fell, null);
  teleport(world, hero, world.state.home);
  attach(world, hero, Velocity);
  world.state.falls++;
}

/** Landing on a beetle squashes it. Any other touch is a fall. */
function meetBeetles(world: World<State>): void {
  for (const { a: hero, b: beetle, normal } of bodyContacts(world, Hero, Beetle)) {
    if (normal.y > -0.5) fall(world, hero);
    else {
      emit(world, Squashed, read(world, beetle, Position));
      despawn(world, beetle);
      launch(world, hero, 4);
    }
  }
}

/** Only a lantern that is nearer to the flag takes over. */
function light(world: World<State>, lantern: number): void {
  const [at, flag] = [lantern, select(world, Flag)[0]].map((thing) => read(world, thing, Position));
  const left = ({ x, y }: Point): number => hypot(flag.x - x, flag.y - y);
  if (left(at) < left(world.state.home)) world.state.home = at;
}

function touchThings(world: World<State>): void {
  for (const { b: coin } of contacts(world, Hero, Coin)) {
    emit(world, Collected, read(world, coin, Position));
    despawn(world, coin);
    world.state.coins++;
  }
  for (const { a: hero } of contacts(world, Hero, Spring)) launch(world, hero, SPRING);
  for (const { b: lantern } of contacts(world, Hero, Lantern)) light(world, lantern);
  for (const { a: hero } of [...contacts(world, Hero, Spikes)].slice(0, 1)) fall(world, hero);
  world.state.ticks++;
  if (contacts(world, Hero, Flag).length === 0) return;
  emit(world, Arrived, null);
  if (world.state.level + 1 < levels.length) enter(world, world.state.level + 1);
  else world.state.won = true;
}

export const platformer = defineGame({
  name: "platformer",
  version: 2,
  components: [
    ...[Position, Velocity, Collider, Box, Polygon, Static, Body, Character, OneWay],
    ...[Hero, Beetle, Lift, Crate, Coin, Spikes, Spring, Lantern, Flag],
  ],
  grids: { grid },
  input,
  state: { level: 0, coins: 0, falls: 0, ticks: 0, home: { x: 0, y: 0 }, won: false },
  setup: (world) => enter(world, 0),
  /** Version 1 had only the first level, whose ground was no part of a save. */
  migrate(world) {
    for (const lift of select(world, Lift)) update(world, lift, Lift({ age: world.tick }));
    for (const slope of select(world, Polygon)) despawn(world, slope);
    loadLevel(world, levels[0], { ...SOLID, spawn: { spikes() {} } });
  },
  systems: [
    when(
      (world) => !world.state.won,
      [control, patrol, shuttle, physics(PHYSICS), meetBeetles, collisions(), touchThings],
    ),
  ],
});
