import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createWorld, Position, read, select, step } from "carom";
import { build } from "vite";
import { afterAll, describe, expect, it } from "vitest";
import { classic, Missile } from "../apps/missile-defence/src/rules/index.ts";
import { sourceAliases } from "../scripts/source-aliases.js";
import { button, GAME, holdFrames, SITE, showing, tickOf } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

const reportIn = (page) => page.getByRole("complementary", { name: "Inspector" }).textContent();

describe.skipIf(noBrowser)("the inspector", () => {
  const open = useSite(() => SITE);

  it("shows counts, times and the entity under the pointer, holds the game and steps it", async () => {
    const page = await open(GAME, { prepare: holdFrames, viewport: { width: 1200, height: 760 } });
    await showing(page, 0);
    await page.keyboard.press("KeyI");
    await page.evaluate(() => [advance(0), advance(7), advance(7)]);
    await button(page, "Hold").dispatchEvent("click");
    await page.evaluate(() => advance(7));
    expect(await tickOf(page)).toBe(14);
    await button(page, "Step").dispatchEvent("click");

    const twin = createWorld(classic, { seed: 7 });
    while (twin.tick < 15) step(twin, {});
    const [missile] = select(twin, Missile);
    const { x, y } = read(twin, missile, Position);
    const box = await page.locator("canvas").boundingBox();
    await page.mouse.move(box.x + (x * box.width) / 600, box.y + (y * box.width) / 600);
    await page.evaluate(() => advance(7));
    const report = await reportIn(page);
    expect(report).toMatch(new RegExp(`Entity +${missile}\n  Position\n    x +${x}\n    y +${y}\n`));
    expect(report).toMatch(new RegExp(`Tick +15\n[^]*  Missile +${select(twin, Missile).length}\n`));
    expect(report).toMatch(/when +[\d.]+ ms\n {2}steer +[\d.]+ ms\n[\s\S]* {2}collisions +[\d.]+ ms/);
    expect((await coloursOf(page, 600))(x + 10, y)).toBe("#b84dff");

    await page.keyboard.press("KeyI");
    await page.evaluate(() => [advance(0), advance(3)]);
    expect([await page.getByRole("complementary").count(), await tickOf(page)]).toEqual([0, 18]);
  });

  it("opens on the same key in Survivor", async () => {
    const page = await open("survivor/?mode=classic&seed=7");
    await showing(page, 0);
    await page.keyboard.press("KeyI");
    expect(await reportIn(page)).toMatch(/Zombie +10\n/);
  });

  it("does not show Battleship's fleet in a try that counts, but does in practice", async () => {
    const page = await open("battleship/?mode=classic&seed=7");
    await showing(page, 0);
    for (const key of ["KeyI", "Enter"]) await page.keyboard.press(key);
    await showing(page, 1);
    expect(await page.getByRole("complementary").count()).toBe(0);
    for (const name of ["Pause", "Restart", "Restart"]) await button(page, name).dispatchEvent("click");
    await page.keyboard.press("KeyI");
    expect(await reportIn(page)).toMatch(/Hull +5\n/);
  });
});

