import { describe, expect, it } from "vitest";
import { button, heading } from "./support/arcade.ts";
import { noBrowser } from "./support/browser.ts";
import { fingersOn, spotIn } from "./support/fingers.ts";
import { useFixture } from "./support/fixture.ts";
import { plugGamepad } from "./support/gamepad.ts";

const DESK = { viewport: { width: 640, height: 480 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

describe.skipIf(noBrowser)("runGame", () => {
  const visit = useFixture("run");
  const card = (page) => page.getByRole("dialog").innerText();
  const until = (page, script) => page.waitForFunction(script);
  const ticksOn = async (page, run = "run") =>
    until(page, `${run}.world.tick > ${(await page.evaluate(`${run}.world.tick`)) + 3}`);

  async function open(screen = DESK, script?: string) {
    const page = await visit(script ? "?empty" : "", screen);
    await until(page, "window.start");
    await page.evaluate(`${script ?? ""}; run.ready`);
    return page;
  }

  async function fire(page, times) {
    for (let shot = 0; shot < times; shot++) {
      const before = await page.evaluate("run.world.state.shots");
      await page.keyboard.press("Space");
      await until(page, `run.world.state.shots > ${before}`);
    }
  }

  it("waits behind a card that names the keys, and the key that leaves a card is no move", async () => {
    const page = await open();
    expect(await card(page)).toMatch(/Dash.*Move\s+W A S D or the arrows\s+Fire\s+Space or Z.*Enter plays/s);
    expect(await page.evaluate("run.world.tick")).toBe(0);
    await page.keyboard.press("Space");
    await ticksOn(page);
    await page.keyboard.press("Escape");
    await heading(page, "Paused").waitFor();
    const tick = await page.evaluate("run.world.tick");
    await page.keyboard.press("KeyZ");
    await page.waitForTimeout(200);
    expect(await page.evaluate("run.world.tick")).toBe(tick);
    await page.keyboard.press("Space");
    await ticksOn(page);
    expect(await page.evaluate("run.world.state.shots")).toBe(0);
  });

  it("ends, does not hear a last press, and has a replay that outlives a reload", async () => {
    const page = await open();
    await button(page, "Play").dblclick();
    await fire(page, 3);
    await page.keyboard.press("Space");
    await heading(page, "3 shots").waitFor();
    await page.getByRole("link", { name: "Watch the replay" }).click();
    await page.reload();
    await page.getByRole("slider").waitFor();
    await page.getByRole("status").getByText("3 shots").waitFor();
    await button(page, "New game").click();
    await fire(page, 1);
    expect([await page.evaluate("location.hash"), await page.getByRole("slider").count()]).toEqual(["", 0]);
  });

  it("holds a key that went down in a pause, steps there, and leaves I to a game that has it", async () => {
    const page = await open(DESK, "window.run = start({ controls: { fire: { keys: 'KeyI' } } })");
    await page.keyboard.press("Enter");
    await page.keyboard.press("KeyI");
    await until(page, "run.world.state.shots === 1");
    expect(await button(page, "Step").count()).toBe(0);
    for (const key of ["Escape", "F2"]) await page.keyboard.press(key);
    const tick = await page.evaluate("run.world.tick");
    await button(page, "Step").click();
    expect(await page.evaluate("run.world.tick")).toBe(tick + 1);
    await page.keyboard.press("F2");
    await page.keyboard.down("ArrowRight");
    await page.keyboard.press("Enter");
    await until(page, "run.world.state.x > 25");
  });

  it("hears the mouse inside a dialog of the page's", async () => {
    const script = "one.role = 'dialog'; window.run = start({ container: one, controls: { fire: { mouse: 'left' } } })";
    const page = await open(DESK, script);
    await button(page, "Play").click();
    await page.mouse.click(150, 200);
    await until(page, "run.world.state.shots === 1");
  });

  it("says why a new game did not start, and tries again", async () => {
    const controls = "() => { if (++made === 2) throw new Error('No hands.'); return pixi.controlsFor(game).sample; }";
    const page = await open(DESK, `window.made = 0; window.run = start({ controls: ${controls} })`);
    await expect(page.evaluate("run.restart()")).rejects.toThrow("No hands.");
    expect(await card(page)).toMatch(/could not start.*No hands/s);
    await page.keyboard.press("Enter");
    await fire(page, 1);
  });

  it("minds no other fragment than a replay's, says why that does not open, and plays on", async () => {
    const page = await open();
    await page.keyboard.press("Enter");
    await fire(page, 1);
    await page.evaluate("location.hash = '#help'");
    await ticksOn(page);
    expect(await page.evaluate("run.world.state.shots")).toBe(1);
    await page.evaluate("location.hash = '#replay=AAAA'");
    await heading(page, "This replay does not open").waitFor();
    await button(page, "Play").click();
    await fire(page, 1);
  });

  it("shows a rule's fault as text, with the replay", async () => {
    const page = await open();
    await page.evaluate(
      "addEventListener('error', (event) => { window.fault = event.message; event.preventDefault() })",
    );
    await page.keyboard.down("ArrowUp");
    expect(await page.getByRole("alert").innerText()).toContain("Too <b>high</b>.");
    expect(await page.evaluate("fault")).toContain("Too <b>high</b>.");
    await page.keyboard.up("ArrowUp");
    await page.getByRole("link", { name: "Watch the replay" }).waitFor();
    await page.keyboard.press("Tab");
    await button(page, "Play again").click();
    await fire(page, 1);
  });

  it("remembers the mute, in its first format", async () => {
    const page = await open();
    await page.keyboard.press("m");
    expect(await page.evaluate("({ ...localStorage })")).toEqual({
      "carom/settings/sound": '{"version":1,"muted":true}',
    });
    await page.reload();
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    expect(await page.evaluate("run.speaker.muted")).toBe(true);
  });

  it("leaves what is typed to a field of the page's own, and its own mute to a maker", async () => {
    const page = await open();
    await page.evaluate("document.querySelector('.carom-bar').insertAdjacentHTML('beforeend', '<input type=text>')");
    await page.getByRole("textbox").pressSequentially("pram m");
    await page.evaluate("run.speaker.muted = true; dispatchEvent(new StorageEvent('storage', { key: 'another' }))");
    expect([
      await page.getByRole("textbox").inputValue(),
      await page.evaluate("[run.world.tick, run.speaker.muted]"),
    ]).toEqual(["pram m", [0, true]]);
  });

  it("gives the keys to the one of two games that has the focus, and else to the page", async () => {
    const page = await open(DESK, "window.other = start({ container: two }); window.run = start({ container: one })");
    await page.evaluate("other.ready");
    await button(page.locator("#two"), "Play").click();
    await button(page.locator("#one"), "Play").click();
    await page.locator("#two").getByText("The game lost the focus.").waitFor();
    await fire(page, 2);
    await page.keyboard.press("KeyI");
    expect(await page.getByRole("button", { name: "Hold" }).count()).toBe(1);
    await page.keyboard.press("KeyI");
    await page.getByText("Words beside the games").click();
    await page.locator("#one").getByText("Click the game to give it the keys").waitFor();
    await page.keyboard.press("Space");
    await until(page, "scrollY > 0");
    await page.evaluate("other.resume()");
    await ticksOn(page, "other");
    expect(await page.evaluate("[run.world.state.shots, other.world.state.shots]")).toEqual([2, 0]);
  });

  it("is played by a gamepad alone, and names its buttons", async () => {
    const page = await open();
    const pad = await plugGamepad(page);
    await pad.down("dpadLeft");
    await expect.poll(() => card(page)).toMatch(/Left stick or D-pad\s+Fire\s+A.*Start pauses/s);
    await pad.up("dpadLeft");
    await pad.down("a");
    await ticksOn(page);
    await pad.up("a");
    await ticksOn(page);
    expect(await page.evaluate("run.world.state.shots")).toBe(0);
    await pad.down("a");
    await until(page, "run.world.state.shots === 1");
    await pad.down("start");
    await heading(page, "Paused").waitFor();
    for (const part of ["a", "start"]) await pad.up(part);
    await pad.press("dpadLeft");
    await page.locator("button:focus").getByText("Restart").waitFor();
    // Until then it would count as an echo of the A that fired.
    await page.waitForTimeout(500);
    await pad.press("b");
    await until(page, "run.world.state.shots === 0");
  });

  it("takes M by what is printed on the key, and by its place under another alphabet", async () => {
    const page = await open();
    const mutedBy = (key, code) =>
      page.evaluate(
        (init) => {
          document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true }));
          return run.speaker.muted;
        },
        { key, code },
      );
    expect([await mutedBy(",", "KeyM"), await mutedBy("m", "Semicolon"), await mutedBy("ь", "KeyM")]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("says so when a view throws in a replay", async () => {
    const view =
      "(_, world) => ({ draw() { if (location.hash && world.tick > 1) throw new Error('No paint.'); }, destroy() {} })";
    const page = await open(DESK, `window.run = start({ view: ${view} })`);
    await page.evaluate("addEventListener('error', (event) => event.preventDefault())");
    await page.keyboard.press("Enter");
    await fire(page, 3);
    await page.getByRole("link", { name: "Watch the replay" }).click();
    await page.getByRole("alert").getByText("No paint.").waitFor();
  });

  it("brings the stick to a thumb on its side", async () => {
    const page = await open(PHONE);
    expect(await card(page)).toMatch(/Drag on the left.*Tap Fire/s);
    await button(page, "Play").tap();
    const thumb = await (await fingersOn(page)).down({ x: 100, y: 200 });
    await thumb.moveBy(30, 0);
    await until(page, "run.world.state.x > 25");
    const { x, y } = await spotIn(page, ".carom-stick");
    expect([Math.round(x), Math.round(y)]).toEqual([100, 200]);
    await thumb.lift();
    expect(await page.evaluate("getComputedStyle(document.querySelector('.carom-stick')).opacity")).toBe("0");
  });

  it("follows a pointer outside the canvas, and tells a cancelled one from a release", async () => {
    const controls = `({ stage }) => {
      const pointer = pixi.createPointer(stage);
      return (isResumed) => (seen.push({ ...pointer.sample(), isResumed }), { move: { x: 0, y: 0 }, fire: { held: false, pressed: false } });
    }`;
    const page = await open(DESK, `window.seen = []; window.run = start({ container: one, controls: ${controls} })`);
    await button(page, "Play").click();
    await page.mouse.move(150, 60);
    await page.mouse.down();
    await until(page, "seen.some(({ pressed, y }) => pressed && y < 0)");
    await page.mouse.up();
    await ticksOn(page);
    await page.mouse.down();
    await ticksOn(page);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await ticksOn(page);
    const unusual = await page.evaluate("seen.filter(({ cancelled, isResumed }) => cancelled || isResumed)");
    expect([unusual, await page.evaluate("seen.at(-1).held")]).toMatchObject([
      [{ cancelled: true, held: false, isResumed: true }],
      false,
    ]);
  });

  it("refuses what it cannot use, and leaves nothing on the page", async () => {
    const page = await open();
    await expect(page.evaluate("start({ colour: 1 })")).rejects.toThrow(/runGame.*colour/);
    await expect(page.evaluate("start({ computer() {} })")).rejects.toThrow(/declares no players/);
    await page.evaluate("run.destroy(); run.destroy()");
    expect(await page.locator(".carom-game").count()).toBe(0);
    await expect(page.evaluate("start({ view() {} }).ready")).rejects.toThrow(/runGame: view/);
    await heading(page, "The game could not start").waitFor();
  });
});
