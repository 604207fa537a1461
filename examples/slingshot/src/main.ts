import { runGame } from "carom/pixi";
import { controls } from "./controls.ts";
import { slingshot } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: slingshot,
  view,
  ...SCENE,
  about: "Bring the towers down on the imps. Each stone that you spare is worth more than an imp.",
  controls,
  hints: { keys: "Or drag back from anywhere, and let go.", touch: "Drag back from anywhere, and let go." },
  status: statusOf,
  isOver: ({ state }) => Boolean(state.outcome),
  sounds,
  world: { capacity: 200 },
  hot: import.meta.hot,
});
