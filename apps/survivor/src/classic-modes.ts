import { counted, defineMode, type Ending, type Mode, type Prompt, type Status } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import { classicController } from "./classic-controller.ts";
import { ARROWS } from "./keys.ts";
import {
  ALL_SETTINGS,
  BEGINNER,
  capacityFor,
  classic,
  formatSettings,
  parseSettings,
  practice,
  type Setting,
  type Settings,
  type State,
  ZombieCaught,
} from "./rules/index.ts";
import { CLASSIC_SCENE, classicView } from "./view/index.ts";

function promptFor(question: string, asked: readonly Setting[]): Prompt<Partial<Settings>> {
  return {
    question,
    usual: formatSettings({}, asked),
    parse: (answer) => parseSettings(answer, asked),
    format: (options) => formatSettings(options, asked),
  };
}

function status({ tick, state: { settings, eliminated, phase } }: ReadonlyWorld<State>): Status {
  return {
    readouts: { Zombies: settings.zombies - eliminated, Eliminated: eliminated, Moves: tick },
    message: phase === "waiting" ? "Nothing moves until you do. You are the green ring." : "",
  };
}

/** A win is scored by how few moves it took. The runner makes one in each tick, from the first. */
function ending({ tick, state: { settings, eliminated, phase } }: ReadonlyWorld<State>): Ending | undefined {
  const detail = `You eliminated ${eliminated.toLocaleString("en")} of ${counted(settings.zombies, "zombie")}`;
  if (phase === "won")
    return { title: "YOU WIN!", detail: `${detail} in ${counted(tick, "move")}.`, won: true, score: tick };
  return phase === "lost" ? { won: false, title: "YOU LOSE!", detail: `${detail}.` } : undefined;
}

const common = {
  controls: [{ keys: ARROWS, does: "Turn, or WASD" }],
  touchHint: "Swipe anywhere to turn.",
  best: "lowest",
  unit: "move",
  // Scores once included the wait before the first move.
  rescored: 1,
  capacity: capacityFor,
  scene: CLASSIC_SCENE,
  controller: classicController,
  view: classicView,
  status,
  sounds: { pop: ZombieCaught },
  ending,
} as const;

export const classicMode: Mode = defineMode({
  ...common,
  game: classic,
  goal: "Touch every zombie before the red chaser touches you.",
  prompt: {
    ...promptFor("Enter the number of zombies, box size, move size, and sleep time:", ALL_SETTINGS),
    presets: [
      { name: "Beginner", answer: formatSettings(BEGINNER) },
      { name: "Original", answer: formatSettings({}) },
    ],
  },
});

export const practiceMode: Mode = defineMode({
  ...common,
  game: practice,
  goal: "Touch a zombie. Nobody is chasing you.",
  prompt: promptFor("Enter the number of zombies:", ["zombies"]),
});
