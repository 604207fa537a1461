import type { PadButton } from "./gamepads.ts";
import type { MouseButton } from "./mouse.ts";
import type { Direction } from "./stick.ts";

export type OneOrMore<Value> = Value | readonly Value[];

/** What works a stick. */
export interface StickBinding {
  /** A set of four keys by its name, or key codes for any of the directions. */
  readonly keys?: OneOrMore<"wasd" | "arrows" | "ijkl" | { readonly [Way in Direction]?: OneOrMore<string> }>;
  readonly pad?: OneOrMore<"leftStick" | "rightStick" | "dpad">;
  /** The corner that it is drawn in. With "anywhere" it is drawn on the left, and a drag elsewhere works it too. */
  readonly touch?: OneOrMore<"left" | "right" | "anywhere">;
  /** The share of its travel in which a stick is at rest: 0.2 by default. */
  readonly deadZone?: number;
  /** It points in only this many directions, and is at rest or pushed all the way. */
  readonly ways?: 4 | 8;
}

/** What works a button. */
export interface ButtonBinding {
  /** By `KeyboardEvent.code`, so that they are in the same place on every layout. */
  readonly keys?: OneOrMore<string>;
  readonly mouse?: OneOrMore<MouseButton>;
  readonly pad?: OneOrMore<PadButton>;
  /** The label of a button on the screen, which is on the right unless it is given a side. */
  readonly touch?: OneOrMore<string | { readonly label: string; readonly side?: "left" | "right" }>;
}

/** What works a choice. */
export interface ChoiceBinding {
  /** A key for each of its values, in order. */
  readonly keys?: readonly string[];
  /** Each goes round to the other end. */
  readonly next?: ButtonBinding;
  readonly previous?: ButtonBinding;
}

/** A button's name, or a direction of a stick, such as "move.left". */
export type Press<Stick extends string, Button extends string> = Button | `${Stick}.${Direction}`;

/** What `createControls` takes. */
export interface ControlsOptions<Stick extends string, Button extends string> {
  readonly sticks?: { readonly [Name in Stick]: StickBinding };
  readonly buttons?: { readonly [Name in Button]: ButtonBinding };
  /** Which pad this player has, from 0, in order of connection. "any" by default. */
  readonly gamepad?: number | "any";
  /** Where mouse buttons count, and the on-screen sticks and buttons go. The whole page by default. */
  readonly container?: HTMLElement;
  /** Hears each press as it is made, for menus and pausing, when nothing is sampling. Rules should use samples. */
  readonly onPress?: (press: NoInfer<Press<Stick, Button>>) => void;
}
