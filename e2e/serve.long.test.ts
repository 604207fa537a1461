// `carom serve`, as real processes: alone, on each Node, and two that share a Redis.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checksum, playReplay } from "carom";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { airHockey, computer } from "../examples/air-hockey/src/rules.ts";
import { guest, until } from "../packages/server/src/fixtures/table.ts";
import { ARCADE_ROOMS, badNetwork, serveRooms, start } from "./support/online.ts";
import { findProgram, NEW_NODE, REDIS } from "./support/programs.ts";

const ROOMS = "e2e/fixtures/online/rooms.ts";
const [redisServer, newNode] = [REDIS, NEW_NODE].map(findProgram);
vi.stubEnv("SECONDS_A_MATCH", "3");

const player = (url, code?: string) => guest(url, { code }, airHockey, ({ world, seat }) => computer(world, seat));
const health = async (url) => (await fetch(`${url}health`)).status;

async function begin(url, otherUrl = url) {
  const first = await player(url);
  const players = [first, await player(otherUrl, first.party.code)];
  for (const { party } of players) party.setReady(true);
  await until(() => players.every(({ client }) => client?.confirmedTick > 0));
  return players;
}

async function expectSameEnding(players) {
  await until(() => players.every(({ client, party }) => client.over && party.replay));
  const truth = checksum(playReplay(airHockey, players[0].party.replay));
  expect(players.map(({ client }) => [checksum(client.world), client.stats.desyncs])).toEqual([
    [truth, 0],
    [truth, 0],
  ]);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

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
      await until(() => players.every(({ party }) => party.ended));
      expect(players.map(({ party }) => [party.ended, party.replay.game])).toEqual(
        Array(2).fill(["The server is stopping, so this room has closed.", "air-hockey"]),
      );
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
    `Expected Redis to answer at ${address}, got nothing`,
  );
});

it.skipIf(!redisServer)("plays matches across two processes that share a Redis", async () => {
  const [port, cwd] = [String(await freePort()), mkdtempSync(join(tmpdir(), "carom-redis-"))];
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const redis = await start([redisServer, "--port", port, "--bind", "127.0.0.1", "--save", ""], /Ready to accept/, {
    cwd,
  });
  const flags = ["--redis", `redis://127.0.0.1:${port}`];
  const servers = [await serveRooms(ROOMS, flags), await serveRooms(ROOMS, flags, newNode)];
  const [one, other] = servers.map(({ url }) => url);
  // Each is made through the first process, and joined by its code through the second.
  const matches = [];
  // In turn, as a process tells the others of its load only once a second.
  for (const round of [0, 1]) {
    matches[round] = await begin(one, other);
    await expectSameEnding(matches[round]);
  }

  // The rooms were spread, so to stop one process ends one of them.
  servers[0].child.kill("SIGINT");
  await once(servers[0].child, "exit");
  await until(() => matches.some(([{ party }]) => party.ended));
  expect(matches.filter(([{ party }]) => party.connected)).toHaveLength(1);
  await expectSameEnding(await begin(other));

  redis.child.kill();
  await once(redis.child, "exit");
  expect(await health(other)).toBe(503);
  servers[1].child.kill("SIGKILL");
  await once(servers[1].child, "exit");
});
