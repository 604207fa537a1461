import { readFileSync } from "node:fs";
import { createPlayback, ENGINE_REVISION, playReplay, replayFromLink, replayToLink } from "carom";
import { describe, expect, it } from "vitest";
import { classic, healthOf, isOver } from "../apps/missile-defence/src/rules/index.ts";
import {
  advance,
  button,
  copiedLink,
  GAME,
  heading,
  holdFrames,
  playOut,
  readouts,
  SITE,
  showing,
  tickOf,
  untilTick,
} from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { withReleases } from "./support/stored-links.ts";

const stored = (path) => replayFromLink(readFileSync(new URL(path, import.meta.url), "utf8"));
const fiveMinutes = stored("../apps/missile-defence/src/rules/fixtures/classic-1.link");
const linkTo = (replay) => replayToLink(replay, "missile-defence/");

async function readoutsAt(replay, tick) {
  const playback = createPlayback(await withReleases(classic, replay), replay);
  playback.seek(tick);
  return [`Health ${healthOf(playback.world)}`, `Score ${playback.world.state.score}`];
}

/** With frames held: does nothing until the game is over. */
async function loseAndCopy(page) {
  await advance(page, 0);
  await playOut(page);
  return copiedLink(page);
}

describe.skipIf(noBrowser)("replays of Missile Defence", () => {
  const open = useSite(() => SITE);

  it("every run ends with a link that plays it, and can be watched", async () => {
    const page = await open(GAME, { prepare: holdFrames, permissions: ["clipboard-read", "clipboard-write"] });
    await showing(page, 0);
    for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    const link = await loseAndCopy(page);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    const replay = replayFromLink(link);
    const world = playReplay(classic, replay);
    expect([replay.inputs[0], isOver(world), world.tick]).toEqual([
      { turn: "right", fire: true },
      true,
      await tickOf(page),
    ]);

    await button(page, "Watch").dispatchEvent("click");
    await page.getByRole("slider").waitFor({ state: "attached" });
    await page.evaluate(() => [window.advance(0), window.advance(5)]);
    expect([await tickOf(page), await readouts(page)]).toEqual([6, ["Health 5", "Score 0"]]);
    expect((await coloursOf(page, 600))(350, 590)).toBe("#000000");

    await page.getByRole("combobox", { name: "Speed" }).selectOption("4×");
    await page.evaluate(() => [window.advance(0), window.advance(5)]);
    expect(await tickOf(page)).toBe(26);
  });

  it("a link plays at once, and can be paused, stepped and wound anywhere", async () => {
    const page = await open(linkTo(fiveMinutes));
    await untilTick(page, 5);
    await button(page, "Pause").click();
    for (const tick of [8000, 300, 8400, 0, 4321]) {
      await page.getByRole("slider", { name: "Position" }).fill(String(tick));
      await showing(page, tick);
      expect(await readouts(page)).toEqual(await readoutsAt(fiveMinutes, tick));
    }
    for (const [name, tick] of [
      ["Step forward", 4322],
      ["Step back", 4321],
      ["Step back", 4320],
    ]) {
      await button(page, name).click();
      await showing(page, tick);
    }
    await button(page, "Play").click();
    await untilTick(page, 4330);
    expect(await page.getByRole("alert").count()).toBe(0);
    await button(page, "New game").click();
    await heading(page, "Missile Defence").waitFor();
    expect([await tickOf(page), await page.getByRole("slider").count(), new URL(page.url()).hash]).toEqual([0, 0, ""]);
  });

  it("says so if the viewer cannot be loaded, and keeps the run", async () => {
    const fail = (route) => route.fulfill({ contentType: "text/javascript", body: "throw new Error()" });
    const prepare = async (page) => [await holdFrames(page), await page.route(/replay-session/, fail)];
    const page = await open(GAME, { prepare });
    await showing(page, 0);
    await advance(page, 0);
    await playOut(page);
    await button(page, "Watch").dispatchEvent("click");
    expect(await page.getByRole("alert").textContent()).toMatch(/viewer could not be loaded/);
    expect(isOver(playReplay(classic, replayFromLink(await copiedLink(page))))).toBe(true);

    const linked = await open(linkTo(fiveMinutes), { prepare });
    await linked.getByText(/viewer could not be loaded/).waitFor();
  });

  // An earlier engine's ticks cannot be played by today's, so that run goes on from a snapshot.
  it.each([
    ["today's engine", "before and after", ENGINE_REVISION, 1000],
    ["an earlier engine", "from there on", fiveMinutes.revision, 0],
  ])("can be taken over from %s, and the new link holds the run %s", async (_engine, _part, revision, kept) => {
    const page = await open(linkTo({ ...fiveMinutes, revision }), { prepare: holdFrames });
    await showing(page, 1);
    await page
      .getByRole("slider")
      .evaluate((slider) => Object.assign(slider, { value: 1000 }).dispatchEvent(new Event("input")));
    await button(page, "Take over from here").dispatchEvent("click");
    expect([await heading(page, "Your turn").isVisible(), await readouts(page)]).toEqual([
      true,
      await readoutsAt(fiveMinutes, 1000),
    ]);
    await page.keyboard.press("Enter");
    const replay = replayFromLink(await loseAndCopy(page));
    await button(page, "Play again").dispatchEvent("click");
    expect(await page.locator("footer").textContent()).toContain(`Seed ${fiveMinutes.seed}`);
    expect(replay.inputs.slice(0, kept)).toEqual(fiveMinutes.inputs.slice(0, kept));
    const world = playReplay(classic, replay);
    expect([isOver(world), world.tick - replay.inputs.length]).toEqual([true, 1000 - kept]);
  });

  it("says where a replay diverges, and shows its note as text", async () => {
    const inputs = fiveMinutes.inputs.with(600, { fire: true, turn: "left" }).with(601, { fire: true, turn: "right" });
    const page = await open(
      linkTo({ ...fiveMinutes, inputs: inputs.fill({ fire: true }, 700, 768), note: "<b>Mine</b>" }),
    );
    expect(await page.getByRole("alert").textContent()).toMatch(/diverged between ticks 512 and 768/);
    expect(await page.getByText("<b>Mine</b>").isVisible()).toBe(true);
  });

  it.each([
    ["cut short", linkTo(fiveMinutes).slice(0, 500), /cut short.*Ask for it again/],
    ["cut in its first word", "missile-defence/#rep", /cut short.*Ask for it again/],
    ["damaged", linkTo(fiveMinutes).replace(/(?<=^.{300}).{7}/, "0000000"), /damaged.*Ask for it again/],
    [
      "of another game",
      linkTo(stored("../packages/core/src/fixtures/format-1.link")),
      /from another game: .* got "busy"/,
    ],
    ["of later rules", linkTo({ ...fiveMinutes, version: 99 }), /another version of the rules/],
    ["of absurd size", linkTo({ ...fiveMinutes, capacity: 1e12 }), /too large/],
  ])("a link that is %s gets a message, and a way back to the game", async (_, link, message) => {
    const page = await open(link);
    expect(await page.getByRole("dialog").textContent()).toMatch(message);
    await button(page, "Go to the game").click();
    await heading(page, "Missile Defence").waitFor();
  });
});
