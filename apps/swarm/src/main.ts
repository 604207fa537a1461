import { counted, keepOffline, setText } from "@carom/shell";
import { cos, type Point, sin } from "carom";
import { createPointer, createStage, startLoop } from "carom/pixi";
import { Graph } from "./graph.ts";
import { buildPage } from "./page.ts";
import { SIZE, Swarm } from "./rules/index.ts";
import { SEARCHES } from "./searches.ts";
import { BACKGROUND, view } from "./view/index.ts";

/** Until the pointer moves, and again once it has rested for this many ticks, the swarm stirs itself. */
const IDLE_TICKS = 180;

async function main(): Promise<void> {
  const graph = new Graph();
  const page = buildPage(graph);
  const stage = await createStage({ ...SIZE, background: BACKGROUND, container: page.scene });
  const pointer = createPointer(stage);
  const stirsItself = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let chosen = page.choices();
  let search = { name: chosen.search, run: await SEARCHES[chosen.search].load() };
  let swarm = new Swarm(chosen.scene, chosen.count);
  let sprites = view(stage, swarm);
  let last: Point = pointer.sample();
  let idle = IDLE_TICKS;

  page.form.addEventListener("change", async () => {
    const before = chosen;
    chosen = page.choices();
    if (chosen.scene !== before.scene || chosen.count !== before.count) {
      sprites.destroy();
      swarm = new Swarm(chosen.scene, chosen.count);
      sprites = view(stage, swarm);
      graph.clear();
    }
    const name = chosen.search;
    const run = await SEARCHES[name].load().catch(() => undefined);
    if (name !== chosen.search) return;
    setText(page.notice, run ? "" : `${name} could not be loaded, so ${search.name} is still running.`);
    if (run) search = { name, run };
  });

  function stir(): void {
    const at = pointer.sample();
    const move = { x: at.x - last.x, y: at.y - last.y };
    last = at;
    idle = move.x === 0 && move.y === 0 ? idle + 1 : 0;
    // A finger that lands far from where it left has not travelled there.
    if (idle === 0 && !at.pressed) swarm.stir(at, move);
    if (idle < IDLE_TICKS || !stirsItself) return;
    const [from, to] = [figureOfEight(idle), figureOfEight(idle + 1)];
    swarm.stir(to, { x: to.x - from.x, y: to.y - from.y });
  }

  // One tick for each frame, so that a slow search is seen as a slow swarm.
  let due = false;
  startLoop({
    tickRate: 60,
    tick(): void {
      due = true;
    },
    draw(): void {
      if (!due) return;
      due = false;
      const start = performance.now();
      const pairs = search.run(swarm.circles);
      graph.add(search.name, performance.now() - start);
      setText(page.contacts, counted(pairs.length, "contact"));
      swarm.bump(pairs);
      stir();
      swarm.move();
      sprites.draw();
      stage.render();
    },
  });
}

function figureOfEight(tick: number): Point {
  return {
    x: SIZE.width * (0.5 + 0.36 * sin(tick / 55)),
    y: SIZE.height * (0.5 + 0.3 * sin(tick / 55) * cos(tick / 55) * 2),
  };
}

keepOffline("../");
// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
main().catch((error) => {
  // The stage has told the player that there is no WebGL.
  if (error.name !== "NotSupportedError") throw error;
});
