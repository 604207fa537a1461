import { join } from "node:path";

export const SITE = join(import.meta.dirname, "../../apps/arcade/dist");
export const GAME = "missile-defence/?mode=classic&seed=7";

export const tickOf = async (page) => Number(await page.locator("[data-tick]").getAttribute("data-tick"));
export const readouts = (page) => page.getByRole("status").allTextContents();
export const heading = (page, name) => page.getByRole("heading", { level: 2, name });
export const untilTick = (page, tick) =>
  page.waitForFunction((least) => document.querySelector("[data-tick]")?.dataset.tick >= least, tick);

/** Frames come only when the test calls `advance(ticks)`, so that it can press keys in exact ticks. */
export function holdFrames(page, tickRate = 28) {
  return page.addInitScript((rate) => {
    const requests = new Map();
    let [id, ticks, looks] = [0, 0, 0];
    window.requestAnimationFrame = (callback) => requests.set(++id, callback) && id;
    window.cancelAnimationFrame = (request) => requests.delete(request);
    // Work is timed by the look, so that a busy machine drops no tick.
    performance.now = () => ++looks / 100;
    window.advance = (count) => {
      ticks += count;
      const due = [...requests.values()];
      requests.clear();
      for (const callback of due) callback((ticks * 1000) / rate);
    };
  }, tickRate);
}

export const advance = (page, ticks) => page.evaluate((count) => window.advance(count), ticks);

/** With frames held: lets the game run until a card comes. */
export function playOut(page) {
  return page.evaluate(() => {
    // Nobody sees these frames, and a software GPU on a busy machine takes a minute to work through them.
    const gl = document.querySelector("canvas").getContext("webgl2");
    gl.enable(gl.RASTERIZER_DISCARD);
    for (let frame = 0; frame < 600 && !document.querySelector("[role=dialog]"); frame++) window.advance(7);
    gl.disable(gl.RASTERIZER_DISCARD);
  });
}

/** An end card takes no press until it has arrived. */
export const arrived = (page) => page.locator(".carom-card:not(.carom-arriving)").waitFor();

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const message = (page) => page.locator(".message").textContent();
export const showing = (page, tick) => page.locator(`[data-tick="${tick}"]`).waitFor({ state: "attached" });

/** From the end screen. */
export async function copiedLink(page) {
  await button(page, "Copy link").dispatchEvent("click");
  return page.getByRole("textbox", { name: "Link to this replay" }).inputValue();
}
