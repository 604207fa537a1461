/** A run of catches with no break in it. */
export interface Combo {
  caught: number;
  /** Ticks until it is broken. */
  left: number;
}

/** The catches in a row at which the points are doubled, trebled and so on. */
const STEPS = [10, 30, 80, 200];

export function multiplierOf(combo: Readonly<Combo>): number {
  return 1 + STEPS.filter((step) => combo.caught >= step).length;
}

export function extendCombo(combo: Combo, ticks: number): void {
  combo.caught++;
  combo.left = ticks;
}

export function breakCombo(combo: Combo): void {
  combo.caught = combo.left = 0;
}

/** For each tick that has no catch. */
export function fadeCombo(combo: Combo): void {
  if (combo.left-- === 0) breakCombo(combo);
}
