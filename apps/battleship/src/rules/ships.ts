import { type Posn, posnInList } from "./board.ts";

export interface Ship {
  readonly name: string;
  readonly posns: readonly Posn[];
}

export function shotHitShipPosns(shot: Posn, posns: readonly Posn[]): boolean {
  return posnInList(shot, posns);
}

export function shotHitShip(shot: Posn, ship: Ship): boolean {
  return shotHitShipPosns(shot, ship.posns);
}

export function shotHitAnyShip(shot: Posn, ships: readonly Ship[]): boolean {
  return ships.some((ship) => shotHitShip(shot, ship));
}

/** Whether every position has been shot. An empty ship is an error, or it would be sunk from the start. */
export function shipPosnsSunk(posns: readonly Posn[], shots: readonly Posn[]): boolean {
  if (posns.length === 0) throw new RangeError("Expected a ship with at least one position, got an empty one.");
  return posns.every((posn) => posnInList(posn, shots));
}

export function shipSunk(ship: Ship, shots: readonly Posn[]): boolean {
  return shipPosnsSunk(ship.posns, shots);
}
