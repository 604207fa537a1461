export interface Level {
  readonly zombies: number;
  readonly radius: number;
  /** Once no more than this share of the horde is left, it comes for the runner. Nobody enjoys hunting the last one. */
  readonly stragglers: number;
  /** Slow stragglers trail behind a runner who is fleeing, and the level drags on. */
  readonly hungrySpeed: number;
  readonly hunters: number;
  readonly hunterSpeed: number;
}

/** The first is number 1. */
export function levelOf(number: number): Level {
  const zombies = [200, 600, 1200, 2000][number - 1] ?? 3000;
  return {
    zombies,
    radius: zombies <= 300 ? 5 : zombies <= 1000 ? 4 : 3.2,
    stragglers: [0.3, 0.25][number - 1] ?? 0.2,
    hungrySpeed: 5,
    hunters: Math.min(2 * number - 1, 9),
    hunterSpeed: Math.min(2.8 + 0.9 * number, 4.7 + 0.3 * number),
  };
}
