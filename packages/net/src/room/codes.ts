// A room's code is all that keeps strangers out of it. Nine characters of Crockford's base 32 are 45 bits.
import { show } from "../../../core/src/internal.ts";

export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 9;
/** A whole link is taken too. */
const LONGEST_TYPED = 2000;

/** For people: "ABC-123-XYZ". */
export function spellCode(code: string): string {
  return code.replace(/(...)(?=.)/g, "$1-");
}

/** Reads a code or a link as it was typed: case, spaces and dashes do not matter, O is 0, and I and L are 1. */
export function parseCode(typed: string): string {
  const text = String(typed).slice(0, LONGEST_TYPED).normalize("NFKC");
  const code = (/[?&]room=([^&#]*)/i.exec(text)?.[1] ?? text)
    .toUpperCase()
    .replace(/%20|[^\p{L}\p{N}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  if (code.length === CODE_LENGTH && [...code].every((character) => CODE_ALPHABET.includes(character))) return code;
  throw new Error(`A code has nine letters and digits, such as 7KQ-2MX-9TD. ${show(text.trim())} is not one.`);
}
