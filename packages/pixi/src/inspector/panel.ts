import { type Entity, NONE } from "carom";
import { create, createButton, setText, TOUCH_TARGET } from "../html.ts";

/** What the panel can ask for. */
export interface PanelCommands {
  readonly togglePause: () => void;
  readonly step: () => void;
  readonly pin: (entity: Entity) => void;
  readonly close: () => void;
}

const STYLE =
  "position: fixed; z-index: 10; box-sizing: border-box; display: flex; flex-direction: column; gap: 6px; padding: 6px; " +
  "border-radius: 8px; background: rgb(10 12 18 / 88%); color: #fff; font: 12px/1.35 ui-monospace, monospace; text-align: left";
/** On an upright phone there is no room beside the game, so the panel lies along the bottom. */
const NARROW = "(max-width: 600px) and (orientation: portrait)";
const BELOW = { inset: "auto 0 0", maxHeight: "32%" };
const BESIDE = { inset: "56px 8px auto auto", maxHeight: "calc(100% - 64px)" };
const EDITING_KEYS = /^(\d|Backspace|Delete|Tab|Shift|Control|Meta)$/;

/** The inspector's buttons and report. It keeps the keyboard only while an id is being typed. */
export class Panel {
  readonly element: HTMLElement = create("aside", { className: "carom-inspector", ariaLabel: "Inspector" });
  readonly #report = create("pre", { tabIndex: 0 });
  readonly #hint = create("div", {});
  readonly #id = create("input", { type: "number", min: "1", placeholder: "id", ariaLabel: "Entity" });
  readonly #canHold: boolean;
  readonly #pause: HTMLButtonElement;
  readonly #narrow = matchMedia(NARROW);
  #focusedBefore: HTMLElement | undefined;

  constructor({ togglePause, step, pin, close }: PanelCommands, canHold: boolean) {
    this.#canHold = canHold;
    this.#pause = createButton("", togglePause);
    const buttons = [
      this.#pause,
      createButton("Step", step, { title: "Step (.)", ariaKeyShortcuts: "." }),
      createButton("✕", close, { ariaLabel: "Close the inspector" }),
    ];
    for (const button of buttons) button.style.cssText += "flex: 1; padding: 0; font: inherit";
    const bar = create("div", {});
    bar.style.cssText = "display: flex; gap: 6px";
    bar.append(...(canHold ? buttons.slice(0, 2) : []), this.#id, buttons[2]);
    this.#id.style.cssText = `${TOUCH_TARGET}; width: 6em; font: inherit`;
    this.#id.oninput = () => pin(this.#id.value === "" ? NONE : this.#id.valueAsNumber);
    this.#report.style.cssText = "margin: 0; min-height: 0; overflow: auto; font: inherit";
    this.element.style.cssText = STYLE;
    this.element.append(bar, this.#hint, this.#report);
    this.#lendKeyboard();
  }

  show(report: string, paused: boolean, pinned: Entity): void {
    Object.assign(this.element.style, this.#narrow.matches ? BELOW : BESIDE);
    setText(this.#report, report);
    setText(this.#pause, paused ? "Run" : "Hold");
    setText(this.#hint, `${pinned === NONE ? "A click pins" : "Pinned"}.${this.#canHold ? " The . key steps." : ""}`);
    if (document.activeElement !== this.#id) this.#id.value = pinned === NONE ? "" : String(pinned);
  }

  remove(): void {
    this.#giveKeyboardBack();
    this.element.remove();
  }

  #lendKeyboard(): void {
    const { element } = this;
    element.addEventListener("focusin", ({ relatedTarget: from }) => {
      if (from instanceof Node && element.contains(from)) return;
      // A button or a link would keep Space and Enter from the game.
      this.#focusedBefore = from instanceof HTMLElement && !from.matches("button, a") ? from : undefined;
    });
    // A game may count a press anywhere on the page.
    element.addEventListener("pointerdown", (event) => event.stopPropagation());
    element.addEventListener("click", ({ target }) => target === this.#id || this.#giveKeyboardBack());
    this.#id.onchange = () => this.#giveKeyboardBack();
    this.#id.onkeydown = (event) => this.#onTyped(event);
  }

  /** Enter and Escape end the typing. So does a key that is no part of a number, and it goes on to the game. */
  #onTyped(event: KeyboardEvent): void {
    if (EDITING_KEYS.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#giveKeyboardBack();
    if (event.key === "Enter" || event.key === "Escape") return;
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  }

  #giveKeyboardBack(): void {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement && this.element.contains(focused))) return;
    focused.blur();
    this.#focusedBefore?.focus({ preventScroll: true });
  }
}
