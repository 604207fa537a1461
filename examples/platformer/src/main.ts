import { runGame } from "carom/pixi";
import { controls } from "./controls.ts";
import { platformer } from "./rules.ts";
import { sounds, statusOf, view } from "./view.ts";

runGame({
  game: platformer,
  view,
  width: 384,
  height: 192,
  pixelArt: true,
  background: "#16233f",
  about: "Reach each level's flag. Hold Jump to go higher, or press it with down to drop through a ledge.",
  controls,
  status: statusOf,
  isOver: ({ state }) => state.won,
  sounds,
  world: { capacity: 500 },
  hot: import.meta.hot,
});