describe.skipIf(noBrowser)("the inspector, on a page of its own", () => {
  let outDir: string;
  const open = useSite(async () => {
    outDir = mkdtempSync(join(tmpdir(), "carom-fixture-"));
    const root = join(import.meta.dirname, "fixtures/engine");
    await build({ root, base: "./", logLevel: "error", resolve: { alias: sourceAliases }, build: { outDir } });
    return outDir;
  });
  afterAll(() => rmSync(outDir, { recursive: true }));

  /** At (40, 30), a pixel to the unit: entity 1 is a zone, and 2 sets off from inside it at 30 a tick. */
  async function openScene(visit?) {
    const page = await open("", { prepare: holdFrames, ...visit });
    await page.evaluate(async () => {
      const { Collider, Position, Velocity, spawn } = carom;
      window.stage = await carom.createStage({ container: box, width: 500, height: 300 });
      window.game = carom.defineGame({
        name: "scene",
        components: [Position, Velocity, Collider],
        systems: [carom.movement()],
        setup(world) {
          spawn(world, Position({ x: 100, y: 100 }), Collider({ radius: 90 }));
          spawn(world, Position({ x: 100, y: 100 }), Collider({ radius: 8 }), Velocity({ x: 30 }));
        },
      });
      window.world = carom.createWorld(game);
    });
    return page;
  }

  /** No loop runs: all is drawn, and stepped, from `onChange`. */
  async function openPaused(visit?) {
    const page = await openScene(visit);
    await page.evaluate(() => {
      window.pointer = carom.createPointer(stage);
      window.controls = carom.createControls({ buttons: { fire: { keys: "Space", mouse: "left" } } });
      window.inspector = carom.createInspector({
        ...{ stage, world },
        onChange() {
          if (inspector.paused && inspector.allowsTick()) carom.step(world);
          inspector.draw();
        },
      });
      inspector.open = true;
    });
    return page;
  }
  const fired = (page) => page.evaluate(() => controls.sample().fire.pressed);

  it("pins the smallest entity under a click, which the game does not hear, and keeps it through steps", async () => {
    const page = await openPaused();
    await page.mouse.click(140, 130);
    await button(page, "Step").click({ force: true });
    await page.mouse.move(130, 150);
    await page.keyboard.press("Period");
    expect(await reportIn(page)).toMatch(/Entity +2\n {2}Position\n {4}x +160\n/);
    expect([await fired(page), await page.evaluate(() => pointer.sample().pressed)]).toEqual([false, false]);

    await button(page, "Close the inspector").click({ force: true });
    await page.mouse.click(140, 130);
    expect([await fired(page), await page.evaluate(() => inspector.open || inspector.paused)]).toEqual([true, false]);
  });

  it("lets go of an entity that dies, though another takes its id", async () => {
    const page = await openPaused();
    await page.mouse.click(140, 130);
    const reborn = await page.evaluate(() => {
      carom.despawn(world, 2);
      for (let tick = 0; tick < 3; tick++) carom.step(world);
      const entity = carom.spawn(world, carom.Position({ x: 400 }));
      inspector.draw();
      return entity;
    });
    expect([reborn, await reportIn(page)]).toEqual([2, expect.stringMatching(/A click pins.*Entity +1\n/s)]);
  });

  it("gives the keyboard back after each use", async () => {
    const page = await openPaused();
    const id = page.getByRole("spinbutton", { name: "Entity" });
    for (const use of [
      () => button(page, "Hold").click({ force: true }),
      () => button(page, "Step").press("Enter"),
      () => id.click({ force: true }),
      () => id.pressSequentially("2"),
    ]) {
      await use();
      expect(await fired(page), String(use)).toBe(false);
      await page.keyboard.press("Space");
      expect(await fired(page), String(use)).toBe(true);
    }
    expect(await reportIn(page)).toMatch(/Pinned.*Entity +2\n/s);
  });

  it.each([
    [360, 740],
    [740, 360],
  ])("leaves most of a screen of %d × %d clear, and has controls for fingers", async (width, height) => {
    const page = await openPaused({ viewport: { width, height } });
    const panel = page.getByRole("complementary");
    const box = await panel.boundingBox();
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
    expect((box.width * box.height) / (width * height)).toBeLessThan(1 / 3);
    const sides = await panel
      .locator("button, input")
      .evaluateAll((all) => all.flatMap((control) => [control.offsetWidth, control.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  });

  it("opens from a replay's controls, and steps the replay", async () => {
    const page = await openScene();
    await page.evaluate(() => {
      const recording = carom.record(world);
      for (let tick = 0; tick < 9; tick++) carom.step(world);
      const view = () => ({ draw() {}, destroy() {} });
      const controls = document.querySelector("input").parentElement;
      carom.showReplay({ game, replay: recording.replay(), stage, controls, view, inspector: true });
    });
    await button(page, "Inspect").dispatchEvent("click");
    await button(page, "Hold").dispatchEvent("click");
    await page.evaluate(() => advance(1));
    await page.mouse.click(170, 130);
    await page.keyboard.press("Period");
    await page.evaluate(() => [advance(1), advance(9)]);
    expect(await reportIn(page)).toMatch(/Entity +2\n {2}Position\n {4}x +160\n.*Tick +2\n/s);
  });
});
