import { targetOf } from "../broad-phase/colliders.ts";
import type { Filters, Scene } from "../broad-phase/scene.ts";
import type { Search } from "../broad-phase/search.ts";
import { Volume } from "../broad-phase/volume.ts";
import { checkOptions, checkWhole } from "../checks/arguments.ts";
import { MAX_BITS, MIN_BITS } from "../checks/limits.ts";
import { ALL_LAYERS } from "../shape/collider.ts";
import { checkId } from "../world/entities.ts";
import { type Entity, NONE } from "../world/entity.ts";
import { type Only, termsOf } from "../world/filter.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import type { MemberList } from "../world/member-list.ts";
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
  readonly except: Entity;
  readonly only: MemberList | undefined;
}

/** Scratch space for a search's region. No query runs within another. */
export const REGION: Volume = /* @__PURE__ */ new Volume();

export const NO_OPTIONS: QueryOptions = {};
const NO_FILTER: QueryFilter = { mask: ALL_LAYERS, except: NONE, only: undefined };

/** Checks a query's options, of which it may have one more, and fills in the defaults. */
export function filterOf(caller: string, world: ReadonlyWorld, options: QueryOptions, more?: string): QueryFilter {
  if (options === NO_OPTIONS) return NO_FILTER;
  checkOptions(caller, options, more ? ["mask", "except", "only", more] : ["mask", "except", "only"]);
  const { mask = ALL_LAYERS, except = NONE } = options;
  if (mask !== ALL_LAYERS) checkWhole(`${caller}: mask`, mask, MIN_BITS, MAX_BITS);
  if (except !== NONE) checkId(`${caller}: except`, storeOf(caller, world), except);
  const only = options.only === undefined ? undefined : memberListOf(caller, world, termsOf(caller, options.only));
  return { mask, except, only };
}

/** With no index: visits those of the filter's `only` that are among a scene's members. */
export function visitEach(scene: Scene, members: MemberList, filter: QueryFilter, search: Search): void {
  const { layer } = scene.filters as Filters;
  for (const entity of (filter.only as MemberList).ids()) {
    if (!members.has(entity) || (layer[entity] & filter.mask) === 0 || entity === filter.except) continue;
    search.visit(entity, targetOf(scene, entity));
  }
}
