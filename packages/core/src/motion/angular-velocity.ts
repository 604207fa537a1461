import { featuresOf } from "../shape/features.ts";
import { COORDINATE } from "../shape/position.ts";
import { Rotation } from "../shape/rotation.ts";
import { columns } from "../world/columns.ts";
import { type Component, componentWithTraits } from "../world/component.ts";
import { anyOf, type Term } from "../world/filter.ts";
import type { World } from "../world/game.ts";
import { membersOf } from "../world/select.ts";
import { Velocity } from "./velocity.ts";

/**
 * How far `movement` or `physics` turns an entity's `Rotation` each tick, in radians. A `Body` that has both spins,
 * and any other is locked. On an immovable body it is driven, as a flipper or a windmill is.
 */
export const AngularVelocity: Component<{ readonly angle: { readonly type: "f64" } }> =
  /* @__PURE__ */ componentWithTraits(
    "AngularVelocity",
    { angle: COORDINATE },
    {
      exclusive: ["spin"],
      install(store, table): void {
        if (!store.declares(Rotation)) return;
        const moving = store.declares(Velocity) ? anyOf(Velocity, AngularVelocity) : AngularVelocity;
        featuresOf(store).spin = { table, moving, apply };
      },
    },
  );

function apply(caller: string, world: World, terms: readonly Term[]): void {
  const { angle } = columns(world, Rotation);
  const { angle: spin } = columns(world, AngularVelocity);
  const ids = membersOf(caller, world, [Rotation, AngularVelocity, ...terms]);
  for (let i = 0; i < ids.length; i++) angle[ids[i]] += spin[ids[i]];
}
