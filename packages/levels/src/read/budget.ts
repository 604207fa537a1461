// What one call of `readLevels` may spend, over all its files. Each is charged before the memory is taken.
import { FormatError } from "../../../core/src/internal.ts";

export const LIMITS = {
  bytes: 200_000_000,
  files: 10_000,
  "cells of tile layers": 50_000_000,
  /** XML's elements, and JSON's objects and arrays. */
  elements: 5_000_000,
  /** A template's or a class's count again for each object that has them. */
  "properties, points and pictures": 5_000_000,
} as const;

/** Of groups in groups, and of classes and lists in each other. */
const MAX_DEPTH = 100;

type Resource = keyof typeof LIMITS;

export class Budget {
  readonly #left: Record<Resource, number> = { ...LIMITS };

  spend(where: string, resource: Resource, amount: number): void {
    this.#left[resource] -= amount;
    if (this.#left[resource] >= 0) return;
    const got = Math.ceil(LIMITS[resource] - this.#left[resource]);
    throw new FormatError(
      "too-large",
      `${where}: expected at most ${LIMITS[resource]} ${resource} in all, got ${got} or more.`,
    );
  }

  /** For JSON data that is about to be copied. Sixteen characters of text count as one value. */
  spendOn(where: string, data: unknown): void {
    this.spend(where, "properties, points and pictures", weightOf(data));
  }
}

const weights = /* @__PURE__ */ new WeakMap<object, number>();

function weightOf(data: unknown): number {
  if (typeof data === "string") return 1 + (data.length >>> 4);
  if (typeof data !== "object" || data === null) return data === undefined ? 0 : 1;
  let weight = weights.get(data);
  if (weight === undefined) {
    weight = Object.entries(data).reduce((sum, [key, value]) => sum + (key.length >>> 4) + weightOf(value), 0);
    weights.set(data, weight);
  }
  return weight;
}

export function checkDepth(where: string, depth: number, what: string): void {
  if (depth <= MAX_DEPTH) return;
  const start = where.length > 200 ? `${where.slice(0, 200)}…` : where;
  throw new FormatError("too-large", `${start}: expected ${what} at most ${MAX_DEPTH} deep, got more.`);
}
