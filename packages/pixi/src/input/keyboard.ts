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

/** Presses beyond this were made while nobody was sampling. */
const MAX_WAITING = 32;

/**
 * Listens to the window for the bound keys, and keeps them from scrolling the page. It leaves alone
 * the browser's shortcuts, typing in a field, and Space or Enter on a button.
 */
export function createKeyboard<Action extends string>(bindings: KeyBindings<Action>): Keyboard<Action> {
  const actionsOf = byCode(bindings);
  const listeners = new AbortController();
  const down = new Set<string>();
  const waiting: Action[] = [];

  function onKeyDown(event: KeyboardEvent): void {
    const code = event.code.toLowerCase();
    const actions = actionsOf.get(code);
    if (!actions || belongsToPage(event)) return;
    event.preventDefault();
    down.add(code);
    if (!event.repeat && waiting.length < MAX_WAITING) waiting.push(...actions);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that are let go while Command is down.
    if (event.key === "Meta") down.clear();
    down.delete(event.code.toLowerCase());
  }

  const { signal } = listeners;
  window.addEventListener("keydown", onKeyDown, { signal });
  window.addEventListener("keyup", onKeyUp, { signal, capture: true });
  window.addEventListener("blur", () => down.clear(), { signal });

  return {
    sample(): KeyboardSample<Action> {
      const pressed: Action[] = [];
      while (waiting.length > 0 && !pressed.includes(waiting[0])) pressed.push(...waiting.splice(0, 1));
      const longHeld = [...down].flatMap((code) => actionsOf.get(code) ?? []).filter((held) => !pressed.includes(held));
      return { held: [...new Set(longHeld), ...pressed], pressed };
    },
    reset(): void {
      waiting.length = 0;
    },
    destroy(): void {
      listeners.abort();
      down.clear();
      waiting.length = 0;
    },
  };
}

function byCode<Action extends string>(bindings: KeyBindings<Action>): Map<string, Action[]> {
  const actionsOf = new Map<string, Action[]>();
  for (const action of Object.keys(bindings) as Action[]) {
    for (const key of [bindings[action]].flat()) {
      const code = codeOf(action, key);
      actionsOf.set(code, [...(actionsOf.get(code) ?? []), action]);
    }
  }
  return actionsOf;
}

/** In lower case. A lone letter, digit or space, which is what `event.key` would be, is taken to mean its code. */
function codeOf(action: string, key: unknown): string {
  if (key === " ") return "space";
  const code = typeof key === "string" ? key.trim().toLowerCase() : "";
  if (/^[a-z]$/.test(code)) return `key${code}`;
  if (/^[0-9]$/.test(code)) return `digit${code}`;
  if (/^[a-z][a-z0-9]+$/.test(code)) return code;
  throw new TypeError(`createKeyboard: ${action}: expected a key code such as "KeyA", got ${JSON.stringify(key)}.`);
}

function belongsToPage(event: KeyboardEvent): boolean {
  // A modifier can itself be bound; it is only with another key that it makes a shortcut.
  const isModifier = ["Control", "Alt", "Meta"].includes(event.key);
  if (!isModifier && (event.ctrlKey || event.altKey || event.metaKey)) return true;
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("input, textarea, select")) return true;
  return (event.key === " " || event.key === "Enter") && target.matches("button, a[href], summary");
}
