import type { Target } from "./colliders.ts";
import type { Volume } from "./volume.ts";

/** Which colliders a search is for. */
export interface SearchFilter {
  readonly mask: number;
  readonly except: number;
  readonly only: { has(id: number): boolean } | undefined;
}

/** One query. As it finds results it may lower `limit` and shrink `region`, to pass over more. */
export interface Search {
  /** Where it starts. What is near there is the likeliest to count. */
  readonly x: number;
  readonly y: number;
  /** Every collider that can still count reaches into this. */
  readonly region: Volume;
  limit: number;
  /** A lower bound on the score of all within a BVH's record. What scores above `limit` cannot count. */
  scoreOf(records: Float64Array, at: number): number;
  visit(id: number, target: Target): void;
}

/** By all but the mask, which an index can test sooner. */
export function admits({ except, only }: SearchFilter, id: number): boolean {
  return id !== except && (only === undefined || only.has(id));
}
