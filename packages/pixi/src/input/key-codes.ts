import { badInput } from "../../../core/src/internal.ts";

/** In lower case. A lone letter, digit or space, which is what `event.key` would be, is taken to mean its code. */
export function spellCode(key: unknown): string {
  if (key === " ") return "space";
  const code = typeof key === "string" ? key.trim().toLowerCase() : "";
  if (/^[a-z]$/.test(code)) return `key${code}`;
  return /^[0-9]$/.test(code) ? `digit${code}` : code;
}

const CODES = [
  "key[a-z]|digit\\d|f\\d\\d?|arrow(left|right|up|down)|(shift|control|alt|meta|bracket)(left|right)",
  "numpad(\\d|add|subtract|multiply|divide|decimal|comma|equal|enter)|intl(backslash|ro|yen)",
  "space|enter|escape|tab|backspace|delete|insert|home|end|page(up|down)|(caps|num|scroll)lock",
  "backquote|minus|equal|backslash|semicolon|quote|comma|period|slash|pause|printscreen|contextmenu",
  "(non)?convert|kanamode|lang\\d|media(playpause|stop|tracknext|trackprevious)",
];

/** The codes that a name stands for, in lower case. It throws if no keyboard has such a key. */
export function checkedCodes(where: string, key: unknown): string[] {
  const code = spellCode(key).replace(/^ctrl/, "control");
  if (/^(shift|control|alt|meta)$/.test(code)) return [`${code}left`, `${code}right`];
  if (/^(left|right|up|down)$/.test(code)) return [`arrow${code}`];
  if (code === "esc") return ["escape"];
  if (code === "return") return ["enter"];
  if (new RegExp(`^(${CODES.join("|")})$`).test(code)) return [code];
  throw badInput(where, 'a key code such as "KeyA", "Space" or "Comma"', key);
}
