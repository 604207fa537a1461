import { runGame } from "carom/pixi";
import { controls } from "./controls.ts";
import { twinStick } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: twinStick,
  view,
  ...SCENE,
  about: "Clear every wave of drones.",
  controls,
  hints: { keys: "Or hold the mouse's button to fire." },
  status: statusOf,
  isOver: ({ state }) => Boolean(state.outcome),
  sounds,
  world: { capacity: 500 },
  hot: import.meta.hot,
});
