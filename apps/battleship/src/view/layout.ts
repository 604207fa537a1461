// Where the boards go, for each shape of scene. The page picks the first shape that it can show well, or else the one
// that it can show largest; so each list runs from the roomy to the tight.
import { type Board, CELL_SIZE, COLUMNS, imageToGrid, type Posn, ROWS } from "../rules/index.ts";

const [WIDTH, HEIGHT] = [COLUMNS * CELL_SIZE, ROWS * CELL_SIZE];
/** The least room for the labels, left of a board and above it. */
export const LABELS = 0.45 * CELL_SIZE;
const GUTTER = 0.7 * CELL_SIZE;
const PADDING = 0.25 * CELL_SIZE;
const EDGE = 0.05 * CELL_SIZE;
const CAPTION = 0.6 * CELL_SIZE;

/** One board with its labels: with room to spare, and with none. */
const ROOMY = { width: GUTTER + WIDTH + PADDING, height: GUTTER + HEIGHT + PADDING };
const TIGHT = { width: LABELS + WIDTH + EDGE, height: LABELS + HEIGHT + EDGE };
/** Where there is no room for two, the player's board is drawn at one of these scales. */
const SMALL = [0.6, 0.5, 0.45, 0.4, 0.35, 0.3];

/** Where a board's top left corner is in the scene. */
export interface Slot extends Posn {
  readonly scale: number;
}

/** The top of some words, with `align` of their width left of it. */
export interface Caption extends Posn {
  readonly text: string;
  readonly align: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Layout extends Size {
  readonly enemy: Slot;
  readonly player?: Slot;
  readonly captions?: readonly Caption[];
}

const ROOMY_SLOT = { x: GUTTER, y: GUTTER, scale: 1 };
const TIGHT_SLOT = { x: LABELS, y: LABELS, scale: 1 };

const SOLO: readonly Layout[] = [
  { ...ROOMY, enemy: ROOMY_SLOT },
  { ...TIGHT, enemy: TIGHT_SLOT },
];
const VERSUS: readonly Layout[] = [
  sideBySide(),
  ...SMALL.flatMap((scale) => [beside(scale), ...(scale >= 0.45 ? [below(scale)] : [])]),
];

export const ONE_BOARD: readonly Size[] = SOLO.map(({ width, height }) => ({ width, height }));
export const TWO_BOARDS: readonly Size[] = VERSUS.map(({ width, height }) => ({ width, height }));

export function layoutOf({ width, height }: Size): Layout {
  return [...SOLO, ...VERSUS].find((each) => each.width === width && each.height === height) ?? SOLO[0];
}

/** For the player's board while it is the only one. */
export function centred({ width, height }: Size): Slot {
  return { x: (width - TIGHT.width) / 2 + LABELS, y: (height - TIGHT.height) / 2 + LABELS, scale: 1 };
}

/** Any board fills the room of the usual one. */
export function cellSizeOf({ columns, rows }: Board): number {
  return CELL_SIZE * Math.min(COLUMNS / columns, ROWS / rows);
}

/** The cell at a point of the scene. It may be off the board. */
export function posnAt({ x, y }: Posn, slot: Slot, board: Board): Posn {
  return imageToGrid({ x: (x - slot.x) / slot.scale, y: (y - slot.y) / slot.scale }, cellSizeOf(board));
}

function sideBySide(): Layout {
  const player = { ...ROOMY_SLOT, x: ROOMY.width + PADDING + GUTTER };
  const y = GUTTER + HEIGHT + PADDING / 2;
  return {
    width: 2 * ROOMY.width + PADDING,
    height: y + CAPTION,
    enemy: ROOMY_SLOT,
    player,
    captions: [
      { text: "Enemy waters", x: GUTTER + WIDTH / 2, y, align: 0.5 },
      { text: "Your waters", x: player.x + WIDTH / 2, y, align: 0.5 },
    ],
  };
}

function beside(scale: number): Layout {
  const player = { x: TIGHT.width + 2 * EDGE, y: LABELS + (1 - scale) * HEIGHT, scale };
  return {
    width: player.x + scale * WIDTH + EDGE,
    height: TIGHT.height,
    enemy: TIGHT_SLOT,
    player,
    captions: [
      { text: "← Enemy waters", x: player.x, y: LABELS, align: 0 },
      { text: "↓ Your waters", x: player.x, y: player.y - CAPTION, align: 0 },
    ],
  };
}

function below(scale: number): Layout {
  const player = { x: LABELS + (1 - scale) * WIDTH, y: TIGHT.height + 2 * EDGE, scale };
  const bottom = player.y + scale * HEIGHT;
  return {
    width: TIGHT.width,
    height: bottom + EDGE,
    enemy: TIGHT_SLOT,
    player,
    captions: [
      { text: "↑ Enemy waters", x: LABELS, y: player.y, align: 0 },
      { text: "Your waters →", x: player.x - PADDING, y: bottom - CAPTION, align: 1 },
    ],
  };
}
