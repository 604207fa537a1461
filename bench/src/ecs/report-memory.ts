// A column is as long as its world's capacity, but the system gives a page of it memory only once that is written.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { count, startTable } from "../table.ts";

const CAPACITIES = [undefined, 100];

export function reportMemory(): void {
  const printRow = startTable("memory", "A world of ten moving colliders, in kB.", [
    "Capacity",
    "Reserved",
    "Resident",
  ]);
  const script = fileURLToPath(new URL("weigh-worlds.ts", import.meta.url));
  for (const capacity of CAPACITIES) {
    // A process of its own has no freed memory to use again.
    const args = [...process.execArgv, "--expose-gc", script, JSON.stringify({ capacity })];
    const bytes: number[] = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
    printRow([capacity ? count(capacity) : "default", ...bytes.map((each) => count(Math.round(each / 1000)))]);
  }
}
