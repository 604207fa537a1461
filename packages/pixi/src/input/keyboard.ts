import { Actions, bind } from "./actions.ts";
import { spellCode } from "./key-codes.ts";
import { listenToKeys } from "./keys.ts";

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
  /** Forgets the presses that have not been sampled: those made during a pause, say. */
  reset(): void;
  destroy(): void;
}

/**
 * Listens to the window for the bound keys, and keeps them from scrolling the page. It leaves alone
 * the browser's shortcuts, typing in a field, and Space or Enter on a button.
 */
export function createKeyboard<Action extends string>(bindings: KeyBindings<Action>): Keyboard<Action> {
  const actions = new Actions<Action>();
  const listeners = new AbortController();
  listenToKeys(byCode(bindings), actions, listeners.signal);

  return {
    sample: () => actions.sample(),
    reset: () => actions.forgetPresses(),
    destroy(): void {
      listeners.abort();
      actions.clear();
    },
  };
}

function byCode<Action extends string>(bindings: KeyBindings<Action>): Map<string, Action[]> {
  const actionsOf = new Map<string, Action[]>();
  for (const action of Object.keys(bindings) as Action[]) {
    for (const key of [bindings[action]].flat()) bind(actionsOf, codeOf(action, key), action);
  }
  return actionsOf;
}

function codeOf(action: string, key: unknown): string {
  const code = spellCode(key);
  if (/^[a-z][a-z0-9]+$/.test(code)) return code;
  throw new TypeError(`createKeyboard: ${action}: expected a key code such as "KeyA", got ${JSON.stringify(key)}.`);
}
