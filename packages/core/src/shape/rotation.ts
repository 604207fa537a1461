import { type Component, componentWithTraits } from "../world/component.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { storeOf } from "../world/store.ts";

/** Turns an entity's `Box` or `Polygon` about its `Position`. `angle` is in radians, from +x towards +y. */
export const Rotation: Component<{ readonly angle: { readonly type: "f64" } }> = /* @__PURE__ */ componentWithTraits(
  "Rotation",
  { angle: { type: "f64" } },
  { remembered: true, namesEntity: true },
);

/** Each entity's angle as the latest tick began, or as `spawn` or `attach` has since set it. For drawing between ticks. */
export function previousRotations(world: ReadonlyWorld): { readonly angle: Readonly<Float64Array> } {
  return storeOf("previousRotations", world).tableOf("previousRotations", Rotation).previous as { angle: Float64Array };
}
