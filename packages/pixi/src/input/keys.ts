import type { Actions } from "./actions.ts";
import { currentScope } from "./scope.ts";

/** The keys of all the controls that there are, with the container of the scope that each was made in. */
const taken = new Map<ReadonlyMap<string, unknown>, HTMLElement | undefined>();

/** Whether the game in this container, or else the one that is the whole page, has a key for itself. */
export function isKeyTaken(code: string, container: HTMLElement | undefined): boolean {
  return [...taken].some(([keys, theirs]) => theirs === container && keys.has(codeIn({ code })));
}

/** Has keys work their actions. `actionsOf` goes by codes in lower case. */
export function listenToKeys<Action extends string>(
  actionsOf: ReadonlyMap<string, readonly Action[]>,
  actions: Actions<Action>,
  signal: AbortSignal,
): void {
  const scope = currentScope();
  taken.set(actionsOf, scope?.container);
  signal.addEventListener("abort", () => taken.delete(actionsOf));

  function onKeyDown(event: KeyboardEvent): void {
    const code = codeIn(event);
    const bound = actionsOf.get(code);
    if (!bound || belongsToPage(event) || scope?.hasFocus() === false) return;
    // A key that goes down in a pause, and stays down, is held when the game goes on.
    actions.hold(`key ${code}`, bound);
    event.preventDefault();
    if (!event.repeat && scope?.isLive() !== false) actions.press(bound);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that are let go while Command is down.
    if (event.key === "Meta") releaseAll();
    actions.hold(`key ${codeIn(event)}`, []);
  }

  function releaseAll(): void {
    for (const code of actionsOf.keys()) actions.hold(`key ${code}`, []);
  }

  window.addEventListener("keydown", onKeyDown, { signal });
  window.addEventListener("keyup", onKeyUp, { signal, capture: true });
  window.addEventListener("blur", releaseAll, { signal });
}

/** Autofill sends key events that have no code. */
function codeIn({ code }: Partial<KeyboardEvent>): string {
  return code?.toLowerCase() ?? "";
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
