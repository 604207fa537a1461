import { create, createButton, setText, TOUCH_TARGET } from "../html.ts";
import type { Commands } from "./commands.ts";

export interface Status {
  readonly playing: boolean;
  readonly speed: number;
  /** The tick that the viewer is heading for. */
  readonly wanted: number;
  readonly length: number;
  /** Where it has got to, in words. */
  readonly position: string;
  readonly fault: string | undefined;
}

export interface ControlsLook {
  readonly speeds: readonly number[];
  readonly seekLabel: string;
  readonly note: string | undefined;
  /** Buttons to put after the usual ones. */
  readonly more: readonly HTMLButtonElement[];
}

/** Plain HTML controls, which take the page's own colours and wrap into 150 px. The bar's class is `carom-replay`. */
export class Controls {
  readonly element: HTMLElement = create("div", { className: "carom-replay", role: "group", ariaLabel: "Replay" });
  readonly #play: HTMLButtonElement;
  readonly #seek = create("input", { type: "range", min: "0" });
  readonly #speeds = create("select", { ariaLabel: "Speed", title: "Speed (↑ and ↓)" });
  readonly #position = create("span", {});
  readonly #fault = create("p", { role: "alert", hidden: true });

  constructor(commands: Commands, { speeds, seekLabel, note, more }: ControlsLook) {
    const { togglePlay, stepBy, seek, setSpeed, inspect, takeOver } = commands;
    this.#play = createButton("", togglePlay, { title: "Play or pause (Space)" });
    const back = createButton("‹", () => stepBy(-1), { ariaLabel: "Step back", title: "Step back (,)" });
    const on = createButton("›", () => stepBy(1), { ariaLabel: "Step forward", title: "Step forward (.)" });
    const extras = [
      ...more,
      inspect && createButton("Inspect", inspect, { title: "Inspect (I)" }),
      takeOver && createButton("Take over from here", takeOver),
    ].filter((button) => button !== undefined);
    for (const value of speeds) this.#speeds.add(new Option(`${value}×`, String(value)));
    this.#speeds.onchange = () => setSpeed(Number(this.#speeds.value));
    this.#seek.ariaLabel = seekLabel;
    this.#seek.oninput = () => seek(this.#seek.valueAsNumber);
    const noted = create("p", { textContent: note ?? "", hidden: !note });

    this.element.style.cssText =
      "display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px";
    for (const wide of [noted, this.#fault, this.#seek]) wide.style.cssText = "flex: 1 1 100%; margin: 0; min-width: 0";
    this.#seek.style.height = "44px";
    this.#speeds.style.cssText = `${TOUCH_TARGET}; padding: 0 2px`;
    for (const button of [back, this.#play, on]) button.style.padding = "0";
    // Each starts narrow, so that they share a row in a column, and takes up any room.
    this.#play.style.cssText += "flex: 1 1 48px; max-width: 5em";
    for (const button of extras) {
      button.style.cssText += "flex: 1 1 4.5em; max-width: max-content; padding: 0 0.45em; line-height: 1.1";
    }
    this.#position.style.cssText = "font-variant-numeric: tabular-nums; white-space: nowrap; padding: 0 2px";
    this.element.append(noted, this.#fault, this.#seek, back, this.#play, on, this.#speeds, this.#position, ...extras);
  }

  focus(): void {
    this.#play.focus({ preventScroll: true });
  }

  show({ playing, speed, wanted, length, position, fault = "" }: Status): void {
    this.#seek.max = String(length);
    this.#seek.value = String(wanted);
    this.#seek.ariaValueText = position;
    // Only on a change: setting it would undo the choosing in an open list.
    if (this.#speeds.dataset.shown !== String(speed)) this.#speeds.value = this.#speeds.dataset.shown = String(speed);
    setText(this.#position, position);
    setText(this.#play, playing ? "Pause" : "Play");
    setText(this.#fault, fault);
    this.#fault.hidden = fault === "";
  }
}
