// Inputs hear the whole page, unless they are made for a game that shares it with other things. Such a game makes them
// within its scope, so that code which makes inputs need not be told of it.
import type { ControlsOptions } from "./bindings.ts";

export interface InputScope {
  /** Where pointers count, and touch controls go. */
  readonly container: HTMLElement;
  /** Ends every input that was made in the scope. */
  readonly signal: AbortSignal;
  hasFocus(): boolean;
  /** Whether presses are meant for the game just now: it has the focus, and no card is up. */
  isLive(): boolean;
  /** The controls that were made in it, for hints. */
  readonly bound: ControlsOptions<string, string>[];
  hasPointer?: boolean;
}

let current: InputScope | undefined;

export function currentScope(): InputScope | undefined {
  return current;
}

export function withinScope<Made>(scope: InputScope, make: () => Made): Made {
  const outer = current;
  current = scope;
  try {
    return make();
  } finally {
    current = outer;
  }
}

/** An input's own listeners, which end with the scope too. */
export function scopedListeners(): AbortController {
  const listeners = new AbortController();
  current?.signal.addEventListener("abort", () => listeners.abort(), { signal: listeners.signal });
  return listeners;
}
