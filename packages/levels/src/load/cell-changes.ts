// Changes to a grid's cells, by where they are. An edited map may have grown on any side, or have cells of another size.
import type { OwnGrid } from "../../../core/src/internal.ts";

export interface CellChange {
  readonly left: number;
  readonly top: number;
  readonly size: number;
  /** Whether it is of the cell's one-way mark, and not of its wall; and whether that is now there. */
  readonly isOneWay: boolean;
  readonly isSet: boolean;
}

/** The numbers of the cells whose walls have changed, and of those whose marks have. */
type Numbers = readonly [walls: ReadonlySet<number>, marks: ReadonlySet<number>];

export function changedCells(own: OwnGrid): Numbers {
  return [new Set(own.changedCells()), new Set(own.changedOneWay())];
}

/** Since the map was loaded, or since `before`. */
export function changesOf(own: OwnGrid, before: Numbers = [new Set(), new Set()]): CellChange[] {
  const { walls } = own;
  return changedCells(own).flatMap((now, kind) =>
    [
      ...[...now].filter((number) => !before[kind].has(number)),
      ...[...before[kind]].filter((number) => !now.has(number)),
    ].map((number) => {
      const [x, y] = [(number - 1) % walls.width, Math.floor((number - 1) / walls.width)];
      const isSet = kind === 1 ? walls.oneWay(x, y) : walls.blocked(x, y);
      return { left: walls.xAt(x), top: walls.yAt(y), size: walls.cellSize, isOneWay: kind === 1, isSet };
    }),
  );
}

export function makeChange(own: OwnGrid, change: CellChange): void {
  for (const [x, y] of cellsIn(own, change))
    own.walls[change.isOneWay ? "setOneWay" : "setBlocked"](x, y, change.isSet);
}

export function stillHolds(own: OwnGrid, change: CellChange): boolean {
  return cellsIn(own, change).every(
    ([x, y]) => own.walls[change.isOneWay ? "oneWay" : "blocked"](x, y) === change.isSet,
  );
}

/** Each of the grid's cells whose centre is in it. */
function cellsIn({ walls }: OwnGrid, { left, top, size }: CellChange): [x: number, y: number][] {
  const cells: [number, number][] = [];
  const [right, bottom] = [
    Math.min(Math.round(walls.across(left + size)), walls.width),
    Math.min(Math.round(walls.down(top + size)), walls.height),
  ];
  for (let y = Math.max(Math.round(walls.down(top)), 0); y < bottom; y++) {
    for (let x = Math.max(Math.round(walls.across(left)), 0); x < right; x++) cells.push([x, y]);
  }
  return cells;
}
