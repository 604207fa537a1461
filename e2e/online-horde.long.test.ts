// Two real browsers play Horde together, each through a bad network of its own.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { arrived, button, heading, holdFrames, SITE, showing, tickOf, untilTick } from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";
import { badNetwork, linkFrom, lobbyAt, newPlayer, serveRooms } from "./support/online.ts";

const ROOMS = "e2e/fixtures/online/horde.ts";
const FRIEND = "Play with a friend";
const NAME = "<img src=x>";

const screenIs = (page, screen) => page.locator(`body[data-screen="${screen}"]`).waitFor();
const scriptsOf = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
const onlineScripts = async (page) =>
  (await scriptsOf(page)).flatMap((name) => name.match(/(colyseus|together-mode)(?=-.*\.js$)/)?.[0] ?? []).sort();

async function resultOf(page) {
  await page.getByRole("list", { name: "Shares" }).waitFor();
  const lines = await page.locator(".carom-card > h2, .carom-content > p, .shares > li").allTextContents();
  return { lines, tick: await tickOf(page) };
}

describe.skipIf(noBrowser)("Horde together", () => {
  it("ends the same for both, after a dropped connection and a reload, and has a rematch and a replay", {
    timeout: 300_000,
  }, async () => {
    const { url } = await serveRooms(ROOMS);
    const networks = [await badNetwork(url), await badNetwork(url)];
    const ann = await newPlayer(`${networks[0].url}survivor/`);
    await button(ann, FRIEND).dblclick();
    await ann.getByRole("textbox", { name: "Your name" }).fill(NAME);
    await button(ann, "Make a room").press("Enter");
    await lobbyAt(ann, "waiting");
    const bob = await newPlayer(await linkFrom(ann, networks[1]));
    const both = (act) => Promise.all([ann, bob].map(act));
    await both((page) => button(page, "Ready").click());
    await both((page) => screenIs(page, "online"));
    await both((page) => page.keyboard.down(page === ann ? "ArrowLeft" : "ArrowRight"));
    await both((page) => page.getByText(/^You [1-9]/).waitFor());

    networks[0].drop(2000);
    await Promise.all([ann.getByText("The connection was lost. Reconnecting…").waitFor(), bob.reload()]);
    await screenIs(bob, "online");
    await bob.getByText("You are the yellow one").waitFor();
    await untilTick(ann, await tickOf(bob));

    const [hers, his] = await both(resultOf);
    expect(his).toEqual(hers);
    expect(hers.lines).toEqual([
      expect.stringMatching(/All caught|Out of time|Horde cleared/),
      expect.stringMatching(/^[1-9][\d,]* points together/),
      expect.stringMatching(/^.<img src=x>.: [1-9]/),
      expect.stringMatching(/^.Player 2.: [1-9]/),
    ]);
    expect(await both((page) => page.locator("main img").count())).toEqual([0, 0]);

    await both(arrived);
    await button(bob, "Copy replay link").click();
    const link = await bob.getByRole("textbox", { name: "Link to this replay" }).inputValue();
    await both((page) => button(page, "Rematch").click());
    await both((page) => screenIs(page, "online"));
    await both((page) => page.getByText(/^Time 5\d$/).waitFor());

    await ann.keyboard.press("Escape");
    await button(ann, "Leave").last().click();
    await bob.getByText(/has left\. The code/).waitFor();
    await bob.close();
    await ann.goto("about:blank");
    await ann.goto(link.replace(networks[1].url, url));
    await ann.getByRole("slider").press("End");
    await showing(ann, hers.tick);
    await ann.getByText(`Team ${hers.lines[1].split(" ")[0].replaceAll(",", "")}`, { exact: true }).waitFor();
  });

  it("is loaded only when wanted, and a player who cannot connect is told why and can play alone", {
    timeout: 120_000,
  }, async () => {
    const network = await badNetwork((await serveRooms(ROOMS)).url, 0);
    const page = await newPlayer(network.url, { reducedMotion: "reduce" });
    await page.getByRole("link", { name: "Horde together" }).click();
    await lobbyAt(page, "door");
    await page.keyboard.press("Escape");
    await screenIs(page, "start");
    await page.reload();
    await button(page, FRIEND).waitFor();
    expect(await onlineScripts(page)).toEqual([]);
    await button(page, FRIEND).click();
    await lobbyAt(page, "door");
    expect(await onlineScripts(page)).toEqual(["colyseus", "together-mode"]);

    network.drop(120_000);
    await button(page, "Make a room").press("Enter");
    await page
      .getByRole("alert")
      .filter({ hasText: /server/ })
      .waitFor();
    await button(page, "Play alone").press("Space");
    await button(page, "Play").click();
    await untilTick(page, 5);
  });
});

describe.skipIf(noBrowser)("the site, with no server", () => {
  const open = useSite(() => SITE);

  it("neither offers online play nor loads it, even for a link to a room", async () => {
    const home = await open("", { prepare: holdFrames });
    await home.locator("canvas").first().waitFor();
    expect(await home.getByRole("link", { name: "Horde together" }).count()).toBe(0);
    const page = await open("survivor/?room=ABC-DEF-GHJ");
    await heading(page, "Survivor").waitFor();
    expect(await page.getByRole("alert").textContent()).toContain("this site has no server");
    expect(await button(page, FRIEND).count()).toBe(0);
    expect([await onlineScripts(home), await onlineScripts(page)]).toEqual([[], []]);
  });
});

it("keeps Colyseus, and no other script, out of the service worker's copy", () => {
  const read = (...path) => readFileSync(join(SITE, ...path), "utf8");
  const scripts = readdirSync(join(SITE, "assets")).filter((name) => name.endsWith(".js"));
  const worker = read("worker.js");
  const withColyseus = scripts.filter((name) => read("assets", name).includes("@colyseus/"));
  // One for the games, and one for the pages that are built apart.
  expect(withColyseus).toHaveLength(2);
  expect(scripts.filter((name) => !worker.includes(name))).toEqual(withColyseus);
});
