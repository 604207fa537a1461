import type { Posn } from "./board.ts";
import type { Report } from "./reports.ts";
import type { Sea } from "./sea.ts";

/** Not shot. */
export const OPEN = 0;
/** Hit, on a ship that is still afloat. */
export const WOUND = 1;
/** A miss, or part of a sunk ship. */
export const SETTLED = 2;

/** What some reports tell of a sea. Cells are numbered in reading order. */
export class Chart {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  readonly wounds: readonly number[];
  /** The lengths of the ships that are afloat, shortest first. */
  readonly afloat: readonly number[];

  constructor({ columns, rows, fleet }: Sea, reports: readonly Report[]) {
    const cellOf = ({ x, y }: Posn): number => y * columns + x;
    const cells = new Uint8Array(columns * rows);
    const afloat = fleet.map(({ length }) => length).sort((a, b) => a - b);
    for (const report of reports) {
      cells[cellOf(report.shot)] = report.answer === "hit" ? WOUND : SETTLED;
      if (report.answer !== "sunk") continue;
      for (const posn of report.ship.posns) cells[cellOf(posn)] = SETTLED;
      afloat.splice(afloat.indexOf(report.ship.posns.length), 1);
    }
    this.columns = columns;
    this.rows = rows;
    this.cells = cells;
    this.wounds = reports.map(({ shot }) => cellOf(shot)).filter((cell) => cells[cell] === WOUND);
    this.afloat = afloat;
  }

  posnOf(cell: number): Posn {
    return { x: cell % this.columns, y: Math.floor(cell / this.columns) };
  }

  /** What a cell holds. Off the board counts as settled. */
  at(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.columns || y >= this.rows ? SETTLED : this.cells[y * this.columns + x];
  }

  openCells(): number[] {
    const open: number[] = [];
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (this.cells[cell] === OPEN) open.push(cell);
    }
    return open;
  }
}
