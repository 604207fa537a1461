import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { button, checksum, createWorld, decodeReplay, defineGame, playReplay, record } from "carom";
import { expect, it, onTestFinished, vi } from "vitest";
import { RULES, tag } from "../../net/src/fixtures/tag.ts";
import { HOLD } from "../../net/src/internal.ts";
import { checkColyseus } from "./colyseus-version.ts";
import { accept, guest, pair, serve, until } from "./fixtures/table.ts";
import { attachRooms, customRoom, rollbackRoom } from "./index.ts";

const room = (more = {}, game = tag) => rollbackRoom(game, { ...RULES, accept, ...more });
const endingAt = (tick) => ({ isOver: (world) => world.tick >= tick });
const roomOf = ({ code }) => matchMaker.getLocalRoomById(code.replaceAll("-", ""));
const names = ({ lobby }) => lobby.members.map((member) => member?.name);

async function expectSameEnding(players) {
  await until(() => players.every(({ client, party }) => client.over && party.lobby.phase === "over"));
  const truth = checksum(playReplay(tag, players[0].party.replay));
  for (const { client } of players) {
    expect(checksum(client.world)).toBe(truth);
    expect(client.stats.desyncs).toBe(0);
  }
}

it("plays a match once all are ready, sends its replay, and plays a rematch with a new seed", async () => {
  const { url } = await serve([room(endingAt(90))]);
  const ann = await guest(url, { name: "Ann" });
  expect(ann.party.code).toMatch(/^\w{3}-\w{3}-\w{3}$/);
  ann.party.setReady(true);
  const bob = await guest(url, { code: ` ${ann.party.code.toLowerCase()}` });
  expect([names(bob.party), bob.party.lobby.seat, bob.party.lobby.phase]).toEqual([["Ann", "Player 2"], 1, "waiting"]);
  bob.party.setReady(true);
  await until(() => ann.client && bob.client);
  await expectSameEnding([ann, bob]);
  const { seed } = ann.party.replay;
  for (const { party } of [ann, bob]) party.setReady(true);
  await until(() => ann.party.lobby.round === 2 && bob.party.lobby.round === 2);
  await expectSameEnding([ann, bob]);
  expect(ann.party.replay.seed).not.toBe(seed);
  expect(ann.client.world.state.taps).toBeGreaterThan(0);
});

it("holds a seat through a connection that is lost twice, and through a reload, and lets a latecomer in", async () => {
  let isOver = false;
  const { url } = await serve([room({ players: 3, minPlayers: 2, isOver: () => isOver })]);
  const [ann, bob] = await pair(url);
  const { ticket } = bob.party;
  // The second time, it is lost before the client has heard that it is back.
  const server = roomOf(bob.party);
  const { onJoin } = server;
  let comebacks = 0;
  server.onJoin = (client, hello) => {
    onJoin.call(server, client, hello);
    if (++comebacks === 1) client.raw = () => client.ref.terminate();
  };
  server.clients[1].ref.terminate();
  await until(() => comebacks === 2 && bob.party.connected);
  expect(bob.party.ticket).toBe(ticket);
  const late = await guest(url, { code: ann.party.code });
  // Its first socket is still open, as when a tab is duplicated, or the server has yet to notice.
  const reloaded = await guest(url, { code: ann.party.code, ticket: ann.party.ticket });
  await until(() => ann.party.ended && reloaded.client && late.client);
  expect(ann.party.ended).toMatch(/another tab/);
  expect([reloaded, bob, late].map(({ client }) => client.seat)).toEqual([0, 1, 2]);
  const { tick } = late.client.world;
  await until(() => late.client.confirmedTick > tick + 60);
  isOver = true;
  await expectSameEnding([reloaded, bob, late]);
  expect(bob.party.replay.inputs.slice(-60).some((row) => row.every(({ move }) => move === 1))).toBe(true);
});

it("gives the same seat to one who comes back after it was given up", async () => {
  const { url } = await serve([room({ players: 3 })]);
  const ann = await guest(url);
  const { code } = ann.party;
  const [bob, cat] = [await guest(url, { code }), await guest(url, { code })];
  for (const { party } of [bob, cat]) party.leave();
  await until(() => names(ann.party).filter(Boolean).length === 1);
  expect((await guest(url, { code, ticket: cat.party.ticket })).party.lobby.seat).toBe(2);
});

