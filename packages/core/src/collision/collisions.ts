import { checkMaxContacts, DEFAULT_MAX_CONTACTS } from "../broad-phase/pair-search.ts";
import { checkChoice } from "../checks/arguments.ts";
import type { System } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { checkSystemOptions, named } from "../world/system-options.ts";
import { findEvents } from "./contact-events.ts";
import { tickContactsOf } from "./tick-contacts.ts";

/** Options for `collisions`. */
export interface CollisionsOptions {
  /**
   * By default, colliders count all along the way that the engine has moved them in this tick, and a place that a rule
   * has written is a jump. With `true` that is travelled to as well, and with `false` only where they are now counts.
   */
  readonly swept?: boolean;
  /** Follow contacts from tick to tick, for `contactsBegan` and `contactsEnded`. They are then part of a snapshot. */
  readonly events?: boolean;
  /** More contacts than this in one tick is an error. 8,000,000 by default. */
  readonly maxContacts?: number;
}

/** Finds the tick's touching pairs, for later systems to read with `contacts`. It goes after whatever moves things. */
export function collisions(options: CollisionsOptions = {}): System {
  checkSystemOptions("collisions", options, ["swept", "events", "maxContacts"]);
  const { swept, events = false, maxContacts = DEFAULT_MAX_CONTACTS } = options;
  if (swept !== undefined) checkChoice("collisions: swept", swept, [true, false]);
  checkChoice("collisions: events", events, [true, false]);
  checkMaxContacts("collisions", maxContacts);
  return named("collisions", (world) => {
    const store = storeOf("collisions", world);
    const found = tickContactsOf(store).search(world, swept, maxContacts);
    if (events) findEvents(store, found);
  });
}
