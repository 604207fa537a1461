import { counted, defineMode, type Ending, keyboardController, type Prompt, play, type Status } from "@carom/shell";
import type { World } from "carom";
import {
  ALL_SETTINGS,
  capacityFor,
  classic,
  formatSettings,
  parseSettings,
  practice,
  type Setting,
  type Settings,
  type State,
} from "./rules/index.ts";
import { SCENE, view } from "./view/index.ts";

const KEYS = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
};

function promptFor(question: string, asked: readonly Setting[]): Prompt<Partial<Settings>> {
  return {
    question,
    usual: formatSettings({}, asked),
    parse: (answer) => parseSettings(answer, asked),
    format: (options) => formatSettings(options, asked),
  };
}

function status({ state: { settings, eliminated, phase } }: World<State>): Status {
  return {
    readouts: { Zombies: settings.zombies - eliminated, Eliminated: eliminated },
    message: phase === "waiting" ? "Nothing moves until you do. You are the green ring." : "",
  };
}

function ending({ state: { settings, eliminated, phase } }: World<State>): Ending | undefined {
  const detail = `You eliminated ${eliminated.toLocaleString("en")} of ${counted(settings.zombies, "zombie")}.`;
  if (phase === "won") return { title: "YOU WIN!", detail };
  return phase === "lost" ? { title: "YOU LOSE!", detail } : undefined;
}

const common = {
  controls: [
    { keys: ["↑", "←", "↓", "→"], does: "Turn" },
    { keys: ["W", "A", "S", "D"], does: "Turn" },
  ],
  capacity: capacityFor,
  scene: SCENE,
  controller: keyboardController(KEYS, ({ pressed }) => ({ turn: pressed.at(-1) })),
  view,
  status,
  ending,
};

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({
  title: "Survivor",
  modes: {
    classic: defineMode({
      ...common,
      game: classic,
      goal: "Touch every zombie before the red chaser touches you.",
      prompt: promptFor("Enter the number of zombies, box size, move size, and sleep time:", ALL_SETTINGS),
    }),
    practice: defineMode({
      ...common,
      game: practice,
      goal: "Touch a zombie. Nobody is chasing you.",
      prompt: promptFor("Enter the number of zombies:", ["zombies"]),
    }),
  },
});
