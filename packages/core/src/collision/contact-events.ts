import type { Pairs } from "../broad-phase/pairs.ts";
import type { AnyComponent } from "../world/component.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { perWorld, type Store, storeOf } from "../world/store.ts";
import { type Archetype, ArchetypePairs } from "./archetype-pairs.ts";
import { type ContactList, PairsView } from "./contact-list.ts";
import { OPEN_CONTACTS, type OpenContacts } from "./open-contacts.ts";
import { tickContactsOf } from "./tick-contacts.ts";

/**
 * The contacts that `collisions({ events: true })` found in this tick and did not find the time
 * before. It is filtered and sorted as `contacts` is.
 */
export function contactsBegan(world: ReadonlyWorld, A?: AnyComponent, B?: AnyComponent): ContactList {
  const store = storeOf("contactsBegan", world);
  return tickContactsOf(store).view(eventsBetween("contactsBegan", store, eventsOf(store).began, A, B));
}

/**
 * The contacts that `collisions({ events: true })` found the time before and did not find in this tick.
 * Each ends exactly once, under the components that its entities had when it began. Either may have
 * been despawned since: its id is not given out again before this tick ends.
 */
export function contactsEnded(world: ReadonlyWorld, A?: AnyComponent, B?: AnyComponent): ContactList {
  const store = storeOf("contactsEnded", world);
  return new PairsView(eventsBetween("contactsEnded", store, eventsOf(store).ended, A, B));
}

class Events {
  readonly began = new ArchetypePairs();
  readonly ended = new ArchetypePairs();
  /** The next list of those touching is built here. */
  spare = new ArchetypePairs();
  /** Of the list of contacts that these came from. */
  edition = -1;
}

const eventsOf = /* @__PURE__ */ perWorld(() => new Events());

/** Merges the tick's contacts with those that were touching. Both are sorted. */
export function findEvents(store: Store, found: Pairs): void {
  const open = store.section(OPEN_CONTACTS) as OpenContacts;
  const events = eventsOf(store);
  const { began, ended, spare: now } = events;
  const before = open.pairs;
  for (const list of [began, ended, now]) list.clear();
  for (let old = 0, next = 0; old < before.length || next < found.length; ) {
    let order = old === before.length ? 1 : -1;
    if (old < before.length && next < found.length)
      order = before.a[old] - found.a[next] || before.b[old] - found.b[next];
    if (order <= 0) {
      (order < 0 ? ended : now).add(before.a[old], before.b[old], 1, before.archetypesA[old], before.archetypesB[old]);
      old++;
    } else {
      const archetypeA = open.archetypeOf(found.a[next]);
      const archetypeB = open.archetypeOf(found.b[next]);
      now.add(found.a[next], found.b[next], 1, archetypeA, archetypeB);
      began.add(found.a[next], found.b[next], 1, archetypeA, archetypeB);
      began.time[began.length - 1] = found.time[next];
    }
    if (order >= 0) next++;
  }
  open.pairs = now;
  events.spare = before;
  events.edition = found.edition;
}

function eventsBetween(
  caller: string,
  store: Store,
  events: ArchetypePairs,
  A?: AnyComponent,
  B?: AnyComponent,
): Pairs {
  const [isA, isB] = [A, B].map((component) => {
    const table = component && store.tableOf(caller, component);
    return (archetype: Archetype): boolean => table === undefined || archetype.tables.includes(table);
  });
  const contacts = tickContactsOf(store);
  // A frozen game's contacts come from no search here.
  const searched = contacts.found(caller);
  const found = contacts.paths && searched;
  if (found && found.edition !== eventsOf(store).edition) {
    throw new Error(`${caller}: contacts are not being followed from tick to tick. Use collisions({ events: true }).`);
  }
  const list = contacts.takeList();
  const { a, b, time, archetypesA, archetypesB } = events;
  const living = events === eventsOf(store).began;
  for (let i = 0; found && i < events.length; i++) {
    if (living && !(contacts.isPresent(a[i]) && contacts.isPresent(b[i]))) continue;
    if (isA(archetypesA[i]) && isB(archetypesB[i])) list.push(a[i], b[i], time[i]);
    else if (isA(archetypesB[i]) && isB(archetypesA[i])) list.push(b[i], a[i], time[i]);
  }
  return contacts.inOrder(list);
}
