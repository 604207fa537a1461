// `carom serve`, as a real process.
import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { guest, until } from "../packages/server/src/fixtures/table.ts";
import { bulky, marathon } from "./fixtures/online/large.ts";
import { begin, expectFarewell, expectSameEnding, health, player, ROOMS, STOPPING } from "./support/hockey.ts";
import { ARCADE_ROOMS, badNetwork, freePort, serveRooms } from "./support/online.ts";
import { findProgram, NEW_NODE } from "./support/programs.ts";

const LARGE_ROOMS = "e2e/fixtures/online/large.ts";
const newNode = findProgram(NEW_NODE);
vi.stubEnv("SECONDS_A_MATCH", "3");

describe.each([
  ["this Node", process.execPath],
  ["Node 22 or later", newNode],
])("on %s", (_, node) => {
  it.skipIf(!node)(
    "plays a match through a dropped connection, and ends the next cleanly when it is stopped",
    async () => {
      const { url, child } = await serveRooms(ROOMS, [], node);
      const network = await badNetwork(url);
      expect(await health(url)).toBe(200);
      const players = await begin(url, network.url);
      network.drop(500);
      await expectSameEnding(players);

      for (const { party } of players) party.setReady(true);
      await until(() => players.every(({ party }) => party.lobby.round === 2));
      child.kill("SIGTERM");
      expect(await once(child, "exit")).toEqual([0, null]);
      await expectFarewell(players);
    },
  );
});

it("gives up a connection that has gone silent for a new one, in the same seat", async () => {
  const network = await badNetwork((await serveRooms(ROOMS)).url, 10);
  const players = await begin(network.url);
  network.swallow();
  await expectSameEnding(players);
  expect(players.map(({ client }) => client.seat)).toEqual([0, 1]);
});

it("drops nobody for what was on its way when a spectator took a seat, or a match was given up for a new one", async () => {
  vi.stubEnv("SECONDS_A_MATCH", "120");
  onTestFinished(() => void vi.stubEnv("SECONDS_A_MATCH", "3"));
  const { url } = await badNetwork((await serveRooms(ROOMS)).url, 100);
  const [ann, bob] = await begin(url);
  const cat = await player(url, ann.party.code);
  await until(() => cat.client?.confirmedTick > 300);
  bob.party.leave();
  await until(() => cat.party.lobby.members[1] === null);
  cat.party.setWatching(false);
  await until(() => cat.party.lobby.seat === 1);
  for (const { party } of [ann, cat]) party.setReady(true);
  await until(() =>
    [ann, cat].every(
      ({ party, client }) =>
        party.ended || (party.lobby.round === 2 && client.confirmedTick > 60 && client.confirmedTick < 300),
    ),
  );
  expect([ann, cat].map(({ party, client }) => [party.ended, client.seat])).toEqual([
    [undefined, 0],
    [undefined, 1],
  ]);
});

it("serves the site, tells its pages of the rooms, and serves nothing else", async () => {
  const { url } = await serveRooms(ARCADE_ROOMS);
  for (const page of ["", "survivor", "survivor/", "examples/play.html"]) {
    expect(await (await fetch(url + page)).text()).toContain('<meta name="carom-server" content="/" />');
  }
  for (const path of ["nothing.html", "..%2findex.html", "%2e%2e/package.json"]) {
    expect([403, 404]).toContain((await fetch(url + path)).status);
  }
});

it.each([
  [["--port", "http"], '--port: expected a whole number from 0 to 65535, got "http".'],
  [["--site", "docs"], '--site: expected a built site, found no index.html in "docs".'],
  [["--redis", "localhost"], "redis: expected an address such as redis://localhost:6379"],
  [["--template", "billiards"], "--requests-per-minute, got --template."],
])("says what is wrong with %j", async (flags, message) => {
  await expect(serveRooms(ROOMS, flags)).rejects.toThrow(message);
});

it("says so if the module has no room, the port is taken, or Redis is not there", async () => {
  await expect(serveRooms("examples/air-hockey/src/rules.ts")).rejects.toThrow("to export a room");
  const { port } = new URL((await serveRooms(ROOMS)).url);
  await expect(serveRooms(ROOMS, ["--port", port])).rejects.toThrow(
    `Could not listen on 127.0.0.1:${port} (EADDRINUSE)`,
  );
  const address = `127.0.0.1:${await freePort()}`;
  await expect(serveRooms(ROOMS, ["--redis", `redis://:secret@${address}`])).rejects.toThrow(
    `Expected Redis to answer at ${address}, got ECONNREFUSED`,
  );
});

it("sends a world of 550 kB once over a link of 50 kB a second, and the match goes on", async () => {
  const { url } = await serveRooms(LARGE_ROOMS);
  const network = await badNetwork(url, 40, 50_000);
  const near = await guest(url, {}, bulky, () => null);
  const lobbies = [];
  const options = { code: near.party.code, onChange: ({ connected }) => lobbies.push(connected) };
  const far = await guest(network.url, options, bulky, () => null);
  for (const { party } of [near, far]) party.setReady(true);
  await until(() => far.client?.confirmedTick > 900);
  expect(far.client.world.state).toEqual(near.client.world.state);
  expect(lobbies).not.toContain(false);
  expect(network.received().length).toBeGreaterThan(540_000);
  expect(network.received().length).toBeLessThan(600_000);
});

it("tells every player as it stops, with a hundred matches of an hour open", async () => {
  const { url, child } = await serveRooms(LARGE_ROOMS, ["--requests-per-minute", "1000"]);
  const players = [];
  while (players.length < 200) {
    const first = await guest(url, {}, marathon);
    players.push(first, await guest(url, { code: first.party.code }, marathon));
  }
  for (const { party } of players) party.setReady(true);
  await until(() => players.every(({ party }) => party.lobby.phase === "playing"));
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
  await until(() => players.every(({ party }) => party.ended));
  expect(new Set(players.map(({ party }) => party.ended))).toEqual(new Set([STOPPING]));
  expect(players[0].party.replay.inputs).toHaveLength(215_000);
});
