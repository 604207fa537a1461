import { createWorld, playReplay, replayFromLink, step } from "carom";
import { describe, expect, it } from "vitest";
import {
  berthsOf,
  classic,
  computersAttempt,
  daily,
  posnName,
  shipsOf,
  shotHitAnyShip,
  versus,
} from "../apps/battleship/src/rules/index.ts";
import { button, copiedLink, heading, holdFrames, message, readouts, SITE, showing, tickOf } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { fingersOn } from "./support/fingers.ts";

const [PANE, TIGHT, BOTH, GUTTER, CELL] = [438, 420, 886, 28, 40];
const WATER = "#17395c";
const centre = (index) => GUTTER + (index + 0.5) * CELL;
const everyCell = Array.from({ length: 100 }, (_, cell) => ({ x: cell % 10, y: Math.floor(cell / 10) }));
const waterOf = (world) => everyCell.filter((cell) => !shotHitAnyShip(cell, shipsOf(world, "enemy")));
const listed = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem").allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const frames = (page, count = 2) => page.evaluate((polls) => advance(polls), count);
const wait = (page, polls) =>
  page.evaluate((count) => {
    for (let left = count; left > 0; left -= 15) advance(Math.min(left, 15));
  }, polls);

/** Where a cell is on the screen, in a scene of this width whose board starts at `left`. */
async function pointAt(page, { x, y }, width, left = 0) {
  const box = await page.locator("canvas").boundingBox();
  return [box.x + ((left + centre(x)) * box.width) / width, box.y + (centre(y) * box.width) / width];
}

