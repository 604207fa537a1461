import { copyJson } from "../checks/json.ts";

/**
 * JSON in plain ASCII, so that storing it needs no text encoder. Unlike `JSON.stringify` it keeps -0,
 * and refuses what it would lose. With `sortKeys`, equal data gives equal text.
 */
export function toJsonText(where: string, value: unknown, sortKeys = false): string {
  return textOf(copyJson(where, value), sortKeys).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function textOf(value: unknown, sortKeys: boolean): string {
  if (Array.isArray(value)) return `[${value.map((item) => textOf(item, sortKeys)).join()}]`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : JSON.stringify(value);
  const entries = Object.entries(value);
  if (sortKeys) entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${textOf(item, sortKeys)}`).join()}}`;
}
