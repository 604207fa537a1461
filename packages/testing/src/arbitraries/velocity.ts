import type { Point } from "carom";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { badInput, checkOptions } from "../../../core/src/internal.ts";
import { checkSwitches } from "../check-options.ts";
import { coordinate } from "./numbers.ts";

/** Options for `velocity`. */
export interface VelocityOptions {
  /** The most on each axis: 500 by default. */
  readonly max?: number;
  /** Keep to whole numbers. */
  readonly whole?: boolean;
}

/** Velocities that are often zero, along an axis, diagonal, or fast enough to tunnel. */
export function velocity(options: VelocityOptions = {}): Arbitrary<Point> {
  checkOptions("velocity", options, ["max", "whole"]);
  checkSwitches("velocity", options, ["whole"]);
  const { max = 500, whole = false } = options;
  if (!(typeof max === "number" && max >= 0)) throw badInput("velocity: max", "a number of at least 0", max);
  const limit = whole ? Math.floor(max) : max;
  // Adding 0 turns -0 into 0.
  const speed = coordinate(whole).map((value) => Math.min(Math.max(value, -limit), limit) + 0);
  const heading = fc.constantFrom("free", "free", "across", "down", "diagonal", "still");
  return fc.tuple(heading, speed, speed).map(([kind, x, y]) => {
    const choices = {
      free: { x, y },
      across: { x, y: 0 },
      down: { x: 0, y },
      diagonal: { x, y: x },
      still: { x: 0, y: 0 },
    };
    return choices[kind];
  });
}
