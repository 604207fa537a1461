import {
  attach,
  Collider,
  collisions,
  columns,
  count,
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
  Rotation,
  read,
  select,
  spawn,
  Velocity,
  type World,
  when,
} from "carom";
import {
  ArmourHit,
  BomberDowned,
  CityDestroyed,
  CityRebuilt,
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
import { bomb, dodge, dropWarhead, launch } from "./raiders.ts";
import {
  Blast,
  Bomber,
  batteryIn,
  blast,
  blastRadius,
  CITY_HALF_WIDTH,
  CITY_PLACES,
  City,
  Combo,
  Crate,
  Dodger,
  GIFTS,
  GROUND,
  hulk,
  Interceptor,
  interceptor,
  LOWEST_AIM,
  Lull,
  Slow,
  Splitter,
  TICK_RATE,
  Warhead,
  WIDTHS,
  Wide,
  Wreck,
} from "./siege-pieces.ts";
import { citiesOf, comboOf, isOn, type SiegeState } from "./siege-state.ts";
import { waveOf } from "./waves.ts";
import { shatterCity, tumble } from "./wreckage.ts";

export interface SiegeOptions {
  readonly width?: (typeof WIDTHS)[number];
}

export interface SiegeInput {
  /** Fires one shot, which bursts there. */
  readonly aim?: Point;
}

const BLAST_SIZE = { shot: 46, wide: 76, chain: 40 };
const POINTS = { kill: 25, dodger: 75, bomber: 100, shotSaved: 10, citySaved: 100 };
const TICKS = { combo: 1.2 * TICK_RATE, lull: 2 * TICK_RATE, gift: 9 * TICK_RATE };
export const CRATE_AMMO = 8;
/** An empty battery makes a shot in this many ticks, so there is always something to do. */
export const RELOAD_TICKS = 40;
/** At the end of a wave, a city is rebuilt for this score, and then for each double of it. */
export const REBUILD_POINTS = 5000;

export const siege: Game<SiegeState, SiegeInput, SiegeOptions> = defineGame<SiegeState, SiegeInput, SiegeOptions>({
  name: "missile-defence/siege",
  version: 2,
  tickRate: TICK_RATE,
  components: [
    ...[Position, Velocity, Collider, Health, Hazard, Lifetime, Rotation],
    ...[City, Interceptor, Blast, Warhead, Splitter, Crate, Combo, Wide, Slow, Lull, Dodger, Bomber, Wreck],
  ],
  state: {
    ...{ width: WIDTHS[0], wave: 0, toLaunch: 0, salvoIn: 0, ammo: 0, reload: 0, score: 0, rebuildAt: REBUILD_POINTS },
    ...{ fired: 0, kills: 0, landings: 0, gifts: 0 },
  },
  setup(world, { width = WIDTHS[0] }) {
    if (!WIDTHS.includes(width)) throw new RangeError(`The sky's width is one of ${WIDTHS.join(", ")}, not ${width}.`);
    world.state.width = width;
    for (const share of CITY_PLACES) spawn(world, City, Position({ x: Math.round(share * width), y: GROUND }), Health);
    beginWave(world);
  },
  // A world of version 1 lacks only some keys of the state, and `restore` fills those in.
  migrate: () => {},
  systems: [
    when(
      (world) => citiesOf(world).length > 0,
      [
        fire,
        reload,
        tumble,
        movement(),
        when((world) => isOn(world, Slow), [holdBack]),
        dodge,
        expiry({ onExpire: burstOrSplit }),
        swell,
        collisions({ events: true }),
        hazards({ onHit: reportArmourHit }),
        death({ only: Warhead, onDeath: destroyWarhead }),
        death({ only: Bomber, onDeath: downBomber }),
        death({ only: Crate, onDeath: openCrate }),
        cull({
          bounds: ({ state }) => ({ x: 0, y: 0, width: state.width, height: GROUND }),
          only: Health,
          onCull: land,
        }),
        when((world) => !isOn(world, Lull), [launch, bomb, endWave]),
      ],
    ),
  ],
});

function fire(world: World<SiegeState>, { aim }: SiegeInput): void {
  const { state } = world;
  if (!aim || !Number.isFinite(aim.x + aim.y) || state.ammo === 0) return;
  state.ammo--;
  state.fired++;
  spawn(world, ...interceptor({ x: within(aim.x, state.width), y: within(aim.y, LOWEST_AIM) }, state.width));
  emit(world, ShotFired, batteryIn(state.width));
}

function reload({ state }: World<SiegeState>): void {
  state.reload = state.ammo === 0 ? state.reload + 1 : 0;
  if (state.reload === RELOAD_TICKS) state.ammo++;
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
  for (let i = 0; i < 3 && has(world, entity, Splitter); i++) dropWarhead(world, entity);
}

function swell(world: World): void {
  const [{ size }, { ticks }, { radius }] = [columns(world, Blast), columns(world, Lifetime), columns(world, Collider)];
  for (const entity of select(world, Blast)) radius[entity] = blastRadius(size[entity], ticks[entity]);
}

function reportArmourHit(world: World, victim: Entity): void {
  if (has(world, victim, Warhead) && read(world, victim, Health).current > 0) emitAt(world, ArmourHit, victim);
}

function destroyWarhead(world: World<SiegeState>, entity: Entity): void {
  world.state.kills++;
  award(world, entity, has(world, entity, Dodger) ? POINTS.dodger : POINTS.kill);
  emitAt(world, MissileDestroyed, entity);
}

function downBomber(world: World<SiegeState>, entity: Entity): void {
  award(world, entity, POINTS.bomber);
  spawn(world, ...hulk(read(world, entity, Position), read(world, entity, Velocity)));
  emitAt(world, BomberDowned, entity);
}

/** A kill raises the combo, scores, and bursts in its turn. */
function award(world: World<SiegeState>, entity: Entity, worth: number): void {
  const [timer = spawn(world, Combo)] = select(world, Combo);
  attach(world, timer, Combo({ kills: read(world, timer, Combo).kills + 1 }), Lifetime({ ticks: TICKS.combo }));
  const [combo, at] = [comboOf(world), read(world, entity, Position)];
  world.state.score += worth * combo;
  emit(world, PointsWon, { ...at, points: worth * combo, combo });
  spawn(world, ...blast(at, BLAST_SIZE.chain));
}

function ruinOf(world: World): Entity | undefined {
  return select(world, City).find((city) => !citiesOf(world).includes(city));
}

function openCrate(world: World<SiegeState>, entity: Entity): void {
  const gift = GIFTS[read(world, entity, Crate).gift];
  const ruin = ruinOf(world);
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
    shatterCity(world, read(world, city, Position));
    emitAt(world, CityDestroyed, city);
  }
}

function endWave(world: World<SiegeState>): void {
  const { state } = world;
  const cities = citiesOf(world).length;
  if (state.toLaunch > 0 || count(world, Warhead) + count(world, Bomber) > 0 || cities === 0) return;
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
  rebuild(world);
  beginWave(world);
}

/** One that has been earned waits until there is a ruin for it. */
function rebuild(world: World<SiegeState>): void {
  const ruin = ruinOf(world);
  if (ruin === undefined || world.state.score < world.state.rebuildAt) return;
  world.state.rebuildAt *= 2;
  heal(world, ruin, 1);
  emitAt(world, CityRebuilt, ruin);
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
