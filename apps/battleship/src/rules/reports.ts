import type { Posn } from "./board.ts";
import { type Ship, shotHitShip } from "./ships.ts";

/** A shot and its answer. Only a ship that the shot sank is named and shown. */
export type Report =
  | { readonly shot: Posn; readonly answer: "miss" | "hit" }
  | { readonly shot: Posn; readonly answer: "sunk"; readonly ship: Ship };

/** The answers to some shots, all different, in the order in which they were fired. */
export function reportsOn(ships: readonly Ship[], shots: readonly Posn[]): Report[] {
  const unhit = ships.map(({ posns }) => posns.length);
  return shots.map((shot): Report => {
    const index = ships.findIndex((ship) => shotHitShip(shot, ship));
    if (index < 0) return { shot, answer: "miss" };
    return --unhit[index] > 0 ? { shot, answer: "hit" } : { shot, answer: "sunk", ship: ships[index] };
  });
}
