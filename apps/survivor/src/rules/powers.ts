// What Horde's powers do. Most put a `Sweeper` in the world, which catches zombies as the net does.
import {
  Collider,
  columns,
  cos,
  emit,
  hypot,
  Lifetime,
  type Point,
  Position,
  read,
  select,
  sin,
  spawn,
  update,
  type World,
} from "carom";
import { Shocked } from "./events.ts";
import { Dash, Frozen, Sweeper, type SweeperKind, sweeper, TICK_RATE } from "./horde-pieces.ts";
import { isOn } from "./horde-systems.ts";
import { Zombie } from "./pieces.ts";
import { abilitiesOf, hasPair, type Upgrades } from "./upgrades.ts";

export interface Wielder {
  upgrades: Upgrades;
  /** The way that the runner last went, which is the way of a dash or a throw. */
  heading: Point;
  /** Catches by the net, towards the next shock. */
  charge: number;
  /** Ticks until there can be one. */
  recoil: number;
}

/** What the runner is doing in this tick. */
export interface Stride {
  readonly at: Point;
  readonly isStill: boolean;
  readonly beginsDash: boolean;
}

// Times are in ticks.
const LANTERN = { radius: 11, gap: 24, turn: 0.13 };
const BOOMERANG = { radius: 13, reach: 170, ticks: 36 };
const SHOCK = { catches: 25, ticks: 9, recoil: 4 * TICK_RATE, stun: TICK_RATE };
const PULL = 2.6;

export function whistleReach({ whistle = 0 }: Readonly<Upgrades>): number {
  return whistle && 70 + 35 * whistle;
}

/** It draws zombies in while the runner stands still, and as a vortex at half the pace while it runs. */
export function whistle(world: World<Wielder>, { at, isStill }: Stride): void {
  const { upgrades } = world.state;
  const [reach, pull] = [whistleReach(upgrades), isStill ? PULL : hasPair(upgrades, "vortex") ? PULL / 2 : 0];
  const { x, y } = columns(world, Position);
  for (const zombie of reach * pull > 0 ? select(world, Zombie) : []) {
    const [dx, dy] = [at.x - x[zombie], at.y - y[zombie]];
    if (dx * dx + dy * dy > reach * reach) continue;
    const share = pull / Math.max(hypot(dx, dy), pull);
    x[zombie] += share * dx;
    y[zombie] += share * dy;
  }
}

export function wieldPowers(world: World<Wielder>, stride: Stride): void {
  circleLanterns(world, stride);
  throwBoomerangs(world, stride);
  dropEmbers(world, stride);
  shock(world, stride);
}

function circleLanterns(world: World<Wielder>, { at }: Stride): void {
  const { upgrades } = world.state;
  const wanted = upgrades.lanterns ? upgrades.lanterns + 1 : 0;
  const [lanterns, orbit] = [allOf(world, "lantern"), abilitiesOf(upgrades).netRadius + LANTERN.gap];
  for (let i = 0; i < wanted; i++) {
    const angle = LANTERN.turn * world.tick + (2 * Math.PI * i) / wanted;
    const place = { x: at.x + orbit * cos(angle), y: at.y + orbit * sin(angle) };
    if (i < lanterns.length) update(world, lanterns[i], Position(place));
    else spawn(world, ...sweeper("lantern", place, LANTERN.radius));
    if (hasPair(upgrades, "comets") && world.tick % 4 === 0) spawnFor(world, 20, sweeper("ember", place, 9));
  }
}

/** Each goes out and comes back to wherever the runner now is. */
function throwBoomerangs(world: World<Wielder>, { at, beginsDash }: Stride): void {
  const { upgrades, heading } = world.state;
  const { boomerang = 0 } = upgrades;
  const ways = [
    ...(boomerang > 0 && world.tick % (85 - 17 * boomerang) === 0 ? [heading] : []),
    ...(beginsDash && hasPair(upgrades, "volley") ? [1, 2, 3, 4, 5].map((sixth) => turned(heading, sixth)) : []),
  ];
  for (const way of ways) spawnFor(world, BOOMERANG.ticks, sweeper("boomerang", at, BOOMERANG.radius, way));
  for (const entity of allOf(world, "boomerang")) {
    const { x, y } = read(world, entity, Sweeper);
    const out = BOOMERANG.reach * sin((Math.PI * read(world, entity, Lifetime).ticks) / BOOMERANG.ticks);
    update(world, entity, Position({ x: at.x + out * x, y: at.y + out * y }));
  }
}

function dropEmbers(world: World<Wielder>, { at }: Stride): void {
  const { embers = 0 } = world.state.upgrades;
  if (embers > 0 && isOn(world, Dash)) spawnFor(world, (1 + embers) * TICK_RATE, sweeper("ember", at, 22 + 6 * embers));
}

function shock(world: World<Wielder>, { at }: Stride): void {
  const { state } = world;
  const { shock: rank = 0 } = state.upgrades;
  const { radius } = columns(world, Collider);
  for (const entity of allOf(world, "shock")) radius[entity] += (50 + 18 * rank) / SHOCK.ticks;
  state.recoil = Math.max(state.recoil - 1, 0);
  if (rank === 0 || state.recoil > 0 || state.charge < SHOCK.catches) return;
  [state.charge, state.recoil] = [0, SHOCK.recoil];
  spawnFor(world, SHOCK.ticks, sweeper("shock", at, 20));
  if (hasPair(state.upgrades, "thunder")) spawnFor(world, SHOCK.stun, [Frozen]);
  emit(world, Shocked, at);
}

function allOf(world: World, kind: SweeperKind): number[] {
  return select(world, Sweeper).filter((entity) => read(world, entity, Sweeper).kind === kind);
}

function spawnFor(world: World, ticks: number, parts: ReturnType<typeof sweeper>): void {
  spawn(world, ...parts, Lifetime({ ticks }));
}

function turned({ x, y }: Point, sixths: number): Point {
  const [c, s] = [cos((sixths * Math.PI) / 3), sin((sixths * Math.PI) / 3)];
  return { x: c * x - s * y, y: s * x + c * y };
}
