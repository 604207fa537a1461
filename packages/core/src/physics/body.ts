import { MAX_COORDINATE } from "../checks/limits.ts";
import { featuresOf } from "../shape/features.ts";
import { type Component, componentWithTraits } from "../world/component.ts";
import { CONTACT_CACHE, contactCacheOf } from "./contact-cache.ts";

type BodyFields = {
  readonly mass: { readonly type: "f64" };
  readonly restitution: { readonly type: "f64" };
  readonly friction: { readonly type: "f64" };
  readonly gravityScale: { readonly type: "f64" };
};

// Apart, as a bundler takes the minus for a side effect, and would keep all of `Body` for it.
const SCALE = { type: "f64", default: 1, min: -MAX_COORDINATE, max: MAX_COORDINATE } as const;

/**
 * Makes a collider solid. `mass` is 1 by default, and 0 makes it immovable. `restitution` runs from 0, the default,
 * for no bounce, to 1. `friction` is 0 by default. A pair takes the larger of its two of each. `gravityScale` is 1.
 */
export const Body: Component<BodyFields> = /* @__PURE__ */ componentWithTraits(
  "Body",
  {
    mass: { type: "f64", default: 1, min: 0, max: MAX_COORDINATE },
    restitution: { type: "f64", min: 0, max: 1 },
    friction: { type: "f64", min: 0, max: MAX_COORDINATE },
    gravityScale: SCALE,
  },
  {
    section: CONTACT_CACHE,
    install(store, { members }): void {
      featuresOf(store).bodies = members;
      featuresOf(store).holders.push((visit) => contactCacheOf(store).listHeld(visit));
    },
  },
);
