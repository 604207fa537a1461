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
  cos,
  defineGame,
  despawn,
  type Entity,
  emit,
  expiry,
  type Game,
  has,
  Lifetime,
  movement,
  type Point,
  Position,
  previousPositions,
  type ReadonlyWorld,
  random,
  randomInt,
  randomPick,
  read,
  type System,
  select,
  sin,
  solidBodies,
  solidWalls,
  spawn,
  Velocity,
  type World,
  when,
} from "carom";
import { ARENA, buildWalls, CELL_SIZE, FLOOR, MIDDLE, placesAwayFrom } from "./arena.ts";
import { breakCombo, type Combo, extendCombo, fadeCombo, multiplierOf } from "./combo.ts";
import {
  ComboRaised,
  DashMoved,
  DashStarted,
  GiftTaken,
  LevelCleared,
  PickupCollected,
  PickupLost,
  RunnerCaught,
  ShieldBroken,
  TimeBonusWon,
  UpgradeChosen,
  ZombieCaught,
} from "./events.ts";
import {
  Dash,
  Frozen,
  GIFTS,
  Hunter,
  hunter,
  Lull,
  Magnet,
  Net,
  net,
  Pickup,
  pickup,
  RUNNER,
  runner,
  TICK_RATE,
  Winded,
  zombie,
} from "./horde-pieces.ts";
import { levelOf } from "./levels.ts";
import { Runner, Zombie } from "./pieces.ts";
import { abilitiesOf, drawOffer, type Upgrade, type Upgrades } from "./upgrades.ts";

export interface HordeState {
  level: number;
  /** Ticks since the level began. */
  clock: number;
  score: number;
  shields: number;
  lost: boolean;
  /** The way that the runner last went, which is the way of a dash. */
  heading: Point;
  // Running totals.
  caught: number;
  dashes: number;
  gifts: number;
  escapes: number;
  // Version 1 of the rules has none of these.
  combo?: Combo;
  upgrades?: Upgrades;
  /** Between levels, what the player may choose from. Nothing moves until they have. */
  offer?: Upgrade[];
}

export interface HordeInput {
  /** Each is -1, 0 or 1. */
  readonly x?: number;
  readonly y?: number;
  readonly dash?: boolean;
  /** Takes the upgrade at this place in the offer, from 0. */
  readonly choose?: number;
}

const TICKS = {
  lull: 2 * TICK_RATE,
  dash: 7,
  stun: 2 * TICK_RATE,
  pickup: 12 * TICK_RATE,
  /** A zombie keeps to one way for this long. */
  whim: 40,
  /** A level that is cleared sooner than this earns a bonus. */
  par: 120 * TICK_RATE,
};
const SHAMBLING_SPEED = 1.1;
const POINTS = { zombie: 10, secondSaved: 20 };

const PLAY: readonly System<HordeState, HordeInput>[] = [
  expiry({ onExpire: reportExpiry }),
  run,
  shamble,
  movement(),
  chase({ grid: ARENA, only: Zombie }),
  when((world) => !isOn(world, Frozen) && !isOn(world, Lull), [chase({ grid: ARENA, only: Hunter })]),
  solidBodies({ iterations: 2 }),
  confine({ bounds: FLOOR, by: "circle" }),
  solidWalls({ grid: ARENA }),
  reportDash,
  carryNet,
  collisions(),
  sweep,
  gather,
  getCaught,
  passTime,
];

const COMMON = {
  name: "survivor/horde",
  tickRate: TICK_RATE,
  components: [
    ...[Position, Velocity, Collider, Body, Chaser, Lifetime],
    ...[Runner, Net, Zombie, Hunter, Pickup, Dash, Winded, Frozen, Magnet, Lull],
  ],
  grids: { arena: ARENA },
  setup: beginLevel,
};

/** It has longer levels, no combo and no upgrades. */
const firstVersion = defineGame<HordeState, HordeInput>({
  ...COMMON,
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
  },
  systems: [when((world) => !world.state.lost, PLAY)],
});

export const horde: Game<HordeState, HordeInput> = defineGame<HordeState, HordeInput>({
  ...COMMON,
  version: 2,
  earlier: [firstVersion],
  state: { ...firstVersion.state, combo: { caught: 0, left: 0 }, upgrades: {}, offer: [] },
  systems: [choose, when((world) => !world.state.lost && offerIn(world).length === 0, PLAY)],
});

/** The upgrades that the game is waiting for a choice among, if it is. */
export function offerIn(world: ReadonlyWorld<HordeState>): readonly Upgrade[] {
  return world.state.offer ?? [];
}

export function isOn(world: ReadonlyWorld, timer: typeof Dash): boolean {
  return select(world, timer).length > 0;
}

export function runnerAt(world: ReadonlyWorld): Point {
  return read(world, select(world, Runner)[0], Position);
}

function reportExpiry(world: World, entity: Entity): void {
  if (has(world, entity, Pickup)) emit(world, PickupLost, read(world, entity, Position));
}

function run(world: World<HordeState>, input: HordeInput): void {
  const { state } = world;
  const [x, y] = [Math.sign(input.x ?? 0) || 0, Math.sign(input.y ?? 0) || 0];
  const abilities = abilitiesOf(state.upgrades);
  const isMoving = x !== 0 || y !== 0;
  if (isMoving && !isOn(world, Dash))
    state.heading = x !== 0 && y !== 0 ? { x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 } : { x, y };
  if (input.dash && !isOn(world, Winded)) {
    spawn(world, Dash, Lifetime({ ticks: TICKS.dash }));
    spawn(world, Winded, Lifetime({ ticks: abilities.winded }));
    state.dashes++;
    emit(world, DashStarted, runnerAt(world));
  }
  const speed = isOn(world, Dash) ? RUNNER.dashSpeed : isMoving ? abilities.speed : 0;
  attach(world, select(world, Runner)[0], Velocity({ x: state.heading.x * speed, y: state.heading.y * speed }));
}

