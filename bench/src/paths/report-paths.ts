import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { findPath, type Grid } from "carom";
import PF from "pathfinding";
import { dice } from "../dice.ts";
import { count, figure, ratio, startTable } from "../table.ts";
import { lakes, maze, openCell, rooms, rubble } from "./maps.ts";
import { parseMap, parseScenario, type Query } from "./moving-ai.ts";

const GENERATED_QUERIES = 200;
const BATCH = 25;
/** Published lengths have six figures. */
const TOLERANCE = 1e-5;

/** On generated maps; or on a Moving AI map, whose scenario is beside it. */
export function reportPaths(mapFile: string | undefined): void {
  const courses = mapFile === undefined ? generated() : [loaded(mapFile)];
  const printRow = startTable(
    mapFile === undefined ? "paths" : "map",
    "Shortest paths with eight moves; mean milliseconds a query.",
    ["Map", "Queries", "Carom", "A*", "Jump point", "Grid copy", "Ratio", "With the copy"],
  );
  for (const { name, grid, queries } of courses) {
    // Once to warm up.
    race(grid, queries);
    const [own, aStar, jumpPoint, copy] = race(grid, queries);
    const best = Math.min(aStar, jumpPoint);
    const times = [own, aStar, jumpPoint, copy].map(figure);
    printRow([name, count(queries.length), ...times, ratio(best / own), ratio((best + copy) / own)]);
  }
  console.log("\nA* and Jump point are PathFinding.js's finders, which need a new copy of the grid for each query.");
  console.log("Ratio: the faster one's time over Carom's.");
  console.log(`All three found the ${mapFile === undefined ? "same" : "published"} length for every query.`);
}

interface Course {
  readonly name: string;
  readonly grid: Grid;
  readonly queries: readonly Query[];
}

function generated(): Course[] {
  return [maze, rooms, lakes, rubble].map((make) => {
    const grid = make();
    const next = dice("queries");
    const query = (): Query => ({ from: openCell(next, grid), to: openCell(next, grid) });
    return { name: make.name, grid, queries: Array.from({ length: GENERATED_QUERIES }, query) };
  });
}

function loaded(file: string): Course {
  const grid = parseMap(readFileSync(file, "utf8"));
  return { name: basename(file, ".map"), grid, queries: parseScenario(readFileSync(`${file}.scen`, "utf8")) };
}

/** The mean times of Carom, the two finders, and one copy of their grid. They take turns, a batch at a time. */
function race(grid: Grid, queries: readonly Query[]): number[] {
  const row = (y: number): number[] => Array.from({ length: grid.width }, (_, x) => Number(grid.blocked(x, y)));
  const theirGrid = new PF.Grid(Array.from({ length: grid.height }, (_, y) => row(y)));
  // The jump-point finder's default estimate is too high for eight moves, and gives longer paths.
  const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
  const finders = [new PF.AStarFinder(options), new PF.JumpPointFinder(options)];
  const totals = [0, 0, 0, 0];
  function timed<T>(who: number, work: () => T): T {
    const start = performance.now();
    const result = work();
    totals[who] += performance.now() - start;
    return result;
  }

  for (let first = 0; first < queries.length; first += BATCH) {
    const batch = queries.slice(first, first + BATCH);
    const own = batch.map(({ from, to }) => timed(0, () => findPath(grid, from, to, { diagonal: true }))?.length ?? 0);
    const others = finders.map((finder, i) =>
      batch.map(({ from, to }) => {
        const copy = timed(3, () => theirGrid.clone());
        return PF.Util.pathLength(timed(1 + i, () => finder.findPath(from.x, from.y, to.x, to.y, copy)));
      }),
    );
    for (const [i, query] of batch.entries()) checkLengths(query, own[i], [others[0][i], others[1][i]]);
  }
  totals[3] /= finders.length;
  return totals.map((total) => total / queries.length);
}

function checkLengths({ from, to, length }: Query, own: number, others: readonly number[]): void {
  if ([length ?? own, ...others].every((other) => Math.abs(other - own) <= TOLERANCE * own)) return;
  throw new Error(
    `From (${from.x}, ${from.y}) to (${to.x}, ${to.y}), Carom found ${own} and PathFinding.js ${others.join(" and ")}` +
      (length === undefined ? "." : `; the scenario says ${length}.`),
  );
}
