// A room on a made-up clock, with clients that answer at once unless they are told not to.
import { createWorld, record } from "carom";
import { describe, expect, it } from "vitest";
import { tag } from "../../../net/src/fixtures/tag.ts";
import { FAREWELL, LOBBY, MATCH, PIECE, REPLAY, readPiece } from "../../../net/src/internal.ts";
import { Link } from "./link.ts";
import { RoomLife } from "./room-life.ts";

const [SECOND, MINUTE] = [1000, 60_000];

function openRoom(more = {}) {
  const referee = { over: false, leave() {}, update() {}, replay: () => record(createWorld(tag)).replay() };
  const started = [];
  function start({ send, options }) {
    started.push(options);
    return Object.assign(referee, { over: false, join: (seat) => send(seat, Uint8Array.of(seat)) });
  }
  const rules = { players: 2, minPlayers: 2, spectators: 0, countIn: 0, choices: {}, start, ...more };
  const life = new RoomLife("tag", "CODE", rules);
  const people = [];

  function wait(milliseconds = 100) {
    for (let left = milliseconds; left > 0; left -= 100) {
      if (!life.isClosed) life.beat(life.now + 100);
      for (const { link, marks, isDeaf } of people) {
        link.beat(life.now);
        if (!isDeaf) for (const mark of marks.splice(0)) link.takeReceipt(mark);
      }
    }
  }

  function arrive(name, hello = {}) {
    const person = { secrets: [], marks: [], hasReplay: false, isDeaf: false };
    const client = {
      send: (type, message) =>
        Object.assign(person, type === LOBBY ? message : type === FAREWELL && { ended: message }),
      sendBytes(type, bytes) {
        if (type === MATCH) person.secrets.push(bytes[0]);
        if (type !== PIECE) return;
        person.marks.push(readPiece(bytes).mark);
        person.hasReplay ||= readPiece(bytes).type === REPLAY;
      },
      leave() {},
    };
    const link = new Link(client, life.now);
    people.push(person);
    Object.assign(person, { link, wish: (wish) => life.grant(link, wish) });
    Object.assign(person, { leave: () => life.depart(link, true), drop: () => life.depart(link, false) });
    life.arrive(link, { name, ...hello });
    wait(200);
    return person;
  }

  function play(...names) {
    const players = names.map((name) => arrive(name));
    for (const { wish } of players) wish({ ready: true });
    return players;
  }
  return { life, referee, started, wait, arrive, play };
}

it("numbers a name that another has, whether it is brought or changed to", () => {
  const { wait, arrive } = openRoom();
  const [first, second] = [arrive("Bob"), arrive("Bob")];
  const names = () => first.lobby.members.map(({ name }) => name);
  expect(names()).toEqual(["Bob", "Bob 2"]);
  second.wish({ name: "Ann" });
  first.wish({ name: "Ann" });
  wait(200);
  expect(names()).toEqual(["Ann 2", "Ann"]);
});