/** A few at a time take a new way; or, if they are the last, go for the runner. */
function shamble(world: World<HordeState>): void {
  const zombies = select(world, Zombie);
  const velocity = columns(world, Velocity);
  const level = levelOf(world.state.level, world.game.version);
  const isHungry = zombies.length <= level.stragglers * level.zombies;
  for (let i = world.tick % TICKS.whim; i < zombies.length; i += TICKS.whim) {
    const [entity, angle] = [zombies[i], 2 * Math.PI * random(world)];
    const speed = isHungry ? 0 : SHAMBLING_SPEED;
    velocity.x[entity] = speed * cos(angle);
    velocity.y[entity] = speed * sin(angle);
    if (isHungry && !has(world, entity, Chaser)) {
      attach(world, entity, Chaser({ target: select(world, Runner)[0], speed: level.hungrySpeed }));
    }
  }
}

function reportDash(world: World): void {
  if (!isOn(world, Dash)) return;
  const [entity] = select(world, Runner);
  const { x, y } = previousPositions(world);
  emit(world, DashMoved, { from: { x: x[entity], y: y[entity] }, to: runnerAt(world) });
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
  const catches = contacts(world, Net, Zombie);
  if (combo && catches.length === 0) fadeCombo(combo);
  for (const { b } of catches) {
    const [at, before] = [read(world, b, Position), multiplierOf(combo)];
    if (combo) extendCombo(combo, abilitiesOf(state.upgrades).comboBreak);
    const multiplier = multiplierOf(combo);
    emit(world, ZombieCaught, at);
    if (multiplier > before) emit(world, ComboRaised, { ...at, multiplier });
    despawn(world, b);
    state.caught++;
    state.score += POINTS.zombie * multiplier;
  }
}

function gather(world: World<HordeState>): void {
  const { state } = world;
  for (const { b } of contacts(world, Net, Pickup)) {
    const [gift, at] = [GIFTS[read(world, b, Pickup).gift], read(world, b, Position)];
    const { maxShields, gift: ticks } = abilitiesOf(state.upgrades);
    emit(world, GiftTaken, { ...at, gift: gift === "shield" && state.shields >= maxShields ? "spare" : gift });
    if (gift === "shield") state.shields = Math.min(state.shields + 1, maxShields);
    else spawn(world, gift === "freeze" ? Frozen : Magnet, Lifetime({ ticks }));
    emit(world, PickupCollected, at);
    despawn(world, b);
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
  if (state.combo) breakCombo(state.combo);
  state.shields--;
  state.escapes++;
  spawn(world, Frozen, Lifetime({ ticks: TICKS.stun }));
}

function passTime(world: World<HordeState>): void {
  const { state } = world;
  if (++state.clock % TICKS.pickup === 0) {
    const at = randomPick(world, placesAwayFrom(world, runnerAt(world), 3 * CELL_SIZE));
    spawn(world, ...pickup(at, randomInt(world, 0, GIFTS.length - 1)));
  }
  if (state.lost || select(world, Zombie).length > 0) return;
  const points = POINTS.secondSaved * Math.max(Math.floor((TICKS.par - state.clock) / TICK_RATE), 0);
  state.score += points;
  emit(world, TimeBonusWon, { points });
  for (const entity of select(world, Pickup)) emit(world, PickupLost, read(world, entity, Position));
  emit(world, LevelCleared, { level: state.level });
  if (state.combo) breakCombo(state.combo);
  if (state.upgrades) state.offer = drawOffer(world, state.upgrades);
  if (offerIn(world).length === 0) beginLevel(world);
  else for (const entity of select(world, Pickup)) despawn(world, entity);
}

function choose(world: World<HordeState>, input: HordeInput): void {
  const { state } = world;
  const upgrade = offerIn(world).find((_, place) => place === input.choose);
  if (!upgrade) return;
  state.upgrades = { ...state.upgrades, [upgrade]: (state.upgrades?.[upgrade] ?? 0) + 1 };
  state.offer = [];
  if (upgrade === "shield") state.shields++;
  emit(world, UpgradeChosen, { upgrade });
  beginLevel(world);
}

function beginLevel(world: World<HordeState>): void {
  const { zombies, radius, hunters, hunterSpeed } = levelOf(++world.state.level, world.game.version);
  world.state.clock = 0;
  for (const entity of select(world)) despawn(world, entity);
  buildWalls(world);
  const target = spawn(world, ...runner(MIDDLE));
  spawn(world, ...net(MIDDLE));
  spawn(world, Lull, Lifetime({ ticks: TICKS.lull }));
  const [far, clear] = [placesAwayFrom(world, MIDDLE, 8 * CELL_SIZE), placesAwayFrom(world, MIDDLE, 2 * CELL_SIZE)];
  for (let i = 0; i < hunters; i++) {
    // Each a little slower than the last, so that they string out instead of moving as one.
    spawn(
      world,
      ...hunter(far.splice(randomInt(world, 0, far.length - 1), 1)[0], target, hunterSpeed * (1 - 0.09 * i)),
    );
  }
  const scatter = (): number => (random(world) - 0.5) * (CELL_SIZE - 2 * radius);
  for (let i = 0; i < zombies; i++) {
    const { x, y } = randomPick(world, clear);
    spawn(world, ...zombie({ x: x + scatter(), y: y + scatter() }, radius));
  }
}
