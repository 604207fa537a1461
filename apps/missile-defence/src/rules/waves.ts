import type { WarheadKind } from "./siege-pieces.ts";

export interface Wave {
  readonly warheads: number;
  readonly speed: number;
  /** Warheads come in salvos of up to this many, close enough together to chain. */
  readonly salvo: number;
  /** Ticks from one salvo to the next. */
  readonly pause: number;
  /** To draw from. */
  readonly kinds: readonly WarheadKind[];
  /** A bomber comes when so many warheads are still to. */
  readonly bombersAt: readonly number[];
  readonly ammo: number;
}

/** The first wave to have one. Twice as far on there are two, and then three. */
export const FIRST_BOMBER = 3;

/** Each wave draws from one more of these. */
const KINDS: readonly WarheadKind[] = [
  ...(["plain", "plain", "plain", "plain", "splitter", "plain", "armoured"] as const),
  ...(["dodger", "splitter", "armoured", "dodger"] as const),
];

/** The first is number 1. Shots grow scarcer, until chains are the only way through. */
export function waveOf(number: number): Wave {
  const warheads = 6 + 4 * number;
  return {
    warheads,
    speed: 1.7 + 0.55 * number,
    salvo: Math.min(2 + (number >> 1), 5),
    pause: Math.max(72 - 4 * number, 30),
    kinds: KINDS.slice(0, 3 + number),
    bombersAt: [warheads - 3, warheads >> 1, warheads >> 2].slice(0, Math.floor(number / FIRST_BOMBER)),
    ammo: 16 + 2 * number,
  };
}

/** The kind of warhead that this wave is the first to have, if there is one. */
export function newKindIn(number: number): WarheadKind | undefined {
  return waveOf(number).kinds.find((kind) => !waveOf(number - 1).kinds.includes(kind));
}
