import { checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import type { DeclaredInput } from "./controls.ts";
import type { copyControls, layoutFor } from "./layout.ts";

export const MAX_PLAYERS = 32;

/** What a game says of its input. */
export interface Declaration {
  /** What a player can do: controls by name, from `stick`, `button`, `point` and `choice`. */
  readonly input?: DeclaredInput;
  /** How many seats there are: up to 32. A tick's input is then an array, with one entry a seat. */
  readonly players?: number;
}

/** The first control to be made brings these, so that they are in no bundle of a game that declares none. */
export const inputKit: { copyControls?: typeof copyControls; layoutFor?: typeof layoutFor } = {};

/** A checked copy, with only the keys that are given. */
export function copyDeclaration(
  where: string,
  { input, players }: Declaration,
  copy: typeof copyControls | undefined = inputKit.copyControls,
): Declaration {
  if (players !== undefined) checkWhole(`${where}: players`, players, 1, MAX_PLAYERS);
  const seats = players === undefined ? {} : { players };
  if (input === undefined) return seats;
  if (!copy) throw badInput(`${where}: input`, "controls by name, such as { move: stick() }", input);
  return { input: copy(where, input), ...seats };
}
