import type { Point } from "carom";
import { adoptStyle } from "../adopt-style.ts";
import { create } from "../html.ts";
import type { Actions } from "./actions.ts";
import { isOnWidget } from "./page-widgets.ts";
import { AT_REST, type Stick } from "./stick.ts";
import { followThumbs, type Grip } from "./thumbs.ts";
import { TOUCH_STYLE } from "./touch-style.ts";

type Side = "left" | "right";
export type TouchPlace = Side | "anywhere";

export interface TouchButton {
  readonly action: string;
  readonly label: string;
  readonly side: Side;
}

export interface TouchStick {
  readonly stick: Stick;
  readonly place: TouchPlace;
}

export interface TouchControls {
  readonly sticks: readonly TouchStick[];
  readonly buttons: readonly TouchButton[];
  /** Whether a thumb anywhere on a stick's side works it. */
  floats(): boolean;
}

/** A control on the screen. It may refuse a finger. */
interface Widget {
  readonly element: HTMLElement;
  readonly side: Side;
  /** A stick's. */
  readonly place?: TouchPlace;
  grab(event: PointerEvent, isStray: boolean): Grip | undefined;
}

/** A stick is pushed all the way at this share of its width from its centre. */
const REACH = 0.3;

/** A laptop's main pointer is its mouse, so its touch screen is known only once it has been touched. */
let touched = false;

/** Puts sticks and buttons in the lower corners of `container`, once there is a touch screen. */
export function showTouchControls(
  container: HTMLElement,
  { sticks, buttons, floats }: TouchControls,
  actions: Actions<string>,
  signal: AbortSignal,
): void {
  const widgets = [
    ...sticks.map((stick) => stickWidget(stick, floats)),
    ...buttons.map((button) => buttonWidget(button, actions)),
  ];
  if (widgets.length === 0) return;
  const overlay = create("section", { className: "carom-touch", ariaLabel: "Touch controls" });
  for (const side of ["left", "right"]) {
    const corner = create("div", { className: `carom-${side}` });
    corner.append(...widgets.filter((widget) => widget.side === side).map(({ element }) => element));
    overlay.append(corner);
  }

  function show(): void {
    if (overlay.parentNode) return;
    adoptStyle(container, TOUCH_STYLE);
    container.append(overlay);
  }

  function onPointer({ pointerType }: PointerEvent): void {
    touched ||= pointerType === "touch";
    if (touched) show();
  }

  function grab(event: PointerEvent): Grip | undefined {
    const path = event.composedPath();
    const under = widgets.find(({ element }) => path.includes(element));
    if (under) return under.grab(event, false);
    if (event.pointerType !== "touch" || isOnWidget(event)) return undefined;
    const { left, width } = container.getBoundingClientRect();
    const side = event.clientX < left + width / 2 ? "left" : "right";
    const stickAt = (wanted: TouchPlace): Widget | undefined => widgets.find(({ place }) => place === wanted);
    return ((floats() && stickAt(side)) || stickAt("anywhere"))?.grab(event, true);
  }

  if (touched || matchMedia("(pointer: coarse)").matches) show();
  window.addEventListener("pointerdown", onPointer, { signal, capture: true });
  // A long press must not open a menu.
  overlay.addEventListener("contextmenu", (event) => event.preventDefault());
  followThumbs(container, grab, signal);
  signal.addEventListener("abort", () => overlay.remove());
}

function buttonWidget({ action, label, side }: TouchButton, actions: Actions<string>): Widget {
  const element = create("div", { className: "carom-button", role: "button", textContent: label });
  let fingers = 0;
  return {
    element,
    side,
    grab({ pointerId }): Grip {
      element.classList.toggle("carom-held", ++fingers > 0);
      return {
        move: () => actions.change(`finger ${pointerId}`, [action]),
        lift(): void {
          element.classList.toggle("carom-held", --fingers > 0);
          actions.hold(`finger ${pointerId}`, []);
        },
      };
    },
  };
}

function stickWidget({ stick, place }: TouchStick, floats: () => boolean): Widget {
  const [element, knob] = [create("div", { className: "carom-stick" }), create("div", { className: "carom-knob" })];
  element.append(knob);
  let isHeld = false;

  function setHeld(held: boolean): void {
    isHeld = element.classList.toggle("carom-held", held);
  }

  function push({ x, y }: Point, reach: number): void {
    knob.style.translate = isHeld ? `${x}px ${y}px` : "";
    stick.tilt(`touch ${place}`, { x: x / reach, y: y / reach });
  }

  /** A finger on the drawn stick pushes from its centre. A stray brings the stick to it, and drags that along. */
  function grab(landing: PointerEvent, isStray: boolean): Grip | undefined {
    if (isHeld) return undefined;
    setHeld(true);
    const { left, top, width, height } = element.getBoundingClientRect();
    // The page's styles may have hidden it.
    const reach = REACH * (width || 100);
    const home = { x: left + width / 2, y: top + height / 2 };
    let centre = isStray ? { x: landing.clientX, y: landing.clientY } : home;
    return {
      move({ clientX, clientY }): void {
        const share = Math.min(reach / Math.hypot(clientX - centre.x, clientY - centre.y), 1);
        const offset = { x: (clientX - centre.x) * share, y: (clientY - centre.y) * share };
        if (isStray) centre = { x: clientX - offset.x, y: clientY - offset.y };
        if (isStray) element.style.translate = `${centre.x - home.x}px ${centre.y - home.y}px`;
        push(offset, reach);
      },
      lift(): void {
        setHeld(false);
        // The player has found it, and it comes to the thumb. At rest it would only cover the game.
        element.classList.toggle("carom-floating", floats());
        element.style.translate = "";
        push(AT_REST, reach);
      },
    };
  }

  return { element, side: place === "right" ? "right" : "left", place, grab };
}
