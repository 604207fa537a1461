// A double click, or a key that is hammered or held, must not act on the screen that its first press brought. So for a
// moment after a press has changed the screen, the same press is dropped: the same key, or a pointer at the same spot.
// A card that comes by itself drops every press while it arrives, and then the echoes of the last.

const ECHO_MS = 450;
/** In CSS pixels. */
const SAME_SPOT = 24;
/** The keys that press buttons. */
const CHOOSING = ["Enter", " "];

interface Press {
  readonly control: string;
  readonly x?: number;
  readonly y?: number;
}

export class EchoGuard {
  readonly #isArriving: () => boolean;
  #last: Press | undefined;
  #timer: number | undefined;
  /** The screen has changed since that press. */
  #isArmed = false;
  /** On a card, each echo makes the moment last. In a game, a hammered button must soon get through. */
  #isLasting = false;
  /** The key or pointer whose press was dropped, so that the rest of it is too. */
  #dropped: string | undefined;

  constructor(root: HTMLElement, isArriving: () => boolean, signal: AbortSignal) {
    this.#isArriving = isArriving;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      drops: (event: HTMLElementEventMap[Type]) => boolean,
    ): void =>
      root.addEventListener(
        type,
        (event) => {
          if (!drops(event)) return;
          event.preventDefault();
          event.stopImmediatePropagation();
        },
        { capture: true, signal },
      );
    listen("keydown", ({ key, repeat }) => {
      if (CHOOSING.includes(key)) return this.#drops({ control: key }, repeat);
      // Whoever aims, or tabs to another button, has seen the new screen.
      const hasMovedOn = !repeat && (key === "Tab" || !this.#isLasting);
      if (hasMovedOn && this.#isArmed) [this.#last, this.#isArmed] = [undefined, false];
      return false;
    });
    listen("keyup", ({ key }) => this.#dropped === key && this.#isLasting);
    listen("pointerdown", ({ clientX: x, clientY: y }) => this.#drops({ control: "pointer", x, y }, false));
    listen("click", ({ detail }) => this.#dropped === "pointer" && detail > 0);
    // A button acts when it is let go, so that is when the moment begins.
    root.addEventListener("pointerup", () => this.#dropped || this.#wait(), { capture: true, signal });
  }

  /** A gamepad sends no events that could be stopped, so a game must ask. */
  get mayEchoOnPad(): boolean {
    return this.#isArmed && this.#timer !== undefined && this.#last?.control === "pad";
  }

  screenChanged(isLasting: boolean): void {
    this.#isArmed = true;
    this.#isLasting = isLasting;
  }

  /** Of a gamepad's button that chooses. */
  admitsPad(): boolean {
    return !this.#drops({ control: "pad" }, false);
  }

  #drops(press: Press, isRepeat: boolean): boolean {
    if (this.#isArriving()) {
      [this.#last, this.#isArmed] = [press, true];
      this.#wait();
    }
    const { control, x = 0, y = 0 } = this.#last ?? {};
    const isSame = press.control === control && Math.hypot((press.x ?? 0) - x, (press.y ?? 0) - y) <= SAME_SPOT;
    const isEcho = this.#isArmed && isSame && (this.#timer !== undefined || (isRepeat && this.#isLasting));
    this.#dropped = isEcho ? press.control : undefined;
    if (!isEcho) [this.#last, this.#isArmed] = [press, false];
    if (!isEcho || this.#isLasting) this.#wait();
    return isEcho;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined;
    }, ECHO_MS);
  }
}
