import type { Target } from "../broad-phase/colliders.ts";
import type { Volume } from "../broad-phase/volume.ts";
import { checkOptions, checkWhole } from "../checks/arguments.ts";
import { MAX_BITS, MIN_BITS } from "../checks/limits.ts";
import { ALL_LAYERS } from "../shape/collider.ts";
import { checkId } from "../world/entities.ts";
import { type Entity, NONE } from "../world/entity.ts";
import { type Only, termsOf } from "../world/filter.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { memberListOf } from "../world/select.ts";
import { storeOf } from "../world/store.ts";

/** What every query takes. */
export interface QueryOptions {
  /** Find only colliders whose `layer` has a bit in this. All, by default. Their own masks play no part. */
  readonly mask?: number;
  /** An entity to leave out: the one that is asking, say. */
  readonly except?: Entity;
  /** Find only the entities that match this component or filter, or all of these. */
  readonly only?: Only;
}

/** A query's options, checked. */
export interface QueryFilter {
  readonly mask: number;
  admits(entity: Entity): boolean;
}

/** One query. As it finds results it may lower `limit` and shrink `region`, to pass over more. */
export interface Search {
  /** Every collider that can still count reaches into this. */
  readonly region: Volume;
  limit: number;
  /** A lower bound on the score of all within a BVH's record. What scores above `limit` cannot count. */
  scoreOf(records: Float64Array, at: number): number;
  visit(entity: Entity, target: Target): void;
}

/** Checks a query's options, of which it may have more, and fills in the defaults. */
export function filterOf(
  caller: string,
  world: ReadonlyWorld,
  options: QueryOptions,
  more: readonly string[] = [],
): QueryFilter {
  checkOptions(caller, options, ["mask", "except", "only", ...more]);
  const { mask = ALL_LAYERS, except = NONE } = options;
  checkWhole(`${caller}: mask`, mask, MIN_BITS, MAX_BITS);
  checkId(`${caller}: except`, storeOf(caller, world), except);
  const only = options.only === undefined ? undefined : memberListOf(caller, world, termsOf(caller, options.only));
  return { mask, admits: (entity) => entity !== except && (!only || only.has(entity)) };
}
