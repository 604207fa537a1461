import { defineMode, play } from "@carom/shell";
import { classicController, versusController } from "./controllers.ts";
import { classic, LEVELS, parseLevel, USUAL_LEVEL, versus } from "./rules/index.ts";
import { classicEnding, classicStatus, versusEnding, versusStatus } from "./status.ts";
import { COLOURS, classicView, ONE_BOARD, TWO_BOARDS, versusView } from "./view/index.ts";

const ARROWS = ["↑", "←", "↓", "→"];

const classicMode = defineMode({
  game: classic,
  goal: "Find and sink the hidden fleet, in as few shots as you can. Click a cell to fire at it.",
  controls: [
    { keys: ARROWS, does: "Aim" },
    { keys: ["Enter"], does: "Fire" },
  ],
  turnBased: true,
  scene: { sizes: ONE_BOARD, background: COLOURS.background },
  controller: classicController,
  view: classicView,
  status: classicStatus,
  ending: classicEnding,
});

const versusMode = defineMode({
  game: versus,
  goal: "Place your fleet, then take turns with the computer. The first to sink the other's fleet wins.",
  controls: [
    { keys: ARROWS, does: "Move, aim" },
    { keys: ["Space"], does: "Next ship" },
    { keys: ["R", "S"], does: "Rotate, shuffle" },
    { keys: ["Enter"], does: "Ready, fire" },
  ],
  prompt: {
    question: "The computer's level:",
    usual: USUAL_LEVEL,
    choices: LEVELS,
    parse: (answer) => ({ level: parseLevel(answer) }),
    format: ({ level = USUAL_LEVEL }) => level,
  },
  turnBased: true,
  scene: { sizes: TWO_BOARDS, background: COLOURS.background },
  controller: versusController,
  view: versusView,
  status: versusStatus,
  ending: versusEnding,
});

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({ title: "Battleship", modes: { classic: classicMode, versus: versusMode } });
