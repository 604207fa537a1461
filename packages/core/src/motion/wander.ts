import { MAX_COORDINATE } from "../checks/limits.ts";
import { nextWord } from "../math/generator.ts";
import { WAYS_X, WAYS_Y } from "../math/ways.ts";
import { movable } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { moveAlong } from "../shape/trail.ts";
import { columns } from "../world/columns.ts";
import { type Component, component } from "../world/component.ts";
import { type Only, termsOf } from "../world/filter.ts";
import type { System } from "../world/game.ts";
import { memberListOf } from "../world/select.ts";
import { storeOf } from "../world/store.ts";
import { checkSystemOptions, named } from "../world/system-options.ts";

/** Makes `wander` move an entity at random, by `speed` a tick: 1 by default. */
export const Wanderer: Component<{ readonly speed: { readonly type: "f64" } }> = /* @__PURE__ */ component("Wanderer", {
  speed: { type: "f64", default: 1, min: 0, max: MAX_COORDINATE },
});

/** Options for `wander`. */
export interface WanderOptions {
  /** Move only the wanderers that match this component or filter, or all of these. */
  readonly only?: Only;
}

/** A random walk: each `Wanderer` steps up, down, left or right, all equally likely. It needs no `Velocity`. */
export function wander(options: WanderOptions = {}): System {
  checkSystemOptions("wander", options, ["only"]);
  const terms = [Position, Wanderer, ...termsOf("wander", options.only)];
  return named("wander", (world) => {
    const store = storeOf("wander", world);
    const members = memberListOf("wander", world, movable(store, terms));
    const wanderers = members.ids();
    const { generator } = store;
    const { x, y } = columns(world, Position);
    const { speed } = columns(world, Wanderer);
    moveAlong(store, members.runs(), () => {
      for (let i = 0; i < wanderers.length; i++) {
        const entity = wanderers[i];
        const way = nextWord(generator) >>> 30;
        x[entity] += WAYS_X[way] * speed[entity];
        y[entity] += WAYS_Y[way] * speed[entity];
      }
    });
  });
}
