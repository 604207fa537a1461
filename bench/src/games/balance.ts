import { median } from "../median.ts";
import { startTable } from "../table.ts";
import { TRIALS } from "./trials.ts";

export function reportBalance(seeds: number): void {
  const header = [
    "Mode",
    "Idle lasts",
    "Careful clears one",
    "Casual clears one",
    "Clumsy lasts",
    "Casual lasts",
    "Middle half",
    "A level",
  ];
  const printRow = startTable(
    "balance",
    `Bots on ${seeds} seeds; times are medians, but the idle one's is its longest.`,
    header,
  );
  const all = Array.from({ length: seeds }, (_, seed) => seed);
  for (const [name, trial] of Object.entries(TRIALS)) {
    const idle = Math.max(...all.map((seed) => trial("idle", seed).seconds));
    const careful = all.map((seed) => trial("careful", seed, 1));
    const casual = all.map((seed) => trial("casual", seed));
    const lasts = casual.map(({ seconds }) => seconds).sort((a, b) => a - b);
    const cleared = [careful, casual].map(
      (runs) => `${runs.filter((run) => run.cleared.length > 0).length} of ${seeds}`,
    );
    const middle = [0.25, 0.75].map((share) => clock(lasts[Math.floor(share * seeds)])).join(" to ");
    printRow([
      name,
      clock(idle),
      ...cleared,
      clock(median(all.map((seed) => trial("clumsy", seed).seconds))),
      clock(median(lasts)),
      middle,
      clock(median(casual.flatMap((run) => run.cleared))),
    ]);
  }
}

function clock(seconds: number): string {
  return `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;
}
