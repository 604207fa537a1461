import { once } from "node:events";
import { request } from "node:http";
import { matchMaker } from "@colyseus/core";
import { Client, Protocol } from "@colyseus/sdk";
import { ENGINE_REVISION } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";
import { WebSocket } from "ws";
import { IDLE, RULES, tag } from "../../net/src/fixtures/tag.ts";
import { INPUT, PING } from "../../net/src/wire/header.ts";
import { writeRequest } from "../../net/src/wire/to-host.ts";
import { Allowances } from "./allowances.ts";
import { accept, guest, pair, serve, until } from "./fixtures/table.ts";
import { rollbackRoom } from "./index.ts";
import { tidyName } from "./room/seats.ts";

const rooms = () => [rollbackRoom(tag, { ...RULES, accept, players: 3, minPlayers: 2 })];
const HELLO = { protocol: 1, game: "tag", version: 1, revision: ENGINE_REVISION };
const input = (tick, value = IDLE, seat = 1) =>
  writeRequest({ seat, visit: 1 }, { kind: INPUT, tick, input: value }, IDLE);

async function expectPlayingOn({ client, party }) {
  const { confirmedTick } = client;
  await until(() => client.confirmedTick > confirmedTick + 10);
  expect([party.ended, client.stats.desyncs]).toEqual([undefined, 0]);
}

async function post(url, path, body, headers = {}) {
  const [response] = await once(request(url, { path, method: "POST", headers }).end(body), "response");
  return [response.statusCode, Buffer.concat(await response.toArray()).toString()];
}

it.each([
  ["malformed", [Uint8Array.of(16, 1, 1)], /refused what this game sent. This message is damaged/],
  ["unacceptable", [input(200, { move: "left", tap: 0 })], /`accept` refuses it/],
  ["far in the future", [input(1e6)], /at most 270 ticks/],
  ["for another seat", [input(200, IDLE, 0)], /for seat 1, got one for 0/],
  ["oversized", [new Uint8Array(100_000)], /connection was lost/],
  [
    "too frequent",
    Array(2000).fill(writeRequest({ seat: 1, visit: 1 }, { kind: PING, id: 0 })),
    /closed this connection/,
  ],
])("drops a player whose input is %s, and the other plays on", async (_, messages, reason) => {
  const [honest, rogue] = await pair((await serve(rooms())).url);
  rogue.freeze();
  for (const bytes of messages) rogue.send(bytes);
  await until(() => rogue.party.ended);
  expect(rogue.party.ended).toMatch(reason);
  await expectPlayingOn(honest);
});

it("survives any frame at all", async () => {
  const { url } = await serve(rooms(), { requestsPerMinute: 10_000 });
  const [honest] = await pair(url);
  const named = (type) => [0xa0 + type.length, ...Buffer.from(type)];
  const frames = [
    [Protocol.ROOM_DATA, ...named("constructor")],
    [Protocol.ROOM_DATA, ...named("__proto__")],
    [Protocol.ROOM_REQUEST, 1, ...named("toString")],
    [Protocol.ROOM_DATA, 5, 0xdd, 0xff, 0xff, 0xff, 0xff],
    [],
    ...fc
      .sample(fc.tuple(fc.constantFrom(...Object.values(Protocol)), fc.uint8Array()), 40)
      .map(([code, rest]) => [code, ...rest]),
  ];
  for (const frame of frames) {
    const room = await new Client(url).create("tag", HELLO);
    room.onMessage("*", () => {});
    room.connection.send(Uint8Array.from(frame));
    await room.leave();
  }
  await expectPlayingOn(honest);
});

