// The HTML around a running game: a bar, the scene, and a foot for a replay's controls.
import { Color, type ColorSource } from "pixi.js";
import { adoptStyle } from "../adopt-style.ts";
import { create, createButton, setText } from "../html.ts";
import { RUN_STYLE } from "./style.ts";

const SPEAKER = "M4 9v6h3l5 4V5L7 9z";
const ICONS = {
  pause: "M8 5v14M16 5v14",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6m0-6l-6 6`,
  leave: "M10 5H5v14h5M10 12h10m-4-4l4 4l-4 4",
};
const STOPS = { pause: "Pause the game", leave: "Leave online play" };

export class Page {
  readonly root: HTMLElement = create("div", { className: "carom-game", tabIndex: 0, role: "group" });
  readonly scene: HTMLElement = create("div", { className: "carom-scene" });
  readonly foot: HTMLElement = create("div", { className: "carom-foot" });
  readonly #stopButton: HTMLButtonElement;
  readonly #muteButton: HTMLButtonElement;
  readonly #status = create("output", { ariaLive: "off" });

  constructor(
    container: HTMLElement | undefined,
    { title, background }: { readonly title: string; readonly background: ColorSource },
    acts: { stop(): void; mute(): void },
  ) {
    this.#stopButton = iconButton(STOPS.pause, ICONS.pause, acts.stop);
    this.#muteButton = iconButton("Mute", ICONS.sound, acts.mute);
    const bar = create("div", { className: "carom-bar" });
    bar.append(this.#muteButton, this.#status, this.#stopButton);
    this.root.ariaLabel = title;
    this.root.classList.toggle("carom-page", !container);
    this.root.style.setProperty("--carom-background", new Color(background).toRgbaString());
    this.root.append(bar, this.scene, this.foot);
    (container ?? document.body).append(this.root);
    adoptStyle(this.root, RUN_STYLE);
  }

  get hasFocus(): boolean {
    return this.root.contains((this.root.getRootNode() as Document | ShadowRoot).activeElement);
  }

  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  showStatus(text: string): void {
    setText(this.#status, text);
  }

  showMuted(muted: boolean): void {
    this.#muteButton.ariaPressed = String(muted);
    this.#muteButton.querySelector("path")?.setAttribute("d", muted ? ICONS.muted : ICONS.sound);
  }

  /** The bar's other button pauses a game, or leaves a room. */
  showStop(kind: keyof typeof STOPS | undefined): void {
    const button = this.#stopButton;
    button.style.visibility = kind ? "" : "hidden";
    button.title = button.ariaLabel = STOPS[kind ?? "pause"];
    button.querySelector("path")?.setAttribute("d", ICONS[kind ?? "pause"]);
  }
}

function iconButton(label: string, path: string, act: () => void): HTMLButtonElement {
  const button = createButton("", act, { ariaLabel: label, title: label });
  const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  line.setAttribute("d", path);
  button.appendChild(svg).append(line);
  return button;
}
