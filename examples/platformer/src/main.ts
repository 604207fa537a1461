import { createWorld, record, replayFromLink, replayToLink, step } from "carom";
import { createControls, createStage, type Stage, showReplay, startLoop } from "carom/pixi";
import { platformer } from "./rules.ts";
import { statusOf, view } from "./view.ts";

const [container, footer, status, ending, again, link] = ["main", "footer", "output", "nav", "nav button", "nav a"].map(
  (selector) => document.querySelector(selector) as HTMLElement,
);

function play(stage: Stage): void {
  const world = createWorld(platformer, { seed: Date.now(), capacity: 500 });
  const recording = record(world);
  const scene = view(stage, world);
  const controls = createControls({
    container,
    sticks: { move: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"], touch: "left", ways: 8 } },
    buttons: { jump: { keys: ["Space", "KeyZ"], pad: "a", touch: "Jump" } },
  });
  const loop = startLoop({
    tickRate: world.game.tickRate,
    tick() {
      if (!ending.hidden) return;
      const { move, jump } = controls.sample();
      // The clock starts with the first move.
      if (world.tick === 0 && move.x === 0 && !jump.pressed) return;
      step(world, { run: Math.sign(move.x), down: move.y === 1, jump });
      if (!world.state.won) return;
      link.setAttribute("href", replayToLink(recording.replay(), ""));
      ending.hidden = false;
    },
    draw(alpha) {
      status.textContent = statusOf(world);
      scene.draw(ending.hidden ? alpha : 1);
      stage.render();
    },
  });
  ending.hidden = true;
  again.onclick = () => {
    for (const part of [loop, scene, controls]) part.destroy();
    play(stage);
  };
}

function watch(stage: Stage): void {
  footer.innerHTML = '<a href="">Play</a>';
  const replay = replayFromLink(location.href);
  showReplay({
    game: platformer,
    replay,
    stage,
    controls: footer,
    view,
    onDraw: (world) => status.replaceChildren(statusOf(world)),
  });
}

createControls({ buttons: { again: { keys: "KeyR", pad: "start" } }, onPress: () => ending.hidden || again.click() });
window.addEventListener("hashchange", () => location.reload());
createStage({ container, width: 384, height: 192, pixelArt: true })
  .then(location.hash ? watch : play)
  .catch((error) => status.replaceChildren(error.message));
