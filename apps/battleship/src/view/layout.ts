import { type Board, CELL_SIZE, COLUMNS, imageToGrid, type Posn, ROWS } from "../rules/index.ts";

/** Room for the labels, left of a board and above it. */
export const GUTTER = 0.7 * CELL_SIZE;
const PADDING = 0.25 * CELL_SIZE;

/** One board with its labels. */
const PANE = { width: GUTTER + COLUMNS * CELL_SIZE + PADDING, height: GUTTER + ROWS * CELL_SIZE + PADDING };
/** Where there is no room for two, the second board is drawn at this scale. */
const SMALL = 0.5;

export const ONE_BOARD = [PANE];
export const TWO_BOARDS = [
  { width: 2 * PANE.width + PADDING, height: PANE.height },
  { width: (1 + SMALL) * PANE.width, height: PANE.height },
  { width: PANE.width, height: (1 + SMALL) * PANE.height },
];

/** Where a pane is in the scene. */
export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export const FIRST: Slot = { x: 0, y: 0, scale: 1 };

export function centred({ width, height }: Size): Slot {
  return { x: (width - PANE.width) / 2, y: (height - PANE.height) / 2, scale: 1 };
}

export function second({ width, height }: Size): Slot {
  if (width >= 2 * PANE.width) return { x: width - PANE.width, y: 0, scale: 1 };
  if (width > height) return { x: PANE.width, y: (height - SMALL * PANE.height) / 2, scale: SMALL };
  return { x: (width - SMALL * PANE.width) / 2, y: PANE.height, scale: SMALL };
}

/** Any board fills the room of the usual one. */
export function cellSizeOf({ columns, rows }: Board): number {
  return CELL_SIZE * Math.min(COLUMNS / columns, ROWS / rows);
}

/** The cell at a point of the scene. It may be off the board. */
export function posnAt({ x, y }: Posn, slot: Slot, board: Board): Posn {
  const inPane = { x: (x - slot.x) / slot.scale - GUTTER, y: (y - slot.y) / slot.scale - GUTTER };
  return imageToGrid(inPane, cellSizeOf(board));
}
