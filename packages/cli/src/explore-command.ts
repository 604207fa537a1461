import type { Game } from "carom";
import type { Survey } from "../../testing/src/internal.ts";
import { existingFile, wholeFlag } from "./arguments.ts";
import { gamesIn } from "./games-in.ts";
import { checkInstalled } from "./installed.ts";
import { loadModule } from "./load-module.ts";

/** As they were typed. */
export type ExploreFlags = Partial<Record<keyof typeof EXPLORE_FLAGS, string>>;

const TEXT = { type: "string" } as const;
export const EXPLORE_FLAGS = { game: TEXT, goal: TEXT, ticks: TEXT, seed: TEXT };

/** What the module may export beside its game. */
const SETTINGS = ["goal", "lost", "place", "inputs", "invariants", "options", "capacity"];
const BAR = 30;
const repeatWith = (seed: number): string => `add --seed ${seed}`;

export async function exploreGame(file: string, flags: ExploreFlags): Promise<void> {
  const path = existingFile(file);
  const asked = wholeFlag("ticks", flags.ticks?.replace(/(?<=\d)[,_ ](?=\d{3})/g, ""), 1, 1e10);
  const seed = wholeFlag("seed", flags.seed, 0, Number.MAX_SAFE_INTEGER);
  checkInstalled("carom explore", ["fast-check", ...(/\.m?js$/.test(path) ? [] : ["vite"])]);
  const { saveReplay, survey, USUAL_TICKS } = await import("../../testing/src/internal.ts");
  const ticks = asked ?? USUAL_TICKS;
  const module = (await loadModule(path)) as Record<string, unknown>;
  const game = gameIn(module, file, flags.game?.trim());
  const given: Survey = Object.fromEntries(
    SETTINGS.filter((name) => name in module).map((name) => [name, module[name]]),
  );
  const goal = flags.goal === undefined ? given.goal : goalIn(module, flags.goal.trim());
  const columns = Math.max(process.stdout.columns ?? 100, 20);
  const bar = progressBar(ticks);
  const { outcome, failure } = survey("carom explore", game, {
    ...given,
    goal,
    ticks,
    seed,
    columns,
    deadEnds: true,
    repeatWith,
    onProgress: bar.show,
  });
  bar.clear();
  const { map, summary, replay, deadEnd } = outcome;
  const notes = [
    ...(goal ? [] : ["it had no goal: export a function called goal, or name one with --goal"]),
    ...(game.input || given.inputs
      ? []
      : ["it pressed nothing: declare the game's input, or export an arbitrary called inputs"]),
    ...(replay ? [`the way, ${saveReplay(replay).advice}`] : []),
    ...(deadEnd ? [`the dead end, ${saveReplay(deadEnd).advice}`] : []),
    ...(failure ? [] : [`repeat: ${repeatWith(outcome.seed)}`]),
  ];
  console.log(`${map}\n\n${[summary, ...notes].join("\n  ")}`);
  if (failure) console.error(`\n${failure.message}`);
  if (failure || deadEnd || (goal && !replay)) process.exitCode = 1;
}

function gameIn(module: object, file: string, wanted: string | undefined): Game {
  const games = gamesIn(module);
  const named = games.filter(([name, game]) => wanted === undefined || name === wanted || game.name === wanted);
  if (new Set(named.map(([, game]) => game.name)).size === 1) return named[0][1];
  if (games.length === 0) throw new Error(`Expected ${file} to export a game, from defineGame, found none.`);
  throw new Error(
    `--game: expected one of ${games.map(([name]) => name).join(", ")}, got ${JSON.stringify(wanted) ?? "none"}.`,
  );
}

function goalIn(module: Record<string, unknown>, name: string): Survey["goal"] {
  const names = Object.keys(module).filter((each) => typeof module[each] === "function" && !("fields" in module[each]));
  if (names.includes(name)) return module[name] as Survey["goal"];
  throw new Error(
    `--goal: expected a function that the module exports (${names.join(", ") || "it has none"}), got "${name}".`,
  );
}

/** On a terminal it is drawn over itself. A log gets a line for each tenth. */
function progressBar(most: number): { show(ticks: number): void; clear(): void } {
  const { stderr } = process;
  let tenths = 0;
  return {
    show(ticks): void {
      const share = Math.min(ticks / most, 1);
      const line = `[${"#".repeat(Math.round(BAR * share)).padEnd(BAR, "-")}] ${ticks.toLocaleString("en")} of ${most.toLocaleString("en")} ticks`;
      if (stderr.isTTY) stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}`);
      else if (Math.floor(10 * share) > tenths) stderr.write(`${line}\n`);
      tenths = Math.floor(10 * share);
    },
    clear(): void {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
