// Shakes and death animations run by the wall clock, so that they finish even if the game has stopped ticking.

let lastEnd = 0;

/** Returns a function that says how far the animation has come, from 0 to 1. */
export function startAnimation(seconds: number): () => number {
  const end = performance.now() + 1000 * seconds;
  lastEnd = Math.max(lastEnd, end);
  return () => {
    const left = end - performance.now();
    return left > 0 ? Math.max(1 - left / (1000 * seconds), 0) : 1;
  };
}

/** A clock that stands still while nothing is animated, for a loop that draws only what has changed. */
export function animationTime(): number {
  return Math.min(performance.now(), lastEnd);
}
