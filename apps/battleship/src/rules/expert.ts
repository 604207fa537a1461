// The likeliest cell is not quite the best shot. A miss is worth something too, if it rules out
// many placements and leaves the rest cheap to search. The weights were fitted on simulated games.
import type { Chart } from "./chart.ts";
import { oddsOn, type Unfound } from "./odds.ts";

/** What searching for unfound ships is worth, beside the chance of hitting a wounded one. */
const SEARCH_WEIGHT = 4.2;
/** For a cell on the best stripes of the shortest ship, and of the next shortest. */
const STRIPE_BONUS = [0.5, 0.12];
/** Ships crowd each other out of the middle, which counting them one by one overlooks. */
const EDGE_BONUS = 0.05;

/** For each cell, how good a shot it is. */
export function worthOfCells(chart: Chart): Float64Array {
  const { columns, rows, cells } = chart;
  const { wounded, unfound } = oddsOn(chart);
  const bonus = new Float64Array(cells.length).fill(1);
  for (const [rank, kind] of unfound.slice(0, STRIPE_BONUS.length).entries()) {
    addStripes(bonus, columns, kind, STRIPE_BONUS[rank]);
  }
  return wounded.map((chance, cell) => {
    let ruledOut = 0;
    for (const { ships, through, length } of unfound) ruledOut += (ships * through[cell]) / length;
    const { x, y } = chart.posnOf(cell);
    const edges = Number(x === 0 || x === columns - 1) + Number(y === 0 || y === rows - 1);
    return chance + (SEARCH_WEIGHT * ruledOut * bonus[cell] * (1 + EDGE_BONUS * edges)) / cells.length;
  });
}

/**
 * No ship can hide between diagonal stripes that are its length apart. Of the patterns of such
 * stripes, those with the fewest cells left to shoot get the most of `amount`: half as much for each cell more.
 */
function addStripes(bonus: Float64Array, columns: number, { length, through }: Unfound, amount: number): void {
  const rising = (cell: number): number => ((cell % columns) + Math.floor(cell / columns)) % length;
  const falling = (cell: number): number =>
    length + ((columns - (cell % columns) + Math.floor(cell / columns)) % length);
  const toShoot: number[] = new Array(2 * length).fill(0);
  for (let cell = 0; cell < through.length; cell++) {
    if (through[cell] === 0) continue;
    toShoot[rising(cell)]++;
    toShoot[falling(cell)]++;
  }
  const fewest = Math.min(...toShoot);
  const shares = toShoot.map((count) => 1 / (1 << Math.min(count - fewest, 30)));
  const total = shares.reduce((sum, share) => sum + share);
  for (let cell = 0; cell < bonus.length; cell++) {
    bonus[cell] += (amount * (shares[rising(cell)] + shares[falling(cell)])) / total;
  }
}
