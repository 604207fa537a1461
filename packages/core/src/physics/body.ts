import { MAX_COORDINATE } from "../checks/limits.ts";
import { featuresOf } from "../shape/features.ts";
import { COORDINATE } from "../shape/position.ts";
import { type Component, componentWithTraits } from "../world/component.ts";
import { PHYSICS_STATE, physicsStateOf } from "./state.ts";

type BodyFields = {
  readonly mass: { readonly type: "f64" };
  readonly restitution: { readonly type: "f64" };
  readonly friction: { readonly type: "f64" };
  readonly gravityScale: { readonly type: "f64" };
  readonly damping: { readonly type: "f64" };
  readonly angularDamping: { readonly type: "f64" };
  readonly surfaceSpeed: { readonly type: "f64" };
};

// Apart, as a bundler takes the minus for a side effect, and would keep all of `Body` for it.
const SCALE = { type: "f64", default: 1, min: -MAX_COORDINATE, max: MAX_COORDINATE } as const;
const AMOUNT = { type: "f64", min: 0, max: MAX_COORDINATE } as const;

/**
 * Makes a collider solid. `mass` is 1 by default, and 0 makes it immovable. `restitution` runs from 0, the default,
 * for no bounce, to 1. `friction` is 0 by default. A pair takes the larger of its two of each. `gravityScale` is 1.
 *
 * Each tick divides its speed by 1 + `damping`, and its spin by 1 + `angularDamping`. `surfaceSpeed` makes it a
 * conveyor, whose top moves towards +x by that much a tick. All three are 0 by default.
 */
export const Body: Component<BodyFields> = /* @__PURE__ */ componentWithTraits(
  "Body",
  {
    mass: { type: "f64", default: 1, min: 0, max: MAX_COORDINATE },
    restitution: { type: "f64", min: 0, max: 1 },
    friction: AMOUNT,
    gravityScale: SCALE,
    damping: AMOUNT,
    angularDamping: AMOUNT,
    surfaceSpeed: COORDINATE,
  },
  {
    section: PHYSICS_STATE,
    install(store, { members }): void {
      const state = physicsStateOf(store);
      featuresOf(store).bodies = members;
      featuresOf(store).holders.push((visit) => state.listHeld(visit));
      store.entityWatchers.push({
        written: () => {},
        reduced: (entity) => members.has(entity) || state.forget(entity),
      });
    },
  },
);
