import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { build } from "vite";
import { CHROMIUM, findProgram } from "../../../e2e/support/programs.ts";
import { median } from "../median.ts";
import { count, figure, ratio, startTable } from "../table.ts";
import { FORMATS, type Format } from "./maps.ts";
import type { Reader, trials } from "./page.ts";

type Trials = typeof trials;
type Run = <Name extends keyof Trials>(name: Name, ...given: Parameters<Trials[Name]>) => ReturnType<Trials[Name]>;

/** No request leaves the browser. These headers make its clock precise. */
const ADDRESS = "http://localhost/";
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const ROUNDS = 3;

export async function reportLevels(): Promise<void> {
  const executablePath = findProgram(CHROMIUM);
  if (!executablePath) throw new Error(`--levels needs ${CHROMIUM.name}. Install it, or set ${CHROMIUM.setting}.`);
  const browser = await chromium.launch({ executablePath });
  try {
    const run = runnerIn(browser, await bundle());
    await reportReading(run);
    await reportUse(run);
  } finally {
    await browser.close();
  }
}

async function bundle(): Promise<string> {
  const lib = { entry: join(import.meta.dirname, "page.ts"), formats: ["iife" as const], name: "page" };
  const configFile = join(import.meta.dirname, "../../../vite.config.ts");
  const result = await build({
    configFile,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    build: { lib, write: false },
  });
  return ([result].flat() as { output: { code: string }[] }[])[0].output[0].code;
}

/** Each trial has a fresh page, so that none pays for another's garbage. */
function runnerIn(browser: Browser, content: string): Run {
  return (async (name: string, ...given: unknown[]) => {
    // Small, as a software GPU would otherwise hold up the script.
    const page = await browser.newPage({ viewport: { width: 240, height: 150 } });
    await page.route("**", (route) => route.fulfill({ headers: ISOLATED, contentType: "text/html", body: "<body>" }));
    await page.goto(ADDRESS);
    await page.addScriptTag({ content });
    return page.evaluate(`trials.${name}(...${JSON.stringify(given)})`).finally(() => page.close());
  }) as Run;
}

async function reportReading(run: Run): Promise<void> {
  const cases: [number, Format][] = [[100, "JSON"], ...FORMATS.map((format): [number, Format] => [1000, format])];
  const header = ["Format".padEnd(12), "Side", "Carom", "Phaser", "Excalibur", "Ratio"];
  const printRow = startTable("level-reading", "Milliseconds to read a map of four layers.", header, cases.length + 1);
  for (const [side, format] of cases) {
    const readers: Reader[] = format.startsWith("JSON") ? ["Carom", "Phaser", "Excalibur"] : ["Carom", "Excalibur"];
    const times = new Map<Reader, number>();
    const counts = new Set<number>();
    for (const reader of readers) {
      const rounds: number[] = [];
      while (rounds.length < ROUNDS && !(rounds[0] > 5000)) {
        const { time, tiles } = await run("read", reader, side, format);
        rounds.push(time);
        counts.add(tiles);
      }
      times.set(reader, median(rounds));
    }
    if (counts.size > 1)
      throw new Error(`The readers disagree on how many tiles there are: ${[...counts].join(", ")}.`);
    const [own, ...peers] = times.values();
    const cells = (["Carom", "Phaser", "Excalibur"] as const).map((reader) =>
      times.has(reader) ? figure(times.get(reader) as number) : "-",
    );
    printRow([format, count(side), ...cells, ratio(Math.min(...peers) / own)]);
  }
  printRow(["XML, zlib", count(3200), figure((await run("read", "Carom", 3200, "XML, zlib")).time), "-", "-", "-"]);
}

async function reportUse(run: Run): Promise<void> {
  const header = ["Side", "First load", "Later loads", "Frame, mean", "Frame, 99th percentile"];
  const printRow = startTable("level-use", "Milliseconds for loadLevel, and of script in a frame.", header);
  for (const side of [100, 320, 2000]) {
    const [first, ...later] = await run("load", side);
    const frames = (await run("frames", side)).sort((a, b) => a - b);
    const mean = frames.reduce((sum, time) => sum + time) / frames.length;
    printRow([count(side), ...[first, median(later), mean, frames[Math.floor(0.99 * frames.length)]].map(figure)]);
  }
}
