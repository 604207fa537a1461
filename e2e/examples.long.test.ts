// Plays each example on the built site: by keyboard, by two fingers and by a gamepad.
import { describe, expect, it } from "vitest";
import { holdFrames, SITE } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { type Finger, fingersOn, spotIn } from "./support/fingers.ts";
import { plugGamepad } from "./support/gamepad.ts";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESK = { viewport: { width: 640, height: 480 } };

describe.skipIf(noBrowser)("the examples", () => {
  const visit = useSite(() => SITE);

  async function open(name, screen) {
    const prepare = async (page) => {
      await holdFrames(page, 60);
      // The seed.
      await page.addInitScript("Date.now = () => 7");
    };
    const page = await visit(`examples/play.html?game=${name}`, { ...screen, prepare });
    await expect.poll(() => run(page, 6), { timeout: 60_000 }).not.toBe("");
    await page.getByRole("button", { name: "Play", exact: true }).dispatchEvent("click");
    // The first frame only starts the clock.
    await run(page, 6);
    return page;
  }

  /** Returns the line of status. Only the last frame is painted, as software WebGL is slow. */
  const run = (page, ticks) =>
    page.evaluate((count) => {
      const gl = WebGL2RenderingContext.prototype;
      const { drawElements, clear } = gl;
      Object.assign(gl, { drawElements() {}, clear() {} });
      for (let done = 6; done < count; done += 6) window.advance(6);
      Object.assign(gl, { drawElements, clear });
      window.advance(6);
      return document.querySelector("output")?.textContent ?? "";
    }, ticks);

  /** The on-screen sticks, from the left. */
  async function sticksOf(page) {
    const boxes = await Promise.all((await page.locator(".carom-stick").all()).map((stick) => stick.boundingBox()));
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })).sort((a, b) => a.x - b.x);
  }

  /** Calls `script` with each device's way of doing the same things. */
  function onEachDevice(name, devices, script) {
    it.each(Object.keys(devices))(`${name}, by %s`, async (device) => {
      const page = await open(name, device === "fingers" ? PHONE : DESK);
      const hardware = {
        keyboard: () => page.keyboard,
        fingers: () => fingersOn(page),
        gamepad: () => plugGamepad(page),
      };
      await script(page, await devices[device](await hardware[device](), page));
    });
  }

  onEachDevice(
    "platformer",
    {
      keyboard: (keys) => ({ right: () => keys.down("ArrowRight"), jump: () => keys.down("Space") }),
      fingers: (fingers, page) => ({
        right: async () => (await fingers.down((await sticksOf(page))[0])).moveBy(50, 0),
        jump: async () => fingers.down(await spotIn(page, "text='Jump'")),
      }),
      gamepad: (pad) => ({ right: () => pad.tilt("leftStick", 1, 0), jump: () => pad.down("a") }),
    },
    async (page, { right, jump }) => {
      await right();
      await run(page, 36);
      await jump();
      // It clears the first two coins, takes the third, and then the two on the hill.
      expect(await run(page, 30)).toMatch(/^Coins 0 /);
      expect(await run(page, 102)).toMatch(/^Coins 3 /);
    },
  );

  onEachDevice(
    "brick-breaker",
    {
      keyboard: (keys) => ({ left: () => keys.down("ArrowLeft"), serve: () => keys.press("Space") }),
      fingers: (fingers, page) => ({
        left: async () => (await fingers.down(await spotIn(page, "canvas"))).moveBy(-170, 0),
        serve: async () => fingers.tap(await spotIn(page, "canvas", 0.9)),
      }),
      gamepad: (pad) => ({ left: () => pad.down("dpadLeft"), serve: () => pad.press("a") }),
    },
    async (page, { left, serve }) => {
      await left();
      await run(page, 30);
      expect((await coloursOf(page, 360))(30, 490)).toBe("#e8e6ff");
      let status = "";
      for (let serves = 0; serves < 12 && !status.startsWith("Game over"); serves++) {
        await serve();
        status = await run(page, 300);
      }
      expect(status).toMatch(/^Game over. Score [1-9]/);
    },
  );

  const cueing = (hold, letGo) => async (page, turns) => {
    await hold();
    await run(page, turns);
    await letGo();
  };
  onEachDevice(
    "billiards",
    {
      keyboard: (keys) =>
        ["Space", "Enter"].map((key) =>
          cueing(
            () => keys.down(key),
            () => keys.up(key),
          ),
        ),
      async fingers(fingers, page) {
        let finger: Finger;
        // A second finger rests on the table meanwhile.
        const hold = async () => {
          finger = await fingers.down(await spotIn(page, "canvas"));
          await run(page, 6);
          await fingers.tap(await spotIn(page, "canvas", 0.2, 0.2));
          await finger.moveBy(0, 20);
        };
        return [0, 1].map(() => cueing(hold, () => finger.lift()));
      },
      gamepad: (pad) =>
        [0, 1].map(() =>
          cueing(
            () => pad.down("a"),
            () => pad.up("a"),
          ),
        ),
    },
    async (page, [red, yellow]) => {
      // Each is too gentle to reach the rack.
      await red(page, 6);
      expect(await run(page, 300)).toMatch(/^Foul: no ball was hit. Yellow to play/);
      await yellow(page, 6);
      expect(await run(page, 300)).toMatch(/Red to play/);
    },
  );

  const WAYS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };
  onEachDevice(
    "twin-stick",
    {
      keyboard: (keys) => ({
        walk: () => keys.down("KeyD"),
        async aim(way) {
          for (const key of Object.keys(WAYS)) await keys.up(key);
          await keys.down(way);
        },
      }),
      async fingers(fingers, page) {
        const [left, right] = await sticksOf(page);
        const thumb = await fingers.down(right);
        return {
          walk: async () => (await fingers.down(left)).moveBy(50, 0),
          aim: (way) => thumb.moveTo({ x: right.x + 45 * WAYS[way][0], y: right.y + 45 * WAYS[way][1] }),
        };
      },
      gamepad: (pad) => ({
        walk: () => pad.tilt("leftStick", 1, 0),
        aim: (way) => pad.tilt("rightStick", ...WAYS[way]),
      }),
    },
    async (page, { walk, aim }) => {
      await walk();
      expect(await run(page, 6)).toMatch(/Wave 1/);
      let status = "";
      for (let turn = 0; turn < 40 && !/Score [1-9]/.test(status); turn++) {
        await aim(Object.keys(WAYS)[turn % 4]);
        status = await run(page, 30);
      }
      expect(status).toMatch(/Score [1-9]/);
    },
  );

  onEachDevice(
    "slingshot",
    {
      keyboard: (keys) => ({ pull: () => keys.press("Space"), letGo: () => keys.press("Space") }),
      async fingers(fingers, page) {
        const finger = await fingers.down(await spotIn(page, "canvas"));
        await run(page, 6);
        return { pull: () => finger.moveBy(-26, 14), letGo: () => finger.lift() };
      },
      gamepad: (pad) => ({ pull: () => pad.press("a"), letGo: () => pad.press("a") }),
    },
    async (page, { pull, letGo }) => {
      await pull();
      expect(await run(page, 6)).toMatch(/^Score 0 .* Stones 3/);
      await letGo();
      expect(await run(page, 6)).toMatch(/Stones 2/);
      expect(await run(page, 180)).toMatch(/^Score [1-9]/);
    },
  );

  onEachDevice(
    "hill-climb",
    {
      keyboard: (keys) => () => keys.down("ArrowRight"),
      fingers: (fingers, page) => async () => fingers.down(await spotIn(page, "text='Gas'")),
      gamepad: (pad) => () => pad.down("rightTrigger"),
    },
    async (page, gas) => {
      await gas();
      expect(await run(page, 1500)).toMatch(/^Crashed! [1-9]\d+ of 800 m · Coins [1-9]/);
    },
  );

  it("is played again after its end, and its replay is watched", async () => {
    const page = await open("twin-stick", DESK);
    const lose = async () => {
      await page.keyboard.press("KeyW");
      expect(await run(page, 2400)).toMatch(/^Lost in wave/);
    };
    await lose();
    await page.getByRole("button", { name: "Play again", includeHidden: true }).dispatchEvent("click");
    expect(await run(page, 12)).toMatch(/^Score 0 · Wave 1/);
    await lose();
    await page.getByRole("link", { name: "Watch the replay", includeHidden: true }).dispatchEvent("click");
    await page.getByRole("slider", { name: "Position" }).waitFor({ state: "attached" });
    expect(await run(page, 60)).toMatch(/Wave 1/);
  });

  onEachDevice(
    "air-hockey",
    {
      keyboard: (keys) => () => keys.down("ArrowLeft"),
      fingers: (fingers, page) => async () => fingers.down(await spotIn(page, "canvas", 0.01, 0.85)),
      gamepad: (pad) => () => pad.tilt("leftStick", -1, 0),
    },
    async (page, left) => {
      await left();
      await run(page, 96);
      expect((await coloursOf(page, 416))(56, 568)).toBe("#2f8fe0");
      // The site has no server.
      expect(await page.getByRole("button", { name: "Play with a friend" }).count()).toBe(0);
    },
  );

  it("shows each beside its source", async () => {
    const page = await visit("examples/", { viewport: { width: 1280, height: 720 } });
    await page.getByRole("link", { name: "Billiards for two" }).click();
    await page.getByText("export const billiards = defineGame").waitFor();
    await page.getByText("npm run new -- ../my-game --template billiards").waitFor();
    await page.frameLocator("iframe").getByText("Red to play").waitFor();
  });
});
