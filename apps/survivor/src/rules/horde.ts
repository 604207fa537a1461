import {
  attach,
  Body,
  Chaser,
  Collider,
  chase,
  collisions,
  columns,
  confine,
  contacts,
  defineGame,
  despawn,
  emit,
  emitted,
  expiry,
  type Game,
  Lifetime,
  movement,
  type Point,
  Position,
  type ReadonlyWorld,
  read,
  type System,
  select,
  solidBodies,
  solidWalls,
  spawn,
  Velocity,
  type World,
  when,
} from "carom";
import { ARENA, buildWalls, FLOOR, MIDDLE } from "./arena.ts";
import { breakCombo, type Combo, fadeCombo } from "./combo.ts";
import {
  DashStarted,
  LevelCleared,
  PickupLost,
  RunnerCaught,
  ShieldBroken,
  TimeBonusWon,
  UpgradeChosen,
} from "./events.ts";
import {
  Dash,
  Frozen,
  Hunter,
  Lull,
  Magnet,
  Net,
  net,
  Pickup,
  RUNNER,
  runner,
  Sweeper,
  TICK_RATE,
  Winded,
  zombie,
} from "./horde-pieces.ts";
import {
  catchZombie,
  dropPickup,
  headingOf,
  huntersAreLoose,
  isOn,
  releaseHunters,
  reportDashOf,
  reportExpiry,
  scatterZombies,
  stirZombies,
  TICKS,
  takeGift,
  timeBonus,
} from "./horde-systems.ts";
import { levelOf } from "./levels.ts";
import { Runner, Zombie } from "./pieces.ts";
import { type Stride, type Wielder, whistle, wieldPowers } from "./powers.ts";
import { abilitiesOf, drawOffer, type Upgrade } from "./upgrades.ts";

export interface HordeState extends Wielder {
  level: number;
  /** Ticks since the level began. */
  clock: number;
  score: number;
  shields: number;
  lost: boolean;
  /** In this level: the zombies that have been caught, and the offers that those have earned. */
  swept: number;
  offers: number;
  // Running totals.
  caught: number;
  dashes: number;
  gifts: number;
  escapes: number;
  combo: Combo;
  /** What the player may choose from. Nothing moves until they have. */
  offer: Upgrade[];
}

export interface HordeInput {
  /** Each is -1, 0 or 1. */
  readonly x?: number;
  readonly y?: number;
  readonly dash?: boolean;
  /** Takes the upgrade at this place in the offer, from 0. */
  readonly choose?: number;
}

/** Sweeping up these shares of a level's horde each earns an offer, as clearing it does. */
const OFFERS_AT = [0.25, 0.6];

const PLAY: readonly System<HordeState, HordeInput>[] = [
  expiry({ onExpire: reportExpiry }),
  run,
  shamble,
  lure,
  movement(),
  chase({ grid: ARENA, only: Zombie }),
  when(huntersAreLoose, [chase({ grid: ARENA, only: Hunter })]),
  solidBodies({ iterations: 2 }),
  confine({ bounds: FLOOR, by: "shape" }),
  solidWalls({ grid: ARENA }),
  reportDash,
  carryNet,
  wield,
  collisions(),
  sweep,
  gather,
  getCaught,
  passTime,
  earnOffer,
];

export const horde: Game<HordeState, HordeInput> = defineGame<HordeState, HordeInput>({
  name: "survivor/horde",
  version: 3,
  tickRate: TICK_RATE,
  components: [
    ...[Position, Velocity, Collider, Body, Chaser, Lifetime],
    ...[Runner, Net, Zombie, Hunter, Pickup, Dash, Winded, Frozen, Magnet, Lull, Sweeper],
  ],
  grids: { arena: ARENA },
  state: {
    level: 0,
    clock: 0,
    score: 0,
    shields: 1,
    lost: false,
    heading: { x: 1, y: 0 },
    caught: 0,
    dashes: 0,
    gifts: 0,
    escapes: 0,
    combo: { caught: 0, left: 0 },
    upgrades: {},
    offer: [],
    ...{ swept: 0, offers: 0, charge: 0, recoil: 0 },
  },
  setup: beginLevel,
  systems: [choose, when(({ state }) => !state.lost && state.offer.length === 0, PLAY)],
  // A world of an earlier version lacks only some keys of the state, and `restore` fills those in.
  migrate: () => {},
});

export function runnerAt(world: ReadonlyWorld): Point {
  return read(world, select(world, Runner)[0], Position);
}

function run(world: World<HordeState>, input: HordeInput): void {
  const { state } = world;
  const [x, y] = [Math.sign(input.x ?? 0) || 0, Math.sign(input.y ?? 0) || 0];
  const abilities = abilitiesOf(state.upgrades);
  const isMoving = x !== 0 || y !== 0;
  if (isMoving && !isOn(world, Dash)) state.heading = headingOf(x, y);
  if (input.dash && !isOn(world, Winded)) {
    spawn(world, Dash, Lifetime({ ticks: TICKS.dash }));
    spawn(world, Winded, Lifetime({ ticks: abilities.winded }));
    state.dashes++;
    emit(world, DashStarted, runnerAt(world));
  }
  const speed = isOn(world, Dash) ? RUNNER.dashSpeed : isMoving ? abilities.speed : 0;
  attach(world, select(world, Runner)[0], Velocity({ x: state.heading.x * speed, y: state.heading.y * speed }));
}

