import { cpus } from "node:os";
import { searchBackend } from "carom";
import { reportLibraries } from "./ecs/report-libraries.ts";
import { reportMemory } from "./ecs/report-memory.ts";
import { reportTick } from "./ecs/report-tick.ts";
import { reportExploring } from "./exploring/report-exploring.ts";
import { reportBalance } from "./games/balance.ts";
import { reportBattleship } from "./games/battleship.ts";
import { reportFrames } from "./games/frames.ts";
import { reportGrowth } from "./growth/report-growth.ts";
import { reportLevels } from "./levels/report-levels.ts";
import { reportLongMatches } from "./online/report-long-matches.ts";
import { reportRollback } from "./online/report-rollback.ts";
import { reportRooms } from "./online/report-rooms.ts";
import { reportChasers } from "./paths/report-chasers.ts";
import { reportPaths } from "./paths/report-paths.ts";
import { reportBodies, reportCollapse, reportPhysics, reportSleep } from "./physics/report-physics.ts";
import { publish } from "./publish.ts";
import { reportQueries } from "./queries/report-queries.ts";
import { chartOf } from "./search/chart.ts";
import { reportSearch, reportSmall } from "./search/report.ts";
import { reportScaling } from "./search/report-scaling.ts";
import { STANDARD_SCENES } from "./search/scenes/standard.ts";
import { readSettings } from "./settings.ts";
import { reportRays } from "./shapes/report-rays.ts";
import { reportScenery } from "./shapes/report-scenery.ts";
import { reportShapes } from "./shapes/report-shapes.ts";
import { reportWalls } from "./shapes/report-walls.ts";
import { reportSnapshots } from "./snapshots.ts";
import { count } from "./table.ts";

try {
  const { parts, scenes, circles, physicsScenes, bodies, map, writes } = readSettings(process.argv.slice(2));
  console.log(
    `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}; the search is ${searchBackend()}.`,
  );
  let chart: string | undefined;
  const isStandard = ({ name }: { name: string }): boolean => STANDARD_SCENES.some((scene) => scene.name === name);
  const reports = {
    search(): void {
      const results = reportSearch(scenes, circles).filter(isStandard);
      chart = chartOf(results, `Milliseconds to find every touching pair among ${count(circles)} circles`);
    },
    small: () => reportSmall(scenes),
    scaling: () => reportScaling(scenes.filter(isStandard)),
    shapes: () => reportShapes(circles),
    scenery: reportScenery,
    rays: reportRays,
    queries: reportQueries,
    walls: reportWalls,
    physics: () => reportPhysics(physicsScenes, bodies),
    collapse: () => reportCollapse(bodies),
    bodies: reportBodies,
    sleep: () => reportSleep(bodies),
    tick: reportTick,
    libraries: reportLibraries,
    memory: reportMemory,
    snapshots: reportSnapshots,
    paths: () => reportPaths(map),
    chasers: reportChasers,
    levels: reportLevels,
    exploring: reportExploring,
    battleship: reportBattleship,
    balance: () => reportBalance(writes ? 200 : 20),
    frames: reportFrames,
    rollback: reportRollback,
    matches: reportLongMatches,
    rooms: reportRooms,
    growth: reportGrowth,
  };
  for (const part of parts) await reports[part]();
  if (writes) publish(chart);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
