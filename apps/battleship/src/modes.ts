import { defineMode, type Mode, type Sounds } from "@carom/shell";
import { classicEnding, dailyEnding } from "./results.ts";
import {
  classic,
  daily,
  LEVELS,
  parseLevel,
  ShipHit,
  ShipSunk,
  ShotMissed,
  USUAL_LEVEL,
  versus,
} from "./rules/index.ts";
import { shotsIn } from "./score.ts";
import { soloController } from "./solo-controller.ts";
import { soloStatus, versusEnding, versusStatus } from "./status.ts";
import { versusController } from "./versus-controller.ts";
import { COLOURS, ONE_BOARD, soloView, TWO_BOARDS, versusView } from "./view/index.ts";

export const ARROWS = ["↑", "←", "↓", "→"];

export const sounds: Sounds = { splash: ShotMissed, blast: ShipHit, crash: ShipSunk };

const solo = {
  controls: [
    { keys: ARROWS, does: "Aim, or click" },
    { keys: ["Enter", "H"], does: "Fire; hint, for a shot" },
  ],
  touchHint: "Tap a cell to fire at it. A hint counts as a shot.",
  turnBased: true,
  best: "lowest",
  unit: "shot",
  rescored: 1,
  progress: shotsIn,
  secret: "the fleet",
  scene: { sizes: ONE_BOARD, background: COLOURS.background },
  controller: soloController,
  view: soloView,
  status: soloStatus,
  sounds,
} as const;

export const dailyMode: Mode = defineMode({
  ...solo,
  game: daily,
  goal: "Everyone has the same hidden fleet today. Sink it in as few shots as you can, and beat the computer.",
  daily: true,
  ending: dailyEnding,
});

export const classicMode: Mode = defineMode({
  ...solo,
  game: classic,
  goal: "Find and sink a hidden fleet, in as few shots as you can.",
  ending: classicEnding,
});

export const versusMode: Mode = defineMode({
  game: versus,
  goal: "Place your fleet, then take turns with the computer. The first to sink the other's fleet wins.",
  controls: [
    { keys: ARROWS, does: "Move, aim" },
    { keys: ["Space", "R", "S"], does: "Next ship, rotate, shuffle" },
    { keys: ["Enter", "H"], does: "Ready or fire, hint" },
  ],
  prompt: {
    question: "The computer's level:",
    usual: USUAL_LEVEL,
    choices: LEVELS,
    parse: (answer) => ({ level: parseLevel(answer) }),
    format: ({ level = USUAL_LEVEL }) => level,
  },
  touchHint: "Drag your ships, and tap one to turn it. Then tap a cell to fire.",
  turnBased: true,
  best: "lowest",
  unit: "shot",
  rescored: 1,
  progress: shotsIn,
  secret: "the fleet",
  scene: { sizes: TWO_BOARDS, background: COLOURS.background },
  controller: versusController,
  view: versusView,
  status: versusStatus,
  sounds,
  ending: versusEnding,
});
