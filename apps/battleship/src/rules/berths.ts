import { type Board, isOnBoard, type Posn, posnInList } from "./board.ts";
import type { Sea } from "./sea.ts";
import type { Ship } from "./ships.ts";

/** Where a ship lies: its top or left end, and which way it runs from there. */
export interface Berth extends Posn {
  readonly vertical: boolean;
}

export function posnsAt({ x, y, vertical }: Berth, length: number): Posn[] {
  return Array.from({ length }, (_, i) => (vertical ? { x, y: y + i } : { x: x + i, y }));
}

/** The fleet's ships, each in the berth of its index. */
export function shipsAt(berths: readonly Berth[], { fleet }: Sea): Ship[] {
  return fleet.map(({ name, length }, index) => ({ name, posns: posnsAt(berths[index], length) }));
}

/** Every berth of a length on an empty board. A one-cell ship has no direction, so it has one for each cell. */
export function allBerths({ columns, rows }: Board, length: number): Berth[] {
  const berths: Berth[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (x + length <= columns) berths.push({ x, y, vertical: false });
      if (y + length <= rows && length > 1) berths.push({ x, y, vertical: true });
    }
  }
  return berths;
}

export function isLegalFleet(berths: readonly Berth[], sea: Sea): boolean {
  return berths.length === sea.fleet.length && !faultsOf(shipsAt(berths, sea), sea).some(Boolean);
}

/** For each ship, what is wrong with its place, in words for the player; or nothing. Ships may touch. */
export function faultsOf(ships: readonly Ship[], board: Board): (string | undefined)[] {
  return ships.map((ship) => {
    if (!ship.posns.every((posn) => isOnBoard(posn, board))) return `The ${ship.name} is off the board.`;
    const crossed = ships.find((other) => other !== ship && other.posns.some((posn) => posnInList(posn, ship.posns)));
    return crossed && `The ${ship.name} overlaps the ${crossed.name}.`;
  });
}
