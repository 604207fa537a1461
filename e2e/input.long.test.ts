import { describe, expect, it } from "vitest";
import { noBrowser } from "./support/browser.ts";
import { fingersOn, spotIn } from "./support/fingers.ts";
import { useFixture } from "./support/fixture.ts";
import { plugGamepad } from "./support/gamepad.ts";

const PLAYER = {
  sticks: {
    move: { keys: ["wasd", "arrows"], pad: ["leftStick", "dpad"], touch: "left" },
    aim: { pad: "rightStick", touch: "right" },
  },
  buttons: {
    jump: { keys: ["Space", "z"], mouse: "left", pad: "a", touch: "Jump" },
    bomb: { keys: "Shift", mouse: "right", pad: "rightTrigger" },
  },
};
const [REST, DIAGONAL] = [{ x: 0, y: 0 }, 22 / 32];
const [UP, HELD, PRESSED] = [
  { held: false, pressed: false },
  { held: true, pressed: false },
  { held: true, pressed: true },
];
const IDLE = { move: REST, aim: REST, jump: UP, bomb: UP };
const TOUCH = { hasTouch: true };

describe.skipIf(noBrowser)("input", () => {
  const open = useFixture("engine");

  /** Makes controls in the fixture's 500 × 300 box at (40, 30). Returns a function that samples them. */
  async function addPlayer(page, options = PLAYER, name = "controls") {
    await page.evaluate(
      ([given, key]) => {
        const needsBox = /"(mouse|touch)"/.test(JSON.stringify(given));
        window[key] = carom.createControls({ container: needsBox ? box : undefined, ...given });
      },
      [options, name],
    );
    return () => page.evaluate((key) => window[key].sample(), name);
  }

  async function openPlayer(options = PLAYER, visit = {}) {
    const page = await open("", visit);
    return { page, sample: await addPlayer(page, options) };
  }

  /** The next samples of one stick or button. */
  async function next(sample, name, count) {
    const all = [];
    while (all.length < count) all.push((await sample())[name]);
    return all;
  }

  const blur = (page) => page.evaluate(() => window.dispatchEvent(new Event("blur")));

  describe("keys and the mouse", () => {
    it("push a stick no further than 1, and opposite keys cancel", async () => {
      const { page, sample } = await openPlayer();
      for (const key of ["KeyW", "ArrowRight"]) await page.keyboard.down(key);
      expect(await sample()).toEqual({ ...IDLE, move: { x: DIAGONAL, y: -DIAGONAL } });
      await page.keyboard.down("KeyA");
      expect((await sample()).move).toEqual({ x: 0, y: -1 });
      await blur(page);
      expect(await sample()).toEqual(IDLE);
    });

    it("count each tap once, and list presses in order", async () => {
      const { page, sample } = await openPlayer();
      for (const key of ["ShiftRight", "KeyA", "Space", "KeyZ"]) await page.keyboard.press(key);
      expect(await sample()).toEqual({ ...IDLE, move: { x: -1, y: 0 }, jump: PRESSED, bomb: PRESSED });
      expect(await page.evaluate(() => controls.presses())).toEqual(["bomb", "move.left", "jump"]);
      expect([await sample(), await sample()]).toEqual([{ ...IDLE, jump: PRESSED }, IDLE]);
    });

    it("give a stick of four ways the latest key", async () => {
      const { page, sample } = await openPlayer({ sticks: { move: { keys: "arrows", ways: 4 } } });
      for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.down(key);
      expect(await next(sample, "move", 2)).toEqual(Array(2).fill({ x: 0, y: -1 }));
      await page.keyboard.up("ArrowUp");
      expect((await sample()).move).toEqual({ x: -1, y: 0 });
    });

    it("are shared by two players", async () => {
      const { page, sample } = await openPlayer({ sticks: { move: { keys: "wasd" } } });
      const other = await addPlayer(page, { sticks: { move: { keys: { left: "Comma", right: "Period" } } } }, "other");
      for (const key of ["KeyS", "Period"]) await page.keyboard.down(key);
      expect([await sample(), await other()]).toEqual([{ move: { x: 0, y: 1 } }, { move: { x: 1, y: 0 } }]);
    });

    it("ignore a key event that has no code", async () => {
      const { page, sample } = await openPlayer();
      const keyboard = await page.evaluate(() => {
        const keys = carom.createKeyboard({ fire: "Space" });
        for (const type of ["keydown", "keyup"]) window.dispatchEvent(new Event(type));
        return keys.sample();
      });
      expect([keyboard, await sample()]).toEqual([{ held: [], pressed: [] }, IDLE]);
    });

    it("count two mouse buttons at once, pressed in the container and let go anywhere", async () => {
      const { page, sample } = await openPlayer();
      await page.mouse.click(700, 100);
      expect(await sample()).toEqual(IDLE);
      await page.mouse.move(100, 100);
      for (const button of ["left", "right"]) await page.mouse.down({ button });
      expect(await sample()).toEqual({ ...IDLE, jump: PRESSED, bomb: PRESSED });
      await page.mouse.move(700, 100);
      await page.mouse.up();
      expect(await sample()).toEqual({ ...IDLE, bomb: HELD });
    });

    it("are forgotten when reset, and unheard once destroyed", async () => {
      const { page, sample } = await openPlayer(PLAYER, TOUCH);
      await page.keyboard.press("Space");
      await page.evaluate(() => controls.reset());
      expect(await sample()).toEqual(IDLE);
      await page.keyboard.down("KeyA");
      await page.evaluate(() => controls.destroy());
      await page.keyboard.press("Space");
      expect([await sample(), await page.locator("#box *").count()]).toEqual([IDLE, 0]);
    });
  });

  describe("a gamepad", () => {
    it("has a round dead zone, and the rest of its travel runs from 0 to 1", async () => {
      const { page, sample } = await openPlayer();
      const pad = await plugGamepad(page);
      for (const [x, y, move] of [
        [0.13, -0.13, REST],
        [0.6, -0.001, { x: 0.5, y: 0 }],
        [-1, 1, { x: -DIAGONAL, y: DIAGONAL }],
        [0, 0, REST],
      ]) {
        await pad.tilt("leftStick", x, y);
        expect(await sample()).toEqual({ ...IDLE, move });
      }
    });

    it("loses no tap and no flick between two samples", async () => {
      const { page, sample } = await openPlayer();
      const pad = await plugGamepad(page);
      await pad.tilt("rightStick", 0, 1);
      await pad.press("dpadLeft", "a", "a");
      await pad.tilt("rightStick", 0, 0);
      expect(await sample()).toEqual({ ...IDLE, move: { x: -1, y: 0 }, aim: { x: 0, y: 1 }, jump: PRESSED });
      expect([await sample(), await sample()]).toEqual([{ ...IDLE, jump: PRESSED }, IDLE]);
    });

    it("presses a direction once, though it trembles at the edge of the dead zone", async () => {
      const page = await open("");
      const pad = await plugGamepad(page);
      await page.evaluate(() => {
        window.heard = [];
        const sticks = { menu: { pad: "leftStick", ways: 4, deadZone: 0.4 } };
        carom.createControls({ sticks, onPress: (press) => heard.push(press) });
      });
      for (const y of [0.41, 0.39, 0.41, 0, -1]) {
        await pad.tilt("leftStick", 0.05, y);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      expect(await page.evaluate(() => heard)).toEqual(["menu.down", "menu.up"]);
    });

    it("does not press a button that was down before the controls were made", async () => {
      const page = await open("");
      await (await plugGamepad(page)).down("a");
      expect((await (await addPlayer(page))()).jump).toEqual(HELD);
    });

    it("stays its player's when another is unplugged, and the next takes the empty seat", async () => {
      const { page, sample: first } = await openPlayer({ ...PLAYER, gamepad: 0 });
      const [one, two] = [await plugGamepad(page), await plugGamepad(page)];
      await one.unplug();
      const second = await addPlayer(page, { ...PLAYER, gamepad: 1 }, "other");
      await two.down("a");
      expect([await first(), await second()]).toEqual([IDLE, { ...IDLE, jump: PRESSED }]);
      await (await plugGamepad(page)).down("rightTrigger");
      expect([await first(), await second()]).toEqual([
        { ...IDLE, bomb: PRESSED },
        { ...IDLE, jump: HELD },
      ]);
    });

    it("gives nothing if its layout is unknown, or once it is unplugged", async () => {
      const { page, sample } = await openPlayer({ ...PLAYER, gamepad: 0 });
      const samples = [];
      for (const mapping of ["", "standard"]) {
        const pad = await plugGamepad(page, { mapping });
        await pad.down("a");
        await pad.tilt("leftStick", 1, 0);
        samples.push(await sample());
        if (mapping) await pad.unplug();
      }
      expect([...samples, await sample()]).toEqual([IDLE, { ...IDLE, move: { x: 1, y: 0 }, jump: PRESSED }, IDLE]);
    });

    it("is done without where the page may not ask for it", async () => {
      const page = await open("");
      await page.evaluate(() => {
        navigator.getGamepads = () => {
          throw new DOMException("Not in this frame.", "SecurityError");
        };
      });
      expect(await (await addPlayer(page))()).toEqual(IDLE);
    });
  });

  describe("on-screen controls", () => {
    it("appear only at the first touch where the main pointer is a mouse", async () => {
      const { page } = await openPlayer();
      await page.mouse.click(100, 100);
      expect(await page.locator(".carom-touch").count()).toBe(0);
      await (await fingersOn(page)).tap({ x: 100, y: 100 });
      expect(await page.getByRole("button", { name: "Jump" }).isVisible()).toBe(true);
    });

    it("are large enough, inside the container, labelled with text, and yield to the page's styles", async () => {
      const { page } = await openPlayer({ ...PLAYER, buttons: { jump: { touch: "<b>" } } }, TOUCH);
      for (const part of await page.locator(".carom-stick, .carom-button").all()) {
        const { x, y, width, height } = await part.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect(Math.min(x - 40, y - 30, 540 - x - width, 330 - y - height)).toBeGreaterThan(0);
      }
      await page.addStyleTag({ content: ".carom-button { height: 90px }" });
      const button = page.locator(".carom-button");
      expect([await button.textContent(), (await button.boundingBox()).height]).toEqual(["<b>", 90]);
    });

    it("take two sticks and a button at once, and a stick's rim acts as it is touched", async () => {
      const { page, sample } = await openPlayer(PLAYER, TOUCH);
      const fingers = await fingersOn(page);
      const left = await fingers.down(await spotIn(page, ".carom-left .carom-stick", 0.95));
      const right = await fingers.down(await spotIn(page, ".carom-right .carom-stick"));
      expect(await sample()).toEqual({ ...IDLE, move: { x: 1, y: 0 } });
      await right.moveBy(0, -200);
      await fingers.tap(await spotIn(page, ".carom-button"));
      expect(await sample()).toEqual({ ...IDLE, move: { x: 1, y: 0 }, aim: { x: 0, y: -1 }, jump: PRESSED });
      await left.lift();
      expect(await sample()).toEqual({ ...IDLE, aim: { x: 0, y: -1 } });
      await blur(page);
      expect(await sample()).toEqual(IDLE);
    });

    it("follow a drag from anywhere, if asked to", async () => {
      const { page, sample } = await openPlayer({ sticks: { move: { touch: "anywhere", ways: 8 } } }, TOUCH);
      const finger = await (await fingersOn(page)).down({ x: 300, y: 100 });
      expect((await sample()).move).toEqual(REST);
      await finger.moveBy(150, 0);
      // The browser holds a move back until its next frame.
      await expect.poll(async () => (await sample()).move, { timeout: 20_000 }).toEqual({ x: 1, y: 0 });
      await finger.moveBy(-60, 24);
      await expect.poll(async () => (await sample()).move, { timeout: 20_000 }).toEqual({ x: -DIAGONAL, y: DIAGONAL });
    });
  });

  describe("pointers", () => {
    /** An 800 × 600 stage, drawn 400 × 300 at (90, 30). */
    async function openStage(visit = TOUCH) {
      const page = await open("", visit);
      await page.evaluate(async () => {
        window.stage = await carom.createStage({ container: box, width: 800, height: 600 });
        [window.pointer, window.pointers] = [carom.createPointer(stage), carom.createPointers(stage)];
      });
      return { page, sample: () => page.evaluate(() => pointers.sample()) };
    }

    it("count a tap while another finger is down, and use its id again", async () => {
      const { page, sample } = await openStage();
      const fingers = await fingersOn(page);
      const thumb = await fingers.down({ x: 100, y: 40 });
      await sample();
      await fingers.tap({ x: 190.2, y: 130 });
      const [resting, tap] = [
        { id: 0, x: 20, y: 20, ...HELD },
        { id: 1, x: 200, y: 200 },
      ];
      expect(await sample()).toEqual([resting, { ...tap, ...PRESSED }]);
      expect([await sample(), await sample()]).toEqual([[resting, { ...tap, ...UP }], [resting]]);
      await fingers.down({ x: 190, y: 130 });
      await thumb.lift();
      expect(await sample()).toEqual([
        { ...resting, ...UP },
        { ...tap, ...PRESSED },
      ]);
    });

    it("take no finger that is on the controls, and still take another", async () => {
      const { page, sample } = await openStage();
      await addPlayer(page);
      const fingers = await fingersOn(page);
      await fingers.down(await spotIn(page, ".carom-left .carom-stick", 0.9));
      expect([await sample(), (await page.evaluate(() => pointer.sample())).held]).toEqual([[], false]);
      await fingers.tap({ x: 190, y: 80 });
      const tap = { x: 200, y: 100, ...PRESSED };
      expect([await sample(), await page.evaluate(() => pointer.sample())]).toEqual([[{ id: 0, ...tap }], tap]);
    });

    it("follow a camera while at rest", async () => {
      const { page } = await openStage({});
      await page.evaluate(() => {
        window.centre = { x: 1000, y: 500 };
        const camera = { toWorld: ({ x, y }) => ({ x: centre.x + (x - 400) / 2, y: centre.y + (y - 300) / 2 }) };
        [window.pointer, window.pointers] = [carom.createPointer, carom.createPointers].map((make) =>
          make(stage, { camera }),
        );
      });
      await page.mouse.move(90 + 300, 30 + 75);
      const both = () => page.evaluate(() => [pointer.sample(), ...pointers.sample()].map(({ x, y }) => [x, y]));
      expect(await both()).toEqual(Array(2).fill([1100, 425]));
      await page.evaluate(() => Object.assign(centre, { x: 1050.01 }));
      expect(await both()).toEqual(Array(2).fill([1150, 425]));
    });
  });

  describe("after a pause", () => {
    /** Makes each kind of input, and a loop that counts the presses that they give it. */
    async function openGame(page, name, { paused = false } = {}) {
      await page.evaluate(
        async ([key, isPaused]) => {
          window.stage ??= await carom.createStage({ container: box, width: 800, height: 600 });
          const controls = carom.createControls({ buttons: { jump: { keys: "Space" } } });
          const [keyboard, pointer] = [carom.createKeyboard({ jump: "Space" }), carom.createPointer(stage)];
          const game = { ticks: 0, presses: 0 };
          function tick() {
            game.ticks++;
            game.presses +=
              controls.sample().jump.pressed + keyboard.sample().pressed.length + pointer.sample().pressed;
          }
          game.loop = carom.startLoop({ tickRate: 60, tick, draw() {} });
          if (isPaused) game.loop.pause();
          window[key] = game;
        },
        [name, paused],
      );
      if (!paused) await pressesIn(page, name);
    }

    async function pressesIn(page, name) {
      await page.waitForFunction(`${name}.ticks > ${await page.evaluate(`${name}.ticks`)}`);
      return page.evaluate(`${name}.presses`);
    }

    it.each([false, true])("has lost what was pressed in it (paused from the start: %s)", async (paused) => {
      const page = await open("");
      await openGame(page, "game", { paused });
      const press = () => Promise.all([page.keyboard.press("Space"), page.mouse.click(200, 100)]);
      await page.evaluate(() => game.loop.pause());
      await press();
      await page.evaluate(() => game.loop.resume());
      expect(await pressesIn(page, "game")).toBe(0);
      await press();
      expect(await pressesIn(page, "game")).toBe(3);
    });

    it("of another loop has lost nothing, nor when a running loop is resumed", async () => {
      const page = await open("");
      for (const name of ["game", "other"]) await openGame(page, name);
      await page.evaluate(() => {
        other.loop.pause();
        window.dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
        for (const { loop } of [other, game]) loop.resume();
      });
      expect([await pressesIn(page, "game"), await pressesIn(page, "other")]).toEqual([2, 0]);
    });
  });

  it("names what is wrong in a binding, and leaves nothing on the page", async () => {
    const page = await open("", TOUCH);
    for (const [options, message] of [
      [{ stick: {} }, /createControls: expected only .* got "stick"/],
      [{ sticks: { move: { deadzone: 0.1 } } }, /sticks.move: .* got "deadzone"/],
      [{ sticks: { move: { deadZone: 1 } } }, /sticks.move.deadZone: .* got 1/],
      [{ sticks: { move: { ways: 6 } } }, /sticks.move.ways: expected 4 or 8, got 6/],
      [{ sticks: { move: { keys: "wsad" } } }, /sticks.move.keys: .*"wasd".* got "wsad"/],
      [{ sticks: { move: { keys: { lefft: "a" } } } }, /sticks.move.keys: .* got "lefft"/],
      [{ sticks: { move: { touch: "top" } } }, /sticks.move.touch: .* got "top"/],
      [{ buttons: { jump: { touch: "Jump", keys: "Spcae" } } }, /buttons.jump.keys: .* got "Spcae"/],
      [{ buttons: { jump: { pad: "cross" } } }, /buttons.jump.pad: .* got "cross"/],
      [{ buttons: { jump: { mouse: 0 } } }, /buttons.jump.mouse: .* got 0/],
      [{ buttons: { jump: { touch: { label: "Jump", side: "top" } } } }, /buttons.jump.touch.side: .* got "top"/],
      [{ buttons: { jump: "Space" } }, /buttons.jump: expected an object .* got "Space"/],
      [{ sticks: { go: {} }, buttons: { go: {} } }, /a name that no stick has, got "go"/],
      [{ gamepad: -1 }, /gamepad: .* got -1/],
      [{ container: null }, /container: expected an element, got null/],
    ]) {
      await expect(addPlayer(page, options)).rejects.toThrow(message);
    }
    expect(await page.locator(".carom-touch").count()).toBe(0);
  });
});
