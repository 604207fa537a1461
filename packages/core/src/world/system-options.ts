import { checkOptions } from "../checks/arguments.ts";
import type { Grid } from "../geometry/grid.ts";
import type { Term } from "./filter.ts";
import type { System } from "./game.ts";
import { isWorld } from "./store.ts";

/** `checkOptions` for a function that makes a system, which is easily listed in `systems` uncalled. */
export function checkSystemOptions(maker: string, options: unknown, known: readonly string[]): void {
  if (isWorld(options)) throw new TypeError(`${maker}: expected options, got a world. Did you mean ${maker}()?`);
  checkOptions(maker, options, known);
}

/** Gives a system the name that an inspector shows, whatever a minifier does. */
export function named<State, Input>(name: string, system: System<State, Input>): System<State, Input> {
  return Object.defineProperty(system, "name", { value: name });
}

/** A grid whose walls a system makes solid. */
export interface SolidGrid {
  readonly grid: Grid;
  /** The entities that it keeps out of them. */
  readonly stops?: readonly Term[];
}

const solidGrids = /* @__PURE__ */ new WeakMap<object, readonly SolidGrid[]>();

/** Notes that a system makes these solid, so that they stop the casts in any game that lists it. */
export function makingSolid<Made extends object>(grids: readonly SolidGrid[], system: Made): Made {
  solidGrids.set(system, grids);
  return system;
}

export function solidGridsOf(system: object): readonly SolidGrid[] {
  return solidGrids.get(system) ?? [];
}
