// What Horde and Horde together have in common. The order of random draws and spawns is part of every replay.
import {
  attach,
  Chaser,
  columns,
  cos,
  despawn,
  type Entity,
  emit,
  has,
  Lifetime,
  type Point,
  Position,
  previousPositions,
  type ReadonlyWorld,
  random,
  randomInt,
  randomPick,
  read,
  select,
  sin,
  spawn,
  Velocity,
  type World,
} from "carom";
import { CELL_SIZE, MIDDLE, placesAwayFrom } from "./arena.ts";
import { type Combo, extendCombo, multiplierOf } from "./combo.ts";
import { ComboRaised, DashMoved, GiftTaken, PickupCollected, PickupLost, ZombieCaught } from "./events.ts";
import { type Dash, Frozen, GIFTS, hunter, Lull, Magnet, Pickup, pickup, TICK_RATE } from "./horde-pieces.ts";
import type { Level } from "./levels.ts";
import { Zombie } from "./pieces.ts";
import type { Abilities } from "./upgrades.ts";

export const TICKS = {
  lull: 2 * TICK_RATE,
  dash: 7,
  breather: 20,
  stun: 2 * TICK_RATE,
  pickup: 12 * TICK_RATE,
  /** A zombie keeps to one way for this long. */
  whim: 40,
  /** A level that is cleared sooner than this earns a bonus. */
  par: 120 * TICK_RATE,
};
const SHAMBLING_SPEED = 1.1;
const POINTS = { zombie: 10, secondSaved: 20 };

export function isOn(world: ReadonlyWorld, timer: typeof Dash): boolean {
  return select(world, timer).length > 0;
}

export function huntersAreLoose(world: ReadonlyWorld): boolean {
  return !isOn(world, Frozen) && !isOn(world, Lull);
}

/** The unit vector of one of the eight ways. */
export function headingOf(x: number, y: number): Point {
  return x !== 0 && y !== 0 ? { x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 } : { x, y };
}

export function reportExpiry(world: World, entity: Entity): void {
  if (has(world, entity, Pickup)) emit(world, PickupLost, read(world, entity, Position));
}

export function reportDashOf(world: World, runner: Entity): void {
  const { x, y } = previousPositions(world);
  emit(world, DashMoved, { from: { x: x[runner], y: y[runner] }, to: read(world, runner, Position) });
}

/** A few at a time take a new way; or, if they are the last, go for the runner that `preyOf` gives. */
export function stirZombies(world: World, level: Level, preyOf: (zombie: Entity) => Entity): void {
  const zombies = select(world, Zombie);
  const velocity = columns(world, Velocity);
  const isHungry = zombies.length <= level.stragglers * level.zombies;
  for (let i = world.tick % TICKS.whim; i < zombies.length; i += TICKS.whim) {
    const [entity, angle] = [zombies[i], 2 * Math.PI * random(world)];
    const speed = isHungry ? 0 : SHAMBLING_SPEED;
    velocity.x[entity] = speed * cos(angle);
    velocity.y[entity] = speed * sin(angle);
    if (isHungry) attach(world, entity, Chaser({ target: preyOf(entity), speed: level.hungrySpeed }));
  }
}

/** Returns the points that it is worth. */
export function catchZombie(world: World, zombie: Entity, combo: Combo, abilities: Abilities): number {
  const [at, before] = [read(world, zombie, Position), multiplierOf(combo)];
  extendCombo(combo, abilities.comboBreak);
  const multiplier = multiplierOf(combo);
  emit(world, ZombieCaught, at);
  if (multiplier > before) emit(world, ComboRaised, { ...at, multiplier });
  despawn(world, zombie);
  return POINTS.zombie * multiplier;
}

export function takeGift(world: World, entity: Entity, taker: { shields: number }, abilities: Abilities): void {
  const [gift, at] = [GIFTS[read(world, entity, Pickup).gift], read(world, entity, Position)];
  const { maxShields, gift: ticks } = abilities;
  emit(world, GiftTaken, { ...at, gift: gift === "shield" && taker.shields >= maxShields ? "spare" : gift });
  if (gift === "shield") taker.shields = Math.min(taker.shields + 1, maxShields);
  else spawn(world, gift === "freeze" ? Frozen : Magnet, Lifetime({ ticks }));
  emit(world, PickupCollected, at);
  despawn(world, entity);
}

export function dropPickup(world: World, awayFrom: Point): void {
  const at = randomPick(world, placesAwayFrom(world, awayFrom, 3 * CELL_SIZE));
  spawn(world, ...pickup(at, randomInt(world, 0, GIFTS.length - 1)));
}

/** For a level that is cleared with this many ticks to spare. */
export function timeBonus(ticks: number): number {
  return POINTS.secondSaved * Math.max(Math.floor(ticks / TICK_RATE), 0);
}

/** Far from the middle, after a lull. */
export function releaseHunters(
  world: World,
  { hunters, hunterSpeed }: Level,
  target: Entity,
  ticks = TICKS.lull,
): void {
  spawn(world, Lull, Lifetime({ ticks }));
  const far = placesAwayFrom(world, MIDDLE, 8 * CELL_SIZE);
  for (let i = 0; i < hunters; i++) {
    const [at] = far.splice(randomInt(world, 0, far.length - 1), 1);
    // Each a little slower than the last, so that they string out instead of moving as one.
    spawn(world, ...hunter(at, target, hunterSpeed * (1 - 0.09 * i)));
  }
}

/** A place for each of a level's zombies, clear of the walls and the middle. */
export function scatterZombies(world: World, { zombies, radius }: Level): Point[] {
  const clear = placesAwayFrom(world, MIDDLE, 2 * CELL_SIZE);
  const scatter = (): number => (random(world) - 0.5) * (CELL_SIZE - 2 * radius);
  return Array.from({ length: zombies }, () => {
    const { x, y } = randomPick(world, clear);
    return { x: x + scatter(), y: y + scatter() };
  });
}
