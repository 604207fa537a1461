import { createWorld, record, replayFromLink, replayToLink, step } from "carom";
import { createControls, createStage, type Stage, showReplay, startLoop } from "carom/pixi";
import { airHockey, computer, isOver } from "./rules.ts";
import { takeSeat } from "./seat.ts";
import { SCENE, statusOf, view } from "./view.ts";

const [container, footer, status, ending, again, link, friend] = [
  "main",
  "footer",
  "output",
  "nav",
  "nav button",
  "nav a",
  "footer button",
].map((selector) => document.querySelector(selector) as HTMLElement);

function play(stage: Stage): void {
  const world = createWorld(airHockey, { seed: Date.now(), capacity: 20 });
  const recording = record(world);
  const seat = takeSeat(stage, world);
  const loop = startLoop({
    tickRate: world.game.tickRate,
    tick() {
      if (!ending.hidden || !seat.allowsTick()) return;
      step(world, [seat.sample(), computer(world, 1)]);
      if (!isOver(world)) return;
      link.setAttribute("href", replayToLink(recording.replay(), ""));
      ending.hidden = false;
    },
    draw: (alpha) => seat.draw(ending.hidden ? alpha : 1),
  });
  const then = (next: (stage: Stage) => void) => (): void => {
    for (const part of [loop, seat]) part.destroy();
    next(stage);
  };
  ending.hidden = true;
  again.onclick = then(play);
  friend.onclick = then(goOnline);
  // `carom serve` puts this in the page. Without a server, there is only the computer.
  friend.hidden = !document.querySelector('meta[name="carom-server"]');
}

function goOnline(stage: Stage): void {
  ending.hidden = friend.hidden = true;
  status.textContent = "Play with a friend";
  import("./online.ts")
    .then(({ playWithFriend }) => playWithFriend(stage, () => play(stage)))
    .catch(() => status.replaceChildren("Online play could not be loaded. Reload to play alone."));
}

function watch(stage: Stage): void {
  footer.innerHTML = '<a href="">Play</a>';
  const replay = replayFromLink(location.href);
  showReplay({
    game: airHockey,
    replay,
    stage,
    controls: footer,
    view,
    onDraw: (world) => status.replaceChildren(statusOf(world)),
  });
}

createControls({ buttons: { again: { keys: "KeyR", pad: "start" } }, onPress: () => ending.hidden || again.click() });
window.addEventListener("hashchange", () => location.reload());
createStage({ container, ...SCENE, background: "#101826" })
  .then(location.hash ? watch : new URLSearchParams(location.search).has("room") ? goOnline : play)
  .catch((error) => status.replaceChildren(error.message));
