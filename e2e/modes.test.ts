// What every mode has in common: each is played by keyboard and by touch, on screens of each shape.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createWorld, playReplay, replayFromLink } from "carom";
import { describe, expect, it } from "vitest";
import * as battleship from "../apps/battleship/src/rules/index.ts";
import * as defence from "../apps/missile-defence/src/rules/index.ts";
import * as survivor from "../apps/survivor/src/rules/index.ts";
import { button, copiedLink, holdFrames, readouts, SITE, showing, tickOf } from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const advance = (page, ticks) => page.evaluate((count) => window.advance(count), ticks);

async function pointIn(page, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + across * width, y: y + down * height };
}

async function tap(page, ...where) {
  const { x, y } = await pointIn(page, ...where);
  await page.touchscreen.tap(x, y);
}

/** Drags a finger from the stick, and holds it there for a tick. */
async function swipe(page, dx, dy) {
  const [session, { x, y }] = [await page.context().newCDPSession(page), await pointIn(page, ".stick")];
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const share of [0.5, 1]) await touch("touchMove", { x: x + dx * share, y: y + dy * share });
  await page.waitForFunction(() => document.querySelector(".stick i").style.translate !== "", null, { polling: 20 });
  await advance(page, 1);
  await touch("touchEnd");
}

/** Taps each of the enemy's ships, on a board that is as wide as the canvas. */
async function sink(page, game) {
  const { x, y, width } = await page.locator("canvas").boundingBox();
  const centre = (index) => ((28 + 40 * (index + 0.5)) * width) / 438;
  for (const { posns } of battleship.shipsOf(createWorld(game, { seed: 7 }), "enemy")) {
    for (const cell of posns) await page.touchscreen.tap(x + centre(cell.x), y + centre(cell.y));
    await advance(page, 12);
  }
}

/** Each is played by touch; the check is of its replay's inputs. */
const BY_TOUCH = [
  [
    "missile-defence/?mode=siege",
    defence.siege,
    (page) => tap(page, "canvas", 0.25, 0.5),
    { aim: { x: expect.closeTo(150, -1), y: expect.closeTo(360, -1) } },
  ],
  [
    "missile-defence/?mode=classic",
    defence.classic,
    async (page) => [await tap(page, ".left :text('Right')"), await tap(page, ".right button")],
    { turn: "right", fire: true },
  ],
  [
    "survivor/?mode=horde",
    survivor.horde,
    async (page) => [await tap(page, ".right button"), await swipe(page, -40, 40)],
    { x: -1, y: 1, dash: true },
  ],
  ["survivor/?mode=classic&settings=10+200", survivor.classic, (page) => swipe(page, 40, -10), { turn: "right" }],
  ["survivor/?mode=practice&settings=500", survivor.practice, (page) => swipe(page, 10, -40), { turn: "up" }],
  ["battleship/?mode=daily", battleship.daily, (page) => sink(page, battleship.daily), { shot: expect.anything() }],
  [
    "battleship/?mode=classic",
    battleship.classic,
    (page) => sink(page, battleship.classic),
    { shot: expect.anything() },
  ],
  [
    "battleship/?mode=versus&settings=easy",
    battleship.versus,
    async (page) => [
      await tap(page, ".buttons .primary"),
      await advance(page, 2),
      await page.waitForTimeout(100),
      await sink(page, battleship.versus),
    ],
    { fleet: expect.anything() },
  ],
];

