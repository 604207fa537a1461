// A fleet's arrangement as text, such as "0,0,across 4,2,down".
import { type Berth, isOnBoard, type Sea, shipsAt } from "./rules/index.ts";

export function formatBerths(berths: readonly Berth[]): string {
  return berths.map(({ x, y, vertical }) => `${x},${y},${vertical ? "down" : "across"}`).join(" ");
}

/** Nothing, unless the text puts each of the fleet's ships on the board. They may overlap, as they do while being placed. */
export function parseBerths(text: string | undefined, sea: Sea): Berth[] | undefined {
  const berths = [...String(text).matchAll(/(\d+),(\d+),(across|down)/g)].map(([, x, y, way]) => ({
    x: Number(x),
    y: Number(y),
    vertical: way === "down",
  }));
  if (berths.length !== sea.fleet.length || formatBerths(berths) !== text) return undefined;
  return shipsAt(berths, sea).every(({ posns }) => posns.every((posn) => isOnBoard(posn, sea))) ? berths : undefined;
}
