import { describe, expect, it } from "vitest";
import { coloursOf, noBrowser } from "./support/browser.ts";
import { fingersOn } from "./support/fingers.ts";
import { useFixture } from "./support/fixture.ts";

describe.skipIf(noBrowser)("carom/pixi", () => {
  const open = useFixture("engine");

  /** A 1000 × 1000 blue stage, in a 500 × 300 box at (40, 30), with a red circle at (200, 700). */
  async function openStage(visit) {
    const page = await open("", visit);
    await page.evaluate(async () => {
      const { Position, bindSprites, createPointer, createStage, createWorld, defineGame, spawn } = carom;
      window.stage = await createStage({ container: box, width: 1000, height: 1000, background: "#0000ff" });
      window.pointer = createPointer(stage);
      const world = createWorld(defineGame({ name: "still", components: [Position], systems: [] }));
      spawn(world, Position({ x: 200, y: 700 }));
      bindSprites(stage.root, world, [{ with: [], look: stage.textures.circle(100, "red") }]).draw();
      stage.render();
    });
    return page;
  }

  async function expectDrawn(page) {
    const at = await coloursOf(page, 1000);
    expect([at(200, 700), at(280, 700), at(312, 700), at(285, 785)]).toEqual([
      "#ff0000",
      "#ff0000",
      "#0000ff",
      "#0000ff",
    ]);
  }

  describe("the stage", () => {
    it.each([1, 1.5, 3])("fits its box, and reports a click in the scene's units, at pixel ratio %d", async (ratio) => {
      const page = await openStage({ deviceScaleFactor: ratio });
      expect(await page.locator("canvas").boundingBox()).toEqual({ x: 140, y: 30, width: 300, height: 300 });
      expect(await page.evaluate(() => stage.canvas.width)).toBe(300 * ratio);
      await expectDrawn(page);
      await page.mouse.click(40 + 193, 30 + 57);
      expect(await page.evaluate(() => pointer.sample())).toEqual({ x: 310, y: 190, held: true, pressed: true });
    });

    it.each([
      ["width: 200px; height: 400px", { x: 0, y: 100, width: 200, height: 200 }],
      ["width: 640px", { x: 0, y: 0, width: 640, height: 640 }],
    ])("follows its box to %s, and draws again unasked", async (style, fitted) => {
      const page = await openStage();
      await page.evaluate((css) => box.setAttribute("style", css), style);
      await expect.poll(() => page.locator("canvas").boundingBox(), { timeout: 30_000 }).toEqual(fitted);
      await expectDrawn(page);
    });

    it("draws everything again when a lost context is restored", async () => {
      const page = await openStage();
      await page.evaluate(async () => {
        const next = (type) => new Promise((done) => stage.canvas.addEventListener(type, () => setTimeout(done)));
        const context = stage.renderer.gl.getExtension("WEBGL_lose_context");
        context.loseContext();
        await next("webglcontextlost");
        stage.render();
        context.restoreContext();
        await next("webglcontextrestored");
      });
      await expectDrawn(page);
    });

    it("shares its textures, and leaves nothing behind when destroyed", async () => {
      const page = await openStage();
      const after = await page.evaluate(() => {
        const texture = stage.textures.circle(100, "red");
        const shared = texture === stage.textures.circle(100, 0xff0000);
        const { gl } = stage.renderer;
        const [sprite] = stage.root.children[0].children;
        stage.destroy();
        stage.destroy();
        stage.render();
        return [shared, box.children.length, texture.destroyed, sprite.destroyed, gl.isContextLost()];
      });
      expect(after).toEqual([true, 0, true, true, true]);
    });
  });

  describe("the pointer", () => {
    const samples = (page, count) =>
      page.evaluate((length) => Array.from({ length }, () => Object.values(pointer.sample())), count);

    it("loses neither of two taps between ticks, nor where they were", async () => {
      const page = await openStage({ hasTouch: true });
      await page.touchscreen.tap(170, 60);
      await page.touchscreen.tap(200, 90);
      expect(await samples(page, 3)).toEqual([
        [100, 100, true, true],
        [200, 200, true, true],
        [200, 200, false, false],
      ]);
    });

    it("ignores a second finger, and takes the next once the first has lifted", async () => {
      const page = await openStage({ hasTouch: true });
      const fingers = await fingersOn(page);
      const first = await fingers.down({ x: 170, y: 60 });
      await fingers.down({ x: 200, y: 90 });
      expect((await samples(page, 2))[1]).toEqual([100, 100, true, false]);
      await first.lift();
      await fingers.down({ x: 230, y: 120 });
      expect(await samples(page, 1)).toEqual([[300, 300, true, true]]);
    });

    it("rounds its place, and is cancelled when destroyed", async () => {
      const page = await openStage();
      await page.mouse.move(171, 61);
      await page.mouse.down();
      expect(await samples(page, 1)).toEqual([[103, 103, true, true]]);
      await page.evaluate(() => pointer.destroy());
      expect(await samples(page, 1)).toEqual([[103, 103, false, false, true]]);
    });

    it("follows a drag out of the canvas, and is cancelled on blur", async () => {
      const page = await openStage();
      await page.mouse.move(170, 60);
      await page.mouse.down();
      await page.mouse.move(740, 60);
      expect(await samples(page, 2)).toEqual([
        [100, 100, true, true],
        [2000, 100, true, false],
      ]);
      await page.evaluate(() => window.dispatchEvent(new Event("blur")));
      expect(await samples(page, 1)).toEqual([[2000, 100, false, false, true]]);
    });

    it("is right under a CSS transform, and takes no other button for a press", async () => {
      const page = await openStage();
      await page.evaluate(() => Object.assign(box.style, { transform: "scale(2)", transformOrigin: "0 0" }));
      await page.mouse.click(40 + 2 * 193, 30 + 2 * 57, { button: "middle" });
      expect(await samples(page, 1)).toEqual([[310, 190, false, false]]);
    });
  });

  describe("the keyboard", () => {
    async function openKeyboard() {
      const page = await open("");
      await page.evaluate(() => {
        window.keyboard = carom.createKeyboard({ left: ["ArrowLeft", "a"], right: " arrowright ", fire: "Space" });
      });
      return { page, keys: page.keyboard, sample: () => page.evaluate(() => keyboard.sample()) };
    }
    const idle = { held: [], pressed: [] };

    it("reports each short tap once, in order", async () => {
      const { keys, sample } = await openKeyboard();
      for (const key of ["KeyA", "Space", "Space", "ArrowRight"]) await keys.press(key);
      expect(await sample()).toEqual({ held: ["left", "fire"], pressed: ["left", "fire"] });
      expect(await sample()).toEqual({ held: ["fire", "right"], pressed: ["fire", "right"] });
      expect(await sample()).toEqual(idle);
    });

    it("takes a repeating key for one press, holds an action by either key, and does not scroll", async () => {
      const { page, keys, sample } = await openKeyboard();
      await page.evaluate(() =>
        window.addEventListener("keydown", ({ defaultPrevented }) =>
          Object.assign(window, { prevented: defaultPrevented }),
        ),
      );
      for (const key of ["Space", "Space", "KeyA"]) await keys.down(key);
      expect((await sample()).pressed).toEqual(["fire", "left"]);
      await keys.press("ArrowLeft");
      await sample();
      expect(await sample()).toEqual({ held: ["fire", "left"], pressed: [] });
      expect(await page.evaluate(() => prevented)).toBe(true);
    });

    it("knows keys by the same names as createControls does", async () => {
      const { page, keys, sample } = await openKeyboard();
      await page.evaluate(() => Object.assign(window, { keyboard: carom.createKeyboard({ run: "Shift", go: "Up" }) }));
      for (const key of ["ShiftRight", "ArrowUp"]) await keys.down(key);
      expect((await sample()).held).toEqual(["run", "go"]);
    });

    it("releases a key when the window loses focus", async () => {
      const { page, keys, sample } = await openKeyboard();
      await keys.down("ArrowLeft");
      await sample();
      await page.evaluate(() => window.dispatchEvent(new Event("blur")));
      expect(await sample()).toEqual(idle);
    });

    it("leaves typing, buttons and shortcuts to the page", async () => {
      const { page, keys, sample } = await openKeyboard();
      await keys.press("Control+KeyA");
      await page.getByRole("button").press("Space");
      await page.getByRole("textbox").pressSequentially("a a");
      expect([await sample(), await page.getByRole("textbox").inputValue()]).toEqual([idle, "a a"]);
    });

    it("forgets presses when reset, and hears none once destroyed", async () => {
      const { page, keys, sample } = await openKeyboard();
      await keys.press("Space");
      await page.evaluate(() => keyboard.reset());
      expect(await sample()).toEqual(idle);
      await page.evaluate(() => keyboard.destroy());
      await keys.press("Space");
      expect(await sample()).toEqual(idle);
    });
  });
});
