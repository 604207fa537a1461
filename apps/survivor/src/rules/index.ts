export { CELL_SIZE, FLOOR, wallsOf } from "./arena.ts";
export { arenaOf, capacityFor, classic, type Input, MARGIN, practice, type State } from "./classic.ts";
export { multiplierOf } from "./combo.ts";
export {
  ComboRaised,
  DashMoved,
  DashStarted,
  GiftTaken,
  LevelCleared,
  PickupCollected,
  PickupLost,
  PlayerHit,
  PlayerRescued,
  RunnerCaught,
  ShieldBroken,
  Shocked,
  TimeBonusWon,
  UpgradeChosen,
  ZombieCaught,
} from "./events.ts";
export { type HordeInput, type HordeState, horde, runnerAt } from "./horde.ts";
export {
  Dash,
  Frozen,
  GIFTS,
  type Gift,
  HUNTER_RADIUS,
  Hunter,
  Lull,
  Magnet,
  Net,
  PICKUP_RADIUS,
  Pickup,
  RUNNER,
  Sweeper,
  type SweeperKind,
  TICK_RATE,
  Winded,
} from "./horde-pieces.ts";
export { isOn } from "./horde-systems.ts";
export { RADIUS, Runner, Zombie } from "./pieces.ts";
export { whistleReach } from "./powers.ts";
export { ALL_SETTINGS, BEGINNER, formatSettings, parseSettings, type Setting, type Settings } from "./settings.ts";
export type { Move } from "./together/move.ts";
export { TOGETHER_NAME } from "./together/name.ts";
export { completeOptions as completeTogetherOptions, type TogetherOptions } from "./together/options.ts";
export { playerOf, runnerOf, seatOf } from "./together/players.ts";
export { ABILITIES, isActive, type Player, type TogetherState, WAITS } from "./together/state.ts";
export { isMatchOver, TOGETHER_CAPACITY, together } from "./together/together.ts";
export { abilitiesOf, hasPair, MAX_RANK, PAIRS, type Pair, pairsIn, type Upgrade, type Upgrades } from "./upgrades.ts";
