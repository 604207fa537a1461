// Splits what was typed into values. A comma may part two values, group thousands or mark a fraction, so an answer can
// have two readings.

export interface Readings {
  /** With every comma as a separator. A place that was left empty is "0". */
  readonly apart: readonly string[];
  /** Where some of the text could be one number: that text, and the values if it is. */
  readonly doubt?: { readonly text: string; readonly together: readonly string[] };
}

/** "2,500" or "1,000,000", standing alone. A longer list, such as "10,760,100,100", is no number that anyone means. */
const THOUSANDS = /(?<![\d.]|\d,)[1-9]\d{0,2}(?:,\d{3}|(?:,\d{3})+,0\d\d)(?![\d.]|,\d)/g;
/** "2,5", at the end of values that were parted in another way. */
const FRACTION = /(?<=\d[\s;]+|,\s+)\d+,\d(?=[\s;]*$)/;
const SPACED_THOUSANDS = /(?<![\d.])[1-9]\d{0,2} 0\d\d(?![\d.])/;

/** `places` is how many values were asked for. Its errors are meant for the player. */
export function readingsOf(answer: string, places: number): Readings {
  const text = plain(answer);
  const [unclear] = text.match(FRACTION) ?? [];
  if (unclear) {
    const two = unclear.replace(",", " ");
    throw new RangeError(`“${unclear}” could be a fraction. Write a whole number, or ${two} for two values.`);
  }
  const [spaced] = text.match(SPACED_THOUSANDS) ?? [];
  if (spaced) throw new RangeError(`“${spaced}” reads as two values. For one, write ${spaced.replace(" ", "")}.`);

  const apart = valuesIn(text, places);
  const [grouped] = text.match(THOUSANDS) ?? [];
  if (!grouped) return { apart };
  const joined = text.replace(THOUSANDS, (number) => number.replaceAll(",", ""));
  return { apart, doubt: { text: grouped, together: valuesIn(joined, places) } };
}

/** Full-width digits, a typeset minus, invisible marks and the thin spaces that group digits all come from pasting. */
function plain(answer: string): string {
  return answer
    .replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ",")
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/\p{Cf}/gu, "");
}

function valuesIn(text: string, places: number): string[] {
  const isRow = text.split("\t").length === places && !/[,;]|\d +\d/.test(text);
  const cells = text.split(isRow ? "\t" : /[,;]/).map((cell) => cell.match(/[^\s+]+/g) ?? [""]);
  const all = cells.flat();
  const values = all.slice(0, all.findLastIndex(Boolean) + 1);
  const gap = values.indexOf("");
  // With every place there, an empty one can only mean its default. Otherwise it may be a slip of the finger.
  if (gap >= 0 && all.length !== places && values.length !== places) {
    const next = values.slice(gap).find(Boolean)?.slice(0, 30);
    throw new RangeError(`A value is missing before “${next}”. Write 0 for its default, or take out the extra mark.`);
  }
  return values.map((value) => value || "0");
}
