import { counted, defineMode, keyboardController, play } from "@carom/shell";
import { classic, healthOf, isOver, SCENE } from "./rules/index.ts";
import { BACKGROUND, view } from "./view/index.ts";

const classicMode = defineMode({
  game: classic,
  goal: "Shoot the missiles before they land. You never stop moving, and five landings end the game.",
  controls: [
    { keys: ["←", "→"], does: "Turn" },
    { keys: ["Space"], does: "Fire" },
  ],
  scene: { sizes: [SCENE], background: BACKGROUND },
  controller: keyboardController({ left: "ArrowLeft", right: "ArrowRight", fire: "Space" }, ({ pressed }) => ({
    turn: pressed.findLast((action) => action !== "fire"),
    fire: pressed.includes("fire"),
  })),
  view,
  status: (world) => ({ readouts: { Health: healthOf(world), Score: world.state.score } }),
  ending: (world) =>
    isOver(world)
      ? { title: "Game over", detail: `You shot down ${counted(world.state.score, "missile")}.` }
      : undefined,
});

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({ title: "Missile Defence", modes: { classic: classicMode } });
