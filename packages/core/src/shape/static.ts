import { type Component, componentWithTraits } from "../world/component.ts";
import { not } from "../world/filter.ts";
import type { SectionType } from "../world/section.ts";
import { featuresOf } from "./features.ts";
import { Statics } from "./statics.ts";

const STATICS: SectionType<Statics> = {
  tag: "statics",
  create: (store) => new Statics(store, store.tableOf("createWorld", Static), not(Static)),
};

/**
 * A tag for scenery, which is indexed once and costs nothing while nothing is near it. Two statics never meet.
 * Its place and collider may change only by `teleport` or `attach`, and it cannot have a `Velocity` or an `AngularVelocity`.
 */
export const Static: Component = /* @__PURE__ */ componentWithTraits(
  "Static",
  {},
  {
    exclusive: ["motion", "spin"],
    advice: "For a door or a lift that moves, leave Static off, and give its Body a mass of 0.",
    section: STATICS,
    install(store): void {
      const statics = store.section(STATICS) as Statics;
      featuresOf(store).statics = statics;
      store.entityWatchers.push(statics);
      store.movable = statics.movable;
      store.fixed = statics.members;
    },
  },
);
