/** What a finger does to the on-screen control that it landed on, until it lifts. */
export interface Grip {
  /** Called as it lands, too. */
  move(event: PointerEvent): void;
  lift(): void;
}

/**
 * Offers each pointer that goes down in `area` to `grab`. One that is taken is followed wherever it goes, and its
 * events are kept from the canvas, so that it is not a pointer's press as well.
 */
export function followThumbs(
  area: HTMLElement,
  grab: (event: PointerEvent) => Grip | undefined,
  signal: AbortSignal,
): void {
  const grips = new Map<number, Grip>();

  function onDown(event: PointerEvent): void {
    lift(event.pointerId);
    const grip = event.button === 0 ? grab(event) : undefined;
    if (!grip) return;
    event.stopPropagation();
    grips.set(event.pointerId, grip);
    grip.move(event);
  }

  function onChange(event: PointerEvent): void {
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    event.stopPropagation();
    if (event.type === "pointermove") grip.move(event);
    else lift(event.pointerId);
  }

  function lift(id: number): void {
    const grip = grips.get(id);
    if (!grip) return;
    grips.delete(id);
    grip.lift();
  }

  function liftAll(): void {
    for (const id of grips.keys()) lift(id);
  }

  area.addEventListener("pointerdown", onDown, { signal, capture: true });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    window.addEventListener(type, onChange, { signal, capture: true });
  }
  window.addEventListener("blur", liftAll, { signal });
  signal.addEventListener("abort", liftAll);
}
