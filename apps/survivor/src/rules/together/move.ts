// A seat's input is one small number, so that it is short on the wire: one of nine ways, and nine more with a dash.

/** `null` is the input of a seat that is empty, or silent. */
export type Move = number | null;

export interface Intent {
  /** Each is -1, 0 or 1. */
  readonly x: number;
  readonly y: number;
  readonly dash: boolean;
}

const WAYS = 9;

export function toMove({ x, y, dash }: Intent): number {
  return x + 1 + 3 * (y + 1) + (dash ? WAYS : 0);
}

export function intentOf(move: number): Intent {
  return { x: (move % 3) - 1, y: Math.floor((move % WAYS) / 3) - 1, dash: move >= WAYS };
}

export function isMove(move: Move): boolean {
  return move === null || (Number.isInteger(move) && move >= 0 && move < 2 * WAYS);
}

export function withoutDash(move: Move): Move {
  return move === null ? null : move % WAYS;
}
