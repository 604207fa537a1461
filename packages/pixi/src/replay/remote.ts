// A replay's keys and gamepad buttons. A pad's Start, Back and B are left to the page.
import { type Hotkey, listenToHotkeys } from "../hotkeys.ts";
import { createControls } from "../input/controls.ts";
import type { Commands } from "./commands.ts";

/** They do nothing while `bar`, which holds the controls, is inert or behind a modal dialog. */
export function listenToRemote(bar: HTMLElement, commands: Commands, signal: AbortSignal): void {
  const isLive = (): boolean =>
    !bar.closest("[inert]") && (document.querySelector("dialog:modal")?.contains(bar) ?? true);
  listenToKeys(commands, isLive, signal);
  listenToPad(commands, isLive, signal);
}

function listenToKeys(commands: Commands, isLive: () => boolean, signal: AbortSignal): void {
  const { togglePlay, stepBy, skip, seek, shiftSpeed } = commands;
  const hasFocus = (selector: string): boolean => document.activeElement?.matches(selector) ?? false;
  // Space presses a button that was reached with the keyboard, but not one that has the focus from a click.
  const isPressable = (): boolean => hasFocus(":is(button, summary, input:not([type=range])):focus-visible");
  let spacePresses = isPressable();
  const noteFocus = (): void => {
    spacePresses = isPressable();
  };
  for (const type of ["focusin", "focusout"]) window.addEventListener(type, noteFocus, { signal });

  const arrow = (act: () => void): Hotkey => {
    return () => !hasFocus("[type=radio]") && act();
  };
  const hotkeys: Record<string, Hotkey> = {
    Space: ({ repeat }) => !(spacePresses && isPressable()) && (repeat || togglePlay()),
    ArrowLeft: arrow(() => skip(-1)),
    ArrowRight: arrow(() => skip(1)),
    ArrowDown: arrow(() => shiftSpeed(-1)),
    ArrowUp: arrow(() => shiftSpeed(1)),
    Comma: () => stepBy(-1),
    Period: () => stepBy(1),
    Home: () => seek(0),
    End: () => seek(Number.POSITIVE_INFINITY),
  };
  // The page, or an open inspector, may have answered the key already.
  const guarded = Object.entries(hotkeys).map(([code, hotkey]): [string, Hotkey] => [
    code,
    (event) => isLive() && !event.defaultPrevented && hotkey(event),
  ]);
  listenToHotkeys(Object.fromEntries(guarded), signal);
}

function listenToPad(commands: Commands, isLive: () => boolean, signal: AbortSignal): void {
  const { togglePlay, stepBy, skip, seek, shiftSpeed, takeOver } = commands;
  const acts = {
    play: togglePlay,
    "wind.left": () => skip(-1),
    "wind.right": () => skip(1),
    "wind.down": () => shiftSpeed(-1),
    "wind.up": () => shiftSpeed(1),
    back: () => stepBy(-1),
    on: () => stepBy(1),
    start: () => seek(0),
    end: () => seek(Number.POSITIVE_INFINITY),
    takeOver: () => takeOver?.(),
  };
  const pad = createControls({
    sticks: { wind: { pad: ["dpad", "leftStick"], ways: 4, deadZone: 0.5 } },
    buttons: {
      play: { pad: "a" },
      back: { pad: "leftShoulder" },
      on: { pad: "rightShoulder" },
      start: { pad: "leftTrigger" },
      end: { pad: "rightTrigger" },
      takeOver: { pad: "y" },
    },
    onPress: (press) => isLive() && acts[press](),
  });
  signal.addEventListener("abort", () => pad.destroy());
}
