// The kinds of control that a game can declare. Each is plain data, so that a replay can say how its inputs are packed.
import { checkOptions, checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { type Bounds, copyBounds } from "../geometry/bounds.ts";
import type { Point } from "../math/point.ts";

declare const sampleType: unique symbol;

/** One thing that a player can do, from `stick`, `button`, `point` or `choice`. */
export type Control<Sample = unknown> = (
  | { readonly kind: "stick" }
  | { readonly kind: "button" }
  | { readonly kind: "point"; readonly area: Bounds; readonly step: number }
  | { readonly kind: "choice"; readonly count: number }
) & {
  /** Only a type: it tells systems what they get. */
  readonly [sampleType]?: Sample;
};

/** A game's `input`: its controls, by name. */
export type DeclaredInput = Readonly<Record<string, Control>>;

/** What one player did in one tick, for a game with this `input`. */
export type InputOf<Declared extends DeclaredInput> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Control<infer Sample> ? Sample : never;
};

/** A button in one tick. */
export interface ButtonSample {
  /** It is down, or was tapped since the last tick. */
  readonly held: boolean;
  /** It went down since the last tick. Online, each press is true in exactly one tick. */
  readonly pressed: boolean;
}

/** Of a stick, from its centre to its rim. */
export const STICK_STEPS = 32;
/** Of a choice, and along each side of a point's area. */
const MAX_STEPS = 0x1000000;
/** Along the longer side of a point's area, by default: about a screen's pixels. */
const LEAST_STEPS = 1024;

export function pointControl(area: Bounds, options: { readonly step?: number }): Control<Point> {
  const bounds = copyBounds("point: area", area);
  checkOptions("point", options, ["step"]);
  const side = Math.max(bounds.width, bounds.height);
  if (side === 0) throw badInput("point: area", "a width or a height above 0", side);
  const { step = stepAlong(side) } = options;
  if (!(Number.isFinite(step) && step > 0 && side / step <= MAX_STEPS)) {
    throw badInput("point: step", `a number of at least ${side / MAX_STEPS}, for an area of this size`, step);
  }
  return { kind: "point", area: bounds, step };
}

export function choiceControl(count: number): Control<number> {
  checkWhole("choice: count", count, 1, MAX_STEPS);
  return { kind: "choice", count };
}

/** A checked copy of one that may have been made by hand, or read from a file. */
export function copyControl(where: string, control: Control): Control {
  switch (control?.kind) {
    case "stick":
    case "button":
      return { kind: control.kind };
    case "point":
      return pointControl(control.area, { step: control.step });
    case "choice":
      return choiceControl(control.count);
    default:
      throw badInput(where, "a control, from stick(), button(), point(area) or choice(count)", control);
  }
}

function stepAlong(side: number): number {
  let step = 1;
  while (side / step < LEAST_STEPS) step /= 2;
  return step;
}
