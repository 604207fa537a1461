import { counted, defineMode, type Mode } from "@carom/shell";
import { select } from "carom";
import { hordeController } from "./horde-controller.ts";
import { news } from "./horde-news.ts";
import { ARROWS } from "./keys.ts";
import {
  DashStarted,
  horde,
  isOn,
  LevelCleared,
  Lull,
  multiplierOf,
  PickupCollected,
  ShieldBroken,
  Shocked,
  Zombie,
  ZombieCaught,
} from "./rules/index.ts";
import { HORDE_SCENE, hordeView } from "./view/index.ts";

export const hordeMode: Mode = defineMode({
  game: horde,
  goal: "Sweep up every zombie before the red hunters catch you, and build up powers that pair. A dash goes straight through hunters.",
  controls: [
    { keys: ARROWS, does: "Run, or WASD" },
    { keys: ["Space"], does: "Dash" },
  ],
  touchHint: "Drag anywhere to run.",
  unit: "point",
  scene: HORDE_SCENE,
  controller: hordeController,
  view: hordeView,
  status(world) {
    const { level, shields, score, combo } = world.state;
    return {
      readouts: {
        Level: level,
        Zombies: select(world, Zombie).length,
        Shields: shields,
        Combo: `×${multiplierOf(combo)}`,
        Score: score,
      },
      score,
      message: news(world),
      banner: isOn(world, Lull) ? `Level ${level}` : "",
    };
  },
  sounds: {
    pop: ZombieCaught,
    whoosh: DashStarted,
    gift: PickupCollected,
    crash: ShieldBroken,
    blast: Shocked,
    fanfare: LevelCleared,
  },
  ending({ state: { lost, score, level, caught } }) {
    const detail = `${counted(score, "point")}. You reached level ${level}, and swept up ${counted(caught, "zombie")}.`;
    return lost ? { title: "Caught", detail, score } : undefined;
  },
});
