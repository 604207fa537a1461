export const MAX_SPECTATORS = 100;
/** Of one input, as it is sent. */
export const MAX_INPUT_BYTES = 1024;
export const MAX_INPUT_DEPTH = 16;
/** In ticks. */
export const MAX_DELAY = 30;
/** No client runs further than this past the last tick that it has heard of. */
export const MAX_AHEAD_MS = 3000;
/** With this much of its player's late input still to be played, a client samples no more. */
export const MAX_BACKLOG_MS = 1000;
/** Ticks from one checksum to the next. */
export const CHECKSUM_EVERY = 32;

/** How many whole ticks cover that time. */
export function ticksIn(milliseconds: number, tickRate: number): number {
  return Math.ceil((milliseconds * tickRate) / 1000);
}
