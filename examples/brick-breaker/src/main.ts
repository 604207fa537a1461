import { createWorld, record, replayFromLink, replayToLink, step } from "carom";
import { createControls, createPointers, createStage, type Stage, showReplay, startLoop } from "carom/pixi";
import { brickBreaker, FIELD, isOver } from "./rules.ts";
import { statusOf, view } from "./view.ts";

const [container, footer, status, ending, again, link] = ["main", "footer", "output", "nav", "nav button", "nav a"].map(
  (selector) => document.querySelector(selector) as HTMLElement,
);

function play(stage: Stage): void {
  const world = createWorld(brickBreaker, { seed: Date.now(), capacity: 500 });
  const recording = record(world);
  const scene = view(stage, world);
  const pointers = createPointers(stage);
  const controls = createControls({
    sticks: { move: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"] } },
    buttons: { serve: { keys: "Space", pad: "a" } },
  });
  // The paddle goes to the first pointer, until the stick is used. Any finger serves.
  let [to, lastX]: (number | null)[] = [null, null];
  const loop = startLoop({
    tickRate: world.game.tickRate,
    tick() {
      if (!ending.hidden) return;
      const { move, serve } = controls.sample();
      const all = pointers.sample();
      if (all[0] && all[0].x !== lastX) to = lastX = all[0].x;
      if (move.x !== 0) to = null;
      step(world, { move: move.x, to, serve: serve.pressed || all.some(({ pressed }) => pressed) });
      if (!isOver(world.state)) return;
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
    for (const part of [loop, scene, controls, pointers]) part.destroy();
    play(stage);
  };
}

function watch(stage: Stage): void {
  footer.innerHTML = '<a href="">Play</a>';
  const replay = replayFromLink(location.href);
  showReplay({
    game: brickBreaker,
    replay,
    stage,
    controls: footer,
    view,
    onDraw: (world) => status.replaceChildren(statusOf(world)),
  });
}

createControls({ buttons: { again: { keys: "KeyR", pad: "start" } }, onPress: () => ending.hidden || again.click() });
window.addEventListener("hashchange", () => location.reload());
createStage({ container, width: FIELD.width, height: FIELD.height, background: "#1d1938" })
  .then(location.hash ? watch : play)
  .catch((error) => status.replaceChildren(error.message));
