import { count, figure, ratio, startTable } from "../table.ts";
import { ENTRANTS } from "./askers.ts";
import { raceQueries } from "./race.ts";

const [COLLIDERS, QUERIES] = [100_000, 10_000];
const ROUNDS = { warmUp: 4, timed: 11 };

export function reportQueries(): void {
  const caption = `${count(QUERIES)} queries among ${count(COLLIDERS)} circles; median milliseconds for all.`;
  const printRow = startTable("queries", caption, ["Queries".padEnd(16), ...ENTRANTS.map(({ name }) => name), "Ratio"]);
  for (const kind of ["ray", "nearest", "circle"] as const) {
    for (const areMoving of [false, true]) {
      const times = raceQueries({ kind, areMoving, colliders: COLLIDERS, queries: QUERIES }, ROUNDS);
      const fastest = Math.min(...times.slice(1).filter(Number.isFinite));
      const cells = times.map((time) => (Number.isNaN(time) ? "-" : figure(time)));
      printRow([`${kind}, ${areMoving ? "moving" : "static"}`, ...cells, ratio(fastest / times[0])]);
    }
  }
}
