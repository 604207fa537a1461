import { describe, expect, it } from "vitest";
import { button, holdFrames } from "./support/arcade.ts";
import { noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";
import { plugGamepad } from "./support/gamepad.ts";

describe.skipIf(noBrowser)("the replay viewer", () => {
  const open = useFixture("engine");

  /** 25 seconds at 10 ticks a second, paused at the start, with its controls in a column of 150 px. */
  async function watch(options = {}) {
    const page = await open("", { prepare: holdFrames });
    await page.evaluate(async (more) => {
      const game = carom.defineGame({ name: "idle", tickRate: 10, components: [], systems: [] });
      const world = carom.createWorld(game);
      const recording = carom.record(world);
      while (world.tick < 250) carom.step(world);
      const controls = document.body.appendChild(document.createElement("div"));
      controls.style.cssText = "position: absolute; left: 600px; width: 150px";
      window.draws = 0;
      window.viewer = carom.showReplay({
        ...{ game, replay: recording.replay(), controls, inspector: true, ...more },
        stage: await carom.createStage({ container: box, width: 50, height: 30 }),
        view: () => ({ draw: () => window.draws++, destroy() {} }),
        onDraw: (_, tick) => Object.assign(window, { tick }),
        onTakeOver: (run) => Object.assign(window, { takenAt: run.world.tick }),
      });
    }, options);
    await page.keyboard.press("Home");
    return page;
  }

  /** The play button, the speed and the position, after a frame in which no time passes. */
  const shown = (page) =>
    page.evaluate(() => {
      advance(0);
      const [play, speed, position] = ["button + button", "select", "span"].map((part) =>
        document.querySelector(`.carom-replay ${part}`),
      );
      return `${play.textContent} ${speed.value}× ${position.textContent}`;
    });

  it("answers to keys wherever the focus is, and counts in minutes and seconds", async () => {
    const page = await watch();
    for (const focus of [
      () => page.getByRole("slider").focus(),
      () => page.getByRole("combobox").focus(),
      () => page.mouse.click(10, 10),
      () => button(page, "Press").click({ force: true }),
    ]) {
      await focus();
      for (const [key, status] of [
        ["ArrowRight", "Play 1× 0:05 / 0:25"],
        ["ArrowUp", "Play 2× 0:05 / 0:25"],
        ["Space", "Pause 2× 0:05 / 0:25"],
        ["ArrowDown", "Pause 1× 0:05 / 0:25"],
        ["End", "Play 1× 0:25 / 0:25"],
        ["ArrowLeft", "Play 1× 0:20 / 0:25"],
        ["Comma", "Play 1× 0:19 / 0:25"],
        ["Home", "Play 1× 0:00 / 0:25"],
      ]) {
        await page.keyboard.press(key);
        expect(await shown(page), `${key} after ${focus}`).toBe(status);
      }
    }
  });

  it("leaves typing, and Space on a button that was tabbed to, to the page", async () => {
    const page = await watch();
    await page.getByRole("textbox").pressSequentially("a .");
    for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
    expect([await page.getByRole("textbox").inputValue(), await shown(page)]).toEqual(["a .", "Play 1× 0:00 / 0:25"]);
  });

  it("counts and skips a turn-based game by moves", async () => {
    const page = await watch({ turnBased: true });
    for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
    expect(await shown(page)).toBe("Play 1× Move 249 / 250");
  });

  it("answers to a gamepad, but not to its Start, Back or B", async () => {
    const page = await watch();
    const pad = await plugGamepad(page);
    await pad.press("dpadRight", "dpadRight", "leftShoulder", "dpadUp", "start", "back", "b");
    expect(await shown(page)).toBe("Play 2× 0:09 / 0:25");
    await pad.press("a");
    expect(await shown(page)).toMatch(/^Pause/);
    await pad.press("rightTrigger", "dpadLeft", "y");
    expect(await page.evaluate("takenAt")).toBe(200);
  });

  it("fits controls for fingers into four rows of a narrow column", async () => {
    const bar = (await watch()).getByRole("group", { name: "Replay" });
    const sides = await bar
      .locator("button, input, select")
      .evaluateAll((all) => all.flatMap((control) => [control.offsetWidth, control.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    expect(await bar.evaluate((own) => [own.scrollWidth, own.scrollHeight])).toEqual([150, 4 * 44 + 3 * 4]);
  });

  it("draws the view for a while after it has stopped, so that sparks fade, and then rests", async () => {
    const page = await watch();
    const drawsAt = (now) =>
      page.evaluate((time) => {
        performance.now = () => time + ++window.looks / 100;
        Object.assign(window, { draws: 0, looks: 0 });
        advance(1);
        return window.draws;
      }, now);
    expect([await drawsAt(1000), await drawsAt(2500), await drawsAt(3500)]).toEqual([1, 1, 0]);
  });
});
