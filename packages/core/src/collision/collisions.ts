import { checkChoice } from "../checks/arguments.ts";
import { Position, pathStarts } from "../motion/position.ts";
import { columns } from "../world/columns.ts";
import type { System, World } from "../world/game.ts";
import { membersOf } from "../world/select.ts";
import { storeOf } from "../world/store.ts";
import { checkSystemOptions } from "../world/system-options.ts";
import { Collider } from "./collider.ts";
import { checkMaxContacts, DEFAULT_MAX_CONTACTS } from "./search/pair-search.ts";
import type { Scene, SceneColumn } from "./search/scene.ts";
import { tickContactsOf } from "./tick-contacts.ts";

/** Options for `collisions`. */
export interface CollisionsOptions {
  /** Count circles that touch at any moment of their paths in this tick, not just where they are now. */
  readonly swept?: boolean;
  /** More contacts than this in one tick is an error. 8,000,000 by default. */
  readonly maxContacts?: number;
}

/** Finds the tick's touching pairs, for later systems to read with `contacts` and `firstHits`. */
export function collisions(options: CollisionsOptions = {}): System {
  checkSystemOptions("collisions", options, ["swept", "maxContacts"]);
  const { swept = false, maxContacts = DEFAULT_MAX_CONTACTS } = options;
  checkChoice("collisions: swept", swept, [true, false]);
  checkMaxContacts("collisions", maxContacts);
  return (world) => tickContactsOf(storeOf("collisions", world)).search(sceneOf(world, swept), maxContacts);
}

function sceneOf(world: World, swept: boolean): Scene {
  const ids = membersOf("collisions", world, [Position, Collider]);
  const position = columns(world, Position);
  const start = swept ? pathStarts("collisions", world) : position;
  const { radius, layer, mask } = columns(world, Collider);
  const { x, y } = position;
  return { ids, x, y, radius, fromX: start.x, fromY: start.y, swept, filters: { layer, mask }, nameOf };
}

const NAMES: Record<SceneColumn, string> = {
  x: "Position.x",
  y: "Position.y",
  radius: "Collider.radius",
  fromX: "Position.x, as the tick began,",
  fromY: "Position.y, as the tick began,",
};

function nameOf(column: SceneColumn, entity: number): string {
  return `collisions: ${NAMES[column]} of entity ${entity}`;
}
