import { create, createButton, setText } from "../html.ts";

/** What the controls can ask for. */
export interface Commands {
  readonly togglePlay: () => void;
  readonly stepBy: (ticks: number) => void;
  readonly seek: (tick: number) => void;
  readonly setSpeed: (speed: number) => void;
  readonly inspect: (() => void) | undefined;
  readonly takeOver: (() => void) | undefined;
}

export interface Status {
  readonly playing: boolean;
  /** Where the viewer is heading, and where it has got to. */
  readonly wanted: number;
  readonly tick: number;
  readonly length: number;
  readonly fault: string | undefined;
}

const SPEEDS = [0.05, 0.25, 0.5, 1, 2, 4, 16];

/** Plain HTML controls, which take the page's own styles. The bar's class is `carom-replay`. */
export class Controls {
  readonly element: HTMLElement = create("div", { className: "carom-replay", role: "group", ariaLabel: "Replay" });
  readonly #play: HTMLButtonElement;
  readonly #seek = create("input", { type: "range", min: "0", ariaLabel: "Tick" });
  readonly #position = create("span", {});
  readonly #fault = create("p", { role: "alert", hidden: true });

  constructor(commands: Commands, speed: number, note: string | undefined) {
    const { togglePlay, stepBy, seek, setSpeed, inspect, takeOver } = commands;
    this.#play = create("button", { type: "button", onclick: togglePlay });
    const back = create("button", {
      type: "button",
      textContent: "−1",
      ariaLabel: "Step back",
      onclick: () => stepBy(-1),
    });
    const on = create("button", {
      type: "button",
      textContent: "+1",
      ariaLabel: "Step forward",
      onclick: () => stepBy(1),
    });
    const speeds = create("select", { ariaLabel: "Speed", onchange: () => setSpeed(Number(speeds.value)) });
    for (const value of [...new Set([...SPEEDS, speed])].sort((a, b) => a - b)) {
      speeds.add(new Option(`${value}×`, String(value), false, value === speed));
    }
    this.#seek.oninput = () => seek(this.#seek.valueAsNumber);
    const noted = create("p", { textContent: note ?? "", hidden: !note });

    this.element.style.cssText =
      "display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.5em";
    for (const wide of [noted, this.#fault, this.#seek]) wide.style.cssText = "flex: 1 1 100%; margin: 0; min-width: 0";
    this.#play.style.minWidth = "5em";
    this.#position.style.fontVariantNumeric = "tabular-nums";
    this.element.append(noted, this.#fault, this.#seek, this.#play, back, on, speeds, this.#position);
    if (inspect) this.element.append(createButton("Inspect", inspect));
    if (takeOver)
      this.element.append(create("button", { type: "button", textContent: "Take over from here", onclick: takeOver }));
  }

  focus(): void {
    this.#play.focus({ preventScroll: true });
  }

  show({ playing, wanted, tick, length, fault = "" }: Status): void {
    this.#seek.max = String(length);
    this.#seek.value = String(wanted);
    // Padded with spaces as wide as digits, so that the buttons do not shift.
    setText(this.#position, `Tick ${String(tick).padStart(String(length).length, "\u2007")} / ${length}`);
    setText(this.#play, playing ? "Pause" : "Play");
    setText(this.#fault, fault);
    this.#fault.hidden = fault === "";
  }
}
