import {
  attach,
  Collider,
  collisions,
  columns,
  cull,
  damage,
  death,
  defineGame,
  despawn,
  type Entity,
  type EventType,
  emit,
  expiry,
  type Game,
  Hazard,
  Health,
  has,
  hazards,
  heal,
  Lifetime,
  movement,
  type Point,
  Position,
  type ReadonlyWorld,
  randomInt,
  randomPick,
  read,
  select,
  spawn,
  Velocity,
  type World,
  when,
} from "carom";
import {
  ArmourHit,
  CityDestroyed,
  CrateLost,
  CrateOpened,
  GiftTaken,
  MissileDestroyed,
  MissileLanded,
  MissileSplit,
  PointsWon,
  ShotBurst,
  ShotFired,
  WaveCleared,
  WaveTallied,
} from "./events.ts";
import {
  BATTERY,
  Blast,
  blast,
  blastRadius,
  CITY_HALF_WIDTH,
  CITY_PLACES,
  City,
  Combo,
  Crate,
  crate,
  GIFTS,
  GROUND,
  Interceptor,
  interceptor,
  LOWEST_AIM,
  Lull,
  SKY,
  Slow,
  Splitter,
  TICK_RATE,
  Warhead,
  Wide,
  warhead,
} from "./siege-pieces.ts";
import { waveOf } from "./waves.ts";

export interface SiegeState {
  wave: number;
  /** Of this wave's warheads, how many are still to come, and in how many ticks the next salvo does. */
  toLaunch: number;
  salvoIn: number;
  ammo: number;
  score: number;
  // Running totals.
  fired: number;
  kills: number;
  landings: number;
  gifts: number;
}

export interface SiegeInput {
  /** Fires one shot, which bursts there. */
  readonly aim?: Point;
}

const BLAST_SIZE = { shot: 46, wide: 76, chain: 40 };
const POINTS = { kill: 25, shotSaved: 10, citySaved: 100 };
const MAX_COMBO = 8;
const TICKS = { combo: 1.2 * TICK_RATE, lull: 2 * TICK_RATE, gift: 9 * TICK_RATE };
export const CRATE_AMMO = 8;
/** The last this many of a wave's warheads are still to come when its crate is dropped. */
const CRATE_AT = 6;

export const siege: Game<SiegeState, SiegeInput> = defineGame<SiegeState, SiegeInput>({
  name: "missile-defence/siege",
  tickRate: TICK_RATE,
  components: [
    ...[Position, Velocity, Collider, Health, Hazard, Lifetime],
    ...[City, Interceptor, Blast, Warhead, Splitter, Crate, Combo, Wide, Slow, Lull],
  ],
  state: { wave: 0, toLaunch: 0, salvoIn: 0, ammo: 0, score: 0, fired: 0, kills: 0, landings: 0, gifts: 0 },
  setup(world) {
    for (const x of CITY_PLACES) spawn(world, City, Position({ x, y: GROUND }), Health);
    beginWave(world);
  },
  systems: [
    when(
      (world) => citiesOf(world).length > 0,
      [
        fire,
        movement(),
        when((world) => isOn(world, Slow), [holdBack]),
        expiry({ onExpire: burstOrSplit }),
        swell,
        collisions({ events: true }),
        hazards({ onHit: reportArmourHit }),
        death({ only: Warhead, onDeath: destroyWarhead }),
        death({ only: Crate, onDeath: openCrate }),
        cull({ bounds: { ...SKY, height: GROUND }, only: Health, onCull: land }),
        when((world) => !isOn(world, Lull), [launch, endWave]),
      ],
    ),
  ],
});

/** Those that still stand. */
export function citiesOf(world: ReadonlyWorld): Entity[] {
  return select(world, City).filter((city) => read(world, city, Health).current > 0);
}

export function isOn(world: ReadonlyWorld, timer: typeof Slow): boolean {
  return select(world, timer).length > 0;
}

/** What the last kill's points were multiplied by, for as long as another would raise it; otherwise 0. */
export function comboOf(world: ReadonlyWorld): number {
  const [timer] = select(world, Combo);
  return timer === undefined ? 0 : Math.min(read(world, timer, Combo).kills, MAX_COMBO);
}

function fire(world: World<SiegeState>, { aim }: SiegeInput): void {
  if (!aim || !Number.isFinite(aim.x + aim.y) || world.state.ammo === 0) return;
  world.state.ammo--;
  world.state.fired++;
  spawn(world, ...interceptor({ x: within(aim.x, SKY.width), y: within(aim.y, LOWEST_AIM) }));
  emit(world, ShotFired, BATTERY);
}

function holdBack(world: World): void {
  const [position, velocity] = [columns(world, Position), columns(world, Velocity)];
  for (const entity of select(world, Warhead)) {
    position.x[entity] -= velocity.x[entity] / 2;
    position.y[entity] -= velocity.y[entity] / 2;
  }
}

function burstOrSplit(world: World<SiegeState>, entity: Entity): void {
  if (has(world, entity, Interceptor)) {
    spawn(world, ...blast(read(world, entity, Position), isOn(world, Wide) ? BLAST_SIZE.wide : BLAST_SIZE.shot));
    emitAt(world, ShotBurst, entity);
  }
  if (has(world, entity, Splitter)) emitAt(world, MissileSplit, entity);
  for (let i = 0; i < 3 && has(world, entity, Splitter); i++) {
    spawn(world, ...warhead("plain", read(world, entity, Position), targetIn(world), waveOf(world.state.wave).speed));
  }
}

