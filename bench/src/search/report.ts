import { count, figure, ratio, startTable } from "../table.ts";
import { boxIntersect } from "./contenders/box-intersect.ts";
import { carom, caromScript } from "./contenders/carom.ts";
import { check2d } from "./contenders/check2d.ts";
import type { Contender } from "./contenders/contender.ts";
import { flatbush } from "./contenders/flatbush.ts";
import { kdbush } from "./contenders/kdbush.ts";
import { matter } from "./contenders/matter.ts";
import { rapier } from "./contenders/rapier.ts";
import { type Finish, qualify, type RaceResult, race } from "./race.ts";
import { buildScene, type SceneRecipe } from "./scenes/scene.ts";
import { STANDARD_SCENES } from "./scenes/standard.ts";

const INDEXES = [kdbush, flatbush, boxIntersect];
const ENGINES = [check2d, rapier, matter];
const COLUMNS = [carom, caromScript, ...INDEXES, ...ENGINES];
const SMALL_SIZES = [100, 1000];

export interface SceneResult extends RaceResult {
  readonly name: string;
  readonly own: Finish;
  readonly bestPeer: Finish;
}

export function reportSearch(scenes: readonly SceneRecipe[], circles: number): SceneResult[] {
  const header = ["Scene", "Contacts", ...COLUMNS.map(({ name }) => name), "Ratio", "Garbage"];
  const printRow = startTable(
    "search",
    `${count(circles)} circles; median milliseconds a tick.`,
    header,
    scenes.length,
  );
  const results = scenes.map((recipe) => {
    const result = raceOn(recipe, circles, [caromScript]);
    const cells = COLUMNS.map((contender) => finishOf(result, contender)?.time).map((time) =>
      time ? figure(time) : "-",
    );
    printRow([
      recipe.name,
      count(result.contacts),
      ...cells,
      leadIn(result),
      `${(result.garbage / 1000).toFixed(0)} kB`,
    ]);
    return result;
  });
  console.log("\nRatio: the fastest peer's time over Carom's. Garbage: what Carom allocates in a tick.");
  console.log("-: it cannot do this scene, or it took ten times as long as the fastest peer at a tenth of the size.");

  const caption = "Pairs missed / pairs too many. The other contenders found exactly Carom's pairs in every round.";
  const printErrors = startTable("differences", caption, ["Scene", "Contacts", ...ENGINES.map(({ name }) => name)]);
  for (const result of results) {
    const finishes = ENGINES.map((engine) => finishOf(result, engine));
    const cells = finishes.map((finish) => (finish ? `${count(finish.missed)} / ${count(finish.extra)}` : "-"));
    if (finishes.some(Boolean)) printErrors([result.name, count(result.contacts), ...cells]);
  }
  return results;
}

/** The sizes at which most games live. */
export function reportSmall(scenes: readonly SceneRecipe[]): void {
  const header = ["Scene", ...SMALL_SIZES.flatMap((size) => [`Carom at ${count(size)}`, "Fastest peer", "Ratio"])];
  const printRow = startTable("small", "Few circles; median microseconds a tick.", header, scenes.length);
  for (const recipe of scenes) {
    const results = SMALL_SIZES.map((size) => raceOn(recipe, size, []));
    const microseconds = ({ time }: Finish): string => figure(1000 * time);
    printRow([recipe.name, ...results.flatMap((r) => [microseconds(r.own), microseconds(r.bestPeer), leadIn(r)])]);
  }
}

function raceOn(recipe: SceneRecipe, circles: number, alongside: readonly Contender[]): SceneResult {
  // Small scenes need many more rounds before the compiler has settled.
  const scale = circles > 1000 ? Math.ceil(10_000 / circles) : Math.min(300, Math.ceil(30_000 / circles));
  // The awkward scenes have sizes and places that the engines' numbers cannot hold.
  const engines = STANDARD_SCENES.includes(recipe) && !recipe.swept ? ENGINES : [];
  const indexes = circles <= 20_000 ? INDEXES : qualify(buildScene(recipe, Math.ceil(circles / 10)), carom, INDEXES);
  const peers = [...indexes, ...engines];
  const result = race(buildScene(recipe, circles), [carom, ...alongside, ...peers], {
    warmUp: 3 * scale,
    timed: 9 * scale,
  });
  const [bestPeer] = result.finishes
    .filter(({ contender }) => peers.includes(contender))
    .sort((a, b) => a.time - b.time);
  return { ...result, name: recipe.name, own: result.finishes[0], bestPeer };
}

function finishOf({ finishes }: RaceResult, contender: Contender): Finish | undefined {
  return finishes.find((finish) => finish.contender === contender);
}

function leadIn({ own, bestPeer }: SceneResult): string {
  return ratio(bestPeer.time / own.time);
}
