import { count, figure, ratio, startTable } from "../table.ts";
import { boxIntersect } from "./contenders/box-intersect.ts";
import { carom } from "./contenders/carom.ts";
import { flatbush } from "./contenders/flatbush.ts";
import { kdbush } from "./contenders/kdbush.ts";
import { qualify, race } from "./race.ts";
import { buildScene, type SceneRecipe } from "./scenes/scene.ts";

const PEERS = [kdbush, flatbush, boxIntersect];

export function reportSearch(scenes: readonly SceneRecipe[], circles: number): void {
  // Small scenes need many more rounds before the compiler has settled.
  const scale = Math.min(100, Math.ceil(100_000 / circles));
  const rounds = { warmUp: 4 * scale, timed: 9 * scale };
  const printRow = startTable(`${count(circles)} circles; median milliseconds a tick over ${rounds.timed} rounds.`, [
    "Scene",
    "Contacts",
    carom.name,
    ...PEERS.map(({ name }) => name),
    "Ratio",
    "Garbage",
  ]);
  for (const recipe of scenes) {
    const peers = qualify(buildScene(recipe, Math.ceil(circles / 10)), PEERS);
    const { times, contacts, garbage } = race(buildScene(recipe, circles), [carom, ...peers], rounds);
    const [own, ...others] = times;
    const cells = PEERS.map((peer) => (peers.includes(peer) ? figure(others[peers.indexOf(peer)]) : "-"));
    const kilobytes = `${(garbage / 1000).toFixed(0)} kB`;
    printRow([recipe.name, count(contacts), figure(own), ...cells, ratio(Math.min(...others) / own), kilobytes]);
  }
  console.log("\nRatio: the fastest peer's time over Carom's. All found the same pairs in every round.");
  console.log("Garbage: what Carom allocates in a tick.");
  console.log("-: left out, as it took over ten times as long as the fastest peer at a tenth of the size.");
}
