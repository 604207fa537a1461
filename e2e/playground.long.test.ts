import { Position, playReplay, read, replayFromLink, select } from "carom";
import { describe, expect, it } from "vitest";
import { Loose, playground, SIZE } from "../apps/playground/src/rules/index.ts";
import { advance, button, copiedLink, holdFrames, SITE } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { spotIn } from "./support/fingers.ts";

const [BALL, EMPTY] = ["#ff5d5d", "#141831"];

describe.skipIf(noBrowser)("the physics playground, built", () => {
  const open = useSite(() => SITE);

  async function visit(path) {
    const page = await open(`playground/${path}`, { prepare: (opened) => holdFrames(opened, 60) });
    await page.locator("canvas").waitFor();
    await advance(page, 0);
    return page;
  }

  async function play(page, ticks) {
    for (let tick = 0; tick < ticks; tick += 5) await advance(page, 5);
  }

  /** The colours where the pyramid's ball starts, and where it is dragged to. */
  async function ballPlaces(page) {
    const colourAt = await coloursOf(page, SIZE.width);
    return [colourAt(60, 555), colourAt(60, 190)];
  }

  it("drags a ball, scrubs back to before that, and replays it from a link, unless that is cut", async () => {
    const page = await visit("?scene=pyramid");
    const [from, to] = await Promise.all([564, 200].map((y) => spotIn(page, "canvas", 0.1, y / SIZE.height)));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await play(page, 5);
    await page.mouse.move(to.x, to.y);
    await play(page, 55);
    await page.mouse.up();
    expect(await ballPlaces(page)).toEqual([EMPTY, BALL]);

    await page.getByRole("slider", { name: "Time" }).fill("0");
    await play(page, 5);
    expect([await ballPlaces(page), await button(page, "Play").count()]).toEqual([[BALL, EMPTY], 1]);

    const link = await copiedLink(page);
    const world = playReplay(playground, replayFromLink(link));
    expect(read(world, select(world, Loose).at(-1), Position).y).toBeCloseTo(200, -1);
    const { hash } = new URL(link);
    const friend = await visit(hash);
    await play(friend, 55);
    expect([await ballPlaces(friend), await friend.locator(".notice").textContent()]).toEqual([[EMPTY, BALL], ""]);

    const cut = await visit(hash.slice(0, -20));
    expect(await cut.getByRole("alert").textContent()).toMatch(/cut short/);
  });
});
