import { createWorld, Position, read, record, replayFromLink, replayToLink, select, step } from "carom";
import { createControls, createPointer, createStage, type Stage, showReplay, startLoop } from "carom/pixi";
import { Hero, twinStick } from "./rules.ts";
import { statusOf, view } from "./view.ts";

const [container, footer, status, ending, again, link] = ["main", "footer", "output", "nav", "nav button", "nav a"].map(
  (selector) => document.querySelector(selector) as HTMLElement,
);

function play(stage: Stage): void {
  const world = createWorld(twinStick, { seed: Date.now(), capacity: 500 });
  const recording = record(world);
  const scene = view(stage, world);
  const pointer = createPointer(stage, { camera: scene.camera });
  const controls = createControls({
    container,
    sticks: {
      move: { keys: "wasd", pad: "leftStick", touch: "left" },
      aim: { keys: "arrows", pad: "rightStick", touch: "right" },
    },
  });
  const loop = startLoop({
    tickRate: world.game.tickRate,
    tick() {
      if (!ending.hidden) return;
      const { move, aim } = controls.sample();
      const { x, y, held } = pointer.sample();
      if (world.tick === 0 && !(held || move.x || move.y || aim.x || aim.y)) return;
      const from = read(world, select(world, Hero)[0], Position);
      step(world, { move, aim: held ? { x: Math.round(x - from.x), y: Math.round(y - from.y) } : aim });
      if (!world.state.outcome) return;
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
    for (const part of [loop, scene, controls, pointer]) part.destroy();
    play(stage);
  };
}

function watch(stage: Stage): void {
  footer.innerHTML = '<a href="">Play</a>';
  const replay = replayFromLink(location.href);
  showReplay({
    game: twinStick,
    replay,
    stage,
    controls: footer,
    view,
    onDraw: (world) => status.replaceChildren(statusOf(world)),
  });
}

createControls({ buttons: { again: { keys: "KeyR", pad: "start" } }, onPress: () => ending.hidden || again.click() });
window.addEventListener("hashchange", () => location.reload());
createStage({ container, width: 800, height: 500, background: "#0b1218" })
  .then(location.hash ? watch : play)
  .catch((error) => status.replaceChildren(error.message));
