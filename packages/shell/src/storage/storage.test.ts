import { replayFromLink } from "carom";
import { afterEach, expect, it, vi } from "vitest";
import stored from "./fixtures/format-1.json";
import more from "./fixtures/format-1-tries.json";

afterEach(() => vi.unstubAllGlobals());

/** A browser's storage, which holds up to `room` characters. */
function useStorage(items = {}, room = 1e6) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (Object.values({ ...items, [key]: text }).join("").length > room) throw new Error("QuotaExceededError");
      items[key] = text;
    },
  };
  vi.stubGlobal("localStorage", new Proxy(items, { get: (_, name) => methods[name] }));
  return items;
}

/** The modules as a newly opened tab has them. */
async function openTab() {
  vi.resetModules();
  const modules = await Promise.all([
    import("./scores.ts"),
    import("./settings.ts"),
    import("./saved-games.ts"),
    import("./tries.ts"),
    import("../../../pixi/src/menu/mute.ts"),
  ]);
  const tab = Object.assign({}, ...modules);
  return { ...tab, table: new tab.ScoreTable("game", "", "highest") };
}

const CHOSEN = { mode: "duel", answers: {} };
const figuresIn = (table) => table.list().map(({ score }) => score);

// What users have stored must open in every later version. Never write this fixture again: add a new one.
it("opens the settings, the scores and the saved game of format 1", async () => {
  useStorage(Object.fromEntries(Object.entries(stored).map(([key, item]) => [key, JSON.stringify(item)])));
  const tab = await openTab();
  const scores = new tab.ScoreTable("survivor/practice", "3", "lowest").list();
  expect([tab.wasMuted(), scores.map(({ score }) => score), replayFromLink(scores[0].replay).game]).toEqual([
    true,
    [10, 25],
    "survivor/practice",
  ]);
  expect(tab.savedGames("battleship/classic").map(({ replay }) => replay.inputs.length)).toEqual([52]);
});

it("opens the tries, the choices, a later edition's scores and a game with a draft, of format 1", async () => {
  useStorage(Object.fromEntries(Object.entries(more).map(([key, item]) => [key, JSON.stringify(item)])));
  const tab = await openTab();
  const tries = new tab.Tries("Battleship");
  expect(replayFromLink(tries.get("2026-12-23").result).game).toBe("battleship/daily");
  const [saved] = tab.savedGames("battleship/classic");
  expect([saved.draft, tries.get(String(saved.replay.seed)).playing]).toEqual([
    "a draft",
    tab.identityOf(saved.replay),
  ]);
  expect(tab.lastChosen("Survivor")).toMatchObject({ mode: "practice", answers: { practice: "3" } });
  expect(figuresIn(new tab.ScoreTable("survivor/horde", "", "highest", 2))).toEqual([900]);
});

it("keeps a mode's one older save beside the games of other seeds, until its own game is saved or ended", async () => {
  const items = useStorage({
    "carom/games/battleship/classic": JSON.stringify(stored["carom/games/battleship/classic"]),
  });
  const tab = await openTab();
  const [{ replay }] = tab.savedGames("battleship/classic");
  tab.saveGame({ ...replay, seed: "another" });
  expect(tab.savedGames("battleship/classic")).toHaveLength(2);
  tab.saveGame(replay);
  expect([tab.savedGames("battleship/classic").length, items["carom/games/battleship/classic"]]).toEqual([
    2,
    undefined,
  ]);
  tab.forgetGame(replay);
  expect(tab.savedGames("battleship/classic").map((saved) => saved.replay.seed)).toEqual(["another"]);
});

it("never lets a new edition's scores push out an older one's", async () => {
  useStorage();
  const { table, ScoreTable } = await openTab();
  table.add(1, undefined);
  const later = new ScoreTable("game", "", "highest", 2);
  for (const score of [2, 3, 4, 5, 6, 7]) later.add(score, undefined);
  expect([figuresIn(table), figuresIn(later)]).toEqual([[1], [7, 6, 5, 4, 3]]);
});

it("keeps the best five, and says where a new one comes", async () => {
  const items = useStorage();
  const { table } = await openTab();
  expect([3, 9, 1, 5, 7, 8, 2].map((score) => table.add(score, "#replay=x"))).toEqual([0, 0, 2, 1, 1, 1, -1]);
  expect([figuresIn(table), Object.keys(items).length]).toEqual([[9, 8, 7, 5, 3], 5]);
});

it("loses no score to a second tab", async () => {
  useStorage();
  const tabs = [await openTab(), await openTab()];
  for (const score of [1, 2, 3, 4]) tabs[score % 2].table.add(score, undefined);
  expect(tabs.map(({ table }) => figuresIn(table))).toEqual(Array(2).fill([4, 3, 2, 1]));
});

it("keeps a score without its replay where there is no room for that", async () => {
  useStorage({}, 200);
  (await openTab()).table.add(7, "#replay=".padEnd(500, "x"));
  expect((await openTab()).table.list()).toEqual([{ version: 1, score: 7, time: expect.any(Number) }]);
});

it.each([
  ["full", () => useStorage({}, 0)],
  [
    "blocked",
    () =>
      vi.stubGlobal(
        "localStorage",
        new Proxy({}, { get: () => expect.unreachable(), ownKeys: () => expect.unreachable() }),
      ),
  ],
  ["missing", () => vi.stubGlobal("localStorage", undefined)],
])("remembers until the page is closed, where storage is %s", async (_, arrange) => {
  arrange();
  const tab = await openTab();
  tab.rememberChosen("game", CHOSEN);
  expect([
    tab.table.add(7, undefined),
    figuresIn(tab.table),
    tab.lastChosen("game")?.mode,
    tab.savedGame("game"),
  ]).toEqual([0, [7], "duel", undefined]);
});

it.each(['{"version":1,"mut', '{"version":2,"mode":"duel","answers":{},"score":99,"time":1}', "null", ""])(
  "sets aside %j, and never loses it",
  async (text) => {
    const items = useStorage({
      "carom/settings/choice/game": text,
      "carom/scores/game//old": text,
      "carom/games/game": text,
    });
    const tab = await openTab();
    expect([tab.lastChosen("game"), figuresIn(tab.table), tab.savedGame("game")]).toEqual([undefined, [], undefined]);
    tab.rememberChosen("game", CHOSEN);
    tab.forgetGame("game");
    for (let score = 0; score < 9; score++) tab.table.add(score, undefined);
    expect([
      (await openTab()).lastChosen("game").mode,
      Object.values(items).filter((item) => item === text).length,
    ]).toEqual(["duel", 3]);
  },
);

it("leaves a damaged record where it is, if there is no room to set it aside", async () => {
  const items = useStorage({ "carom/settings/choice/game": "x".repeat(50) }, 60);
  (await openTab()).rememberChosen("game", CHOSEN);
  expect(items).toEqual({ "carom/settings/choice/game": "x".repeat(50) });
});
