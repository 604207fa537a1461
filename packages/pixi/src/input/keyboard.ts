import { badInput, isRecord } from "../../../core/src/internal.ts";
import { Actions } from "./actions.ts";
import { listenToKeys } from "./keys.ts";
import { resetAfterPauses } from "./pauses.ts";
import { currentScope, scopedListeners } from "./scope.ts";
import { wireKeys } from "./wiring.ts";

/** The keys for each action, by `KeyboardEvent.code`, so that they are in the same place on every layout. */
export type KeyBindings<Action extends string> = { readonly [Name in Action]: string | readonly string[] };

/** The keyboard in one tick: plain data. */
export interface KeyboardSample<Action extends string> {
  /** The actions that are down, or were tapped since the last sample; the latest last. */
  readonly held: readonly Action[];
  /** The actions that went down since the last sample, in order. A second press waits for the next sample. */
  readonly pressed: readonly Action[];
}

/** Turns key events into one value for each tick. */
export interface Keyboard<Action extends string> {
  /** Call it once for each tick. */
  sample(): KeyboardSample<Action>;
  /** Forgets the presses that have not been sampled. A loop's `resume` does this by itself. */
  reset(): void;
  destroy(): void;
}

/**
 * Listens to the window for the bound keys, and keeps them from scrolling the page. It leaves alone
 * the browser's shortcuts, typing in a field, and Space or Enter on a button.
 */
export function createKeyboard<Action extends string>(bindings: KeyBindings<Action>): Keyboard<Action> {
  if (!isRecord(bindings)) throw badInput("createKeyboard", "an object of keys by action", bindings);
  const keys = new Map<string, Action[]>();
  for (const action of Object.keys(bindings) as Action[]) {
    wireKeys(keys, `createKeyboard: ${action}`, [bindings[action]].flat(), action);
  }
  const buttons = Object.entries<string | readonly string[]>(bindings).map(([name, codes]) => [name, { keys: codes }]);
  currentScope()?.bound.push({ buttons: Object.fromEntries(buttons) });
  const actions = new Actions<Action>();
  const listeners = scopedListeners();
  listenToKeys(keys, actions, listeners.signal);
  const reset = (): void => actions.forgetPresses();
  const noteSample = resetAfterPauses(reset, listeners.signal);

  return {
    sample(): KeyboardSample<Action> {
      noteSample();
      return actions.sample();
    },
    reset,
    destroy(): void {
      listeners.abort();
      actions.clear();
    },
  };
}
