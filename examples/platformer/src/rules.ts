import { attach, Body, Box, bodyContacts, Character, Collider, collisions, columns, component, contacts } from "carom";
import { cos, createGrid, createPolygon, defineGame, despawn, dropThrough, emit, event, OneWay } from "carom";
import { type Point, Polygon, Position, physics, read, Static, select, spawn, teleport, Velocity } from "carom";
import { type World, when } from "carom";
import { LEVEL } from "./level.ts";

export const CELL = 16;
const [RUN, GRIP, JUMP, HOP, SPRING, MAX_FALL] = [1.9, 0.2, 5.6, 2, 8.8, 6];
/** In ticks: a jump still counts this long after running off an edge, or this long before landing. */
const GRACE = 6;
const LIFT_TICKS = 300;

export const Hero = component("Hero", { sinceGround: "u32", jumpWanted: "u8", maySkimp: "u8" });
export const Beetle = component("Beetle", { speed: { type: "f64", default: -0.5 } });
/** How far it travels. */
export const Lift = component("Lift", { x: "f64", y: "f64" });
export const Slope = component("Slope");
export const Crate = component("Crate");
export const Coin = component("Coin");
export const Spikes = component("Spikes");
export const Spring = component("Spring");
export const Lantern = component("Lantern");
export const Flag = component("Flag");
export const Fell = event<null>("Fell");

export type Input = { run: number; down: boolean; jump: { held: boolean; pressed: boolean } };
export type State = { coins: number; falls: number; ticks: number; home: Point; won: boolean };

const is = (sign: string) => (x: number, y: number) => LEVEL[y][x] === sign;
export const grid = createGrid({
  width: LEVEL[0].length,
  height: LEVEL.length,
  cellSize: CELL,
  blocked: is("#"),
  oneWay: is("-"),
});
export const PHYSICS = {
  gravity: { y: 0.3 },
  grid,
  bounds: { x: 0, y: -200, width: CELL * grid.width, height: 200 + CELL * grid.height },
};

function place(world: World<State>, sign: string, at: Point): void {
  const box = (width: number, height: number) =>
    [Position({ x: at.x, y: at.y + (CELL - height) / 2 }), Collider, Box({ width, height })] as const;
  const lift = [
    Position({ x: at.x, y: at.y - 5 }),
    Collider,
    Box({ width: 40, height: 6 }),
    Velocity,
    Body({ mass: 0 }),
    OneWay,
  ];
  if (sign === "@") world.state.home = at;
  if (sign === "@") spawn(world, Hero, ...box(10, 14), Velocity, Body, Character);
  if (sign === "b") spawn(world, Beetle, ...box(14, 9), Velocity, Body, Character);
  if (sign === "c") spawn(world, Crate, ...box(15, 15), Velocity, Body({ mass: 0.5, friction: 0.6 }));
  if (sign === "=") spawn(world, Lift({ x: 7 * CELL }), ...lift);
  if (sign === "|") spawn(world, Lift({ y: -7 * CELL }), ...lift);
  if (sign === "o") spawn(world, Coin, Static, Position(at), Collider({ radius: 5 }));
  if (sign === "^") spawn(world, Spikes, Static, ...box(CELL, 8));
  if (sign === "s") spawn(world, Spring, Static, ...box(40, 4));
  if (sign === "*") spawn(world, Lantern, Static, ...box(8, 6 * CELL));
  if (sign === "F") spawn(world, Flag, Static, ...box(8, 6 * CELL));
  if (sign !== "/" && sign !== "\\") return;
  const shape = createPolygon(world, [
    { x: -8, y: 8 },
    { x: 8, y: 8 },
    { x: sign === "/" ? 8 : -8, y: -8 },
  ]);
  spawn(world, Slope, Static, Position(at), Collider, Polygon({ shape }), Body);
}

/** The hero runs, jumps higher the longer the button is held, and drops through a ledge with down and jump. */
function control(world: World, { run, down, jump }: Input): void {
  const { sinceGround, jumpWanted, maySkimp } = columns(world, Hero);
  const velocity = columns(world, Velocity);
  for (const hero of select(world, Hero)) {
    velocity.x[hero] += Math.min(Math.max(RUN * run - velocity.x[hero], -GRIP), GRIP);
    velocity.y[hero] = Math.min(velocity.y[hero], MAX_FALL);
    sinceGround[hero] = read(world, hero, Character).grounded ? 0 : sinceGround[hero] + 1;
    jumpWanted[hero] = jump.pressed ? GRACE : Math.max(jumpWanted[hero] - 1, 0);
    if (jump.pressed && down) {
      dropThrough(world, hero);
      jumpWanted[hero] = 0;
    } else if (jumpWanted[hero] > 0 && sinceGround[hero] < GRACE) {
      velocity.y[hero] = -JUMP;
      attach(world, hero, Hero({ sinceGround: GRACE, maySkimp: 1 }));
    } else if (maySkimp[hero] && !jump.held) velocity.y[hero] = Math.max(velocity.y[hero], -HOP);
  }
}

/** A beetle turns round at a wall, and at a drop. */
function patrol(world: World): void {
  const { speed } = columns(world, Beetle);
  for (const beetle of select(world, Beetle)) {
    const { x, y } = read(world, beetle, Position);
    const footing = grid.cellAt({ x: x + 16 * speed[beetle], y: y + CELL / 2 });
    const isStopped = read(world, beetle, Velocity).x === 0;
    if (isStopped || !footing || !grid.blocked(footing.x, footing.y)) speed[beetle] *= -1;
    columns(world, Velocity).x[beetle] = speed[beetle];
  }
}

/** Lifts ease there and back. */
function shuttle(world: World): void {
  const turn = (2 * Math.PI) / LIFT_TICKS;
  const share = (cos(turn * world.tick) - cos(turn * (world.tick + 1))) / 2;
  for (const lift of select(world, Lift)) {
    const { x, y } = read(world, lift, Lift);
    attach(world, lift, Velocity({ x: x * share, y: y * share }));
  }
}

function launch(world: World, hero: number, speed: number): void {
  columns(world, Velocity).y[hero] = -speed;
  attach(world, hero, Hero({ sinceGround: GRACE }));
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
      despawn(world, beetle);
      launch(world, hero, 4);
    }
  }
}

function touchThings(world: World<State>): void {
  for (const { b: coin } of contacts(world, Hero, Coin)) {
    despawn(world, coin);
    world.state.coins++;
  }
  for (const { a: hero } of contacts(world, Hero, Spring)) launch(world, hero, SPRING);
  for (const { b: lantern } of contacts(world, Hero, Lantern)) world.state.home = read(world, lantern, Position);
  for (const { a: hero } of [...contacts(world, Hero, Spikes)].slice(0, 1)) fall(world, hero);
  world.state.won = contacts(world, Hero, Flag).length > 0;
  world.state.ticks++;
}

export const platformer = defineGame({
  name: "platformer",
  components: [
    ...[Position, Velocity, Collider, Box, Polygon, Static, Body, Character, OneWay],
    ...[Hero, Beetle, Lift, Slope, Crate, Coin, Spikes, Spring, Lantern, Flag],
  ],
  grids: { grid },
  state: { coins: 0, falls: 0, ticks: 0, home: { x: 0, y: 0 }, won: false },
  setup(world) {
    for (const [y, row] of LEVEL.entries())
      for (const [x, sign] of [...row].entries()) place(world, sign, grid.centreOf({ x, y }));
  },
  systems: [
    when(
      (world) => !world.state.won,
      [control, patrol, shuttle, physics(PHYSICS), meetBeetles, collisions(), touchThings],
    ),
  ],
});
