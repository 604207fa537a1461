import { COORDINATE, type PointFields, pickPoint } from "../shape/position.ts";
import { type Component, componentWithTraits } from "../world/component.ts";

/** How far `movement` takes an entity each tick. */
export const Velocity: Component<PointFields> = /* @__PURE__ */ componentWithTraits(
  "Velocity",
  { x: COORDINATE, y: COORDINATE },
  { exclusive: ["motion"], pick: pickPoint },
);
