import { runGame } from "carom/pixi";
import { controls } from "./controls.ts";
import { brickBreaker, isOver } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: brickBreaker,
  view,
  ...SCENE,
  about: "Knock down every wall, and catch what falls.",
  controls,
  hints: { keys: "Or move the mouse, and click to serve.", touch: "Drag to move the paddle. Let go to serve." },
  status: statusOf,
  isOver: ({ state }) => isOver(state),
  sounds,
  world: { capacity: 500 },
  hot: import.meta.hot,
});
