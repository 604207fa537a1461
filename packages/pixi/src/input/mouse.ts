import type { Actions } from "./actions.ts";
import { isOnWidget } from "./page-widgets.ts";

/** In the order of `event.button`. */
export const MOUSE_BUTTONS = ["left", "middle", "right"] as const;
export type MouseButton = (typeof MOUSE_BUTTONS)[number];

/** Each one's bit of `event.buttons`. */
const BITS = { left: 1, right: 2, middle: 4 };

/** Has mouse buttons work their actions. A press counts inside `area`, and a release anywhere. */
export function listenToMouse(
  area: HTMLElement,
  actionsOf: ReadonlyMap<MouseButton, readonly string[]>,
  actions: Actions<string>,
  signal: AbortSignal,
): void {
  const boundTo = (event: MouseEvent): readonly string[] | undefined => {
    const bound = actionsOf.get(MOUSE_BUTTONS[event.button]);
    return bound && !isOnWidget(event) ? bound : undefined;
  };

  function press(event: PointerEvent): void {
    const [button, bound] = [MOUSE_BUTTONS[event.button], boundTo(event)];
    if (event.pointerType === "touch" || !bound) return;
    if (event.buttons & BITS[button]) actions.change(`mouse ${button}`, bound);
  }

  function keepOnly(buttons: number): void {
    for (const button of actionsOf.keys()) if (!(buttons & BITS[button])) actions.hold(`mouse ${button}`, []);
  }

  function release({ pointerType, buttons }: PointerEvent): void {
    if (pointerType !== "touch") keepOnly(buttons);
  }

  // With one button down already, another's press and release arrive as moves.
  for (const type of ["pointerdown", "pointermove"] as const) area.addEventListener(type, press, { signal });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    window.addEventListener(type, release, { signal, capture: true });
  }
  window.addEventListener("blur", () => keepOnly(0), { signal });
  // The right button would open a menu, and the middle one would scroll.
  area.addEventListener("contextmenu", (event) => boundTo(event) && event.preventDefault(), { signal });
  area.addEventListener("mousedown", (event) => event.button === 1 && boundTo(event) && event.preventDefault(), {
    signal,
  });
}
