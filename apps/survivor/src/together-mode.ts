import { type OnlineMode, rollbackMode } from "@carom/shell/online";
import { controlsFor } from "carom/pixi";
import "./together.css";
import { ARROWS, DASH, STEERING } from "./keys.ts";
import {
  DashStarted,
  isMatchOver,
  LevelCleared,
  PickupCollected,
  PlayerHit,
  together,
  ZombieCaught,
} from "./rules/index.ts";
import { endingOf, statusOf } from "./together-words.ts";
import { HORDE_SCENE, togetherView } from "./view/index.ts";

export const togetherMode: OnlineMode = rollbackMode({
  game: together,
  isOver: isMatchOver,
  goal: "Horde together, for two to four. Sweep up every zombie in time. Run to a friend who is down: if you are all down at once, you lose.",
  controls: [
    { keys: ARROWS, does: "Run, or WASD" },
    { keys: ["Space"], does: "Dash" },
  ],
  touchHint: "Drag anywhere to run.",
  unit: "point",
  scene: HORDE_SCENE,
  controller: () => controlsFor(together, { bindings: { run: { ...STEERING, ways: 8 }, dash: DASH } }),
  view: togetherView,
  status: statusOf,
  sounds: { pop: ZombieCaught, whoosh: DashStarted, gift: PickupCollected, crash: PlayerHit, fanfare: LevelCleared },
  ending: endingOf,
});
