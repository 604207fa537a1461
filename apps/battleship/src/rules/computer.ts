import type { Posn } from "./board.ts";
import { Chart, WOUND } from "./chart.ts";
import { worthOfCells } from "./expert.ts";
import type { Chance } from "./place-fleet.ts";
import type { Report } from "./reports.ts";
import type { Sea } from "./sea.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** All that the computer is told of the player's fleet: its own shots, and their answers. */
export type ComputerView = readonly Report[];

/** Each level is a way to rate a cell. */
const RATINGS: Record<Level, (chart: Chart) => (cell: number) => number> = {
  // At random, and then all round a wound.
  easy: (chart) => (cell) => Math.min(longestWoundBeside(chart, cell), 1),
  // On every other cell, and then along a line of wounds.
  normal: (chart) => (cell) => {
    const { x, y } = chart.posnOf(cell);
    return 2 * longestWoundBeside(chart, cell) || (x + y) % 2;
  },
  hard: (chart) => {
    const worth = worthOfCells(chart);
    return (cell) => worth[cell];
  },
};

const WAYS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** The open cell that the level rates highest, with ties left to chance. It has no world to look into. */
export function chooseShot(level: Level, sea: Sea, view: ComputerView, chance: Chance): Posn {
  const chart = new Chart(sea, view);
  const open = chart.openCells();
  const ratings = open.map(RATINGS[level](chart));
  const highest = Math.max(...ratings);
  const best = open.filter((_, index) => ratings[index] === highest);
  return chart.posnOf(best[Math.floor(chance() * best.length)]);
}

/** The length of the longest straight line of wounds that ends next to a cell. */
function longestWoundBeside(chart: Chart, cell: number): number {
  const { x, y } = chart.posnOf(cell);
  let longest = 0;
  for (const [dx, dy] of WAYS) {
    let length = 0;
    while (chart.at(x + dx * (length + 1), y + dy * (length + 1)) === WOUND) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}