describe.skipIf(noBrowser)("Battleship, built", () => {
  const open = useSite(() => SITE);

  async function begin(query, visit = {}) {
    const page = await open(`battleship/?${query}`, {
      reducedMotion: "reduce",
      prepare: (opened) => holdFrames(opened, 60),
      viewport: { width: 900, height: 760 },
      ...visit,
    });
    await showing(page, 0);
    await frames(page, 0);
    return page;
  }

  async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await frames(page, keys.length);
  }

  async function fire(page, cell, width) {
    await page.mouse.click(...(await pointAt(page, cell, width)));
    await frames(page);
  }

  it("is reached from the home page, and the Enter that starts it fires no shot", async () => {
    const page = await open("");
    await page.getByRole("link", { name: /Battleship/ }).click();
    await page.getByRole("radio", { name: "Classic" }).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await showing(page, 1);
    expect(await message(page)).toMatch(/^B1, /);
  });

  it("plays Classic by mouse to “Fleet sunk”, and its link plays the same game", async () => {
    const page = await begin("mode=classic&seed=7");
    const twin = createWorld(classic, { seed: 7 });
    const [miss] = waterOf(twin);
    const ships = shipsOf(twin, "enemy").toReversed();
    for (const cell of [miss, miss, { x: -0.8, y: 3 }]) await fire(page, cell, PANE);
    expect([await tickOf(page), await message(page)]).toEqual([
      1,
      `You have fired at ${posnName(miss)} already: miss.`,
    ]);

    for (const cell of ships[0].posns) await fire(page, cell, PANE);
    expect(await message(page)).toBe(`${posnName(ships[0].posns[1])}, Destroyer sunk.`);
    expect(await listed(page, "Fleet")).toEqual([
      "Carrier 5",
      "Battleship 4",
      "Cruiser 3",
      "Submarine 3",
      "Destroyer 2 sunk",
    ]);
    const at = await coloursOf(page, PANE);
    const [hit, hidden] = [ships[0].posns[0], ships[4].posns[2]];
    const colours = [
      [hit, 0],
      [miss, 0],
      [miss, 6],
      [hidden, 0],
    ].map(([{ x, y }, off]) => at(centre(x) + off, centre(y)));
    // A cross on a sunk hull; a ring round open water; and nothing to see of a ship that is afloat.
    expect(colours).toEqual(["#ff6b4a", WATER, "#9fc4e8", WATER]);
    expect(at(centre(hit.x) + 8, centre(hit.y) + 8)).not.toBe(WATER);

    for (const cell of ships.slice(1).flatMap(({ posns }) => posns)) await fire(page, cell, PANE);
    expect(await page.getByRole("dialog").textContent()).toMatch("Fleet sunkIt took 18 shots.");
    expect(playReplay(classic, replayFromLink(await copiedLink(page))).state.shots.enemy).toHaveLength(18);
  });

  it("plays Classic by arrows and Enter to its end", async () => {
    const page = await begin("mode=classic&seed=8");
    let at = { x: 0, y: 0 };
    await press(page, "ArrowLeft", "ArrowUp");
    for (const cell of shipsOf(createWorld(classic, { seed: 8 }), "enemy").flatMap(({ posns }) => posns)) {
      const along = (by, less, more) => Array(Math.abs(by)).fill(by < 0 ? less : more);
      await press(
        page,
        ...along(cell.x - at.x, "ArrowLeft", "ArrowRight"),
        ...along(cell.y - at.y, "ArrowUp", "ArrowDown"),
        "Enter",
      );
      at = cell;
    }
    expect([await heading(page, "Fleet sunk").isVisible(), await readouts(page)]).toEqual([
      true,
      ["Shots 17", "Ships left 0"],
    ]);
  });

  it("lets a fleet be dragged, turned and shuffled, and shows and refuses an overlap", async () => {
    const page = await begin("mode=versus&seed=7");
    const [carrier, battleship] = shipsOf(createWorld(versus, { seed: 7 }), "player");
    const point = (cell) => pointAt(page, cell, BOTH, (BOTH - TIGHT) / 2 - 10);
    async function drag(from, to) {
      await page.mouse.move(...(await point(from)));
      await page.mouse.down();
      await frames(page);
      await page.mouse.move(...(await point(to)));
      await page.mouse.up();
      await frames(page);
    }

    await drag(carrier.posns[2], battleship.posns[2]);
    expect(await message(page)).toBe("The Carrier overlaps the Battleship.");
    await press(page, "Enter");
    expect([await tickOf(page), await message(page)]).toEqual([0, "Not ready. The Carrier overlaps the Battleship."]);
    await drag(battleship.posns[2], { x: 7, y: 9 });
    expect(await message(page)).toMatch(/^Carrier: F10 to J10\./);
    await drag({ x: 9, y: 9 }, { x: 9, y: 9 });
    expect(await message(page)).toMatch(/^Carrier: J6 to J10\./);
    await press(page, "KeyR", "Space", "ArrowLeft");
    expect(await message(page)).toMatch(/^Battleship: C2 to C5\./);

    await button(page, "Shuffle").dispatchEvent("click");
    await button(page, "Ready").dispatchEvent("click");
    await frames(page);
    expect([await tickOf(page), await message(page), await button(page, "Ready").count()]).toEqual([
      1,
      "Pick a cell to fire at.",
      0,
    ]);
  });

  it.each([
    ["easy", "You win", (world) => shipsOf(world, "enemy").flatMap(({ posns }) => posns)],
    ["HARD", "You lose", waterOf],
  ])("plays the %s computer by turns to “%s”", async (settings, title, shotsFor) => {
    const page = await begin(`mode=versus&seed=7&settings=${settings}`);
    const twin = createWorld(versus, { seed: 7, options: { level: settings.toLowerCase() } });
    step(twin, { fleet: berthsOf(twin, "player") });
    await press(page, "Enter");
    for (const shot of shotsFor(twin)) {
      if (twin.state.phase !== "aiming") break;
      step(twin, { shot });
      // A shot in the computer's turn hurries it; otherwise it takes half a second.
      await fire(page, shot, BOTH);
      if (twin.state.phase === "answering") step(twin, {});
    }
    await wait(page, 45);
    expect([await heading(page, title).isVisible(), await tickOf(page)]).toEqual([true, twin.tick]);
    expect(playReplay(versus, replayFromLink(await copiedLink(page))).state).toEqual(twin.state);
    const last = twin.state.shots[title === "You win" ? "enemy" : "player"].at(-1);
    expect(await page.getByRole("dialog").textContent()).toMatch(`Last shot: ${posnName(last)}, `);
    // No cell of the enemy's fleet is left a secret.
    const labels = await page.locator("[role=grid] button").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    expect(labels.filter((label) => /, [A-Z]/.test(label))).toHaveLength(17);
  });

  it("heads Daily's end card with the lead over the computer", async () => {
    const page = await begin("mode=daily&seed=2020-02-02");
    const twin = createWorld(daily, { seed: "2020-02-02" });
    await button(page, "Play 2020-02-02").dispatchEvent("click");
    await frames(page, 0);
    for (const cell of shipsOf(twin, "enemy").flatMap(({ posns }) => posns)) {
      await page.mouse.click(...(await pointAt(page, cell, PANE)));
    }
    await wait(page, 17);
    expect(await heading(page, `You beat the computer by ${computersAttempt(twin).length - 17}`).count()).toBe(1);
  });

  it("takes keys in their order with the focus on the grid, repeats an arrow but not Enter, and fires after Hint", async () => {
    const page = await begin("mode=classic&seed=7");
    await button(page, "A1").focus();
    await press(page, "ArrowRight", "Enter", "ArrowDown", "Space", "ArrowDown");
    expect([await tickOf(page), await message(page), await focused(page)]).toEqual([2, "B2, miss.", "B3"]);

    await page.keyboard.down("ArrowRight");
    await wait(page, 15);
    expect(await focused(page)).toBe("C3");
    await wait(page, 45);
    await page.keyboard.up("ArrowRight");
    expect(await focused(page)).toBe("J3");

    await page.keyboard.down("Enter");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await frames(page, 4);
    expect([await tickOf(page), await focused(page)]).toEqual([3, "J4"]);

    await button(page, "Hint +1").press("Enter");
    await frames(page);
    const [, best] = (await message(page)).match(/Best: (\w+)/);
    await press(page, "Enter");
    expect(await message(page)).toMatch(new RegExp(`^${best}, `));
  });

  it("keeps the computer's shots in the message through haste, a repeat and a hint, and reads out the player's board", async () => {
    const page = await begin("mode=versus&seed=7");
    const twin = createWorld(versus, { seed: 7 });
    const shots = [0, 1].flatMap((x) => [{ shot: { x, y: 0 } }, {}]);
    for (const input of [{ fleet: berthsOf(twin, "player") }, ...shots]) step(twin, input);
    const [first, second] = twin.state.shots.player.map(posnName);
    // The second Enter is the first one, run on.
    await press(page, "Enter", "Enter");
    expect([await tickOf(page), await focused(page)]).toEqual([1, "A1"]);

    for (const x of [0, 1]) await fire(page, { x, y: 0 }, BOTH);
    expect(await message(page)).toMatch(new RegExp(`^Computer: ${first}, \\w+\\. You: B1, `));
    const both = `Computer: ${first}, \\w+; ${second}, \\w+\\.$`;
    await fire(page, { x: 1, y: 0 }, BOTH);
    await wait(page, 30);
    expect(await message(page)).toMatch(new RegExp(`^You have fired at B1 already.* ${both}`));
    await press(page, "KeyH");
    expect(await message(page)).toMatch(new RegExp(`Best: .* ${both}`));

    const cells = await page.getByRole("table", { name: "Your waters" }).getByRole("cell").allTextContents();
    const shotAt = cells.filter((cell) => /(hit|miss)$/.test(cell)).map((cell) => cell.split(",")[0]);
    expect([cells[3], shotAt.sort()]).toEqual(["D1, Carrier", [first, second].sort()]);
    expect(await readouts(page)).toEqual(expect.arrayContaining(["Enemy ships 5", "Your ships 5"]));

    // What has been read makes way.
    await wait(page, 60);
    await press(page, "Enter");
    expect(await message(page)).not.toMatch("Computer");
  });

  it.each([
    [360, 740],
    [740, 360],
  ])("has large cells at %i × %i, and fires at a tap but not at a swipe", async (width, height) => {
    const page = await begin("mode=versus&seed=7", { viewport: { width, height }, hasTouch: true, isMobile: true });
    await press(page, "Enter");
    await page.waitForTimeout(100);
    await frames(page);
    const box = await page.locator("canvas").boundingBox();
    // The large board and its labels span the canvas's shorter side.
    const scale = Math.min(box.width, box.height) / TIGHT;
    expect(CELL * scale).toBeGreaterThan(32);
    const spot = (x, y) => ({ x: box.x + (centre(x) - 10) * scale, y: box.y + (centre(y) - 10) * scale });
    const fingers = await fingersOn(page);
    const swipe = await fingers.down(spot(2, 2));
    await swipe.moveTo(spot(2, 5));
    await swipe.lift();
    await fingers.tap(spot(9, 9));
    await frames(page, 4);
    expect([await tickOf(page), await message(page)]).toEqual([2, "You: J10, miss."]);
  });
});
