import { checkedCodes, spellCode } from "./input/key-codes.ts";
import { currentScope } from "./input/scope.ts";

const TYPED_IN = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=button], [type=submit])";

/** What a key does. It returns false to leave the key to the page. */
export type Hotkey = (event: KeyboardEvent) => unknown;

/**
 * Hears keys, by code, at once and wherever the focus is. Unlike a game's keys, they work on a slider or a list too,
 * and give way only to typing and to the browser's shortcuts.
 */
export function listenToHotkeys(hotkeys: Readonly<Record<string, Hotkey>>, signal: AbortSignal): void {
  const scope = currentScope();
  const byCode = new Map(
    Object.entries(hotkeys).flatMap(([key, hotkey]) => checkedCodes("hotkey", key).map((code) => [code, hotkey])),
  );

  function onKeyDown(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isTyping = target instanceof HTMLElement && (target.isContentEditable || target.matches(TYPED_IN));
    if (isTyping || event.ctrlKey || event.altKey || event.metaKey || scope?.isLive() === false) return;
    const hotkey = byCode.get(spellCode(event.code));
    if (hotkey && hotkey(event) !== false) event.preventDefault();
  }

  window.addEventListener("keydown", onKeyDown, { signal });
}
