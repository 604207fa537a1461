// Which systems have applied velocities in a tick, so that no entity is moved twice.

import { featuresOf } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { lowestIn } from "../world/entity-set.ts";
import type { Term } from "../world/filter.ts";
import type { World } from "../world/game.ts";
import type { MemberList } from "../world/member-list.ts";
import { memberListOf } from "../world/select.ts";
import { perWorld, storeOf } from "../world/store.ts";
import { Velocity } from "./velocity.ts";

type Mover = "movement" | "physics";

const movedOf = /* @__PURE__ */ perWorld(() => ({
  epoch: -1,
  count: 0,
  systems: [] as Mover[],
  lists: [] as MemberList[],
}));

/** Call it before moving and turning those that match `only`. */
export function claimMotion(world: World, system: Mover, only: readonly Term[]): void {
  const store = storeOf(system, world);
  const entities = memberListOf(system, world, [Position, featuresOf(store).spin?.moving ?? Velocity, ...only]);
  const moved = movedOf(store);
  if (moved.epoch !== store.epoch) moved.count = 0;
  moved.epoch = store.epoch;
  for (let i = 0; i < moved.count; i++) {
    for (let index = 0; index < entities.sets[0].limit >>> 5; index++) {
      const both = entities.word(index) & moved.lists[i].word(index);
      if (both === 0) continue;
      throw new Error(
        `${system}: expected entity ${lowestIn(both, index)} to be moved once in a tick, but ${moved.systems[i]} ` +
          "has moved it already. Each moves all that has a Velocity: leave one out, or give each an `only`.",
      );
    }
  }
  moved.systems[moved.count] = system;
  moved.lists[moved.count++] = entities;
}
