// What says which game a world is of: JSON of its name, version and layout. Format 1 stores it.
import { isRecord } from "../checks/arguments.ts";
import type { Game } from "../world/game.ts";
import { perWorld, type Store } from "../world/store.ts";
import { orderOf, type SavedOrder } from "./saved-order.ts";

export const identityText: (store: Store) => string = /* @__PURE__ */ perWorld((store) => {
  const { name, version } = store.game;
  return JSON.stringify({ name, version, layout: describeLayout(orderOf(store)) });
});

/** The top-level keys of a game's first state. */
export function declaredKeysOf({ state }: Game): string[] {
  return isRecord(state) ? Object.keys(state) : [];
}

/** A line for each component, followed by one for each of its fields; then a line for each grid. */
function describeLayout({ tables, store: { game } }: SavedOrder): string[] {
  return [
    ...tables.flatMap(({ name, fields }) => [name, ...fields.map((field) => `${name}.${field.name}: ${field.type}`)]),
    ...Object.keys(game.grids)
      .sort()
      .map((name) => `grid ${name}: ${game.grids[name].width} x ${game.grids[name].height}`),
  ];
}
