import { runGame } from "carom/pixi";
import { controls } from "./controls.ts";
import { billiards } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: billiards,
  view,
  ...SCENE,
  about: "For two. Pot your own colour, and then the black.",
  controls,
  hints: { keys: "Or drag back from anywhere, and let go.", touch: "Drag back from anywhere, and let go." },
  status: statusOf,
  isOver: ({ state }) => state.winner !== null,
  sounds,
  world: { capacity: 500 },
  hot: import.meta.hot,
});
