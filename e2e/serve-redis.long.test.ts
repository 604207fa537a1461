// Two processes of `carom serve` that share a real Redis, which comes and goes.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { until } from "../packages/server/src/fixtures/table.ts";
import { begin, expectFarewell, expectSameEnding, health, player, ROOMS } from "./support/hockey.ts";
import { freePort, serveRooms, start } from "./support/online.ts";
import { findProgram, NEW_NODE, REDIS } from "./support/programs.ts";

const [redisServer, newNode] = [REDIS, NEW_NODE].map(findProgram);

async function cluster(seconds, flags = []) {
  vi.stubEnv("SECONDS_A_MATCH", String(seconds));
  const [port, cwd] = [String(await freePort()), mkdtempSync(join(tmpdir(), "carom-redis-"))];
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const command = [redisServer, "--port", port, "--bind", "127.0.0.1", "--save", ""];
  const startRedis = async () => (await start(command, /Ready to accept/, { cwd })).child;
  const redis = await startRedis();
  const all = ["--redis", `redis://127.0.0.1:${port}`, ...flags];
  const servers = [await serveRooms(ROOMS, all), await serveRooms(ROOMS, all, newNode)];
  return { redis, startRedis, servers, urls: servers.map(({ url }) => url) };
}

async function stop(child, signal = "SIGTERM") {
  child.kill(signal);
  return once(child, "exit");
}

describe.skipIf(!redisServer)("processes that share a Redis", () => {
  it("spread their rooms, find a code from either, and carry on when one stops", async () => {
    const { servers, urls } = await cluster(3);
    // The second process has heard of the first, as it started later.
    const matches = [await begin(urls[1], urls[0]), await begin(urls[1], urls[0])];
    for (const match of matches) await expectSameEnding(match);
    await stop(servers[0].child, "SIGINT");
    await until(() => matches.some(([{ party }]) => party.ended));
    expect(matches.filter(([{ party }]) => party.connected)).toHaveLength(1);
    await expectSameEnding(await begin(urls[1]));
  });

  it("lose no match while it is stopped, and find every room again once it has restarted empty", async () => {
    const { redis, startRedis, urls } = await cluster(120);
    const matches = [await begin(urls[1], urls[0]), await begin(urls[1], urls[0])];
    await stop(redis);
    expect(await Promise.all(urls.map(health))).toEqual([503, 503]);
    await expect(player(urls[0], "000-000-000")).rejects.toThrow("cannot look for that room just now");
    matches[0][1].party.leave();
    const madeMeanwhile = await begin(urls[0]);
    const { confirmedTick } = matches[1][0].client;
    await until(() => matches[1][0].client.confirmedTick > confirmedTick + 11 * 60);

    await startRedis();
    for (const [{ party }] of [...matches, madeMeanwhile]) {
      expect(party.connected).toBe(true);
      for (const url of urls) {
        const reload = () => player(url, party.code, party.ticket).then(({ party }) => party.lobby.seat, String);
        await expect.poll(reload, { timeout: 10_000, interval: 250 }).toBe(0);
      }
    }
    expect(await Promise.all(urls.map(health))).toEqual([200, 200]);
  });

  it.each(["SIGTERM", "SIGSTOP"])("tell their players as they stop, after Redis has had a %s", async (signal) => {
    const { redis, servers, urls } = await cluster(120);
    const players = [...(await begin(urls[1])), ...(await begin(urls[1]))];
    redis.kill(signal);
    onTestFinished(() => void redis.kill("SIGCONT"));
    expect(await Promise.all(servers.map(({ child }) => stop(child)))).toEqual(Array(2).fill([0, null]));
    await expectFarewell(players);
  });

  it("fill each other when many rooms are asked for at once, and then say that they are full", async () => {
    const { urls } = await cluster(120, ["--max-rooms", "5"]);
    const outcomes = await Promise.allSettled(Array.from({ length: 40 }, () => player(urls[1])));
    const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).toEqual(Array(30).fill("The server is full. Try again in a few minutes."));
  });

  it("make a room elsewhere if the emptiest has just been killed", async () => {
    const { servers, urls } = await cluster(120);
    await player(urls[1]);
    await stop(servers[0].child, "SIGKILL");
    expect((await player(urls[1])).party.connected).toBe(true);
  });
});
