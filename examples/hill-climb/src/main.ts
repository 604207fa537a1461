import { runGame } from "carom/pixi";
import { hillClimb } from "./rules.ts";
import { SCENE, sounds, statusOf, view } from "./view.ts";

runGame({
  game: hillClimb,
  view,
  ...SCENE,
  about:
    "Reach the flag before the fuel runs out, and keep your head off the ground. In the air, the pedals lean the car.",
  controls: {
    gas: { keys: ["ArrowRight", "KeyD"], pad: ["rightTrigger", "a"], touch: "Gas" },
    brake: { keys: ["ArrowLeft", "KeyA"], pad: ["leftTrigger", "b"], touch: { label: "Brake", side: "left" } },
  },
  status: statusOf,
  isOver: ({ state }) => Boolean(state.outcome),
  sounds,
  world: { capacity: 300 },
  hot: import.meta.hot,
});
