// A jump makes a world into that of another moment: a restore, or a rewind. Both overwrite its state
// between these two calls, which look after all that is derived from it.
import { eraseDespawned } from "./step.ts";
import type { Store } from "./store.ts";

export function beginJump(store: Store): void {
  eraseDespawned(store);
  store.bitecs?.beforeJump();
}

export function endJump(store: Store, forget: boolean): void {
  store.jumps++;
  store.loops?.endAll();
  store.epoch++;
  store.moment++;
  store.bitecs?.afterJump();
  for (let i = 0, { observers } = store; i < observers.length; i++) observers[i].afterJump(forget);
}
