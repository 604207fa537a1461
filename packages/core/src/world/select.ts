import type { Entity } from "./entity.ts";
import { isFilter, type Term } from "./filter.ts";
import type { ReadonlyWorld } from "./game.ts";
import { complement, type Mask, maskOf, union } from "./mask.ts";
import { MemberList } from "./member-list.ts";
import { Selection } from "./selection.ts";
import { perWorld, type Store, storeOf } from "./store.ts";

/**
 * The living entities that have all these components and pass all these filters, in ascending id order.
 *
 * The array never changes, so a loop over it may spawn, despawn and select again. `for…of` passes
 * over an entity that has since been despawned or no longer matches.
 */
export function select(world: ReadonlyWorld, ...terms: Term[]): readonly Entity[] {
  const store = storeOf("select", world);
  const query = queryOf("select", store, terms);
  if (query.selection?.isCurrent !== true) query.selection = new Selection(query.members, store);
  return query.selection;
}

/** The length that `select` would give, without making the array. It is cheap even after every spawn. */
export function count(world: ReadonlyWorld, ...terms: Term[]): number {
  return memberListOf("count", world, terms).size;
}

/** `select` with no garbage, for the engine's loops. Finish with it before changing who has what. */
export function membersOf(caller: string, world: ReadonlyWorld, terms: readonly Term[]): Uint32Array {
  return memberListOf(caller, world, terms).ids();
}

/** The same, as runs of ids: each one's first, and the one after its last. */
export function runsOf(caller: string, world: ReadonlyWorld, terms: readonly Term[]): Uint32Array {
  return memberListOf(caller, world, terms).runs();
}

export function memberListOf(caller: string, world: ReadonlyWorld, terms: readonly Term[]): MemberList {
  return queryOf(caller, storeOf(caller, world), terms).members;
}

/** One list of terms. Queries form a tree, with a term on each branch. */
interface Query {
  readonly members: MemberList;
  readonly narrower: Map<Term, Query>;
  selection: Selection | undefined;
}

const everyone = /* @__PURE__ */ perWorld((store) => createQuery(new MemberList([store.idPool.alive])));

function createQuery(members: MemberList): Query {
  return { members, narrower: new Map(), selection: undefined };
}

function queryOf(caller: string, store: Store, terms: readonly Term[]): Query {
  let query = everyone(store);
  for (const term of terms) {
    let next = query.narrower.get(term);
    if (!next) {
      next = createQuery(narrowed(caller, store, query.members, term));
      query.narrower.set(term, next);
    }
    query = next;
  }
  return query;
}

function narrowed(caller: string, store: Store, { sets, masks }: MemberList, term: Term): MemberList {
  if (isFilter(term)) return new MemberList(sets, [...masks, compile(caller, store, term)]);
  // Only the living have components, and leaving `alive` out spares a query others' churn.
  const others = sets.filter((set) => set !== store.idPool.alive);
  return new MemberList([...others, store.tableOf(caller, term).members], masks);
}

function compile(caller: string, store: Store, term: Term): Mask {
  if (!isFilter(term)) return maskOf(store.tableOf(caller, term).members);
  const masks = term.terms.map((inner) => compile(caller, store, inner));
  return term.kind === "not" ? complement(masks[0]) : union(masks);
}
