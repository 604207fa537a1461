import { createWorld, type Point, record, replayFromLink, replayToLink, step } from "carom";
import { createControls, createPointer, createStage, type Stage, showReplay, startLoop } from "carom/pixi";
import { billiards } from "./rules.ts";
import { statusOf, view } from "./view.ts";

const [container, footer, status, ending, again, link] = ["main", "footer", "output", "nav", "nav button", "nav a"].map(
  (selector) => document.querySelector(selector) as HTMLElement,
);

function play(stage: Stage): void {
  const world = createWorld(billiards, { seed: Date.now(), capacity: 500 });
  const recording = record(world);
  const scene = view(stage, world);
  const pointer = createPointer(stage, { camera: scene });
  // Red has the left of the keyboard and the first gamepad. Whoever is at the table has the pointer.
  const players = (["wasd", "arrows"] as const).map((keys, gamepad) =>
    createControls({
      gamepad,
      sticks: { aim: { keys, pad: ["leftStick", "dpad"] } },
      buttons: { draw: { keys: ["Space", "Enter"][gamepad], pad: "a" } },
    }),
  );
  let grip: Point = { x: 0, y: 0 };
  const loop = startLoop({
    tickRate: world.game.tickRate,
    tick() {
      if (!ending.hidden) return;
      const at = pointer.sample();
      if (at.pressed) grip = at;
      const pull = at.held ? { x: at.x - grip.x, y: at.y - grip.y } : null;
      step(
        world,
        players.map((player) => player.sample()).map(({ aim, draw }) => ({ turn: aim.x, draw: draw.held, pull })),
      );
      if (world.state.winner === null) return;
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
    for (const part of [loop, scene, pointer, ...players]) part.destroy();
    play(stage);
  };
}

function watch(stage: Stage): void {
  footer.innerHTML = '<a href="">Play</a>';
  const replay = replayFromLink(location.href);
  showReplay({
    game: billiards,
    replay,
    stage,
    controls: footer,
    view,
    onDraw: (world) => status.replaceChildren(statusOf(world)),
  });
}

createControls({ buttons: { again: { keys: "KeyR", pad: "start" } }, onPress: () => ending.hidden || again.click() });
window.addEventListener("hashchange", () => location.reload());
createStage({ container, width: 720, height: 400, background: "#1b1714" })
  .then(location.hash ? watch : play)
  .catch((error) => status.replaceChildren(error.message));
