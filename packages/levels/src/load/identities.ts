import { type Entity, NONE } from "carom";
import type { Store } from "../../../core/src/internal.ts";
import type { Identity } from "./record.ts";

const NOBODY: Identity = [0, 0];

export function identityOf({ idPool }: Store, entity: Entity): Identity {
  return idPool.isAlive(entity) ? [entity, idPool.births[entity]] : NOBODY;
}

/** `NONE` once it has been despawned. */
export function entityOf({ idPool }: Store, [entity, birth]: Identity): Entity {
  return idPool.isAlive(entity) && idPool.births[entity] === birth ? entity : NONE;
}

export function livingOf(store: Store, identities: readonly Identity[]): Entity[] {
  return identities.map((identity) => entityOf(store, identity)).filter((entity) => entity !== NONE);
}