function swell(world: World): void {
  const [{ size }, { ticks }, { radius }] = [columns(world, Blast), columns(world, Lifetime), columns(world, Collider)];
  for (const entity of select(world, Blast)) radius[entity] = blastRadius(size[entity], ticks[entity]);
}

function reportArmourHit(world: World, victim: Entity): void {
  if (has(world, victim, Warhead) && read(world, victim, Health).current > 0) emitAt(world, ArmourHit, victim);
}

function destroyWarhead(world: World<SiegeState>, entity: Entity): void {
  const [timer = spawn(world, Combo)] = select(world, Combo);
  attach(world, timer, Combo({ kills: read(world, timer, Combo).kills + 1 }), Lifetime({ ticks: TICKS.combo }));
  world.state.kills++;
  const combo = comboOf(world);
  world.state.score += POINTS.kill * combo;
  emit(world, PointsWon, { ...read(world, entity, Position), points: POINTS.kill * combo, combo });
  spawn(world, ...blast(read(world, entity, Position), BLAST_SIZE.chain));
  emitAt(world, MissileDestroyed, entity);
}

function openCrate(world: World<SiegeState>, entity: Entity): void {
  const gift = GIFTS[read(world, entity, Crate).gift];
  const ruin = select(world, City).find((city) => !citiesOf(world).includes(city));
  world.state.gifts++;
  emitAt(world, CrateOpened, entity);
  emit(world, GiftTaken, {
    ...read(world, entity, Position),
    gift: gift === "city" && ruin === undefined ? "ammo" : gift,
  });
  if (gift === "wide" || gift === "slow") spawn(world, gift === "wide" ? Wide : Slow, Lifetime({ ticks: TICKS.gift }));
  else if (gift === "city" && ruin !== undefined) heal(world, ruin, 1);
  else world.state.ammo += CRATE_AMMO;
}

function land(world: World<SiegeState>, entity: Entity): void {
  if (has(world, entity, Crate)) emitAt(world, CrateLost, entity);
  if (!has(world, entity, Warhead)) return;
  const { x } = columns(world, Position);
  world.state.landings++;
  emitAt(world, MissileLanded, entity);
  for (const city of citiesOf(world)) {
    if (Math.abs(x[city] - x[entity]) > CITY_HALF_WIDTH) continue;
    damage(world, city, 1);
    emitAt(world, CityDestroyed, city);
  }
}

function launch(world: World<SiegeState>): void {
  const { state } = world;
  if (state.toLaunch === 0 || --state.salvoIn > 0) return;
  const { salvo, speed, pause, kinds } = waveOf(state.wave);
  const [from, towards] = [randomInt(world, 90, SKY.width - 90), targetIn(world)];
  const count = Math.min(randomInt(world, 1, salvo), state.toLaunch);
  for (let i = 0; i < count; i++) {
    const offset = i - (count - 1) / 2;
    const at = { x: from + 40 * offset, y: 0 };
    spawn(world, ...warhead(randomPick(world, kinds), at, towards + 12 * offset, speed * (1 - 0.05 * i)));
    if (--state.toLaunch === CRATE_AT) dropCrate(world);
  }
  state.salvoIn = pause;
}

function dropCrate(world: World): void {
  const gifts = GIFTS.filter((gift) => gift !== "city" || citiesOf(world).length < CITY_PLACES.length);
  spawn(world, ...crate(randomInt(world, 60, SKY.width - 60), randomPick(world, gifts)));
}

/** A city that stands and has no warhead on its way, where there is one. */
function targetIn(world: World): number {
  const [{ x, y }, velocity] = [columns(world, Position), columns(world, Velocity)];
  const landings = select(world, Warhead).map(
    (one) => x[one] + (velocity.x[one] * (GROUND - y[one])) / velocity.y[one],
  );
  const standing = citiesOf(world).map((city) => x[city]);
  const safe = standing.filter((place) => landings.every((landing) => Math.abs(landing - place) > CITY_HALF_WIDTH));
  return randomPick(world, [safe, standing, CITY_PLACES].find(({ length }) => length > 0) ?? CITY_PLACES);
}

function endWave(world: World<SiegeState>): void {
  const { state } = world;
  const cities = citiesOf(world).length;
  if (state.toLaunch > 0 || select(world, Warhead).length > 0 || cities === 0) return;
  const tally = {
    wave: state.wave,
    cities: { count: cities, points: cities * POINTS.citySaved },
    shots: { count: state.ammo, points: state.ammo * POINTS.shotSaved },
  };
  state.score += tally.cities.points + tally.shots.points;
  emit(world, WaveTallied, tally);
  for (const entity of select(world, Crate)) {
    emitAt(world, CrateLost, entity);
    despawn(world, entity);
  }
  emit(world, WaveCleared, { wave: state.wave });
  beginWave(world);
}

function beginWave(world: World<SiegeState>): void {
  const { warheads, ammo } = waveOf(++world.state.wave);
  Object.assign(world.state, { toLaunch: warheads, salvoIn: 0, ammo });
  spawn(world, Lull, Lifetime({ ticks: TICKS.lull }));
}

function emitAt(world: World, type: EventType<Point>, entity: Entity): void {
  emit(world, type, read(world, entity, Position));
}

function within(value: number, max: number): number {
  return Math.min(Math.max(value, 0), max);
}
