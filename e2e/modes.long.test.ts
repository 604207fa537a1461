// What every mode has in common: each is played by keyboard and by touch, on screens of each shape.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createWorld, playReplay, replayFromLink } from "carom";
import { describe, expect, it } from "vitest";
import * as battleship from "../apps/battleship/src/rules/index.ts";
import * as defence from "../apps/missile-defence/src/rules/index.ts";
import * as survivor from "../apps/survivor/src/rules/index.ts";
import {
  advance,
  arrived,
  button,
  copiedLink,
  holdFrames,
  playOut,
  readouts,
  SITE,
  showing,
  tickOf,
} from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";
import { fingersOn, spotIn } from "./support/fingers.ts";
import { plugGamepad } from "./support/gamepad.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function tap(page, ...where) {
  const { x, y } = await spotIn(page, ...where);
  await page.touchscreen.tap(x, y);
}

/** Drags a finger from the stick or from somewhere else, and holds it there for a tick. */
async function swipe(page, dx, dy, from = ".carom-stick") {
  const finger = await (await fingersOn(page)).down(await spotIn(page, from));
  for (const share of [0.5, 0.5]) await finger.moveBy(dx * share, dy * share);
  await page.waitForFunction(() => document.querySelector(".carom-knob").style.translate.match(/[1-9]/), null, {
    polling: 20,
  });
  await advance(page, 1);
  await finger.lift();
}

/** Taps cells of a board that is as wide as the canvas. */
async function fireAt(page, cells) {
  const { x, y, width } = await page.locator("canvas").boundingBox();
  const centre = (index) => ((28 + 40 * (index + 0.5)) * width) / 438;
  for (const cell of cells) await page.touchscreen.tap(x + centre(cell.x), y + centre(cell.y));
  await advance(page, 12);
}

async function sink(page, game) {
  for (const { posns } of battleship.shipsOf(createWorld(game, { seed: 7 }), "enemy")) await fireAt(page, posns);
}

