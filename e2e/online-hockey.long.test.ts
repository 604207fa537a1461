// Two real browsers play air hockey, each through a bad network of its own.
import { describe, expect, it, vi } from "vitest";
import { button } from "./support/arcade.ts";
import { noBrowser } from "./support/browser.ts";
import { player, ROOMS } from "./support/hockey.ts";
import { badNetwork, linkFrom, lobbyAt, newPlayer, serveRooms } from "./support/online.ts";

const PAGE = "air-hockey/";
const status = async (page) => (await page.locator("output").textContent()).replace(/[\u2068\u2069]| \(you\)/g, "");
const members = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem").allTextContents();
const SLOWLY = { timeout: 60_000 };

async function table(seconds) {
  vi.stubEnv("SECONDS_A_MATCH", String(seconds));
  const { url } = await serveRooms(ROOMS);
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
      await expect.poll(() => status(page), SLOWLY).toMatch(/^<img src=x>: 0, Player 2: 0 · 0:(20|1\d)/);
      // Whoever serves drives the puck into the other's mallet, and beyond.
      await page.keyboard.down("ArrowUp");
    }
    await expect.poll(() => status(bob)).toMatch(/You are Red$/);
    await ann.keyboard.press("KeyI");
    await ann.getByText(/Round trip +\d{3} ms.*Confirmed tick +[1-9]/s).waitFor();
    await ann.keyboard.press("KeyI");

    networks[0].drop(1500);
    await ann.getByText("The connection was lost. Reconnecting…").waitFor();
    await bob.reload();
    for (const page of [ann, bob]) {
      await lobbyAt(page, "over");
      await expect.poll(() => status(page), SLOWLY).toMatch(/(wins?|draw)! <img src=x>: \d, Player 2: \d$/);
    }
    const endings = (await Promise.all([ann, bob].map(status))).map((line) => line.split("! "));
    expect(endings[1][1]).toBe(endings[0][1]);
    expect(["A draw,A draw", "You win,<img src=x> wins", "Player 2 wins,You win"]).toContain(
      endings.map(([who]) => who).join(),
    );
    expect((await members(bob)).map((line) => line.includes("(you)"))).toEqual([false, true]);

    for (const page of [ann, bob]) await button(page, "Rematch").click();
    for (const page of [ann, bob])
      await expect.poll(() => status(page), SLOWLY).toMatch(/^<img src=x>: 0, Player 2: 0 · /);

    // A tab that is closed by mistake has taken its own memory of the seat with it.
    await bob.evaluate(() => sessionStorage.clear());
    await bob.reload();
    await expect.poll(() => status(bob), SLOWLY).toMatch(/^<img src=x>: 0, Player 2: 0 · /);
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
    await expect.poll(() => status(ann), SLOWLY).toMatch(/^Blue: \d, Red: \d · 1:5/);
  });

  it("gives each tab of one browser its own seat, with the leader's options, a spectator and a result", async () => {
    const { networks, ann } = await table(120);
    await ann.evaluate(() => localStorage.setItem("colyseus-auth-token", "another.game/s=token"));
    await ann.getByRole("textbox", { name: "Your name" }).fill("Ann");
    await ann.keyboard.press("Enter");
    await lobbyAt(ann, "waiting");
    const link = await linkFrom(ann, networks[0]);
    const newTab = async () => {
      const tab = await ann.context().newPage();
      await tab.goto(link);
      await lobbyAt(tab, "waiting");
      return tab;
    };
    const closed = await newTab();
    await closed.getByRole("textbox", { name: "Your name" }).fill("Bob");
    await closed.keyboard.press("Enter");
    await expect.poll(() => members(ann)).toEqual([expect.stringContaining("Ann"), expect.stringContaining("Bob")]);
    await closed.close();
    const bob = await newTab();
    expect(await members(bob)).toEqual([expect.stringContaining("Ann"), expect.stringMatching(/Bob. \(you\)/)]);

    const cat = await newTab();
    await cat.getByText("You are watching.").waitFor();
    expect(await bob.getByLabel("Seconds").isDisabled()).toBe(true);
    await ann.getByLabel("Seconds").selectOption("8");
    await expect.poll(() => bob.getByLabel("Seconds").inputValue()).toBe("8");
    for (const page of [ann, bob]) await button(page, "Ready").click();
    for (const page of [ann, bob, cat]) {
      await page.getByRole("heading", { name: "Nobody wins" }).waitFor({ timeout: 60_000 });
      await expect.poll(() => status(page), SLOWLY).toBe("A draw! Ann: 0, Bob: 0");
    }
    expect(await bob.getByRole("list", { name: "Scores" }).textContent()).toMatch(/Ann.: 0.Bob. \(you\): 0/);

    await button(bob, "Leave the room").click();
    await ann.getByText(/Bob. has left\./).waitFor();
    await button(cat, "Ready").waitFor();
  });

  it("is in the same match after a reload of the Examples page, and asks before it gives a match up", async () => {
    vi.stubEnv("SECONDS_A_MATCH", "120");
    const { url } = await serveRooms(ROOMS);
    const network = await badNetwork(url, 10);
    const page = await newPlayer(`${network.url}examples/?game=air-hockey`);
    const frame = page.frameLocator("iframe");
    await button(frame, "Play with a friend").click();
    await button(frame, "Make a room").click();
    await lobbyAt(frame, "waiting");
    const friend = await player(url, await frame.locator(".carom-code").textContent());
    friend.party.setReady(true);
    await button(frame, "Ready").click();
    await expect.poll(() => status(frame), SLOWLY).toMatch(/^Player 1: \d, Player 2: \d · 1:5/);
    await page.reload();
    await expect.poll(() => status(frame), SLOWLY).toMatch(/^Player 1: \d, Player 2: \d · /);

    await button(frame, "Leave online play").click();
    await frame.getByText("If you leave, you give up this match.").waitFor();
    await page.keyboard.press("Enter");
    await frame.locator(".carom-lobby").waitFor({ state: "hidden" });
    await frame.locator(".carom-game:focus").waitFor();

    network.drop(60_000);
    await expect.poll(() => friend.client.world.state.missing, SLOWLY).toEqual([0]);
    await button(frame, "Leave the room").click();
    await frame.getByText("If you leave, you give up this match.").waitFor();
    await button(frame, "Stay").click();
    network.drop(0);
    await frame.locator(".carom-lobby").waitFor({ state: "hidden" });
    expect(friend.party.lobby.members[0].playing).toBe(true);
  });
});
