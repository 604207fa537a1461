import type { Container } from "pixi.js";

/** A rectangle of a grid's cells. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Draws the marked cells of one area. */
export interface Patch {
  /** In cells, from the area's corner. */
  readonly view: Container;
  /** Takes a mark for each cell, row by row: 1 to draw it, or 0. */
  paint(marks: Uint8Array): void;
  destroy(): void;
}

/** One way to draw cells. */
export interface Style {
  /** The side of a patch, in cells. A change sends only its own patch to the GPU. */
  readonly patchSize: number;
  createPatch(area: Area): Patch;
}
