/** Presses beyond this were made while nobody was sampling. */
export const MAX_WAITING = 32;

/**
 * Which actions are down, and the presses that no sample has taken yet. A source is any one thing that a player can
 * hold: a key, a pad's button, a finger.
 */
export class Actions<Action extends string> {
  readonly #held = new Map<string, readonly Action[]>();
  readonly #waiting: Action[] = [];
  readonly #onPress: ((action: Action) => void) | undefined;

  constructor(onPress?: (action: Action) => void) {
    this.#onPress = onPress;
  }

  heldBy(source: string): readonly Action[] {
    return this.#held.get(source) ?? [];
  }

  /** The source now holds just these, and none of them counts as a press. */
  hold(source: string, actions: readonly Action[]): void {
    if (actions.length > 0) this.#held.set(source, actions);
    else this.#held.delete(source);
  }

  press(actions: readonly Action[]): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(...actions);
    for (const action of actions) this.#onPress?.(action);
  }

  /** The source now holds just these, and has pressed those that it did not hold before. */
  change(source: string, actions: readonly Action[]): void {
    const before = this.heldBy(source);
    this.hold(source, actions);
    this.press(actions.filter((action) => !before.includes(action)));
  }

  /** Takes presses in order, up to the first that repeats. A tap that is over is held for this one sample. */
  sample(): { held: Action[]; pressed: Action[] } {
    const waiting = this.#waiting;
    const pressed: Action[] = [];
    while (waiting.length > 0 && !pressed.includes(waiting[0])) pressed.push(...waiting.splice(0, 1));
    const longHeld = [...this.#held.values()].flat().filter((held) => !pressed.includes(held));
    return { held: [...new Set(longHeld), ...pressed], pressed };
  }

  forgetPresses(): void {
    this.#waiting.length = 0;
  }

  clear(): void {
    this.#held.clear();
    this.forgetPresses();
  }
}
