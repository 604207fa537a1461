import { once } from "node:events";
import { request } from "node:http";
import { connect, createServer } from "node:http2";
import { matchMaker } from "@colyseus/core";
import { Client, Protocol } from "@colyseus/sdk";
import { ENGINE_REVISION } from "carom";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { IDLE, RULES, tag } from "../../net/src/fixtures/tag.ts";
import { INPUT, PING } from "../../net/src/wire/header.ts";
import { codecFor } from "../../net/src/wire/packed-codec.ts";
import { writeRequest } from "../../net/src/wire/to-host.ts";
import { Allowances } from "./allowances.ts";
import { accept, guest, pair, serve, until } from "./fixtures/table.ts";
import { attachRooms, rollbackRoom } from "./index.ts";
import { tidyName } from "./room/names.ts";

const rooms = () => [rollbackRoom(tag, { ...RULES, accept, players: 3, minPlayers: 2 })];
const HELLO = { protocol: 2, game: "tag", version: 1, revision: ENGINE_REVISION };
const input = (tick, value = IDLE, seat = 1) =>
  writeRequest({ seat, visit: 1 }, { kind: INPUT, tick, input: value }, { codec: codecFor(), idle: IDLE });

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
  ["malformed", [Uint8Array.of(24, 1, 1)], /refused what this game sent. This message is damaged/],
  ["unacceptable", [input(200, { move: "left", tap: 0 })], /`accept` refuses it/],
  ["far in the future", [input(1e6)], /at most 270 ticks/],
  ["for another seat", [input(200, IDLE, 0)], /for seat 1, got one for 0/],
  ["oversized", [new Uint8Array(100_000)], /closed this connection/],
  [
    "too frequent",
    Array(20_000).fill(writeRequest({ seat: 1, visit: 1 }, { kind: PING, id: 0, heardTick: 0 }, {})),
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
    [Protocol.ROOM_DATA, 0xd9, 200, ...Array(200).fill(97)],
    [Protocol.ROOM_DATA, ...named("_$b0"), 1],
    [],
    ...[Protocol.ROOM_DATA, Protocol.ROOM_DATA_BYTES, Protocol.ROOM_REQUEST].flatMap((code) =>
      Array.from({ length: 32 }, (_, tag) => [code, 0xc0 + tag]),
    ),
    ...fc
      .sample(fc.tuple(fc.constantFrom(...Object.values(Protocol)), fc.uint8Array()), 40)
      .map(([code, rest]) => [code, ...rest]),
  ];
  for (const frame of frames) {
    const room = await new Client(url).create("tag", HELLO);
    room.reconnection.enabled = false;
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
  await once(mute, "close");
  expect([honest.party.lobby.members[2], honest.party.lobby.names[2]]).toEqual([null, null]);

  matchMaker.getLocalRoomById(roomId).clients[1].raw = () => {};
  await until(() => !honest.party.lobby.members[1].connected || !deaf.party.connected);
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
  for (const key of [...Object.keys(HELLO), "hops", "name", "ticket", "spareTickets"]) {
    const body = JSON.stringify({ ...HELLO, [key]: { valueOf: 0, toString: 0, length: 1 } });
    expect([200, 409]).toContain((await post(url, "/matchmake/create/tag", body))[0]);
  }
  for (const path of ["create/tag", "create/constructor", "joinById/__proto__"]) {
    for (const body of ["", "{", "null", "[]", '{"game":{}}']) {
      expect((await post(url, `/matchmake/${path}`, body))[0]).toBeGreaterThanOrEqual(400);
    }
  }
  await expectPlayingOn(honest);
});

it("makes a room over HTTP/2, which Vite speaks when it has a certificate", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const attached = await attachRooms(server, rooms());
  const session = connect(`http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => attached.stop().then(() => session.close(() => server.close())));
  const body = JSON.stringify(HELLO);
  const stream = session.request({
    ":method": "POST",
    ":path": "/matchmake/create/tag",
    "content-length": body.length,
  });
  expect(JSON.parse(Buffer.concat(await stream.end(body).toArray())).roomId).toMatch(/^\w{9}$/);
});

it("allows each address only so many guesses a minute, whatever it claims to be", async () => {
  const { url } = await serve(rooms(), { requestsPerMinute: 5 });
  const statuses = [];
  for (let guess = 0; guess < 7; guess++) {
    statuses.push(
      (await post(url, `/matchmake/joinById/00000000${guess}`, "{}", { "x-forwarded-for": `10.0.0.${guess}` }))[0],
    );
  }
  expect(statuses).toEqual([409, 409, 409, 409, 409, 429, 429]);
  await expect(guest(url)).rejects.toThrow("Too many tries. Wait a minute, and try again.");
});

it("lets a class behind one address join, mistype and reconnect, even once it has no tries left", async () => {
  const { url } = await serve([rollbackRoom(tag, { ...RULES, accept, players: 30 })], { requestsPerMinute: 70 });
  const pupils = [await guest(url)];
  const { code } = pupils[0].party;
  while (pupils.length < 30) pupils.push(await guest(url, { code }));
  const mistype = () => guest(url, { code: "000-000-000" }).catch(({ message }) => message.slice(0, 8));
  for (const [count, words] of [
    [69, "No room "],
    [1, "Too many"],
  ]) {
    for (let tries = 0; tries < count; tries++) expect(await mistype()).toBe(words);
    const lobbies = pupils.map(({ party }) => party.lobby);
    for (const { ref } of [...matchMaker.getLocalRoomById(code.replaceAll("-", "")).clients]) ref.terminate();
    await until(() =>
      pupils.every(
        ({ party }, seat) =>
          party.connected && party.lobby !== lobbies[seat] && party.lobby.members.every((member) => member.connected),
      ),
    );
  }
  expect(pupils.map(({ party }) => party.lobby.seat)).toEqual([...pupils.keys()]);
});

it("counts a household as one address, behind a proxy too, and counts its open sockets", async () => {
  const closers = [];
  const from = (forwarded) => ({
    headers: { "x-forwarded-for": forwarded },
    socket: { remoteAddress: "127.0.0.1", once: (_, close) => closers.push(close) },
  });
  const few = new Allowances(2, 1);
  const tries = [
    ...["2001:db8::1", "1.1.1.1, 2001:0DB8:0:0:5::2", "2001:db8::3", "2001:db8:0:1::1"],
    ...["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "nonsense", "fe80::1%eth0"],
  ];
  const allowed = await Promise.all(tries.map((address) => few.allowsTry(from(address))));
  expect(allowed).toEqual([true, true, false, true, true, true, false, true, true]);
  expect(await Promise.all([1, 2, 3].map(() => few.allowsSocket(from(""))))).toEqual([true, true, false]);
  closers[0]();
  expect(await few.allowsSocket(from(""))).toBe(true);
});

it.each([
  ["  Ann \n\t Lee ", "Ann Lee"],
  ["<img src=x>", "<img src=x>"],
  ["\u202eevil\u0000", "evil"],
  ["👩‍👩‍👧".repeat(21), "👩‍👩‍👧".repeat(20)],
  [`a${"\u0301".repeat(99)}`, `a${"\u0301".repeat(3)}`],
  ["\u200d ", ""],
  [{ toString: 1 }, ""],
])("tidies the name %j", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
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