it("tells a referee when a seat is given up, and never gives it another player in that seat", async () => {
  const calls = [];
  const noting = (name) => (seat) => calls.push(`${name} ${seat}`);
  const referee = { over: false, join: noting("join"), leave: noting("leave"), vacate: noting("vacate"), update() {} };
  const { url } = await serve([customRoom(tag, { players: 2, start: () => ({ ...referee, replay: () => replay }) })]);
  const replay = record(createWorld(tag)).replay();
  const ann = await guest(url);
  const { code } = ann.party;
  const bob = await guest(url, { code });
  for (const { party } of [ann, bob]) party.setReady(true);
  const next = async (...expected) => {
    await until(() => calls.length >= expected.length);
    expect(calls.splice(0)).toEqual(expected);
  };
  await next("join 0", "join 1");
  roomOf(bob.party).clients[1].ref.terminate();
  await next("leave 1", "join 1");
  const reloaded = await guest(url, { code, ticket: ann.party.ticket });
  await next("leave 0", "join 0");
  reloaded.party.leave();
  await next("leave 0", "vacate 0");
  const stranger = await guest(url, { code });
  stranger.party.leave();
  await until(() => !bob.party.lobby.members[0]);
  await guest(url, { code, ticket: ann.party.ticket });
  await next("join 0");
});

it("says why a player cannot get in", async () => {
  const { url } = await serve([room(), room({}, defineGame({ ...tag, name: "it / tig" }))], { maxRooms: 1 });
  const ann = await guest(url);
  const { code } = ann.party;
  const refusal = (options, change = {}) => expect(guest(url, options, defineGame({ ...tag, ...change }))).rejects;
  await refusal({ code: "000-000-000" }).toThrow("No room has that code.");
  await refusal({ code: "hello" }).toThrow("A code has nine letters and digits");
  await refusal({ code }, { name: "it / tig" }).toThrow(
    "That code is for a room of another game. Open tag, and join it there.",
  );
  await refusal({ code }, { version: 2 }).toThrow("another version of this game: its rules 1, against 2 here. Reload");
  await refusal({}, { name: "chess" }).toThrow("The server does not have this game.");
  await refusal({}).toThrow("The server is full.");
  await guest(url, { code });
  await refusal({ code }).toThrow("That room is full.");
  await refusal({ server: `${url}/nothing` }).toThrow("The server does not answer.");
});

it("ends only the room whose rule throws, and keeps its replay", async () => {
  const saveIn = mkdtempSync(join(tmpdir(), "carom-rooms-"));
  onTestFinished(() => rmSync(saveIn, { recursive: true }));
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const boom = ({ tick }) => {
    if (tick === 30) throw new Error("boom");
  };
  const faulty = defineGame({ ...tag, name: "faulty", systems: [boom] });
  const { url } = await serve([room(endingAt(200)), room({}, faulty)], { saveIn });
  const sound = await pair(url);
  const [ann] = await pair(url, defineGame({ ...faulty, systems: [] }));
  await until(() => ann.party.ended);
  expect(ann.party.ended).toBe("The game met an error on the server, so this room has closed.");
  const kept = decodeReplay(readFileSync(join(saveIn, readdirSync(saveIn)[0])));
  expect(kept).toEqual(ann.party.replay);
  expect(() => playReplay(faulty, kept)).toThrow("boom");
  expect(log.mock.calls[0][0]).toContain("npx carom replay");
  await expectSameEnding(sound);
});

it("tells its players when it stops, and leaves them the replay so far", async () => {
  const { url, rooms } = await serve([room()]);
  const players = await pair(url);
  await until(() => players[0].client.confirmedTick > 10);
  expect(await (await fetch(`${url}/health`)).text()).toBe("ok\n");
  await rooms.stop();
  await until(() => players.every(({ party }) => party.ended));
  expect(players[1].party.ended).toBe("The server is stopping, so this room has closed.");
  expect(playReplay(tag, players[1].party.replay).tick).toBeGreaterThan(10);
  expect(await (await fetch(`${url}/health`)).text()).toBe("the site");
});

it("disposes of a room that all have left", async () => {
  const { url } = await serve([room()]);
  const players = await pair(url);
  for (const { party } of players) party.leave();
  await until(() => !roomOf(players[0].party));
});

