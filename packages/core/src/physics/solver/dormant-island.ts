import { bound } from "../../broad-phase/colliders.ts";
import type { Outline } from "../../broad-phase/outline.ts";
import type { Scene } from "../../broad-phase/scene.ts";
import { Volume } from "../../broad-phase/volume.ts";
import type { Column } from "../../world/field.ts";
import type { ContactTable } from "../contact-table.ts";

/** Where in a world the values are that a tick of an island depends on. */
export interface Inputs {
  readonly columns: readonly Column[];
  readonly outlineOf: ((entity: number) => Outline | undefined) | undefined;
}

/** An island that has slept through a tick: what went into that, and what came out. */
export class DormantIsland {
  /** Its bodies, the lowest first; and then the immovable entities near them. */
  readonly entities: Int32Array;
  readonly bodyCount: number;
  readonly pairCount: number;
  /** Round its leashes. */
  readonly volume: Volume = new Volume();
  readonly #words: Uint32Array;
  readonly #floats: Float64Array;
  readonly #values: Float64Array;
  readonly #outlines: readonly (Outline | undefined)[];

  /** Its rows are the last in the table, from `firstRow` on. */
  constructor(
    entities: Int32Array,
    bodyCount: number,
    pairCount: number,
    { words, floats, end }: ContactTable,
    firstRow: number,
    { columns, outlineOf }: Inputs,
  ) {
    this.entities = entities.slice();
    this.bodyCount = bodyCount;
    this.pairCount = pairCount;
    this.#words = words.slice(firstRow, end);
    this.#floats = floats.slice(firstRow, end);
    this.#values = new Float64Array(columns.length * entities.length);
    let at = 0;
    for (const column of columns) for (let i = 0; i < entities.length; i++) this.#values[at++] = column[entities[i]];
    this.#outlines = outlineOf ? Array.from(entities, outlineOf) : [];
  }

  /** Its lowest body, which is its place in the order of islands. */
  get seed(): number {
    return this.entities[0];
  }

  /** Whether every value is as it was, to the bit. */
  isUntouched({ columns, outlineOf }: Inputs): boolean {
    const { entities } = this;
    const values = this.#values;
    let at = 0;
    for (const column of columns) {
      for (let i = 0; i < entities.length; i++) if (!Object.is(column[entities[i]], values[at++])) return false;
    }
    return this.#outlines.every((outline, i) => outline === outlineOf?.(entities[i]));
  }

  /** Whether it has just had the same tick again. The arguments are as for the constructor. */
  isRepeatedBy(
    entities: Int32Array,
    pairCount: number,
    { words, floats, end }: ContactTable,
    firstRow: number,
  ): boolean {
    return (
      pairCount === this.pairCount &&
      areSame(entities, this.entities) &&
      areSame(words.subarray(firstRow, end), this.#words) &&
      areSame(floats.subarray(firstRow, end), this.#floats)
    );
  }

  /** Fits its volume round its bodies in a scene. */
  enclose(scene: Scene): void {
    const { volume } = this;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let i = 0; i < this.bodyCount; i++) {
      bound(scene, this.entities[i], volume);
      left = Math.min(left, volume.x - volume.extentAlong(1, 0));
      right = Math.max(right, volume.x + volume.extentAlong(1, 0));
      top = Math.min(top, volume.y - volume.extentAlong(0, 1));
      bottom = Math.max(bottom, volume.y + volume.extentAlong(0, 1));
    }
    volume.setUpright((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2).pad();
  }

  record(table: ContactTable): void {
    table.append(this.#words, this.#floats);
  }
}

export function areSame(first: ArrayLike<unknown>, second: ArrayLike<unknown>): boolean {
  if (first.length !== second.length) return false;
  for (let i = 0; i < first.length; i++) if (!Object.is(first[i], second[i])) return false;
  return true;
}
