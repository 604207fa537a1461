import { counted, keepOffline, setText } from "@carom/shell";
import { cos, type Point, sin } from "carom";
import { createPointer, createStage, startLoop } from "carom/pixi";
import { keepChoices, keptChoices } from "./choices.ts";
import { Exhibit } from "./exhibit.ts";
import { Graph } from "./graph.ts";
import { buildPage } from "./page.ts";
import { type Search, SIZE } from "./rules/index.ts";
import { SEARCHES, type SearchName } from "./searches.ts";
import { BACKGROUND } from "./view/index.ts";

/** Until the pointer moves, and again once it has rested for this many ticks, the swarm stirs itself. */
const IDLE_TICKS = 180;

async function main(): Promise<void> {
  const graph = new Graph();
  const page = buildPage(graph, keptChoices());
  const stage = await createStage({ ...SIZE, background: BACKGROUND, container: page.scene });
  const pointer = createPointer(stage);
  const stirsItself = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let chosen = page.choices();
  let search: { name: SearchName; run: Search } = { name: "Carom", run: await SEARCHES.Carom.load() };
  let exhibit = new Exhibit(stage, chosen);
  let last: Point = pointer.sample();
  let idle = IDLE_TICKS;

  async function followChoices(): Promise<void> {
    const before = chosen;
    chosen = page.choices();
    keepChoices(chosen);
    if (chosen.scene !== before.scene || chosen.count !== before.count) {
      const { open } = exhibit.inspector;
      exhibit.destroy();
      exhibit = new Exhibit(stage, chosen);
      exhibit.inspector.open = open;
      graph.clear();
    }
    const name = chosen.search;
    const run = await SEARCHES[name].load().catch(() => undefined);
    if (name !== chosen.search) return;
    setText(page.notice, run ? "" : `${name} could not be loaded, so ${search.name} is still running.`);
    if (run) search = { name, run };
  }
  page.form.addEventListener("change", followChoices);
  page.inspectButton.addEventListener("click", () => {
    exhibit.inspector.open = !exhibit.inspector.open;
  });
  await followChoices();

  function stir(): void {
    const { swarm, inspector } = exhibit;
    const at = pointer.sample();
    const move = { x: at.x - last.x, y: at.y - last.y };
    last = at;
    idle = move.x === 0 && move.y === 0 ? idle + 1 : 0;
    // A finger that lands far from where it left has not travelled there, and one that inspects must not scatter them.
    if (idle === 0 && !at.pressed && !inspector.open) swarm.stir(at, move);
    if (idle < IDLE_TICKS || !stirsItself) return;
    const [from, to] = [figureOfEight(idle), figureOfEight(idle + 1)];
    swarm.stir(to, { x: to.x - from.x, y: to.y - from.y });
  }

  function advance(): void {
    const { swarm } = exhibit;
    swarm.move();
    const start = performance.now();
    const pairs = search.run(swarm.circles);
    graph.add(search.name, performance.now() - start);
    setText(page.contacts, counted(pairs.length, "contact"));
    swarm.bump(pairs);
    stir();
    exhibit.reflect();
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
      if (exhibit.inspector.allowsTick()) advance();
      exhibit.draw();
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