it("hosts a declared game with the leader's options, a count-in, names, a spectator and a result", async () => {
  const race = defineGame({
    name: "race",
    components: [],
    input: { run: button() },
    players: 2,
    state: { goal: 0, steps: [0, 0] },
    setup: (world, { laps, lap }) => Object.assign(world.state, { goal: laps * lap }),
    systems: [(world, seats) => seats.map(({ run }, seat) => (world.state.steps[seat] += Number(run.pressed)))],
  });
  const rules = {
    options: { lap: 20 },
    choices: { laps: [1, 3] },
    countIn: 1,
    spectators: 1,
    isOver: ({ state }) => state.steps.includes(state.goal),
    result: ({ state }) => ({ winners: [state.steps.indexOf(state.goal)], scores: state.steps }),
  };
  const { url } = await serve([rollbackRoom(race, rules)]);
  const join = (name, code, pressed) => guest(url, { name, code }, race, () => ({ run: { held: pressed, pressed } }));
  const ann = await join("Ann", undefined, false);
  const [bob, cat] = [await join("Bob", ann.party.code, true), await join("Cat", ann.party.code, true)];
  await expect(join("Dan", ann.party.code)).rejects.toThrow("That room is full.");
  expect(() => ann.party.setOptions({ laps: 2 })).toThrow("setOptions: laps: expected one of 1, 3, got 2.");
  ann.party.setOptions({ laps: 3 });
  await until(() => bob.party.lobby.options.laps === 3);
  for (const { party } of [ann, bob]) party.setReady(true);
  await until(() => cat.party.lobby.startsIn === 1);
  await until(() => [ann, bob, cat].every(({ client, party }) => client?.over && party.replay));
  const result = { winners: [1], scores: [0, 60] };
  expect(cat.party.lobby).toMatchObject({ seat: -1, names: ["Ann", "Bob"], spectators: ["Cat"], result });
  expect([cat.client.seat, checksum(cat.client.world)]).toEqual([
    undefined,
    checksum(playReplay(race, ann.party.replay)),
  ]);
});

it("counts every tap once, in order, while the server is too busy to send each tick by itself", async () => {
  const hog = setInterval(() => {
    for (const end = performance.now() + 12; performance.now() < end; );
  });
  onTestFinished(() => clearInterval(hog));
  const players = await pair((await serve([room(endingAt(420))])).url);
  const sent = vi.spyOn(roomOf(players[0].party).clients[0], "send");
  await expectSameEnding(players);
  const taps = players[0].party.replay.inputs.flatMap(([{ tap }]) => tap || []);
  expect(taps).toEqual(taps.map((_, index) => index + 1));
  expect(taps.length).toBeGreaterThan(100);
  expect(sent).toHaveBeenCalledWith(HOLD, 3.5 * (1000 / 60));
});

it("works in a Colyseus server of a game's own", async () => {
  const colyseus = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
  const own = room(endingAt(30));
  colyseus.define(own.roomType, own);
  await colyseus.listen(0, "127.0.0.1");
  onTestFinished(() => colyseus.gracefullyShutdown(false));
  const url = `http://127.0.0.1:${colyseus.transport.server.address().port}`;
  await expectSameEnding(await pair(url));
  await expect(guest(url, { code: "000-000-000" })).rejects.toThrow("No room has that code.");
  await expect(guest(url, {}, { ...tag, name: "chess" })).rejects.toThrow("The server does not have this game.");
  await expect(guest(url, {}, { ...tag, version: 2 })).rejects.toThrow(/^The server has another version/);
});

it.each([520, 522, 503])("takes a proxy's %d for a server that does not answer", async (status) => {
  const proxy = createServer((_, response) => response.writeHead(status).end("Something went wrong."));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const joining = guest(`http://127.0.0.1:${proxy.address().port}`, { code: "000-000-000" });
  await expect(joining).rejects.toThrow("The server does not answer.");
});

it("refuses rules and options that cannot work, before it serves anyone", async () => {
  expect(() => rollbackRoom(tag, RULES)).toThrow("rollbackRoom: accept: expected a function, got undefined.");
  expect(() => room({ minPlayers: 3 })).toThrow("minPlayers: expected a whole number from 1 to 2, got 3.");
  expect(() => room({ idel: 0 })).toThrow('got "idel"');
  expect(() => room({ choices: { level: [] } })).toThrow("choices.level: expected a list of 1 to 100");
  expect(() => checkColyseus("0.17.43")).toThrow("0.18.17 or a later 0.18, got 0.17.43. Run: npm install");
  const attach = (...rest) => expect(attachRooms({ listeners() {} }, ...rest)).rejects;
  await attach([tag]).toThrow("expected a list of one or more, from rollbackRoom or customRoom");
  await attach([room(), room()]).toThrow("expected each game once, got tag twice");
  await attach([room()], { redis: "redis://localhost" }).toThrow("publicAddress, which redis needs");
  await attach([room()], { redis: "secret@here", publicAddress: "a" }).toThrow(/^redis: expected an address[^@]*$/);
});
