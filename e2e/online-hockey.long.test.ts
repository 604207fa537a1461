// Two real browsers play air hockey, each through a bad network of its own.
import { describe, expect, it, vi } from "vitest";
import { button } from "./support/arcade.ts";
import { noBrowser } from "./support/browser.ts";
import { badNetwork, linkFrom, lobbyAt, newPlayer, serveRooms } from "./support/online.ts";

const PAGE = "examples/play.html?game=air-hockey";
const status = (page) => page.locator("output").textContent();
const members = (page) => page.getByRole("listitem").allTextContents();
const SLOWLY = { timeout: 60_000 };

async function table(seconds) {
  vi.stubEnv("SECONDS_A_MATCH", String(seconds));
  const { url } = await serveRooms("e2e/fixtures/online/rooms.ts");
  const networks = [await badNetwork(url), await badNetwork(url)];
  const ann = await newPlayer(networks[0].url + PAGE);
  await button(ann, "Play with a friend").click();
  return { networks, ann };
}

describe.skipIf(noBrowser)("air hockey, online", () => {
  it("ends the same for both, after a dropped connection and a reload, and has a rematch", {
    timeout: 240_000,
  }, async () => {
    const { networks, ann } = await table(20);
    await ann.getByRole("textbox", { name: "Your name" }).fill("<img src=x>");
    await button(ann, "Make a room").dblclick();
    await lobbyAt(ann, "waiting");
    const bob = await newPlayer(await linkFrom(ann, networks[1]));
    await lobbyAt(bob, "waiting");
    expect((await members(bob))[0]).toContain("<img src=x>");
    for (const page of [ann, bob]) await button(page, "Ready").click();
    for (const page of [ann, bob]) {
      await lobbyAt(page, "notice");
      await expect.poll(() => status(page), SLOWLY).toMatch(/^Blue 0, Red 0 · 0:(20|1\d)/);
      // Whoever serves drives the puck into the other's mallet, and beyond.
      await page.keyboard.down("ArrowUp");
    }
    await ann.keyboard.press("KeyI");
    await ann.getByText(/Round trip +\d{3} ms.*Confirmed tick +[1-9]/s).waitFor();
    await ann.keyboard.press("KeyI");

    networks[0].drop(1500);
    await ann.getByText("The connection was lost. Reconnecting…").waitFor();
    await bob.reload();
    for (const page of [ann, bob]) {
      await lobbyAt(page, "over");
      await expect.poll(() => status(page), SLOWLY).toMatch(/(wins|draw)! Blue \d, Red \d$/);
    }
    expect(await status(bob)).toBe(await status(ann));
    expect((await members(bob)).map((line) => line.includes("(you)"))).toEqual([false, true]);

    for (const page of [ann, bob]) await button(page, "Rematch").click();
    for (const page of [ann, bob]) await expect.poll(() => status(page), SLOWLY).toMatch(/^Blue 0, Red 0 · /);

    // A tab that is closed by mistake has taken its own memory of the seat with it.
    await bob.evaluate(() => sessionStorage.clear());
    await bob.reload();
    await expect.poll(() => status(bob), SLOWLY).toMatch(/^Blue 0, Red 0 · /);
  });

  it("says why a player cannot get in, and lets them play alone", async () => {
    const { networks, ann } = await table(20);
    const tryCode = async (code, reason) => {
      await ann.getByRole("textbox", { name: "A friend's code" }).fill(code);
      await ann.keyboard.press("Enter");
      await ann.getByRole("alert").getByText(reason).waitFor();
    };
    await tryCode("oops", "A code has nine letters and digits");
    await tryCode("abc def 123", "No room has that code.");
    networks[0].drop(60_000);
    await tryCode("abc def 123", "The server does not answer.");
    await button(ann, "Play alone").click();
    await expect.poll(() => status(ann), SLOWLY).toMatch(/^Blue \d, Red \d · 1:5/);
  });
});
