/** Keys that a gamepad or a finger holds. Games listen only to the keyboard, so these are sent as its events. */
export class VirtualKeys {
  #held: readonly string[] = [];

  /** Presses and releases whatever it takes for just these codes to be down. */
  hold(codes: readonly string[]): void {
    const before = this.#held;
    this.#held = codes;
    for (const code of before) if (!codes.includes(code)) send("keyup", code);
    for (const code of codes) if (!before.includes(code)) send("keydown", code);
  }
}

function send(type: string, code: string): void {
  window.dispatchEvent(new KeyboardEvent(type, { code, key: code, cancelable: true }));
}

/** The arrow keys for a stick that is pushed this far, where 1 is the least that counts. */
export function arrowsFor(x: number, y: number, ways: 4 | 8): string[] {
  if (Math.hypot(x, y) < 1) return [];
  // Of eight ways, each takes an eighth of the circle.
  const slope = ways === 8 ? Math.tan(Math.PI / 8) : 1;
  const across = Math.abs(x) > slope * Math.abs(y) ? [x < 0 ? "ArrowLeft" : "ArrowRight"] : [];
  const down = Math.abs(y) >= slope * Math.abs(x) ? [y < 0 ? "ArrowUp" : "ArrowDown"] : [];
  return [...across, ...down];
}
