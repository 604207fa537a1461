// Sounds and effects come from the rules' events. An effect is whatever differs from a twin page with reduced motion.
import { readFileSync } from "node:fs";
import { createPlayback, emitted, replayFromLink, replayToLink } from "carom";
import { describe, expect, it } from "vitest";
import * as battleship from "../apps/battleship/src/rules/index.ts";
import * as defence from "../apps/missile-defence/src/rules/index.ts";
import * as survivor from "../apps/survivor/src/rules/index.ts";
import { button, heading, holdFrames, SITE, showing } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { withReleases } from "./support/stored-links.ts";

/** Each sound is known by its length in milliseconds. */
const SOUNDS = { 55: "pop", 125: "shot", 185: "whoosh", 195: "splash", 285: "blast", 705: "crash" };
const SCENES = {
  "missile-defence/siege": { width: defence.WIDTHS[0] },
  "missile-defence/classic": defence.SCENE,
  "survivor/horde": { width: survivor.FLOOR.width },
  "survivor/classic": { width: 800 },
  "battleship/classic": { width: 438 },
};

/** It shows all of Horde's floor, and gets the narrowest of Siege's skies. */
const WHOLE = { width: 700, height: 860 };

const centreOf = ({ x, y }) => ({ x: 48 + 40 * x, y: 48 + 40 * y });

/** Notes each sound instead of playing it. Time passes with the held frames, for sparks to fly in. */
function eavesdrop(page, tickRate) {
  return page.addInitScript((rate) => {
    const [{ resume }, { advance }, { now }] = [AudioContext.prototype, window, performance];
    let elapsed = 0;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(Math.round(this.buffer.duration * 1000));
    };
    AudioContext.prototype.resume = async function () {
      await resume.call(this);
      window.isAwake = true;
    };
    performance.now = () => now() + elapsed;
    window.advance = (ticks) => {
      elapsed += (ticks * 1000) / rate;
      advance(ticks);
    };
  }, tickRate);
}

/** The sounds since the last call. */
const heard = async (page) => (await page.evaluate(() => window.heard.splice(0))).map((ms) => SOUNDS[ms] ?? ms);

/** A frame that starts the clock if it is stopped, and then frames of up to six ticks. */
const play = (page, ticks) =>
  page.evaluate((count) => {
    window.advance(0);
    for (let left = count; left > 0; left -= 6) window.advance(Math.min(left, 6));
  }, ticks);

/** It takes a few ticks' time, as a sound that comes too soon after its like is not played. */
async function seek(page, tick) {
  await page.getByRole("slider", { name: "Position" }).fill(String(tick));
  await page.evaluate(() => {
    const { dataset } = document.querySelector("[data-tick]");
    const { value } = document.querySelector("input[type=range]");
    for (let frame = 0; frame < 100 && dataset.tick !== value; frame++) window.advance(3);
  });
  await showing(page, tick);
}

/** A stored replay, and the first event of a type that comes after its opening ticks. */
async function firstIn(game, type) {
  const [app, mode] = game.name.split("/");
  const file = new URL(`../apps/${app}/src/rules/fixtures/${mode}-${game.version}.link`, import.meta.url);
  const stored = replayFromLink(readFileSync(file, "utf8"));
  const playback = createPlayback(await withReleases(game, stored), stored);
  playback.seek(3);
  while (playback.advance()) {
    const [data] = emitted(playback.world, type);
    const { replay, tick, world } = playback;
    if (data) return { link: replayToLink(replay, `${app}/`), tick, data, tickRate: world.game.tickRate };
  }
  throw new Error(`The replay of ${game.name} has no ${type.name}.`);
}