describe("a seat that was played in", () => {
  it("gives a newcomer none of its match, its result or its replay, and keeps its player's name", () => {
    const { referee, wait, arrive, play } = openRoom();
    const [ann, bob] = play("Ann", "Bob");
    bob.leave();
    const cat = arrive("Cat");
    expect(cat.lobby).toMatchObject({ seat: 1, phase: "playing", members: [{ playing: true }, { playing: false }] });
    referee.over = true;
    wait();
    const reloaded = arrive("", { ticket: cat.ticket });
    expect([cat, reloaded].map(({ secrets, hasReplay }) => [secrets, hasReplay])).toEqual(Array(2).fill([[], false]));
    expect([ann.hasReplay, arrive("", { ticket: ann.ticket }).lobby.names]).toEqual([true, ["Ann", "Bob"]]);
  });

  it("is passed over for one that was not, and is its own player's again however late they are", () => {
    const { wait, arrive, play } = openRoom({ players: 3 });
    const [ann, bob] = play("Ann", "Bob");
    bob.drop();
    wait(5 * MINUTE);
    expect(ann.lobby.members[1]).toBe(null);
    expect([arrive("Cat").secrets, arrive("", { ticket: bob.ticket }).secrets]).toEqual([[2], [1]]);
  });

  it("can be played by a newcomer in a new match, if too few are left and they agree", () => {
    const { started, arrive, play } = openRoom();
    const [ann, bob] = play("Ann", "Bob");
    for (const { wish } of [ann, bob]) wish({ ready: true });
    bob.leave();
    const cat = arrive("Cat");
    cat.wish({ ready: true });
    expect(started).toHaveLength(1);
    ann.wish({ ready: true });
    expect(ann.hasReplay).toBe(true);
    expect([cat.secrets, cat.lobby.round, cat.lobby.names]).toEqual([[1], 2, ["Ann", "Cat"]]);
  });

  it("is held for a minute from the last drop, after a reload", () => {
    const { wait, arrive, play } = openRoom();
    const [ann, bob] = play("Ann", "Bob");
    const reloaded = arrive("", { ticket: bob.ticket });
    reloaded.drop();
    wait(59 * SECOND);
    expect([bob.ended, ann.lobby.members[1].connected]).toEqual(["This game has been opened in another tab.", false]);
    wait(2 * SECOND);
    expect(ann.lobby.members[1]).toBe(null);
  });
});

describe("a player who comes back late", () => {
  it.each([
    [0, undefined, "The player whose seat this was has come back, so the room is full."],
    [1, -1, undefined],
  ])("has their seat from one who only waits in it, with %d places to watch from", (spectators, seat, ended) => {
    const { arrive, play } = openRoom({ spectators });
    const [ann, bob] = play("Ann", "Bob");
    bob.leave();
    const cat = arrive("Cat");
    ann.wish({ ready: true });
    const back = arrive("Rob", { ticket: bob.ticket });
    expect([back.secrets, cat.ended, cat.ended ? undefined : cat.lobby.seat]).toEqual([[1], ended, seat]);
    expect(ann.lobby.members).toMatchObject([{ ready: false }, { name: "Bob" }]);
  });

  it("may have a new name between matches", () => {
    const { arrive } = openRoom();
    const [ann, bob] = [arrive("Ann"), arrive("Bob")];
    bob.leave();
    arrive("Rob", { spareTickets: [bob.ticket] });
    expect(ann.lobby.members[1].name).toBe("Rob");
  });
});

describe("a new tab, with the tickets of the browser's others,", () => {
  it.each([0, 1])("takes the seat of tab %d, which was closed, and never the one that is open", (closed) => {
    const { arrive, play } = openRoom();
    const tabs = play("Ann", "Bob");
    tabs[closed].drop();
    const tab = arrive("", { spareTickets: tabs.map(({ ticket }) => ticket) });
    expect([tab.secrets, tabs[1 - closed].ended]).toEqual([[closed], undefined]);
  });

  it("takes a seat that is held, before the place of a spectator who has left", () => {
    const { arrive, play } = openRoom({ spectators: 1 });
    const [ann] = play("Ann", "Bob");
    const watcher = arrive("Ann");
    watcher.leave();
    ann.drop();
    expect(arrive("", { spareTickets: [watcher.ticket, ann.ticket] }).secrets).toEqual([0]);
  });

  it("is a new player if they all answer, and else takes the seat of one that has died unnoticed", () => {
    const { wait, arrive } = openRoom({ players: 3 });
    const ann = arrive("Ann");
    const second = arrive("Bob", { spareTickets: [ann.ticket] });
    wait();
    ann.isDeaf = true;
    const third = arrive("", { spareTickets: [second.ticket, ann.ticket] });
    wait(3 * SECOND);
    expect([second.lobby.seat, third.lobby.seat, third.lobby.members[2]]).toEqual([1, 0, null]);
  });
});

