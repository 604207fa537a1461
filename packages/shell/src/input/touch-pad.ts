import type { Touch } from "../mode.ts";
import { element } from "../page/dom.ts";
import { arrowsFor, VirtualKeys } from "./virtual-keys.ts";

/** In CSS pixels: how far a finger must go to count, and how far the stick's centre trails behind it at most. */
const [DEAD_ZONE, THROW] = [9, 30];

/** A mode's controls for thumbs. The styles show them only on a touch screen. */
export class TouchPad {
  readonly left: HTMLElement = element("div", { class: "pad left" });
  readonly right: HTMLElement = element("div", { class: "pad right" });
  readonly #knob = element("i");
  readonly #stickKeys = new VirtualKeys();
  #touch: Touch | undefined;
  #finger: { readonly id: number; x: number; y: number } | undefined;

  constructor() {
    if (matchMedia("(pointer: coarse)").matches) document.documentElement.classList.add("touch");
    window.addEventListener("pointerdown", (event) => this.#press(event));
    window.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      window.addEventListener(type, ({ pointerId }) => pointerId === this.#finger?.id && this.#release());
    }
  }

  show(touch: Touch | undefined): void {
    if (touch === this.#touch) return;
    this.#touch = touch;
    this.#release();
    const stick = touch?.stick ? [element("div", { class: "stick" }, this.#knob)] : [];
    this.left.replaceChildren(...stick, ...(touch?.left ?? []).map(keyButton));
    this.right.replaceChildren(...(touch?.right ?? []).map(keyButton));
  }

  /** The stick is wherever a finger lands, outside the buttons and the cards. */
  #press({ pointerType, pointerId, clientX, clientY, target }: PointerEvent): void {
    if (pointerType === "mouse") return;
    document.documentElement.classList.add("touch");
    const isFree = target instanceof Element && !target.closest("button, a, input, .card");
    if (this.#touch?.stick && isFree) this.#finger ??= { id: pointerId, x: clientX, y: clientY };
  }

  #drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const [finger, ways] = [this.#finger, this.#touch?.stick];
    if (pointerId !== finger?.id || !ways) return;
    const share = Math.min(THROW / Math.hypot(clientX - finger.x, clientY - finger.y), 1);
    const [x, y] = [(clientX - finger.x) * share, (clientY - finger.y) * share];
    Object.assign(finger, { x: clientX - x, y: clientY - y });
    this.#knob.style.translate = `${x}px ${y}px`;
    this.#stickKeys.hold(arrowsFor(x / DEAD_ZONE, y / DEAD_ZONE, ways));
  }

  #release(): void {
    this.#finger = undefined;
    this.#knob.style.translate = "";
    this.#stickKeys.hold([]);
  }
}

function keyButton([label, code]: readonly [string, string]): HTMLElement {
  const [button, keys] = [element("button", { type: "button", tabindex: "-1" }, label), new VirtualKeys()];
  button.addEventListener("pointerdown", () => keys.hold([code]));
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) button.addEventListener(type, () => keys.hold([]));
  // Neither the focus nor a long press's menu is wanted.
  for (const type of ["mousedown", "contextmenu"]) button.addEventListener(type, (event) => event.preventDefault());
  return button;
}
