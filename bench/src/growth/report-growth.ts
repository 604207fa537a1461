import { median } from "../median.ts";
import { count, figure, ratio, startTable } from "../table.ts";
import { TRIALS } from "./trials.ts";

const USUAL_SIZE = 2000;
const ROUNDS = { warmUp: 2, timed: 5 };

/** Looks for cliffs: work that grows faster than its job. */
export function reportGrowth(): void {
  const header = ["Job".padEnd(27), "Size", "At that size", "At ten times", "Growth"];
  const printRow = startTable("growth", "Median nanoseconds for each unit of a job's size.", header);
  for (const { name, size = USUAL_SIZE, prepare } of TRIALS) {
    const sizes = [size, 10 * size];
    const times = sizes.map((): number[] => []);
    for (let round = -ROUNDS.warmUp; round < ROUNDS.timed; round++) {
      for (const [index, units] of sizes.entries()) {
        const [job, start] = [prepare(units), performance.now()];
        job();
        if (round >= 0) times[index].push((1e6 * (performance.now() - start)) / units);
      }
    }
    const [usual, large] = times.map(median);
    printRow([name, count(size), figure(usual), figure(large), ratio(large / usual)]);
  }
}
