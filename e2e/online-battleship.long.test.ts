// Two real browsers play Battleship, each through a bad network of its own.
import { encodeReplay, playReplay, replayFromLink } from "carom";
import { describe, expect, it } from "vitest";
import { duel, posnName, SIDE_OF, shipsOf } from "../apps/battleship/src/rules/index.ts";
import { arrived, button, heading, message, showing } from "./support/arcade.ts";
import { noBrowser } from "./support/browser.ts";
import { ARCADE_ROOMS, badNetwork, linkFrom, lobbyAt, newPlayer, serveRooms } from "./support/online.ts";

const NAME = "<img src=x>";
const CELLS = Array.from({ length: 100 }, (_, cell) => posnName({ x: cell % 10, y: Math.floor(cell / 10) }));
const says = (page, text) => page.locator(".message", { hasText: text }).waitFor({ state: "attached" });
const ownCells = (page) => page.locator('[aria-label="Your waters"] td').allTextContents();
const shipCells = async (page) =>
  (await ownCells(page)).filter((cell) => !cell.endsWith("water")).map((cell) => cell.split(",")[0]);
const cellButton = (page, name) => page.locator('[aria-label="Enemy waters"] button').nth(CELLS.indexOf(name));
const fire = (page, name) => cellButton(page, name).dispatchEvent("click");
const unisolated = (text) => text.replace(/[\u2068\u2069]/g, "");

async function table() {
  const { url } = await serveRooms(ARCADE_ROOMS);
  const networks = [await badNetwork(url, 40), await badNetwork(url, 40)];
  const calm = { reducedMotion: "reduce" };
  const ann = await newPlayer(`${networks[0].url}battleship/`, calm);
  await button(ann, "Play with a friend").click();
  await ann.getByRole("textbox", { name: "Your name" }).fill(NAME);
  await button(ann, "Make a room").click();
  await lobbyAt(ann, "waiting");
  const bob = await newPlayer(await linkFrom(ann, networks[1]), calm);
  await lobbyAt(bob, "waiting");
  for (const page of [ann, bob]) await button(page, "Ready").click();
  for (const page of [ann, bob]) await says(page, "Drag a ship");
  return { networks, ann, bob };
}

/** The referee's messages among all that came over the socket, which is not compressed. */
function sightsIn(bytes) {
  const texts = bytes.toString("latin1").match(/\{"seat":\d,"sea":.*?"enemy":\{.*?"sunk":\[[a-z,]*\]\}\}/g);
  return texts.map((text) => JSON.parse(text));
}

describe.skipIf(noBrowser)("Battleship, against a friend", () => {
  it("ends the same for both, after a drop and reloads, keeps its secrets, and has a rematch", {
    timeout: 300_000,
  }, async () => {
    const { networks, ann, bob } = await table();
    const pages = [ann, bob];

    const arranged = await ownCells(bob);
    await bob.reload();
    await says(bob, "Drag a ship");
    expect(await ownCells(bob)).toEqual(arranged);
    const fleets = [await shipCells(ann), await shipCells(bob)];
    await button(ann, "Ready").dblclick();
    await says(ann, "is still placing their fleet.");
    await bob.keyboard.press("Enter");
    for (const page of pages) await says(page, /turn\.$/);
    const starter = (await message(ann)) === "Your turn." ? 0 : 1;

    // Ann hits with every shot, and Bob with none.
    const shots = [fleets[1], CELLS.filter((cell) => !fleets[0].includes(cell))];
    let secretBytes = [];
    for (let move = 0; shots[0].length > 0; move++) {
      const seat = (starter + move) % 2;
      const [page, shot] = [pages[seat], shots[seat].shift()];
      await showing(page, move);
      expect(await message(page)).toMatch(/Your turn.$/);
      if (move === 10) {
        await bob.reload();
        await showing(bob, move);
      }
      if (shots[0].length === 0) secretBytes = networks.map((network) => network.received());
      const isDropped = seat === 0 && shots[0].length === 14;
      if (isDropped) networks[0].swallow();
      await fire(page, shot);
      if (isDropped) {
        // The shot is lost on its way, and is sent again by itself.
        await says(ann, `Firing at ${shot}…`);
        networks[0].drop(500);
        await says(bob, "Your turn.");
        expect(unisolated(await message(bob))).toMatch(new RegExp(`${NAME}: ${shot}, .*Your turn.$`));
      }
    }

    await heading(ann, "You win").waitFor();
    await heading(bob, "You lose").waitFor();
    await ann
      .getByRole("dialog")
      .getByText(/You sank .Player 2.'s fleet in 17 shots/)
      .waitFor();
    await bob
      .getByRole("dialog")
      .getByText(/<img src=x>. sank your fleet in 17 shots/)
      .waitFor();
    expect(await bob.locator("img[src=x]").count()).toBe(0);

    const links = [];
    for (const page of pages) {
      await arrived(page);
      await button(page, "Copy replay link").click();
      links.push(new URL(await page.getByRole("textbox", { name: "Link to this replay" }).inputValue()));
    }
    expect(links[0].hash).toBe(links[1].hash);
    const replay = replayFromLink(links[0].href);
    const world = playReplay(duel, replay);
    expect([world.state.winner, world.tick]).toEqual([0, 2 + 33 + starter]);
    const [carrier] = shipsOf(world, SIDE_OF[0]);
    const place = `Carrier, ${posnName(carrier.posns[0])} to ${posnName(carrier.posns[4])}.`;
    expect(await bob.getByText("Enemy ships afloat").textContent()).toContain(place);

    for (const seat of [0, 1]) {
      const bytes = secretBytes[seat];
      const sights = sightsIn(bytes);
      expect(sights.length).toBeGreaterThan(33);
      expect(sights.filter((sight) => sight.seat !== seat || sight.enemy.inSight.length > 0)).toEqual([]);
      expect(bytes.includes(replay.seed)).toBe(false);
      expect(bytes.includes(Buffer.from(encodeReplay(replay).subarray(0, 12)))).toBe(false);
      expect(networks[seat].received().includes(Buffer.from(encodeReplay(replay)))).toBe(true);
    }
    // Bob has found none of Ann's ships. They reach him only at the end.
    for (const ship of shipsOf(world, SIDE_OF[0]).map((each) => JSON.stringify(each))) {
      expect([secretBytes[1].includes(ship), networks[1].received().includes(ship)]).toEqual([false, true]);
    }

    for (const page of pages) await button(page, "Rematch").click();
    for (const page of pages) await says(page, "Drag a ship");
    await bob.keyboard.press("Escape");
    await button(bob, "Leave").click();
    await ann.getByRole("dialog").getByText("has left, and forfeits the match.").waitFor();

    await bob.goto(links[1].href);
    await says(bob, /Player \d: [A-J]\d+, (hit|miss)/);
  });
});
