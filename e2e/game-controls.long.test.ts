import { describe, expect, it } from "vitest";
import { noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";
import { plugGamepad } from "./support/gamepad.ts";

const AREA = { x: 0, y: 0, width: 500, height: 300 };
const KINDS = { move: ["stick"], jump: ["button"], highKick: ["button"], aim: ["point", AREA], weapon: ["choice", 3] };
const [UP, PRESSED] = [
  { held: false, pressed: false },
  { held: true, pressed: true },
];
const IDLE = { move: { x: 0, y: 0 }, jump: UP, highKick: UP, aim: { x: 250, y: 150 }, weapon: 0 };

describe.skipIf(noBrowser)("the controls for a declared input", () => {
  const open = useFixture("engine");

  /** On a stage that fills the fixture's 500 × 300 box at (40, 30). */
  async function openPlayer(names = Object.keys(KINDS), options = {}, visit = {}) {
    const page = await open("", visit);
    await page.evaluate(
      async ([kinds, given]) => {
        const input = Object.fromEntries(kinds.map(([name, kind, more]) => [name, carom[kind](more)]));
        const game = carom.defineGame({ name: "it", components: [], systems: [], input, players: 2 });
        const stage = await carom.createStage({ container: box, width: 500, height: 300 });
        window.controls = carom.controlsFor(game, { stage, ...given });
      },
      [names.map((name) => [name, ...KINDS[name]]), options],
    );
    return { page, sample: () => page.evaluate(() => controls.sample()) };
  }

  it("take the usual keys and the mouse", async () => {
    const { page, sample } = await openPlayer();
    expect(await sample()).toEqual(IDLE);
    await page.keyboard.down("d");
    for (const key of ["x", "3"]) await page.keyboard.press(key);
    await page.mouse.click(140, 80);
    const aim = { x: 100, y: 50 };
    expect(await sample()).toEqual({ move: { x: 1, y: 0 }, jump: PRESSED, highKick: PRESSED, aim, weapon: 2 });
    await page.keyboard.up("d");
    await page.keyboard.press("e");
    expect(await sample()).toEqual({ ...IDLE, aim });
  });

  it("take a pad, whose other stick moves the point as far as its edge", async () => {
    const { page, sample } = await openPlayer();
    await sample();
    const pad = await plugGamepad(page);
    await pad.press("a", "leftShoulder");
    await pad.tilt("leftStick", 0, -1);
    await pad.tilt("rightStick", 1, 0);
    const aim = { x: 255.5, y: 150 };
    expect(await sample()).toEqual({ ...IDLE, move: { x: 0, y: -1 }, jump: PRESSED, aim, weapon: 2 });
    const last = await page.evaluate(() => Array.from({ length: 60 }, controls.sample).at(-1));
    expect(last.aim).toEqual({ x: 500, y: 150 });
  });

  it("show a finger a button for each button and choice, by its name", async () => {
    const { page, sample } = await openPlayer(undefined, {}, { hasTouch: true });
    for (const label of ["High kick", "Weapon"]) await page.getByText(label).tap();
    expect(await sample()).toEqual({ ...IDLE, highKick: PRESSED, weapon: 1 });
  });

  it("make a tap on the stage the first button, in a game with a point and no stick", async () => {
    const { page, sample } = await openPlayer(["aim", "jump"], {}, { hasTouch: true });
    await page.touchscreen.tap(340, 130);
    expect(await sample()).toEqual({ aim: { x: 300, y: 100 }, jump: PRESSED });
    expect(await page.getByText("Jump").count()).toBe(0);
  });

  it("take other bindings for any control, and name one that is not declared", async () => {
    const bindings = { jump: { keys: "KeyK" }, weapon: { keys: ["KeyN", "KeyM"] } };
    const { page, sample } = await openPlayer(["move", "jump", "weapon"], { bindings });
    for (const key of ["Space", "3", "m", "ArrowLeft"]) await page.keyboard.press(key);
    expect(await sample()).toEqual({ move: { x: -1, y: 0 }, jump: UP, weapon: 1 });
    await expect(openPlayer(["move"], { bindings })).rejects.toThrow('bindings: expected only "move", got "jump"');
    await expect(openPlayer(["aim"], { stage: undefined })).rejects.toThrow("expected a stage, for the point aim");
  });
});
