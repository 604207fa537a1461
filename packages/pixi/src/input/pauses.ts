// What is pressed during a pause must not reach the game when it goes on. Inputs are made apart from loops, so an input
// learns which loop it belongs to by being sampled in that loop's tick.

/** Each input's `reset`, and the loop that sampled it last. */
const loops = /* @__PURE__ */ new Map<() => void, object | undefined>();
let ticking: object | undefined;

/** Has `reset` called when the input's loop resumes. Call the result in each sample. */
export function resetAfterPauses(reset: () => void, signal: AbortSignal): () => void {
  loops.set(reset, undefined);
  signal.addEventListener("abort", () => loops.delete(reset));
  return () => {
    if (ticking && !signal.aborted) loops.set(reset, ticking);
  };
}

export function tickAs(loop: object, tick: () => void): void {
  ticking = loop;
  try {
    tick();
  } finally {
    ticking = undefined;
  }
}

/** One that no loop has sampled yet may be this loop's, waiting behind a start screen. */
export function resetInputsOf(loop: object): void {
  for (const [reset, owner] of loops) if ((owner ?? loop) === loop) reset();
}
