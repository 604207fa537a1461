// Where the ships can still be, by counting placements. Every way in which ships could explain the
// wounds is listed, since those ships get in each other's way. The others are counted one by one,
// as if they did not.
import type { Posn } from "./board.ts";
import { Chart, OPEN, SETTLED } from "./chart.ts";
import type { Report } from "./reports.ts";
import type { Sea } from "./sea.ts";

export interface Odds {
  /** For each cell, the chance that a wounded ship lies on it. */
  readonly wounded: Float64Array;
  /** One for each length that is afloat, shortest first. */
  readonly unfound: readonly Unfound[];
}

/** The ships of one length that have not been hit yet. */
export interface Unfound {
  readonly length: number;
  /** How many there are, on average over the explanations. */
  ships: number;
  /** How many placements there are for one of them, and how many of those lie on each cell. */
  readonly placements: number;
  readonly through: Int32Array;
}

/** Many wounds on a crowded board have too many explanations to list. The odds then come from the first of them. */
const MAX_STEPS = 300_000;
/** Stands for no placement at all, so that explanations can be weighed against leaving every ship unfound. */
const NEXT_TO_NONE = 1e-9;

export function oddsOn(chart: Chart): Odds {
  const unfound = [...new Set(chart.afloat)].map((length) => countPlacements(chart, length));
  const spare = unfound.map(({ length }) => chart.afloat.filter((other) => other === length).length);
  const wounded = new Float64Array(chart.cells.length);
  // The cells of a ship that is laid count as settled, until it is taken up again.
  const cells = chart.cells.slice();
  let steps = 0;

  /** Lays spare ships over the remaining wounds in every way, and returns the weight of all those fleets. */
  function explain(weight: number): number {
    const wound = chart.wounds.find((cell) => cells[cell] !== SETTLED);
    if (wound === undefined) {
      for (const [kind, count] of spare.entries()) unfound[kind].ships += weight * count;
      return weight;
    }
    let total = 0;
    for (const [kind, { length, placements }] of unfound.entries()) {
      if (spare[kind] === 0) continue;
      // Any of the spare ships could be the one, and it then has one placement instead of many.
      const laidWeight = (weight * spare[kind]--) / (placements || NEXT_TO_NONE);
      for (const berth of berthsThrough(chart, cells, wound, length)) {
        if (++steps > MAX_STEPS) break;
        for (const cell of berth) cells[cell] = SETTLED;
        const found = explain(laidWeight);
        for (const cell of berth) {
          cells[cell] = chart.cells[cell];
          wounded[cell] += found;
        }
        total += found;
      }
      spare[kind]++;
    }
    return total;
  }

  const total = explain(1) || 1;
  for (const kind of unfound) kind.ships /= total;
  return { wounded: wounded.map((weight) => weight / total), unfound };
}

/** The placements that lie wholly on open cells. */
function countPlacements({ columns, rows, cells }: Chart, length: number): Unfound {
  const through = new Int32Array(cells.length);
  let placements = 0;
  const countLine = (first: number, stride: number, count: number): void => {
    for (let i = 0, run = 0; i < count; i++) {
      run = cells[first + i * stride] === OPEN ? run + 1 : 0;
      if (run < length) continue;
      placements++;
      for (let back = 0; back < length; back++) through[first + (i - back) * stride]++;
    }
  };
  for (let y = 0; y < rows; y++) countLine(y * columns, 1, columns);
  for (let x = 0; x < columns && length > 1; x++) countLine(x, columns, rows);
  return { length, ships: 0, placements, through };
}

/** The cells of each placement on a wound. One with no open cell would have been reported sunk. */
function berthsThrough(chart: Chart, cells: Uint8Array, wound: number, length: number): number[][] {
  const { x, y } = chart.posnOf(wound);
  const berths: number[][] = [];
  for (const [place, count, stride] of [
    [x, chart.columns, 1],
    [y, chart.rows, chart.columns],
  ]) {
    for (let start = Math.max(place - length + 1, 0); start <= Math.min(place, count - length); start++) {
      const berth: number[] = [];
      for (let i = 0; i < length; i++) berth.push(wound + (start - place + i) * stride);
      if (berth.every((cell) => cells[cell] !== SETTLED) && berth.some((cell) => cells[cell] === OPEN))
        berths.push(berth);
    }
  }
  return berths;
}

/** For each open cell, about how likely it is to hold a ship. */
export function heatMap(sea: Sea, reports: readonly Report[]): { readonly posn: Posn; readonly chance: number }[] {
  const chart = new Chart(sea, reports);
  const { wounded, unfound } = oddsOn(chart);
  return chart.openCells().map((cell) => {
    const hidden = unfound.reduce(
      (sum, { ships, through, placements }) => sum + (ships * through[cell]) / (placements || 1),
      0,
    );
    return { posn: chart.posnOf(cell), chance: wounded[cell] + hidden * (1 - wounded[cell]) };
  });
}
