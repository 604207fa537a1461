// Which systems have applied velocities in a tick, so that no entity is moved twice.
import { lowestIn } from "../world/entity-set.ts";
import type { MemberList } from "../world/member-list.ts";
import { perWorld, type Store } from "../world/store.ts";

type Mover = "movement" | "physics";

const movedOf = /* @__PURE__ */ perWorld(() => ({
  epoch: -1,
  count: 0,
  systems: [] as Mover[],
  lists: [] as MemberList[],
}));

/** Call it before moving them. */
export function claimMotion(store: Store, system: Mover, entities: MemberList): void {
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