describe.skipIf(noBrowser)("every mode", () => {
  const open = useSite(() => SITE);

  async function begin(path, game, visit) {
    const rate = game.name.startsWith("battleship") ? 60 : createWorld(game).game.tickRate;
    const page = await open(`${path}&seed=7`, { prepare: (opened) => holdFrames(opened, rate), ...visit });
    await showing(page, 0);
    await advance(page, 0);
    return page;
  }

  async function finish(page, game) {
    await page.evaluate(() => {
      for (let frame = 0; frame < 600 && !document.querySelector("[role=dialog]"); frame++) window.advance(7);
    });
    const replay = replayFromLink(await copiedLink(page));
    expect(playReplay(game, replay).tick).toBe(await tickOf(page));
    return replay;
  }

  async function faultsIn(page) {
    await page.evaluate(AXE);
    return page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      const { violations } = await axe.run();
      const outside = [...document.querySelectorAll("canvas, .card, button, footer, [role=status], li")].filter(
        (part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return (
            !part.closest(".unseen") && (Math.min(left, top) < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
          );
        },
      );
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...outside.map((part) => `off the screen: ${part.outerHTML}`),
      ];
    });
  }

  it.each(BY_TOUCH)(
    "%s fits a phone both ways up, is played by touch to its end, and offends no rule of axe's",
    async (path, game, play, first) => {
      const page = await begin(path, game, PHONE);
      expect([await faultsIn(page), (await page.locator("canvas").boundingBox()).width > 270]).toEqual([[], true]);
      await play(page);
      expect((await finish(page, game)).inputs[0]).toEqual(first);
      expect(await faultsIn(page)).toEqual([]);
      await page.setViewportSize({ width: 740, height: 360 });
      await button(page, "New game").dispatchEvent("click");
      expect(await faultsIn(page)).toEqual([]);
      await button(page, "Play").dispatchEvent("click");
      expect([await faultsIn(page), (await page.locator("canvas").boundingBox()).height > 260]).toEqual([[], true]);
    },
  );

  it.each([
    ["missile-defence/?mode=siege", defence.siege, ["ArrowUp", "Space"], { aim: { x: 300, y: 353 } }],
    ["survivor/?mode=horde", survivor.horde, ["KeyW", "ArrowRight", "Space"], { x: 1, y: -1, dash: true }],
  ])("%s is played by keyboard to its end, and R starts it again at once", async (path, game, keys, first) => {
    const page = await begin(path, game);
    const opening = await readouts(page);
    for (const key of keys) await page.keyboard.press(key);
    expect((await finish(page, game)).inputs[0]).toEqual(first);
    await page.keyboard.press("KeyR");
    expect([await page.getByRole("dialog").count(), await tickOf(page), await readouts(page)]).toEqual([0, 0, opening]);
  });

  it("has its menus and its game worked by a gamepad", async () => {
    const page = await open("survivor/?seed=7", { prepare: (opened) => holdFrames(opened, 30) });
    await showing(page, 0);
    await page.evaluate(() => {
      window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.pad];
      window.dispatchEvent(new Event("gamepadconnected"));
    });
    const press = (...numbers) =>
      page.evaluate((all) => {
        for (const number of all) {
          for (const pressed of [true, false]) {
            window.pad.buttons[number].pressed = pressed;
            window.advance(1);
          }
        }
      }, numbers);
    await press(13);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Today's seed");
    await press(12, 0, 9);
    expect(await page.getByRole("dialog").textContent()).toMatch(/^Paused/);
    await page.evaluate(() => window.pad.axes.splice(0, 2, 0.7, -0.7));
    await press(9, 0);
    const { inputs } = await finish(page, survivor.horde);
    expect(inputs.filter(({ dash }) => dash)).toEqual([{ x: 1, y: -1, dash: true }]);
  });

  it.each(["", "rules/?game=survivor", "swarm/"])("has a page “%s” that offends no rule of axe's", async (path) => {
    const page = await open(path, { reducedMotion: "reduce", prepare: holdFrames });
    await page.locator("canvas, pre:visible").first().waitFor();
    await page.evaluate(AXE);
    expect(
      await page.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)),
    ).toEqual([]);
  });

  it.each([
    ["survivor/?mode=hoard", /the mode “hoard”, but the game has only: horde, classic, practice/],
    ["missile-defence/?MODE=Siege&settings=fast", /the settings “fast”, but the mode “siege” takes none/],
    ["battleship/?settings=hrad", /There is no level “hrad”/],
  ])("names what is wrong with the link %s", async (path, message) => {
    expect(await (await open(path)).getByRole("dialog").textContent()).toMatch(message);
  });
});
