import { type Ending, play } from "@carom/shell";
import type { World } from "carom";
import { classic, healthOf, isOver, SCENE, type State } from "./rules/index.ts";
import { BACKGROUND, view } from "./view/index.ts";

function ending(world: World<State>): Ending | undefined {
  if (!isOver(world)) return undefined;
  const { score } = world.state;
  return { title: "Game over", detail: `You shot down ${score} ${score === 1 ? "missile" : "missiles"}.` };
}

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({
  title: "Missile Defence",
  goal: "Shoot the missiles before they land. You never stop moving, and five landings end the game.",
  modes: { classic },
  scene: { width: SCENE.width, height: SCENE.height, background: BACKGROUND },
  keys: { left: "ArrowLeft", right: "ArrowRight", fire: "Space" },
  controls: [
    { keys: ["←", "→"], does: "Turn" },
    { keys: ["Space"], does: "Fire" },
  ],
  input: ({ pressed }) => ({ turn: pressed.findLast((action) => action !== "fire"), fire: pressed.includes("fire") }),
  view,
  readouts: (world) => ({ Health: healthOf(world), Score: world.state.score }),
  ending,
});
