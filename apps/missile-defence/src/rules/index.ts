export { classic, healthOf, type Input, isOver, type State } from "./classic.ts";
export {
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
  type Tally,
  WaveCleared,
  WaveTallied,
} from "./events.ts";
export { BULLET, Bullet, DEFENDER, Defender, MISSILE, Missile, SCENE } from "./pieces.ts";
export { CRATE_AMMO, citiesOf, comboOf, isOn, type SiegeInput, type SiegeState, siege } from "./siege.ts";
export {
  BATTERY,
  Blast,
  CITY_HALF_WIDTH,
  City,
  CRATE_RADIUS,
  Crate,
  GIFTS,
  type Gift,
  GROUND,
  Interceptor,
  LOWEST_AIM,
  Lull,
  SKY,
  Slow,
  Splitter,
  WARHEAD_RADIUS,
  Warhead,
  type WarheadKind,
  Wide,
} from "./siege-pieces.ts";
export { newKindIn } from "./waves.ts";
