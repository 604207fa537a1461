export { CELL_SIZE, FLOOR, wallsOf } from "./arena.ts";
export { arenaOf, capacityFor, classic, type Input, MARGIN, practice, type State } from "./classic.ts";
export {
  DashMoved,
  DashStarted,
  LevelCleared,
  PickupCollected,
  PickupLost,
  RunnerCaught,
  ShieldBroken,
  ZombieCaught,
} from "./events.ts";
export { type HordeInput, type HordeState, horde, isOn, runnerAt } from "./horde.ts";
export {
  Dash,
  Frozen,
  GIFTS,
  HUNTER_RADIUS,
  Hunter,
  Lull,
  Magnet,
  Net,
  PICKUP_RADIUS,
  Pickup,
  RUNNER,
  Winded,
} from "./horde-pieces.ts";
export { RADIUS, Runner, Zombie } from "./pieces.ts";
export { ALL_SETTINGS, BEGINNER, formatSettings, parseSettings, type Setting, type Settings } from "./settings.ts";