function shamble(world: World<HordeState>): void {
  stirZombies(world, levelOf(world.state.level), () => select(world, Runner)[0]);
}

function strideOf(world: World): Stride {
  const { x, y } = read(world, select(world, Runner)[0], Velocity);
  return { at: runnerAt(world), isStill: x === 0 && y === 0, beginsDash: emitted(world, DashStarted).length > 0 };
}

function lure(world: World<HordeState>): void {
  whistle(world, strideOf(world));
}

function wield(world: World<HordeState>): void {
  wieldPowers(world, strideOf(world));
}

function reportDash(world: World): void {
  if (isOn(world, Dash)) reportDashOf(world, select(world, Runner)[0]);
}

function carryNet(world: World<HordeState>): void {
  const { netRadius, wideNetRadius } = abilitiesOf(world.state.upgrades);
  const [entity] = select(world, Net);
  const [position, { x, y }] = [columns(world, Position), runnerAt(world)];
  position.x[entity] = x;
  position.y[entity] = y;
  columns(world, Collider).radius[entity] = isOn(world, Magnet) ? wideNetRadius : netRadius;
}

function sweep(world: World<HordeState>): void {
  const { state } = world;
  const { combo } = state;
  const netted = contacts(world, Net, Zombie);
  const catches = new Set([...netted, ...contacts(world, Sweeper, Zombie)].map(({ b }) => b));
  if (catches.size === 0) fadeCombo(combo);
  state.charge += netted.length;
  state.swept += catches.size;
  for (const b of catches) {
    state.score += catchZombie(world, b, combo, abilitiesOf(state.upgrades));
    state.caught++;
  }
}

function gather(world: World<HordeState>): void {
  const { state } = world;
  for (const { b } of contacts(world, Net, Pickup)) {
    takeGift(world, b, state, abilitiesOf(state.upgrades));
    state.gifts++;
  }
}

/** A dash goes through hunters, and frozen ones are harmless. A shield freezes them. */
function getCaught(world: World<HordeState>): void {
  const { state } = world;
  if (isOn(world, Dash) || isOn(world, Frozen) || contacts(world, Runner, Hunter).length === 0) return;
  state.lost = state.shields === 0;
  emit(world, state.lost ? RunnerCaught : ShieldBroken, runnerAt(world));
  if (state.lost) return;
  breakCombo(state.combo);
  state.shields--;
  state.escapes++;
  spawn(world, Frozen, Lifetime({ ticks: TICKS.stun }));
}

function passTime(world: World<HordeState>): void {
  const { state } = world;
  if (++state.clock % TICKS.pickup === 0) dropPickup(world, runnerAt(world));
  if (state.lost || select(world, Zombie).length > 0) return;
  const points = timeBonus(TICKS.par - state.clock);
  state.score += points;
  emit(world, TimeBonusWon, { points });
  for (const entity of select(world, Pickup)) emit(world, PickupLost, read(world, entity, Position));
  emit(world, LevelCleared, { level: state.level });
  breakCombo(state.combo);
  state.offer = drawOffer(world, state.upgrades);
  if (state.offer.length === 0) beginLevel(world);
  else for (const entity of select(world, Pickup)) despawn(world, entity);
}

function earnOffer(world: World<HordeState>): void {
  const { state } = world;
  const isDue = state.swept >= OFFERS_AT[state.offers] * levelOf(state.level).zombies;
  if (!isDue || state.lost || state.offer.length > 0) return;
  state.offers++;
  state.offer = drawOffer(world, state.upgrades);
}

function choose(world: World<HordeState>, input: HordeInput): void {
  const { state } = world;
  const upgrade = state.offer.find((_, place) => place === input.choose);
  if (!upgrade) return;
  state.upgrades = { ...state.upgrades, [upgrade]: (state.upgrades[upgrade] ?? 0) + 1 };
  state.offer = [];
  if (upgrade === "shield") state.shields++;
  emit(world, UpgradeChosen, { upgrade });
  // In mid-level, the player needs a moment to find the keys again.
  if (select(world, Zombie).length > 0) spawn(world, Frozen, Lifetime({ ticks: TICKS.breather }));
  else beginLevel(world);
}

function beginLevel(world: World<HordeState>): void {
  const level = levelOf(++world.state.level);
  Object.assign(world.state, { clock: 0, swept: 0, offers: 0 });
  for (const entity of select(world)) despawn(world, entity);
  buildWalls(world);
  const target = spawn(world, ...runner(MIDDLE));
  spawn(world, ...net(MIDDLE));
  releaseHunters(world, level, target);
  for (const at of scatterZombies(world, level)) spawn(world, ...zombie(at, level.radius));
}
