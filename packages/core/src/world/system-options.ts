import { checkOptions } from "../checks/arguments.ts";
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