it("drops a socket that never answers the greeting, and one that reads nothing", async () => {
  const { url } = await serve(rooms());
  const [honest, deaf] = await pair(url);
  const { roomId, processId, sessionId } = JSON.parse(
    (await post(url, `/matchmake/joinById/${honest.party.code.replaceAll("-", "")}`, JSON.stringify(HELLO)))[1],
  );
  const mute = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  await once(mute, "open");
  await until(() => honest.party.lobby.members[2]);
  await once(mute, "close");
  await until(() => !honest.party.lobby.members[2]);

  const socket = matchMaker.getLocalRoomById(roomId).clients[1].ref;
  Object.defineProperty(socket, "bufferedAmount", { value: 2e7 });
  await once(socket, "close");
  await expectPlayingOn(honest);
  await expectPlayingOn(deaf);
});

it("lets nobody into a room without its code, and survives any request", async () => {
  const { url } = await serve(rooms());
  const [honest] = await pair(url);
  const hello = JSON.stringify(HELLO);
  for (const method of ["join", "joinOrCreate"]) {
    expect(await post(url, `/matchmake/${method}/tag`, hello)).toEqual([200, "the site"]);
  }
  expect((await post(url, "/matchmake/create/tag", "x".repeat(3000)))[0]).toBe(413);
  expect((await post(url, "/matchmake/create/tag", hello, { host: "[", "x-forwarded-proto": "?" }))[0]).toBe(200);
  for (const path of ["create/tag", "create/constructor", "joinById/__proto__", "reconnect/x"]) {
    for (const body of ["", "{", "null", "[]", '{"game":{}}']) {
      expect((await post(url, `/matchmake/${path}`, body))[0]).toBeGreaterThanOrEqual(400);
    }
  }
  await expectPlayingOn(honest);
});

it("allows each address only so many guesses a minute, whatever it claims to be", async () => {
  const { url } = await serve(rooms(), { requestsPerMinute: 5 });
  const statuses = [];
  for (let guess = 0; guess < 7; guess++) {
    statuses.push(
      (await post(url, `/matchmake/joinById/00000000${guess}`, "{}", { "x-forwarded-for": `10.0.0.${guess}` }))[0],
    );
  }
  expect(statuses).toEqual([522, 522, 522, 522, 522, 429, 429]);
  await expect(guest(url)).rejects.toThrow("Too many tries. Wait a minute, and try again.");
});

it("counts a household as one address, behind a proxy too, and counts its open sockets", () => {
  const closers = [];
  const from = (forwarded) => ({
    headers: { "x-forwarded-for": forwarded },
    socket: { remoteAddress: "127.0.0.1", once: (_, close) => closers.push(close) },
  });
  const few = new Allowances(2, 1);
  const tries = ["2001:db8::1", "1.1.1.1, 2001:0DB8:0:0:5::2", "2001:db8::3", "2001:db8:0:1::1", "192.0.2.1"];
  expect(tries.map((address) => few.allowsRequest(from(address)))).toEqual([true, true, false, true, true]);
  const more = new Allowances(4, 0);
  expect([1, 2, 3].map(() => more.allowsSocket(from("")))).toEqual([true, true, false]);
  closers[0]();
  expect(more.allowsSocket(from(""))).toBe(true);
});

it.each([
  ["  Ann \n\t Lee ", "Ann Lee"],
  ["<img src=x>", "<img src=x>"],
  ["\u202eevil\u0000", "evil"],
  ["👩‍👩‍👧".repeat(21), "👩‍👩‍👧".repeat(20)],
  [`a${"\u0301".repeat(99)}`, `a${"\u0301".repeat(3)}`],
  ["\u200d ", "Player 2"],
  [{ toString: 1 }, "Player 2"],
])("tidies the name %j", (typed, name) => {
  expect(tidyName(typed, 1)).toBe(name);
});

it.each([
  [undefined, 1],
  [ENGINE_REVISION + 1, ENGINE_REVISION + 1],
])("tells a page whose engine has the revision %s to reload", async (revision, shown) => {
  const { url } = await serve(rooms());
  await expect(new Client(url).create("tag", { ...HELLO, revision })).rejects.toThrow(
    `another version of this game: its engine revision ${ENGINE_REVISION}, against ${shown} here. Reload the page.`,
  );
});
