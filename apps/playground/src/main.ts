import { copyLink, keepOffline, linkedReplay } from "@carom/shell";
import { createPointer, createStage, startLoop } from "carom/pixi";
import { Exhibit } from "./exhibit.ts";
import { KeyHand } from "./key-hand.ts";
import { buildPage } from "./page.ts";
import { SCENES, SIZE, Timeline } from "./rules/index.ts";
import { BACKGROUND } from "./view/index.ts";

const [FIRST_SCENE] = Object.keys(SCENES);

async function main(): Promise<void> {
  const page = buildPage();
  const stage = await createStage({ ...SIZE, background: BACKGROUND, container: page.room });
  const pointer = createPointer(stage);
  const keyHand = new KeyHand(stage);
  let exhibit: Exhibit;

  function show(timeline: Timeline): void {
    const open = exhibit?.inspector.open ?? false;
    exhibit?.destroy();
    exhibit = new Exhibit(stage, page, timeline);
    exhibit.inspector.open = open;
    keyHand.release();
    page.shared.replaceChildren();
    for (const radio of page.scenes.querySelectorAll("input"))
      radio.checked = radio.value === timeline.world.state.scene;
  }

  /** The address names the scene, so that a reload keeps it. */
  function start(scene: string): void {
    history.replaceState(null, "", `?scene=${scene}`);
    show(new Timeline(scene));
  }

  function openAddress(): void {
    try {
      const scene = new URLSearchParams(location.search).get("scene")?.trim().toLowerCase();
      show(new Timeline(linkedReplay(location) ?? (scene || FIRST_SCENE)));
    } catch (error) {
      show(new Timeline(FIRST_SCENE));
      exhibit.problem = `${(error as Error).message} Here is the first scene instead.`;
    }
    exhibit.paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** After an error the world is half way through a tick, and cannot go on. */
  function guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      start(exhibit.timeline.world.state.scene);
      exhibit.paused = true;
      exhibit.problem = `The run could not go on, and has been restarted. ${(error as Error).message}`;
    }
  }

  openAddress();
  window.addEventListener("hashchange", openAddress);
  page.scenes.addEventListener("input", ({ target }) => start((target as HTMLInputElement).value));
  page.restart.addEventListener("click", () => start(exhibit.timeline.world.state.scene));
  // On the press as well, or the slider would run on under a finger that has yet to move.
  for (const type of ["pointerdown", "input"])
    page.slider.addEventListener(type, () => exhibit.scrub(page.slider.valueAsNumber));
  page.play.addEventListener("click", () => {
    exhibit.paused = !exhibit.paused;
  });
  page.inspect.addEventListener("click", () => {
    exhibit.inspector.open = !exhibit.inspector.open;
  });
  page.copy.addEventListener("click", async () =>
    page.shared.replaceChildren(await copyLink(exhibit.timeline.replay(), undefined)),
  );
  window.addEventListener("keydown", ({ code, repeat, altKey, ctrlKey, metaKey }) => {
    if (!(repeat || altKey || ctrlKey || metaKey)) ({ KeyP: page.play, KeyR: page.restart })[code]?.click();
  });

  startLoop({
    tickRate: 60,
    tick(): void {
      const [{ x, y, held, pressed }, byKeys] = [pointer.sample(), keyHand.sample()];
      guarded(() => exhibit.tick(held ? { x, y, pressed } : byKeys));
    },
    draw: (alpha) => guarded(() => exhibit.draw(alpha)),
  });
}

keepOffline("../");
// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
main().catch((error) => {
  // The stage has told the player that there is no WebGL.
  if (error.name !== "NotSupportedError") throw error;
});
