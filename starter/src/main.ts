import { count } from "carom";
import { createControls, runGame } from "carom/pixi";
import { asteroids, Rock, Ship } from "./rules.ts";
import { SCENE, view } from "./view.ts";

runGame({
  game: asteroids,
  view,
  ...SCENE,
  controls() {
    const player = createControls({
      sticks: { fly: { keys: "arrows", pad: ["leftStick", "dpad"], touch: "left" } },
      buttons: { fire: { keys: "Space", pad: "a", touch: "Fire" } },
    });
    return () => {
      const { fly, fire } = player.sample();
      return { turn: fly.x, thrust: fly.y < -0.5, fire: fire.pressed };
    };
  },
  status: ({ state }) => `Score ${state.score}`,
  isOver: (world) => count(world, Ship) === 0 || count(world, Rock) === 0,
  hot: import.meta.hot,
});