describe.skipIf(noBrowser)("sounds and effects", () => {
  const open = useSite(() => SITE);

  async function begin(path, tickRate, reducedMotion = "no-preference") {
    const prepare = async (opened) => [await holdFrames(opened, tickRate), await eavesdrop(opened, tickRate)];
    const page = await open(path, { prepare, reducedMotion, viewport: WHOLE });
    await page.locator("body[data-screen]").waitFor();
    // A browser allows sound only after a key or a click.
    await page.keyboard.press("KeyQ");
    await page.waitForFunction(() => window.isAwake, null, { polling: 20 });
    return page;
  }

  async function beginTwins(path, tickRate, game) {
    const pages = [await begin(path, tickRate), await begin(path, tickRate, "reduce")];
    return {
      page: pages[0],
      async inBoth(act) {
        for (const page of pages) await act(page);
      },
      /** How many points of the scene, within 20 units of this one, an effect has changed. */
      async changedNear({ x, y }) {
        const { width, height } = SCENES[game.name];
        const [lively, calm] = await Promise.all(pages.map((page) => coloursOf(page, width, height)));
        const points = Array.from({ length: 41 * 41 }, (_, i) => [x - 20 + (i % 41), y - 20 + Math.floor(i / 41)]);
        return points.filter((point) => lively(...point) !== calm(...point)).length;
      },
    };
  }

  it.each([
    ["missile-defence/?mode=siege&seed=7", defence.siege, 30, "Space", 12, ["shot"], { x: 300, y: 360 }],
    ["survivor/?mode=horde&seed=1", survivor.horde, 30, "Space", 4, ["whoosh", "pop"], { x: 330, y: 330 }],
    ["battleship/?mode=classic&seed=7", battleship.classic, 60, "Enter", 6, ["splash"], centreOf({ x: 0, y: 0 })],
  ])("%s answers a key with sound and sparks", async (path, game, tickRate, key, ticks, sounds, at) => {
    const { page, inBoth, changedNear } = await beginTwins(path, tickRate, game);
    await inBoth((twin) => play(twin, 2));
    expect([await heard(page), await changedNear(at)]).toEqual([[], 0]);
    await inBoth(async (twin) => [await twin.keyboard.press(key), await play(twin, ticks)]);
    expect(await heard(page)).toEqual(sounds);
    expect(await changedNear(at)).toBeGreaterThan(0);
  });

  it.each([
    ["Siege", defence.siege, defence.MissileDestroyed, "blast"],
    ["Missile Defence's Classic", defence.classic, defence.MissileDestroyed, "blast"],
    ["Horde", survivor.horde, survivor.ZombieCaught, "pop"],
    ["Survivor's Classic", survivor.classic, survivor.ZombieCaught, "pop"],
    ["Battleship", battleship.classic, battleship.ShotMissed, "splash"],
  ])("a replay of %s has both whenever it plays, and neither when it seeks", async (_, game, type, sound) => {
    const { link, tick, data, tickRate } = await firstIn(game, type);
    const at = data.shot ? centreOf(data.shot) : data;
    const { page, inBoth, changedNear } = await beginTwins(link, tickRate, game);
    // A replay plays its first tick as it opens.
    await page.getByRole("slider", { name: "Position" }).waitFor();
    await heard(page);
    await inBoth(async (twin) => [await seek(twin, tick - 1), await seek(twin, tick), await seek(twin, tick + 1)]);
    expect([await heard(page), await changedNear(at)]).toEqual([[], 0]);

    for (const time of ["first", "second"]) {
      await inBoth((twin) => seek(twin, tick - 1));
      expect([await heard(page), await changedNear(at)], `before the ${time} time`).toEqual([[], 0]);
      await inBoth(async (twin) => [await button(twin, "Play").dispatchEvent("click"), await play(twin, 1)]);
      expect(await heard(page), `the ${time} time`).toContain(sound);
      expect(await changedNear(at), `the ${time} time`).toBeGreaterThan(0);
    }
  });

  it("a replay that is taken over plays none of its old sounds, and then the player's own", async () => {
    const { link, tick, tickRate } = await firstIn(defence.classic, defence.MissileDestroyed);
    const page = await begin(link, tickRate);
    await page.getByRole("slider", { name: "Position" }).fill(String(tick));
    await button(page, "Take over from here").dispatchEvent("click");
    await button(page, "Play").dispatchEvent("click");
    await play(page, 1);
    await showing(page, tick + 1);
    expect(await heard(page)).toEqual([]);
    await page.keyboard.press("Space");
    await play(page, 1);
    expect(await heard(page)).toEqual(["shot"]);
  });

  it("a saved game that is resumed plays none of its old sounds, and then the player's own", async () => {
    const page = await begin("battleship/?mode=classic&seed=7", 60);
    const fire = async () => {
      for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
      await play(page, 6);
    };
    await fire();
    expect(await heard(page)).toHaveLength(1);
    await page.keyboard.press("KeyP");
    for (const name of ["New game", "Continue Classic, 1 shot in"]) await button(page, name).dispatchEvent("click");
    await heading(page, "Game in progress").waitFor();
    await button(page, "Resume").dispatchEvent("click");
    await play(page, 6);
    await showing(page, 1);
    expect(await heard(page)).toEqual([]);
    await page.keyboard.press("ArrowDown");
    await fire();
    expect(await heard(page)).toHaveLength(1);
  });
});
