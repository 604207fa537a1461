import { checkOptions } from "../checks/arguments.ts";
import { isWorld } from "./store.ts";

/** `checkOptions` for a function that makes a system, which is easily listed in `systems` uncalled. */
export function checkSystemOptions(maker: string, options: unknown, known: readonly string[]): void {
  if (isWorld(options)) throw new TypeError(`${maker}: expected options, got a world. Did you mean ${maker}()?`);
  checkOptions(maker, options, known);
}
