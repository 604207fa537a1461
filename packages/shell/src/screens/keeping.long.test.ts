// Two tabs, reloads, links, midnight and full storage, in any order: nothing in progress goes without a question, and
// nothing is said to be kept that was not.
import { replayFromLink } from "carom";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { MOVES, replayLink, running, Storage, Tab } from "./fixtures/browser.ts";

// A mock outlives a reload, so the engine is loaded only once.
vi.mock("carom", (load) => load());
vi.mock("../../../core/src/internal.ts", (load) => load());
vi.mock("../../../pixi/src/internal.ts", (load) => load());
vi.mock("carom/pixi", () => {
  const idle = () => {};
  return {
    createStage: async () => ({ renderer: { background: {} }, render: idle, resize: idle }),
    createInspector: () => undefined,
    showReplay: () => ({ destroy: idle }),
    startLoop({ tick, draw }) {
      const { tab } = running;
      tab.tick = () => [tick(), tab.tick && draw(1)];
      return { pause: idle, resume: idle, destroy: () => Object.assign(tab, { tick: undefined }) };
    },
  };
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const DAYS = ["2031-05-19", "2031-05-20", "2031-05-21"];
const seed = fc.constantFrom(DAYS[1], DAYS[0], DAYS[2]);
const address = fc.oneof(
  fc.constantFrom("./", "?mode=daily", "?mode=classic"),
  { weight: 3, arbitrary: seed.map((day) => `?mode=daily&seed=${day}`) },
  seed.map((day) => `?mode=classic&seed=${day}`),
  seed.map(replayLink),
);
const deed = fc.record({
  tab: fc.nat(1),
  kind: fc.constantFrom(
    ...["move", "move", "move", "move", "choose", "choose", "choose", "choose", "choose", "pause", "pause"],
    ...["open", "reload", "hear", "fill", "midnight"],
  ),
  choice: fc.oneof(fc.constant(0), fc.nat(5)),
  address,
});

/** One tab has a seed open when the other begins a try at it, in another mode. Chance seldom comes to that. */
const RIVALS = ["1 open", "1 choose", "1 move", "0 move"].map(([tab, , ...kind]) => ({
  ...{ tab: Number(tab), kind: kind.join(""), choice: 0 },
  address: `?mode=daily&seed=${DAYS[0]}`,
}));

const movesIn = ({ replay }) => replayFromLink(replay).inputs.length;
const lookAt = (storage) =>
  Object.fromEntries(["games", "tries", "scores"].map((kind) => [kind, storage.records(kind)]));

/** Returns the words of the button that it pressed, if any. */
async function carryOut({ kind, choice, address }, tab, storage) {
  const button = tab.choices[choice % tab.choices.length];
  if (kind === "move") tab.move();
  if (kind === "pause") await tab.pause();
  if (kind === "open" || kind === "reload") await tab.open(kind === "open" ? address : tab.address);
  if (kind === "hear") tab.send("storage");
  if (kind === "fill") storage.isFull = !storage.isFull;
  if (kind === "midnight") vi.setSystemTime(Date.now() + 86_400_000);
  if (kind === "choose" && button) await tab.click(button);
  return kind === "choose" ? button?.textContent : undefined;
}

function expectNothingLost(before, after, { hasEnded, gaveUp, shown, wasWarned }) {
  for (const [game, save] of before.games) {
    if (after.games.has(game)) expect(movesIn(after.games.get(game)), game).toBeGreaterThanOrEqual(movesIn(save));
    else expect(hasEnded || (gaveUp && shown >= movesIn(save)), `${game} has gone`).toBe(true);
  }
  for (const [day, { playing, result }] of before.tries) {
    if (result) expect(after.tries.get(day).result).toBe(result);
    const isSpoilt = before.games.has(playing) && after.games.has(playing) && after.tries.get(day).playing !== playing;
    if (isSpoilt) expect(wasWarned, `the try of ${day} has gone`).toBe(true);
  }
  for (const [day, { result }] of after.tries)
    if (result && /\d-/.test(day)) expect(Date.parse(day.slice(-10)), "a day to come").toBeLessThan(Date.now());
}

function expectHonest(tab, before, after, hasEnded) {
  const [card, footer] = [tab.textOf(".carom-card"), tab.textOf("footer")];
  const seed = tab.textOf("footer > :last-child").slice("Seed ".length);
  const { game, tick } = tab.world;
  if (tab.screen === "playing" && tick > 0) {
    const save = [...after.games].find(([key]) => key.startsWith(`${game.name}/["${seed}"`))?.[1];
    const isStored = save !== undefined && movesIn(save) === tick;
    expect([footer.includes("Not being saved"), tab.send("beforeunload")]).toEqual([!isStored, !isStored]);
  }
  if (!hasEnded || /Not saved|Not scored/.test(card)) return;
  if (game.name === "daily") expect(after.tries.get(`game/${seed}`)?.result).toBeDefined();
  if (card.includes("New best!")) expect(after.scores.size).toBeGreaterThan(before.scores.size);
}

it("loses no game or try without a question, and says that nothing is kept that was not", async () => {
  const seen = new Set();
  const deeds = fc.array(deed, { minLength: 10, maxLength: 40, size: "max" });
  const property = fc.asyncProperty(address, deeds, async (first, all) => {
    vi.useFakeTimers({ now: Date.parse(`${DAYS[1]}T10:00Z`), toFake: ["Date", "setInterval"] });
    const storage = new Storage();
    const [tabs, warned] = [[new Tab(storage), new Tab(storage)], new Set()];
    for (const tab of tabs) await tab.open(first);
    for (const each of all) {
      const tab = tabs[each.tab];
      const [before, title, shown] = [lookAt(storage), tab.textOf(".carom-card h2"), tab.world?.tick];
      const pressed = await carryOut(each, tab, storage);
      const after = lookAt(storage);
      const hasEnded = each.kind === "move" && shown === MOVES - 1 && tab.screen === "ended";
      const gaveUp = title === "Give up this game?" && pressed !== undefined && pressed !== "Keep playing";
      if (each.kind === "open" || each.kind === "reload" || pressed === "New game") warned.delete(tab);
      if (pressed?.endsWith("anyway")) warned.add(tab);
      expectNothingLost(before, after, { hasEnded, gaveUp, shown, wasWarned: warned.has(tab) });
      if (each.kind === "move" && tab.world) expectHonest(tab, before, after, hasEnded);
      seen.add(tab.textOf(".carom-card h2"));
    }
    for (const tab of tabs) await tab.close();
    vi.useRealTimers();
  });
  await fc.assert(property, { examples: [[`?mode=classic&seed=${DAYS[0]}`, RIVALS]] });
  const rare = ["Give up this game?", "Played on in another tab", "Finish your game first?", "Play it first?", "Over"];
  expect([...seen]).toEqual(expect.arrayContaining(rare));
});
