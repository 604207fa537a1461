import { element } from "@carom/shell";
import type { Stage } from "carom/pixi";
import { type Input, SIZE } from "./rules/index.ts";

const WAYS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In units a tick. It starts slowly, for aim, and gathers speed, for a throw. */
const [ACCELERATION, TOP_SPEED] = [0.5, 10];

/** A pointer for the keyboard, while the canvas has the focus: the arrows move it, and Space takes hold and lets go. */
export class KeyHand {
  readonly #canvas: HTMLCanvasElement;
  readonly #ring = element("div", { class: "ring" });
  readonly #down = new Set<string>();
  readonly #at = { x: SIZE.width / 2, y: SIZE.height / 2 };
  #speed = 0;
  #grip: "open" | "closing" | "closed" = "open";

  constructor({ canvas }: Stage) {
    this.#canvas = canvas;
    Object.assign(canvas, {
      tabIndex: 0,
      role: "application",
      ariaLabel: "The scene. Arrow keys move a hand, and Space grabs or lets go.",
    });
    canvas.after(this.#ring);
    canvas.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.code in WAYS) this.#down.add(event.code);
      else if (event.code !== "Space") return;
      else if (!event.repeat) this.#grip = this.#grip === "open" ? "closing" : "open";
      event.preventDefault();
      this.#ring.classList.add("used");
    });
    canvas.addEventListener("keyup", ({ code }) => this.#down.delete(code));
    for (const type of ["blur", "pointerdown"]) canvas.addEventListener(type, () => this.release());
  }

  release(): void {
    this.#down.clear();
    this.#grip = "open";
    this.#ring.classList.remove("used");
  }

  /** Call it once for each tick. */
  sample(): Input {
    const at = this.#at;
    this.#speed = this.#down.size > 0 ? Math.min(this.#speed + ACCELERATION, TOP_SPEED) : 0;
    for (const code of this.#down) {
      at.x = Math.min(Math.max(at.x + WAYS[code][0] * this.#speed, 0), SIZE.width);
      at.y = Math.min(Math.max(at.y + WAYS[code][1] * this.#speed, 0), SIZE.height);
    }
    if (this.#canvas.matches(":focus")) this.#showRing();
    if (this.#grip === "open") return undefined;
    const pressed = this.#grip === "closing";
    this.#grip = "closed";
    return { ...at, pressed };
  }

  #showRing(): void {
    const { offsetLeft, offsetTop, offsetWidth } = this.#canvas;
    const scale = offsetWidth / SIZE.width;
    this.#ring.style.translate = `${offsetLeft + this.#at.x * scale}px ${offsetTop + this.#at.y * scale}px`;
  }
}
