import { runGame } from "carom/pixi";
import { controls } from "./controls.ts";
import { airHockey, computer, isOver } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: airHockey,
  view,
  ...SCENE,
  background: "#101826",
  about: "Your mallet is the near one. Drive the puck into the far goal.",
  controls,
  hints: { keys: "Or drag your mallet.", touch: "Drag your mallet." },
  status: statusOf,
  isOver,
  sounds,
  computer,
  online: () => import("carom/online"),
  world: { capacity: 20 },
  hot: import.meta.hot,
});
