import { createWorld, record, replayFromLink, replayToLink, select, step } from "carom";
import { createControls, createInspector, createStage, type Stage, showReplay, startLoop } from "carom/pixi";
import { asteroids, Rock, Ship, SPACE } from "./rules.ts";
import { view } from "./view.ts";

const [container, controls, score, link] = ["main", "footer", "output", "a"].map(
  (tag) => document.querySelector(tag) as HTMLElement,
);

function play(stage: Stage): void {
  const world = createWorld(asteroids, { seed: Date.now() });
  const recording = record(world);
  const sprites = view(stage, world);
  const inspector = createInspector({ stage, world, onChange: () => loop.paused && draw(1) });
  const player = createControls({
    sticks: { helm: { keys: "arrows", pad: ["leftStick", "dpad"], touch: "left" } },
    buttons: { fire: { keys: "Space", pad: "a", touch: "Fire" } },
  });
  const loop = startLoop({
    tickRate: world.game.tickRate,
    tick() {
      if (!inspector.allowsTick()) return;
      const { helm, fire } = player.sample();
      step(world, { turn: helm.x, thrust: helm.y < -0.5, fire: fire.pressed });
      if (select(world, Ship).length > 0 && select(world, Rock).length > 0) return;
      loop.pause();
      Object.assign(link, { href: replayToLink(recording.replay(), ""), hidden: false });
    },
    draw: (alpha) => draw(inspector.paused ? 1 : alpha),
  });

  function draw(alpha: number): void {
    score.textContent = `Score ${world.state.score}`;
    sprites.draw(alpha);
    inspector.draw(alpha);
    stage.render();
  }
}

async function main(): Promise<void> {
  const stage = await createStage({ container, width: SPACE.width, height: SPACE.height });
  if (!location.hash) return play(stage);
  showReplay({ game: asteroids, replay: replayFromLink(location.href), stage, controls, view, inspector: true });
}

window.addEventListener("hashchange", () => location.reload());
main().catch((error) => {
  score.textContent = error.message;
});
