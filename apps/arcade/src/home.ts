import { demo as battleship } from "@carom/battleship/demo";
import { demo as missileDefence } from "@carom/missile-defence/demo";
import { type Demo, keepOffline, serverAddress, showDemo } from "@carom/shell";
import { demo as survivor } from "@carom/survivor/demo";

const DEMOS: Record<string, Demo> = { "missile-defence": missileDefence, survivor, battleship };

/** Each plays only while it is on the screen, and the visitor has not asked for stillness. */
async function main(): Promise<void> {
  const still = document.querySelector("header button") as HTMLButtonElement;
  still.ariaPressed = String(matchMedia("(prefers-reduced-motion: reduce)").matches);
  still.addEventListener("click", () => {
    still.ariaPressed = String(still.ariaPressed !== "true");
  });
  for (const container of document.querySelectorAll<HTMLElement>("[data-game]")) {
    const loop = await showDemo(container, DEMOS[container.dataset.game ?? ""]);
    let isSeen = false;
    const update = (): void => (isSeen && still.ariaPressed !== "true" ? loop.resume() : loop.pause());
    still.addEventListener("click", update);
    new IntersectionObserver((changes) => {
      isSeen = changes[changes.length - 1].isIntersecting;
      update();
    }).observe(container);
  }
}

(document.querySelector(".online") as HTMLElement).hidden = serverAddress() === undefined;
keepOffline("./");
// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
main().catch((error) => {
  // The stage has said that there is no WebGL.
  if (error.name !== "NotSupportedError") throw error;
});
