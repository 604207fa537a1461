import { cpus } from "node:os";
import { reportBattleship } from "./battleship.ts";
import { reportChasers } from "./paths/report-chasers.ts";
import { reportPaths } from "./paths/report-paths.ts";
import { reportSearch } from "./search/report.ts";
import { readSettings } from "./settings.ts";
import { reportSnapshots } from "./snapshots.ts";

try {
  const { parts, scenes, circles, map } = readSettings(process.argv.slice(2));
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
  const reports = {
    search: () => reportSearch(scenes, circles),
    snapshots: reportSnapshots,
    paths: () => reportPaths(map),
    chasers: reportChasers,
    battleship: reportBattleship,
  };
  for (const part of parts) reports[part]();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
