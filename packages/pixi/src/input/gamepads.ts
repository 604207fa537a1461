import type { Point } from "carom";
import type { Direction } from "./stick.ts";

/** In the order of the standard layout. */
export const PAD_BUTTONS = [
  ...(["a", "b", "x", "y", "leftShoulder", "rightShoulder", "leftTrigger", "rightTrigger", "back", "start"] as const),
  ...(["leftStickPress", "rightStickPress", "dpadUp", "dpadDown", "dpadLeft", "dpadRight"] as const),
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];
export type PadStick = "leftStick" | "rightStick";

export const DPAD: Readonly<Record<Direction, PadButton>> = {
  left: "dpadLeft",
  right: "dpadRight",
  up: "dpadUp",
  down: "dpadDown",
};

/**
 * The browser's index of the pad in each seat. An unplugged pad leaves its seat empty for the next one, so nobody
 * else moves. It is the page's, so that controls which are made anew for a level find the same pads.
 */
const seats: (number | undefined)[] = [];

/**
 * Calls `read` for each of a player's seats, in every frame while there is a pad: a pad has no events, and a tap could
 * fall between two ticks. An empty seat reads as `undefined`. Returns a function that reads them now.
 */
export function watchPads(
  player: number | "any",
  read: (seat: number, pad: Gamepad | undefined) => void,
  signal: AbortSignal,
): () => void {
  let awaitsFrame = false;

  function onFrame(): void {
    awaitsFrame = false;
    poll();
  }

  function poll(): void {
    if (signal.aborted) return;
    const pads = seatedPads();
    if (!awaitsFrame && pads.some(Boolean)) {
      awaitsFrame = true;
      requestAnimationFrame(onFrame);
    }
    for (const [seat, pad] of pads.entries()) {
      if (!signal.aborted && (player === "any" || player === seat)) read(seat, pad);
    }
  }

  for (const type of ["gamepadconnected", "gamepaddisconnected"]) window.addEventListener(type, poll, { signal });
  return poll;
}

export function isDown(pad: Gamepad | undefined, button: PadButton): boolean {
  return pad?.buttons[PAD_BUTTONS.indexOf(button)]?.pressed ?? false;
}

export function tiltOf(pad: Gamepad | undefined, stick: PadStick): Point {
  const first = stick === "leftStick" ? 0 : 2;
  return { x: pad?.axes[first] ?? 0, y: pad?.axes[first + 1] ?? 0 };
}

function seatedPads(): (Gamepad | undefined)[] {
  const pads = standardPads();
  const padAt = (index: number | undefined): Gamepad | undefined => pads.find((pad) => pad.index === index);
  for (const [seat, index] of seats.entries()) if (!padAt(index)) seats[seat] = undefined;
  for (const { index } of pads) {
    if (!seats.includes(index)) seats[seats.includes(undefined) ? seats.indexOf(undefined) : seats.length] = index;
  }
  return seats.map(padAt);
}

/** In any other layout the numbers mean nothing, and a pedal or a throttle rests at full tilt. */
function standardPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard" && pad.connected);
  } catch {
    // An insecure page may lack the function, and a frame may be forbidden to call it.
    return [];
  }
}
