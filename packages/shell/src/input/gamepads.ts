import { arrowsFor, VirtualKeys } from "./virtual-keys.ts";

/** By their numbers in the standard layout: A, B, X, Y, the shoulders and triggers, Back, Start, and the pad. */
const BUTTONS: Readonly<Record<number, string>> = {
  0: "Space",
  1: "Enter",
  2: "KeyR",
  3: "KeyH",
  4: "KeyS",
  5: "Space",
  7: "Space",
  8: "KeyM",
  9: "Escape",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};
const DEAD_ZONE = 0.4;

/** Has every gamepad act as the keyboard. `ways` says how its stick is read. */
export function listenToGamepads(ways: () => 4 | 8): void {
  const keys = new VirtualKeys();
  let polling = false;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const codes = pads.flatMap(({ axes: [x = 0, y = 0], buttons }) => [
      ...arrowsFor(x / DEAD_ZONE, y / DEAD_ZONE, ways()),
      ...buttons.flatMap(({ pressed }, index) => (pressed ? (BUTTONS[index] ?? []) : [])),
    ]);
    keys.hold([...new Set(codes)]);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  window.addEventListener("gamepadconnected", () => polling || poll());
}
