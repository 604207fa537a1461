import { show } from "../checks/errors.ts";
import { FormatError } from "./format-error.ts";

export function checkGameName(noun: string, expected: string, got: unknown): void {
  if (got === expected) return;
  throw new FormatError(
    "other-game",
    `This ${noun} is from another game: expected ${show(expected)}, got ${show(got)}.`,
  );
}

export function otherVersion(noun: string, game: string, expected: readonly number[], got: unknown): FormatError {
  const versions = `expected version ${expected.join(" or ")}, got ${show(got)}`;
  return new FormatError("other-game", `This ${noun} is from another version of the rules of ${game}: ${versions}.`);
}
