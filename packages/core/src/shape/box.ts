import { MAX_COORDINATE } from "../checks/limits.ts";
import { type Component, componentWithTraits } from "../world/component.ts";
import { coresOf } from "./world-cores.ts";

type BoxFields = { readonly width: { readonly type: "f64" }; readonly height: { readonly type: "f64" } };

const SIZE = { type: "f64", min: 0, max: MAX_COORDINATE } as const;

/**
 * Makes an entity's `Collider` a box, centred on its `Position`. The collider's radius goes round it, so a box with
 * one side of 0 is a segment, and with a radius a capsule.
 */
export const Box: Component<BoxFields> = /* @__PURE__ */ componentWithTraits(
  "Box",
  { width: SIZE, height: SIZE },
  { exclusive: ["core"], namesEntity: true, install: (store, table) => coresOf(store).useBoxes(table) },
);
