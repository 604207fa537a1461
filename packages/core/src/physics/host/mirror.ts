// Shows the kernel the columns that it watches, and takes back those that it writes. A rule may write straight to any
// column, so each is compared with the kernel's copy in every tick. That is a native copy and a pass of SIMD.
import { MAX_COORDINATE } from "../../checks/limits.ts";
import type { Column } from "../../world/field.ts";
import type { MemberList } from "../../world/member-list.ts";
import type { Kernel } from "./kernel.ts";

/** Spans of ids begin and end at multiples of this, so that they seldom change; and this close, they are joined. */
const BLOCK = 32;
const GAP = 128;

interface Span {
  readonly begin: number;
  readonly end: number;
  /** Its part of each column, and of the kernel's copies. */
  readonly parts: readonly (Column | undefined)[];
  readonly copies: (Float64Array | undefined)[];
}

export class Mirror {
  readonly members: MemberList;
  /** Those that the game does not list are `undefined`. */
  readonly columns: readonly (Column | undefined)[];
  /** The kernel's number for the first of them. */
  readonly #first: number;
  #spans: Span[] = [];
  #version = -1;

  constructor(members: MemberList, columns: readonly (Column | undefined)[], first: number) {
    this.members = members;
    this.columns = columns;
    this.#first = first;
  }

  /** `shown` is the kernel's room for a column. */
  show({ calls }: Kernel, shown: Float64Array): void {
    if (this.#version !== this.members.version) this.#findSpans();
    for (let i = 0; i < this.#spans.length; i++) {
      const { begin, parts } = this.#spans[i];
      for (let column = 0; column < parts.length; column++) {
        const part = parts[column];
        if (!part) continue;
        shown.set(part);
        calls.compare(this.#first + column, begin, begin + part.length, MAX_COORDINATE);
      }
    }
  }

  /** Takes back this many of the first columns, from the kernel's copies, which are each `limit` long. */
  takeBack(copies: Float64Array, limit: number, count: number): void {
    for (let i = 0; i < this.#spans.length; i++) {
      const span = this.#spans[i];
      for (let column = 0; column < count; column++) {
        const part = span.parts[column];
        if (!part) continue;
        const start = column * limit + span.begin;
        let copy = span.copies[column];
        if (copy?.buffer !== copies.buffer || copy.byteOffset !== copies.byteOffset + 8 * start) {
          copy = span.copies[column] = copies.subarray(start, start + part.length);
        }
        part.set(copy);
      }
    }
  }

  #findSpans(): void {
    const runs = this.members.runs();
    const spans: Span[] = [];
    for (let run = 0; run < runs.length; run += 2) {
      const begin = runs[run] & -BLOCK;
      while (run + 2 < runs.length && runs[run + 2] - runs[run + 1] < GAP) run += 2;
      const end = roundedUp(runs[run + 1]);
      const old = this.#spans[spans.length];
      if (old?.begin === begin && old.end === end) spans.push(old);
      else spans.push({ begin, end, parts: this.columns.map((column) => column?.subarray(begin, end)), copies: [] });
    }
    this.#spans = spans;
    this.#version = this.members.version;
  }
}

/** No span of ids below `limit` ends past this. */
export function roundedUp(limit: number): number {
  return (limit + BLOCK - 1) & -BLOCK;
}