describe("a room", () => {
  it("keeps an invitation while its maker is away for ten minutes, and they still lead it", () => {
    const { life, wait, arrive } = openRoom();
    const ann = arrive("Ann");
    ann.drop();
    wait(10 * MINUTE);
    expect(life.isDeserted).toBe(true);
    arrive("Cat").leave();
    wait(SECOND);
    const bob = arrive("Bob");
    const back = arrive("", { ticket: ann.ticket });
    expect([back.lobby.isLeader, bob.lobby.isLeader, bob.lobby.members[1].name]).toEqual([true, false, "Ann"]);
  });

  it.each([
    ["its maker leaves", "leave", SECOND],
    ["its maker never comes back", "drop", 16 * MINUTE],
  ])("closes if %s", (_, how, time) => {
    const { life, wait, arrive } = openRoom();
    arrive("Ann")[how]();
    wait(time);
    expect(life.isClosed).toBe(true);
  });

  it("closes after an hour of waiting or of play, or when its replay is full, and sends the replay", () => {
    const [waiting, playing, full] = [openRoom(), openRoom(), openRoom()];
    const people = [waiting.arrive("Ann"), playing.play("Ann", "Bob")[0], full.play("Ann", "Bob")[0]];
    full.referee.isFull = true;
    for (const { wait } of [waiting, playing, full]) wait(61 * MINUTE);
    expect(people.map(({ ended, hasReplay }) => [ended.split(",")[0], hasReplay])).toEqual([
      ["A room waits 60 minutes at most", false],
      ["A match may last 60 minutes at most", true],
      ["This match is as long as a replay can be", true],
    ]);
  });

  it("tells a spectator when all the players have left", () => {
    const { arrive, play } = openRoom({ spectators: 1 });
    const players = play("Ann", "Bob");
    const cat = arrive("Cat");
    for (const { leave } of players) leave();
    expect(cat.lobby).toMatchObject({ phase: "over", isAbandoned: true, result: null });
  });

  it("counts in, and stops counting if anyone is no longer ready", () => {
    const { started, wait, play } = openRoom({ countIn: 3 });
    const [ann, bob] = play("Ann", "Bob");
    wait(1500);
    expect(ann.lobby.startsIn).toBe(2);
    bob.wish({ ready: false });
    wait(5 * SECOND);
    expect([ann.lobby.startsIn, started.length]).toEqual([null, 0]);
    bob.wish({ ready: true });
    wait(3 * SECOND);
    expect([ann.lobby.startsIn, ann.lobby.phase]).toEqual([null, "playing"]);
  });

  it("takes options from its leader alone, asks everyone again, and drops one who asks for what is not offered", () => {
    const { started, arrive } = openRoom({ choices: { level: ["cave", "sky"], night: [false, true] } });
    const [ann, bob] = [arrive("Ann"), arrive("Bob")];
    bob.wish({ ready: true, options: { night: true } });
    ann.wish({ options: { level: "sky" } });
    expect(ann.lobby.members[1].ready).toBe(false);
    for (const { wish } of [ann, bob]) wish({ ready: true });
    expect(started).toEqual([{ level: "sky", night: false }]);
    for (const options of [{ level: "moon" }, { constructor: 1 }, null]) {
      const rogue = openRoom({ choices: { level: ["cave"] } }).arrive("Rex");
      rogue.wish({ options });
      expect(rogue.ended).toContain("The room does not offer that option.");
    }
  });

  it("shows a spectator nothing of a referee that has no watch, and seats them next unless they would rather not", () => {
    const { referee, wait, arrive, play } = openRoom({ spectators: 2 });
    const [, bob] = play("Ann", "Bob");
    const [cat, dan] = [arrive("Cat"), arrive("Dan")];
    cat.wish({ watching: true });
    bob.leave();
    referee.over = true;
    wait();
    expect([cat, dan].map(({ lobby, secrets, hasReplay }) => [lobby.seat, secrets, hasReplay])).toEqual([
      [-1, [], false],
      [1, [], false],
    ]);
  });
});