/** Whatever can be pressed and is under 44 px either way, but for what only screen readers get. */
function smallTargetsIn(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("a, button, input, select, summary")]
      .filter((part) => part.checkVisibility() && !part.closest(".unseen"))
      .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
      .map((part) => `too small: ${part.outerHTML}`),
  );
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
    async (page) => [await tap(page, ".carom-left :text('Right')"), await tap(page, ".carom-right .carom-button")],
    { turn: "right", fire: true },
  ],
  [
    "survivor/?mode=horde",
    survivor.horde,
    async (page) => [await tap(page, ".carom-right .carom-button"), await swipe(page, -40, 40)],
    { x: -1, y: 1, dash: true },
  ],
  ["survivor/?mode=classic&settings=10+200", survivor.classic, (page) => swipe(page, 40, -10), { turn: "right" }],
  ["survivor/?mode=practice&settings=500", survivor.practice, (page) => swipe(page, 10, -40, "canvas"), { turn: "up" }],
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
    await playOut(page);
    const replay = replayFromLink(await copiedLink(page));
    expect(playReplay(game, replay).tick).toBe(await tickOf(page));
    return replay;
  }

  async function faultsIn(page) {
    await page.evaluate(AXE);
    const faults = await page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      const { violations } = await axe.run();
      const outside = [
        ...document.querySelectorAll(
          "canvas, .carom-card, button, .carom-button, .carom-stick, footer, [role=status], li",
        ),
      ].filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return (
          !part.closest(".unseen") && (Math.min(left, top) < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
        );
      });
      const stick = document.querySelector(".carom-stick")?.getBoundingClientRect();
      const covered = [...document.querySelectorAll("[role=status], footer > span")].filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return stick && left < stick.right && right > stick.left && top < stick.bottom && bottom > stick.top;
      });
      return [
        ...covered.map((part) => `under the stick: ${part.outerHTML}`),
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...outside.map((part) => `off the screen: ${part.outerHTML}`),
      ];
    });
    return [...faults, ...(await smallTargetsIn(page))];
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
    ["missile-defence/?mode=siege", defence.siege, ["ArrowUp", "Space"], { aim: { x: 450, y: 353 } }],
    ["survivor/?mode=horde", survivor.horde, ["KeyW", "ArrowRight", "Space"], { x: 1, y: -1, dash: true }],
  ])(
    "%s is played by keyboard to its end, and R starts it again once its end card has arrived",
    async (path, game, keys, first) => {
      const page = await begin(path, game);
      const opening = await readouts(page);
      for (const key of keys) await page.keyboard.press(key);
      await page.evaluate(() => {
        const pressR = () =>
          document
            .querySelector(".carom-arriving")
            ?.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true }));
        new MutationObserver(pressR).observe(document.querySelector(".carom-panel"), { childList: true });
      });
      expect((await finish(page, game)).inputs[0]).toEqual(first);
      await arrived(page);
      await page.keyboard.press("KeyR");
      expect([await page.getByRole("dialog").count(), await tickOf(page), await readouts(page)]).toEqual([
        0,
        0,
        opening,
      ]);
    },
  );

  it("has its menus and its game worked by a gamepad", async () => {
    const page = await open("survivor/?seed=7", { prepare: (opened) => holdFrames(opened, 30) });
    await showing(page, 0);
    const pad = await plugGamepad(page);
    await pad.press("dpadDown");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Today's seed");
    await pad.press("dpadUp", "a", "start");
    expect(await page.getByRole("dialog").textContent()).toMatch(/^Paused/);
    await pad.tilt("leftStick", 0.7, -0.7);
    await pad.press("start", "a");
    const { inputs } = await finish(page, survivor.horde);
    expect(inputs.filter(({ dash }) => dash)).toEqual([{ x: 1, y: -1, dash: true }]);
  });

  it.each([
    ["missile-defence/?mode=siege", defence.siege, ["dpadUp", "b"], { aim: { x: 450, y: 353 } }],
    ["missile-defence/?mode=classic", defence.classic, ["dpadRight", "rightTrigger"], { turn: "right", fire: true }],
    ["survivor/?mode=classic&settings=10+200", survivor.classic, ["dpadLeft", "dpadUp"], { turn: "up" }],
  ])("%s is played by gamepad, whose taps between two ticks all count", async (path, game, buttons, first) => {
    const page = await begin(path, game);
    const pad = await plugGamepad(page);
    for (const name of buttons) {
      await pad.down(name);
      await advance(page, 0);
      await pad.up(name);
    }
    expect((await finish(page, game)).inputs[0]).toEqual(first);
  });

  it("does not take the gamepad's winning shot in Battleship for a choice on the end screen", async () => {
    const page = await begin("battleship/?mode=classic", battleship.classic, PHONE);
    const cells = battleship
      .shipsOf(createWorld(battleship.classic, { seed: 7 }), "enemy")
      .flatMap(({ posns }) => posns);
    const last = cells.at(-1);
    await fireAt(page, cells.slice(0, 8));
    await fireAt(page, cells.slice(8, -1));
    const pad = await plugGamepad(page);
    const from = cells.at(-2);
    const [dx, dy] = [last.x - from.x, last.y - from.y];
    await pad.press(dx ? (dx > 0 ? "dpadRight" : "dpadLeft") : dy > 0 ? "dpadDown" : "dpadUp", "b");
    expect([await page.getByRole("dialog").count(), await tickOf(page)]).toEqual([1, cells.length]);
  });

  it("counts each tap in Siege while another finger is down, even two in one tick", async () => {
    const page = await begin("missile-defence/?mode=siege", defence.siege, PHONE);
    const fingers = await fingersOn(page);
    await fingers.down(await spotIn(page, "canvas", 0.25, 0.5));
    await advance(page, 3);
    for (const across of [0.5, 0.75]) await fingers.tap(await spotIn(page, "canvas", across, 0.5));
    const { inputs } = await finish(page, defence.siege);
    expect(inputs.flatMap(({ aim }) => aim?.x ?? [])).toEqual([150, 300, 450].map((x) => expect.closeTo(x, -1)));
  });

  it.each(["", "rules/?game=survivor", "swarm/", "playground/"])(
    "has a page “%s” that suits fingers and axe's rules",
    async (path) => {
      const page = await open(path, { ...PHONE, reducedMotion: "reduce", prepare: holdFrames });
      await page.locator("canvas, pre:visible").first().waitFor();
      expect(await smallTargetsIn(page)).toEqual([]);
      await page.evaluate(AXE);
      expect(
        await page.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)),
      ).toEqual([]);
    },
  );

  it.each([
    ["survivor/?mode=hoard", /the mode “hoard”, but the game has only: horde, classic, practice/],
    ["missile-defence/?MODE=Siege&settings=fast", /the settings “fast”, but the mode “siege” takes none/],
    ["battleship/?settings=hrad", /There is no level “hrad”/],
  ])("names what is wrong with the link %s", async (path, message) => {
    expect(await (await open(path)).getByRole("dialog").textContent()).toMatch(message);
  });
});
