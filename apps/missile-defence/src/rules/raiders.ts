// The other side in Siege: salvos, bombers, and warheads that dodge.
import {
  Collider,
  columns,
  type Entity,
  emit,
  hypot,
  Position,
  random,
  randomInt,
  randomPick,
  read,
  select,
  spawn,
  Velocity,
  type World,
} from "carom";
import { BombDropped } from "./events.ts";
import {
  Blast,
  Bomber,
  bomber,
  CITY_HALF_WIDTH,
  CITY_PLACES,
  crate,
  Dodger,
  GIFTS,
  GROUND,
  Warhead,
  warhead,
} from "./siege-pieces.ts";
import { citiesOf, type SiegeState } from "./siege-state.ts";
import { waveOf } from "./waves.ts";

/** The last this many of a wave's warheads are still to come when its crate is dropped. */
const CRATE_AT = 6;
/** In ticks: a bomber's crossing, and from one of its warheads to the next. */
const [CROSSING, BOMBING] = [260, 70];
/** A dodger sees a blast from this far beyond its edge, and sidesteps by this much a tick. */
const [WARINESS, SWERVE] = [34, 3];

export function launch(world: World<SiegeState>): void {
  const { state } = world;
  if (state.toLaunch === 0 || --state.salvoIn > 0) return;
  const { salvo, speed, pause, kinds, bombersAt } = waveOf(state.wave);
  const [from, towards] = [acrossSky(world, 90), targetIn(world)];
  const count = Math.min(randomInt(world, 1, salvo), state.toLaunch);
  for (let i = 0; i < count; i++) {
    const offset = i - (count - 1) / 2;
    const at = { x: from + 40 * offset, y: 0 };
    spawn(world, ...warhead(randomPick(world, kinds), at, towards + 12 * offset, speed * (1 - 0.05 * i), state.width));
    if (--state.toLaunch === CRATE_AT) dropCrate(world);
    if (bombersAt.includes(state.toLaunch)) sendBomber(world);
  }
  state.salvoIn = pause;
}

/** From where this is, at a city. */
export function dropWarhead(world: World<SiegeState>, from: Entity): void {
  const { wave, width } = world.state;
  spawn(world, ...warhead("plain", read(world, from, Position), targetIn(world), waveOf(wave).speed, width));
}

export function bomb(world: World<SiegeState>): void {
  for (const entity of world.tick % BOMBING === 0 ? select(world, Bomber) : []) {
    dropWarhead(world, entity);
    emit(world, BombDropped, read(world, entity, Position));
  }
}

/** It stops falling, and slides round the blast. A blast right on top of it gives it no time. */
export function dodge(world: World<SiegeState>): void {
  for (const entity of select(world, Dodger)) {
    const { x, y } = read(world, entity, Position);
    const threat = select(world, Blast).find((blast) => {
      const at = read(world, blast, Position);
      return at.y > y && hypot(at.x - x, at.y - y) < read(world, blast, Collider).radius + WARINESS;
    });
    if (threat === undefined) continue;
    const aside = x + (x < read(world, threat, Position).x ? -SWERVE : SWERVE);
    columns(world, Position).x[entity] = Math.min(Math.max(aside, 1), world.state.width - 1);
    columns(world, Position).y[entity] -= read(world, entity, Velocity).y;
  }
}

function sendBomber(world: World<SiegeState>): void {
  const [{ width }, way] = [world.state, randomPick(world, [1, -1])];
  const at = { x: way > 0 ? 1 : width - 1, y: randomInt(world, 110, 220) };
  spawn(world, ...bomber(at, (way * width) / CROSSING));
}

function dropCrate(world: World<SiegeState>): void {
  const gifts = GIFTS.filter((gift) => gift !== "city" || citiesOf(world).length < CITY_PLACES.length);
  spawn(world, ...crate(acrossSky(world, 60), randomPick(world, gifts)));
}

/** One draw in a sky of any width, so that a seed has the same waves in each. */
function acrossSky(world: World<SiegeState>, margin: number): number {
  return margin + random(world) * (world.state.width - 2 * margin);
}

/** A city that stands and has no warhead on its way, where there is one. */
function targetIn(world: World<SiegeState>): number {
  const [{ x, y }, velocity] = [columns(world, Position), columns(world, Velocity)];
  const landings = select(world, Warhead).map(
    (one) => x[one] + (velocity.x[one] * (GROUND - y[one])) / velocity.y[one],
  );
  const standing = citiesOf(world).map((city) => x[city]);
  const safe = standing.filter((place) => landings.every((landing) => Math.abs(landing - place) > CITY_HALF_WIDTH));
  return randomPick(world, [safe, standing].find(({ length }) => length > 0) ?? [world.state.width / 2]);
}
