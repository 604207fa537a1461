import type { Point } from "carom";
import { Actions } from "./actions.ts";
import type { ControlsOptions, Press } from "./bindings.ts";
import { isDown, tiltOf, watchPads } from "./gamepads.ts";
import { listenToKeys } from "./keys.ts";
import { listenToMouse } from "./mouse.ts";
import { resetAfterPauses } from "./pauses.ts";
import { currentScope, scopedListeners } from "./scope.ts";
import { AT_REST, Stick } from "./stick.ts";
import { showTouchControls } from "./touch.ts";
import { wire } from "./wiring.ts";

/** One player in one tick: plain data. A stick is at most 1 long, with y downwards, in steps of 1/32. */
export type ControlsSample<StickName extends string, ButtonName extends string> = {
  readonly [Name in StickName | ButtonName]: Name extends StickName
    ? Point
    : {
        /** It is down, or was tapped since the last sample. */
        readonly held: boolean;
        /** It went down since the last sample. A second press waits for the next sample. */
        readonly pressed: boolean;
      };
};

/** Turns one player's keys, mouse buttons, gamepad and fingers into one value for each tick. */
export interface Controls<StickName extends string, ButtonName extends string> {
  /** Call it once for each tick. */
  sample(): ControlsSample<StickName, ButtonName>;
  /**
   * The presses that the last sample took, in order, for a game that moves by steps. Keys and a d-pad press a stick's
   * directions, and so do analogue sticks if it has `ways`.
   */
  presses(): readonly Press<StickName, ButtonName>[];
  /** Forgets the presses that have not been sampled. A loop's `resume` does this by itself. */
  reset(): void;
  /** Stops listening, and removes the on-screen controls. */
  destroy(): void;
}

/** Listens for one player's sticks and buttons. Make one for each player. */
export function createControls<StickName extends string = never, ButtonName extends string = never>(
  options: ControlsOptions<StickName, ButtonName>,
): Controls<StickName, ButtonName>;
export function createControls(options: ControlsOptions<string, string>): Controls<string, string> {
  const wiring = wire(options);
  const scope = currentScope();
  scope?.bound.push(options);
  const { container = scope?.container, gamepad = "any", onPress } = options;
  const buttons = Object.keys(options.buttons ?? {});
  const listeners = scopedListeners();
  const { signal } = listeners;
  let isResetting = false;
  let presses: readonly string[] = [];
  const actions = new Actions<string>((press) => signal.aborted || isResetting || onPress?.(press));
  const sticks = wiring.sticks.map((wired) => ({ ...wired, stick: new Stick(wired, actions) }));

  /** Buttons that went down while the pad was not the game's, such as the one that left a card. */
  const stale = new Set<string>();

  function readPad(seat: number, pad: Gamepad | undefined): void {
    const isLive = !scope || (scope.isLive() && !isResetting);
    for (const { stick, pad: parts } of sticks) {
      for (const part of parts) stick.tilt(`pad ${seat} ${part}`, isLive ? tiltOf(pad, part) : AT_REST);
    }
    for (const [button, bound] of wiring.pad) {
      const [source, down] = [`pad ${seat} ${button}`, isDown(pad, button)];
      if (!down) stale.delete(source);
      else if (!isLive) stale.add(source);
      // `onPress` may have destroyed these controls.
      if (!signal.aborted) actions.change(source, down && !stale.has(source) ? bound : []);
    }
  }

  function reset(): void {
    isResetting = true;
    pollPads();
    isResetting = false;
    actions.forgetPresses();
    for (const { stick } of sticks) stick.forgetFlick();
  }

  const touchSticks = sticks.flatMap(({ stick, touch }) => touch.map((place) => ({ stick, place })));
  // A lone stick leaves the scene to a pointer.
  const floats = (): boolean => scope !== undefined && !(scope.hasPointer && touchSticks.length < 2);
  listenToKeys(wiring.keys, actions, signal);
  listenToMouse(container ?? document.documentElement, wiring.mouse, actions, signal);
  showTouchControls(
    container ?? document.body,
    { sticks: touchSticks, buttons: wiring.touch, floats },
    actions,
    signal,
  );
  const pollPads = watchPads(gamepad, readPad, signal);
  // A button that is down already, such as the one that chose "Play", is held but was not pressed.
  reset();
  const noteSample = resetAfterPauses(reset, signal);

  return {
    sample(): ControlsSample<string, string> {
      noteSample();
      pollPads();
      const { held, pressed } = actions.sample();
      presses = pressed;
      return Object.fromEntries([
        ...sticks.map(({ name, stick }) => [name, stick.sample(held)]),
        ...buttons.map((name) => [name, { held: held.includes(name), pressed: pressed.includes(name) }]),
      ]);
    },
    presses: () => presses,
    reset,
    destroy(): void {
      listeners.abort();
      actions.clear();
      for (const { stick } of sticks) stick.clear();
    },
  };
}
