// The keys and pad buttons that work a run's cards, and the watch on its focus and on the device in use.
import { createControls } from "../input/controls.ts";
import { belongsToPage } from "../input/keys.ts";
import { isOnWidget } from "../input/page-widgets.ts";
import { withinScope } from "../input/scope.ts";
import type { Device } from "./hints.ts";
import type { Page } from "./page.ts";
import { scopeIn } from "./player.ts";

export type Command = "confirm" | "pause" | "start" | "restart" | "mute" | "any";

export interface MenuListener {
  /** It returns whether it has acted. */
  onCommand(command: Command): boolean;
  onDevice(device: Device): void;
  onFocus(hasFocus: boolean): void;
}

/** By what is printed on the key, wherever the layout has it. */
const KEYS: Record<string, Command> = {
  " ": "confirm",
  enter: "confirm",
  escape: "pause",
  p: "pause",
  r: "restart",
  m: "mute",
};
/** These begin no game. */
const PASSIVE = /^(tab|shift|control|alt|meta|f\d+|i)$/;

/** `isBound` says whether the game has a key's code for itself. */
export function listenToMenu(
  page: Page,
  listener: MenuListener,
  isBound: (code: string) => boolean,
  signal: AbortSignal,
): void {
  const { onCommand, onDevice, onFocus } = listener;

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase() ?? "";
    if (PASSIVE.test(key) || belongsToPage(event)) return;
    onDevice("keys");
    const known = Object.hasOwn(KEYS, key) && !(/^\w$/.test(key) && isBound(event.code));
    const command = known ? KEYS[key] : "any";
    // Any other key that begins the game is its first move too.
    if (event.repeat || !onCommand(command) || command === "any") return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onPointerDown(event: PointerEvent): void {
    onDevice(event.pointerType === "touch" ? "touch" : "keys");
    if (!page.hasFocus || !isOnWidget(event)) page.focus();
  }

  const { root } = page;
  root.addEventListener("keydown", onKeyDown, { signal });
  root.addEventListener("pointerdown", onPointerDown, { signal, capture: true });
  root.addEventListener("focusin", () => onFocus(true), { signal });
  root.addEventListener("focusout", ({ relatedTarget }) => root.contains(relatedTarget as Node) || onFocus(false), {
    signal,
  });
  withinScope(scopeIn(page, signal), () =>
    createControls({
      sticks: { move: { pad: ["leftStick", "dpad"], ways: 4, deadZone: 0.5 } },
      buttons: { confirm: { pad: "a" }, start: { pad: "start" }, restart: { pad: "back" } },
      onPress(press): void {
        onDevice("pad");
        if (!press.startsWith("move")) onCommand(press as Command);
      },
    }),
  );
}
