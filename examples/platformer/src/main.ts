import { runGame } from "carom/pixi";
import { goal, platformer } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: platformer,
  view,
  ...SCENE,
  about: "Reach each level's flag. Hold Jump to go higher, or press it with down to drop through a ledge.",
  controls: {
    run: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"], touch: "left", ways: 8 },
    jump: { keys: ["Space", "ArrowUp", "KeyW"], pad: "a", touch: "Jump" },
  },
  status: statusOf,
  isOver: goal,
  sounds,
  world: { capacity: 500 },
  hot: import.meta.hot,
});
