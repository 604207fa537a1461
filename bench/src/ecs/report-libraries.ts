import { count, figure, startTable } from "../table.ts";
import { CHURN, crowd, ENTITIES, timeInTurns } from "./crowd.ts";
import { LIBRARIES } from "./libraries.ts";

export function reportLibraries(): void {
  const header = ["Library".padEnd(27), "Move all", `Replace ${count(CHURN)}`, "Move all after that"];
  const printRow = startTable("libraries", `${count(ENTITIES)} entities; median milliseconds.`, header);
  const entrants = Object.entries(LIBRARIES).map(([name, create]) => {
    const [library, { members, newcomer }] = [create(), crowd()];
    const seats = members.map((member) => library.add(member));
    function churn(): void {
      for (let i = 0; i < CHURN; i++) {
        const member = newcomer();
        library.remove(seats[member.seat]);
        seats[member.seat] = library.add(member);
      }
      library.settle?.();
    }
    // Some put off the work of a change until the next query, so that is timed by itself.
    // The last job is not reported: it ends Carom's tick, in which nothing may move twice.
    return { name, library, jobs: [library.move, churn, library.move, () => library.settle?.()] };
  });
  const times = timeInTurns(
    entrants.flatMap(({ jobs }) => jobs),
    15,
    35,
  );
  const expected = entrants[0].library.total();
  for (const [index, { name, library }] of entrants.entries()) {
    if (!(Math.abs(library.total() / expected - 1) < 1e-9)) throw new Error(`${name} ended with other positions.`);
    printRow([name, ...times.slice(4 * index, 4 * index + 3).map(figure)]);
  }
}
