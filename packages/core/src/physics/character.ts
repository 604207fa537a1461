import { MAX_COORDINATE } from "../checks/limits.ts";
import { type Component, component } from "../world/component.ts";

type CharacterFields = {
  readonly maxSlope: { readonly type: "f64" };
  readonly stepHeight: { readonly type: "f64" };
  readonly grounded: "u8";
  readonly ground: "entity";
  readonly crushed: "u8";
  readonly wall: "i8";
  readonly ceiling: "u8";
  readonly normalX: "f64";
  readonly normalY: "f64";
};

const STEEPEST = 1.5707963267948966;

/**
 * A `Body` that the game drives by setting its `Velocity`, which is relative to what it stands on. It stands on slopes
 * up to `maxSlope`, in radians and 45° by default, and takes steps up to `stepHeight`, 0 by default.
 *
 * `physics` writes the rest: `grounded`, `crushed` and `ceiling` are 0 or 1. `ground` is `NONE` on a wall or in the air.
 * `wall` is −1 against a wall on its left, 1 on its right, and otherwise 0. (`normalX`, `normalY`) is the unit vector
 * out of its ground, or 0 in the air.
 */
export const Character: Component<CharacterFields> = /* @__PURE__ */ component("Character", {
  maxSlope: { type: "f64", default: 0.7853981633974483, min: 0, max: STEEPEST },
  stepHeight: { type: "f64", min: 0, max: MAX_COORDINATE },
  grounded: "u8",
  ground: "entity",
  crushed: "u8",
  wall: "i8",
  ceiling: "u8",
  normalX: "f64",
  normalY: "f64",
});
