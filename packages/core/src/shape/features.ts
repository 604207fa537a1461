// Shapes beyond circles, and statics, come with the components that a game lists. The rest of the engine finds
// them here and imports only their types, so a game without them bundles none of their code.
import type { AnyComponent } from "../world/component.ts";
import type { Entity } from "../world/entity.ts";
import type { EntitySet } from "../world/entity-set.ts";
import type { Term } from "../world/filter.ts";
import type { Traces } from "../world/frozen-game.ts";
import type { World } from "../world/game.ts";
import { perWorld, type Store } from "../world/store.ts";
import type { Table } from "../world/table.ts";
import type { Statics } from "./statics.ts";
import type { WorldCores } from "./world-cores.ts";

/** Lists the pairs of entities that a system has held apart, and says whether that was in this tick. */
export type Holder = (visit: (a: Entity, b: Entity, isCurrent: boolean) => void) => void;

interface Spin {
  readonly table: Table;
  /** Matches what has a `Velocity` or an `AngularVelocity`. */
  readonly moving: Term;
  /** Turns what matches these terms by one tick's worth. */
  apply(caller: string, world: World, terms: readonly Term[]): void;
}

interface Features {
  /** Of `physics` and `solidBodies`. */
  readonly holders: Holder[];
  /** With `Box` or `Polygon`. */
  cores?: WorldCores;
  /** With `Static`. */
  statics?: Statics;
  /** With `AngularVelocity` and `Rotation`. */
  spin?: Spin;
  /** With `Body`: those that have one. */
  bodies?: EntitySet;
  /** In a frozen game's mirror: its contacts, and the store's epoch that they are of. */
  relayed?: { readonly epoch: number; readonly contacts: Traces["contacts"] };
}

export const featuresOf: (store: Store) => Features = /* @__PURE__ */ perWorld((): Features => ({ holders: [] }));

/** Narrows a selection to the entities that are not `Static`. */
export function movable(store: Store, terms: readonly Term[]): readonly Term[] {
  const { statics } = featuresOf(store);
  return statics ? [...terms, statics.others] : terms;
}

/** The tables of these components, and of `Box` and `Polygon`, as far as the game lists them. */
export function tablesWithCores(caller: string, store: Store, components: readonly AnyComponent[]): Table[] {
  return components
    .flatMap((component) => (store.declares(component) ? [store.tableOf(caller, component)] : []))
    .concat(featuresOf(store).cores?.tables ?? []);
}
