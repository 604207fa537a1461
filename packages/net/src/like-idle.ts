import { isRecord } from "../../core/src/internal.ts";

type Accept = (input: unknown) => boolean;

/** The `accept` for a game that gives none. It throws if `idle` does not show what an input looks like. */
export function acceptLike(caller: string, idle: unknown): Accept {
  if (idle === null || (Array.isArray(idle) && idle.length === 0)) {
    const unknown = JSON.stringify(idle);
    throw new TypeError(
      `${caller}: expected an accept, as the ${unknown} in idle does not show what a player may send.`,
    );
  }
  if (typeof idle !== "object") return (input) => typeof input === typeof idle;
  const isSameKind = Array.isArray(idle) ? Array.isArray : isRecord;
  const parts = Object.entries(idle).map(([key, value]) => ({ key, accept: acceptLike(caller, value) }));
  return (input) =>
    isSameKind(input) &&
    Object.keys(input as object).length === parts.length &&
    parts.every(({ key, accept }) => accept((input as Record<string, unknown>)[key]));
}
