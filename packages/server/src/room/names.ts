import { MAX_NAME_LENGTH } from "../../../net/src/internal.ts";

const LETTERS = new Intl.Segmenter();

/** One short line, or none, with nothing that could reorder or pile up over the text around it. Joiners stay, for emoji. */
export function tidyName(typed: unknown): string {
  const text = (typeof typed === "string" ? typed : "")
    .replace(/\s+/g, " ")
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .trim();
  const letters = Array.from(LETTERS.segment(text.slice(0, 200)), ({ segment }) => segment);
  const name = letters.slice(0, MAX_NAME_LENGTH).join("").trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : "";
}
