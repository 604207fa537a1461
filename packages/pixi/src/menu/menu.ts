// What a player works around a game: its cards, by keys and by gamepad, the mute, and the keys to pause and restart.
import { createControls } from "../input/controls.ts";
import { isKeyTaken } from "../input/keys.ts";
import { currentScope } from "../input/scope.ts";
import { createSpeaker, type Speaker } from "../sound/speaker.ts";
import { EchoGuard } from "./echo-guard.ts";
import { MUTE_KEY, rememberMuted, wasMuted } from "./mute.ts";
import { type Card, Panel } from "./panel.ts";

export type Device = "keys" | "pad" | "touch";

/** P; Escape; a pad's Start; R or a pad's X; and any other key. */
export type Command = "pause" | "back" | "start" | "restart" | "any";

export interface MenuOptions {
  /** It returns true if the key should go no further. */
  onCommand(command: Command): boolean;
  /** The device in use has changed, or the mute has. */
  onChange(): void;
}

interface Showing {
  readonly isSame?: boolean;
  /** In play, a button that is hammered must soon get through. */
  readonly isInPlay?: boolean;
  readonly takesFocus?: boolean;
}

/** How a game reads a gamepad: what steers, and what does the main thing. */
export const PAD = {
  stick: { pad: ["leftStick", "dpad"], deadZone: 0.35 },
  action: ["a", "rightShoulder", "rightTrigger"],
} as const;

const BUTTONS = {
  choose: { pad: PAD.action },
  confirm: { pad: "b" },
  restart: { pad: "x" },
  mute: { pad: "back" },
  start: { pad: "start" },
} as const;

const KEYS = new Map<string, Command | "mute">([
  ["escape", "back"],
  ["p", "pause"],
  ["r", "restart"],
  ["m", "mute"],
]);
/** These are no command at all. I is the inspector's. */
const PASSIVE = /^(tab|shift|control|alt|meta|f\d+|i)$/;
const TYPED_IN = ":read-write, select";

export class Menu {
  readonly panel: Panel = new Panel();
  /** It is muted in every game and tab of the site at once. */
  readonly speaker: Speaker = createSpeaker({ muted: wasMuted() });
  readonly #guard: EchoGuard;
  readonly #options: MenuOptions;
  readonly #scope = currentScope();
  #device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";

  /** It hears what happens within `root`. */
  constructor(root: HTMLElement, options: MenuOptions, signal: AbortSignal = new AbortController().signal) {
    this.#options = options;
    const onPointer = ({ pointerType }: PointerEvent): void => this.#use(pointerType === "touch" ? "touch" : "keys");
    root.addEventListener("pointerdown", onPointer, { signal, capture: true });
    this.#guard = new EchoGuard(root, () => this.panel.isArriving, signal);
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    window.addEventListener("storage", ({ key }) => key === MUTE_KEY && this.#setMuted(wasMuted()), { signal });
    const sticks = { focus: { ...PAD.stick, ways: 4 } } as const;
    createControls({ sticks, buttons: BUTTONS, onPress: (press) => this.#onPad(press) });
    signal.addEventListener("abort", () => {
      this.panel.hide();
      this.speaker.destroy();
    });
  }

  get device(): Device {
    return this.#device;
  }

  /** A gamepad sends no events that could be stopped, so a game that moves on a press must ask. */
  get mayEchoOnPad(): boolean {
    return this.#guard.mayEchoOnPad;
  }

  /** Changes the screen: to a card, or to none. Unless it `isSame` screen, the press that brought it acts no more. */
  show(card: Card | undefined, { isSame = false, isInPlay = !card, takesFocus = true }: Showing = {}): void {
    if (!isSame) this.#guard.screenChanged(!isInPlay);
    if (card) this.panel.show(card, takesFocus);
    else this.panel.hide();
  }

  toggleMute(): void {
    this.#setMuted(!this.speaker.muted);
    rememberMuted(this.speaker.muted);
  }

  #setMuted(muted: boolean): void {
    this.speaker.muted = muted;
    this.#options.onChange();
  }

  #use(device: Device): void {
    if (device === this.#device) return;
    this.#device = device;
    this.#options.onChange();
  }

  #onKey(event: KeyboardEvent): void {
    const key = printedOn(event);
    const [target] = event.composedPath();
    if (PASSIVE.test(key) || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    this.#use("keys");
    if (event.repeat || !(target instanceof Element) || !this.#obeyKey(key, event.code, target)) return;
    event.preventDefault();
    // The game that this begins may have a use for the key too.
    event.stopImmediatePropagation();
  }

  #obeyKey(key: string, code: string, target: Element): boolean {
    if (target.matches(":read-write:not(input)")) return false;
    // The browser presses a button for these two.
    if (key === "enter") return !target.matches("button, a, summary, [readonly]") && this.panel.choose();
    if (key === " ") return !target.matches("button, summary, input, textarea, select") && this.panel.press(false);
    if (target.matches(TYPED_IN)) return false;
    const isGames = key !== "escape" && this.panel.element.hidden && isKeyTaken(code, this.#scope?.container);
    return this.#obey((!isGames && KEYS.get(key)) || "any");
  }

  #onPad(press: string): void {
    this.#use("pad");
    if (press === "mute" || press === "start" || press === "restart") this.#obey(press);
    else if (press.startsWith("focus")) this.panel.isArriving || this.panel.moveFocus(/up|left/.test(press) ? -1 : 1);
    else if (this.#guard.admitsPad()) this.panel.press(press === "confirm");
  }

  #obey(command: Command | "mute"): boolean {
    if (command === "mute") this.toggleMute();
    return command === "mute" || this.#options.onCommand(command);
  }
}

/** In lower case, wherever the layout has it. Under another alphabet, a letter goes by its place. */
function printedOn({ key = "", code = "" }: Partial<KeyboardEvent>): string {
  return (/^(?!\p{Script=Latin})\p{L}$/u.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
}
