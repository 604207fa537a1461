import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { boxIntersect } from "./contenders/box-intersect.ts";
import { carom } from "./contenders/carom.ts";
import { flatbush } from "./contenders/flatbush.ts";
import { kdbush } from "./contenders/kdbush.ts";
import { qualify, race } from "./race.ts";
import { AWKWARD_SCENES } from "./scenes/awkward.ts";
import { buildScene, type SceneRecipe } from "./scenes/scene.ts";
import { STANDARD_SCENES } from "./scenes/standard.ts";
import { reportSnapshots } from "./snapshots.ts";

const PEERS = [kdbush, flatbush, boxIntersect];
const SCENES = [...STANDARD_SCENES, ...AWKWARD_SCENES];
const HEADER = ["Scene", "Contacts", carom.name, ...PEERS.map(({ name }) => name), "Ratio", "Garbage"];
const MAX_CIRCLES = 2_000_000;

interface Settings {
  readonly circles: number;
  readonly scenes: readonly SceneRecipe[];
  readonly snapshots: boolean;
}

function readSettings(): Settings {
  const { values } = parseArgs({
    options: { circles: { type: "string" }, scenes: { type: "string" }, snapshots: { type: "boolean" } },
  });
  const circles = Number((values.circles ?? "100000").replace(/[,_\s]/g, ""));
  if (!Number.isInteger(circles) || circles < 2 || circles > MAX_CIRCLES) {
    throw new Error(`--circles: expected a whole number from 2 to ${MAX_CIRCLES}, got "${values.circles}".`);
  }
  const names = values.scenes?.toLowerCase().match(/[^,;\s]+/g);
  const everything = names === undefined && !values.snapshots;
  return {
    circles,
    scenes: everything ? SCENES : (names ?? []).map(sceneNamed),
    snapshots: everything || !!values.snapshots,
  };
}

function sceneNamed(name: string): SceneRecipe {
  const scene = SCENES.find((candidate) => candidate.name === name);
  if (scene) return scene;
  throw new Error(`--scenes: expected some of ${SCENES.map((known) => known.name).join(", ")}, got "${name}".`);
}

function milliseconds(time: number): string {
  return time < 100 ? time.toPrecision(3) : time.toFixed(0);
}

function printRow(cells: readonly string[]): void {
  const width = (column: number): number => Math.max(HEADER[column].length, 9);
  console.log(`| ${cells.map((cell, i) => (i === 0 ? cell.padEnd(width(i)) : cell.padStart(width(i)))).join(" | ")} |`);
}

function reportSearch({ circles, scenes }: Settings): void {
  // Small scenes need many more rounds before the compiler has settled.
  const scale = Math.min(100, Math.ceil(100_000 / circles));
  const rounds = { warmUp: 4 * scale, timed: 9 * scale };
  console.log(`${circles.toLocaleString("en")} circles; median milliseconds a tick over ${rounds.timed} rounds.`);
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);

  printRow(HEADER);
  printRow(HEADER.map((_, i) => (i === 0 ? "---" : "---:")));
  for (const recipe of scenes) {
    const peers = qualify(buildScene(recipe, Math.ceil(circles / 10)), PEERS);
    const { times, contacts, garbage } = race(buildScene(recipe, circles), [carom, ...peers], rounds);
    const [own, ...others] = times;
    const cells = PEERS.map((peer) => (peers.includes(peer) ? milliseconds(others[peers.indexOf(peer)]) : "-"));
    const ratio = `${(Math.min(...others) / own).toFixed(1)}×`;
    printRow([
      recipe.name,
      contacts.toLocaleString("en"),
      milliseconds(own),
      ...cells,
      ratio,
      `${(garbage / 1000).toFixed(0)} kB`,
    ]);
  }
  console.log("\nRatio: the fastest peer's time over Carom's. All found the same pairs in every round.");
  console.log("Garbage: what Carom allocates in a tick.");
  console.log("-: left out, as it took over ten times as long as the fastest peer at a tenth of the size.");
}

try {
  const settings = readSettings();
  if (settings.scenes.length > 0) reportSearch(settings);
  if (settings.snapshots) reportSnapshots();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
