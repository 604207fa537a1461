export { classic, healthOf, type Input, isOver, type State } from "./classic.ts";
export {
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
  type Tally,
  WaveCleared,
  WaveTallied,
} from "./events.ts";
export { BULLET, Bullet, DEFENDER, Defender, MISSILE, Missile, SCENE } from "./pieces.ts";
export { CRATE_AMMO, RELOAD_TICKS, type SiegeInput, siege } from "./siege.ts";
export {
  Blast,
  BOMBER_RADIUS,
  Bomber,
  batteryIn,
  CITY_HALF_WIDTH,
  City,
  CRATE_RADIUS,
  Crate,
  Dodger,
  GIFTS,
  type Gift,
  GROUND,
  HEIGHT,
  Interceptor,
  LOWEST_AIM,
  Lull,
  Slow,
  Splitter,
  WARHEAD_RADIUS,
  Warhead,
  type WarheadKind,
  WIDTHS,
  Wide,
  Wreck,
} from "./siege-pieces.ts";
export { citiesOf, comboOf, isOn, type SiegeState } from "./siege-state.ts";
export { FIRST_BOMBER, newKindIn } from "./waves.ts";
