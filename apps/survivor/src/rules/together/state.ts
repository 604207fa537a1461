import { component, type Point } from "carom";
import type { Combo } from "../combo.ts";
import { TICK_RATE } from "../horde-pieces.ts";
import type { Level } from "../levels.ts";
import { type Abilities, abilitiesOf } from "../upgrades.ts";

export const SEATS = 4;

/** Whose runner or net this is. */
export const Seat = component("Seat", { seat: "u8" });

export interface Player {
  heading: Point;
  shields: number;
  combo: Combo;
  // Their share, and other running totals.
  score: number;
  caught: number;
  rescues: number;
  /** Ticks since their last input. */
  away: number;
  // Ticks that are left of each.
  dash: number;
  winded: number;
  down: number;
  safe: number;
}

export interface TogetherState {
  level: number;
  lastLevel: number;
  /** The ticks that a level may take, and those that this one has left. */
  limit: number;
  left: number;
  /** The players' shares, and the bonuses for time. */
  score: number;
  /** By seat, from that seat's first input. */
  players: (Player | null)[];
  outcome: "won" | "caught" | "late" | null;
}

/** A player's timers, in ticks. */
export const WAITS = {
  /** The hunters wait this long as a match begins, while everyone finds their runner. */
  countIn: 5 * TICK_RATE,
  /** One who is down gets up unaided after this. */
  down: 12 * TICK_RATE,
  /** For the first of that time, no friend can help. */
  dazed: 2 * TICK_RATE,
  /** No hunter touches one who has just come, come back or got up. */
  safe: 2 * TICK_RATE,
  /** One who is away for less than this still keeps the team from losing. */
  missed: 30 * TICK_RATE,
};

export const LEVELS: readonly Level[] = [
  { zombies: 600, radius: 4.5, hunters: 2, hunterSpeed: 3.2 },
  { zombies: 1500, radius: 3.8, hunters: 4, hunterSpeed: 4.8 },
  { zombies: 3000, radius: 3.2, hunters: 6, hunterSpeed: 5.6 },
  { zombies: 3000, radius: 3.2, hunters: 8, hunterSpeed: 6 },
  { zombies: 3000, radius: 3.2, hunters: 9, hunterSpeed: 6.4 },
].map((level) => ({ ...level, stragglers: 0.15, hungrySpeed: 5 }));

/** Everyone's. There is no pause in which to choose an upgrade. */
export const ABILITIES: Abilities = abilitiesOf();

/** Here, and on their feet. */
export function isActive({ away, down }: Readonly<Player>): boolean {
  return away === 0 && down === 0;
}
