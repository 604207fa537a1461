import { controllerFor, counted, defineMode, type Mode, PAD } from "@carom/shell";
import { select } from "carom";
import { ARROWS, STEERING } from "./keys.ts";
import {
  DashStarted,
  Frozen,
  horde,
  isOn,
  LevelCleared,
  Lull,
  Magnet,
  PickupCollected,
  ShieldBroken,
  Winded,
  Zombie,
  ZombieCaught,
} from "./rules/index.ts";
import { HORDE_SCENE, hordeView } from "./view/index.ts";

export const hordeMode: Mode = defineMode({
  game: horde,
  goal: "Sweep up every zombie before the spiked hunters catch you. A dash goes straight through them.",
  controls: [
    { keys: ARROWS, does: "Run, or WASD" },
    { keys: ["Space"], does: "Dash" },
  ],
  touchHint: "Drag anywhere to run.",
  scene: HORDE_SCENE,
  controller: controllerFor(
    {
      sticks: { run: { ...STEERING, ways: 8 } },
      buttons: { dash: { keys: ["Space", "ShiftLeft"], pad: PAD.action, touch: "Dash" } },
    },
    ({ run, dash }) => ({ x: Math.sign(run.x), y: Math.sign(run.y), dash: dash.pressed || undefined }),
  ),
  view: hordeView,
  status(world) {
    const { level, shields, score, caught } = world.state;
    const news = [
      caught === 0 && "You are the green one.",
      isOn(world, Frozen) && "Hunters frozen",
      isOn(world, Magnet) && "Wide net",
    ];
    return {
      readouts: {
        Level: level,
        Zombies: select(world, Zombie).length,
        Shields: shields,
        Dash: isOn(world, Winded) ? "–" : "✓",
        Score: score,
      },
      message: news.filter(Boolean).join(" · "),
      banner: isOn(world, Lull) ? `Level ${level}` : "",
    };
  },
  sounds: { pop: ZombieCaught, whoosh: DashStarted, gift: PickupCollected, crash: ShieldBroken, fanfare: LevelCleared },
  ending({ state: { lost, score, level, caught } }) {
    const detail = `${counted(score, "point")}. You reached level ${level}, and swept up ${counted(caught, "zombie")}.`;
    return lost ? { title: "Caught", detail, score } : undefined;
  },
});
