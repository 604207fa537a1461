import type { EchoGuard } from "../../../pixi/src/internal.ts";
import type { Panel } from "../page/panel.ts";
import { createMenuPad } from "./pad.ts";

type Shortcut = "mute" | "pause" | "back" | "restart";

const KEYS: Partial<Record<string, Shortcut>> = { KeyM: "mute", KeyP: "pause", Escape: "back", KeyR: "restart" };

/** The keys and gamepad buttons that work the page round every game. */
export function listenForShortcuts(guard: EchoGuard, panel: Panel, commands: Record<Shortcut, () => void>): void {
  window.addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey, target }) => {
    const isTyped =
      target instanceof Element && target.matches("input:not([type], [readonly]), textarea:not([readonly])");
    const shortcut = KEYS[code];
    if (shortcut && !(repeat || ctrlKey || metaKey || altKey || isTyped)) commands[shortcut]();
  });
  createMenuPad((press) => {
    if (press === "mute" || press === "restart" || press === "back") commands[press]();
    else if (press.startsWith("focus") || guard.admitsPad()) panel.followPad(press);
  });
}
