import { type Board, COLUMNS, ROWS } from "./board.ts";

export interface ShipKind {
  readonly name: string;
  readonly length: number;
}

/** What both sides know before the first shot: the board, and what the fleet is made of. */
export interface Sea extends Board {
  readonly fleet: readonly ShipKind[];
}

export const USUAL_SEA: Sea = {
  columns: COLUMNS,
  rows: ROWS,
  fleet: [
    { name: "Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Cruiser", length: 3 },
    { name: "Submarine", length: 3 },
    { name: "Destroyer", length: 2 },
  ],
};

const MAX_SIDE = 100;
const MAX_SHIPS = 100;

/** Fills in what is missing from the usual sea, and refuses one on which no game could be played. */
export function completeSea(given: Partial<Sea>): Sea {
  const { columns = COLUMNS, rows = ROWS, fleet = USUAL_SEA.fleet } = given;
  checkCount("columns", columns, MAX_SIDE);
  checkCount("rows", rows, MAX_SIDE);
  if (!Array.isArray(fleet)) throw new TypeError("fleet: expected a list of { name, length }.");
  checkCount("the number of ships", fleet.length, MAX_SHIPS);
  for (const [index, ship] of fleet.entries()) {
    if (typeof ship?.name !== "string" || ship.name.trim() === "")
      throw new TypeError(`fleet[${index}]: expected a name.`);
    checkCount(`the length of the ${ship.name}`, ship.length, Math.max(columns, rows));
  }
  const cells = fleet.reduce((sum, { length }) => sum + length, 0);
  if (cells > columns * rows) throw new RangeError(`A fleet of ${cells} cells cannot fit on ${columns} × ${rows}.`);
  return { columns, rows, fleet: fleet.map(({ name, length }) => ({ name, length })) };
}

function checkCount(what: string, count: number, max: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= max) return;
  throw new RangeError(`${what}: expected a whole number from 1 to ${max}, got ${JSON.stringify(count)}.`);
}
