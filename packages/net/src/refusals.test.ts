import { checksum, defineGame, ENGINE_REVISION, FormatError, playReplay } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Bang, counter, FAR, IDLE, RULES, simulate, tag } from "./fixtures/tag.ts";
import { createClient, createHost } from "./index.ts";
import { INPUT, open, PING, RESYNC } from "./wire/header.ts";
import { codecFor } from "./wire/packed-codec.ts";
import { writeRequest } from "./wire/to-host.ts";
import { readWelcome, writeWelcome } from "./wire/welcome.ts";

function hosting(options = {}, game = tag) {
  const sent = [[], []];
  const host = createHost(game, { ...RULES, ...options, send: (seat, bytes) => sent[seat].push(bytes) });
  host.join();
  host.update(0);
  return { host, sent };
}

const request = (what, from = { seat: 0, visit: 0 }) => writeRequest(from, what, { codec: codecFor(), idle: IDLE });
const input = (tick, value = { move: 1, tap: 1 }, from = undefined) =>
  request({ kind: INPUT, tick, input: value }, from);
const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

describe("a host", () => {
  it("gives the lowest free seat, or the one asked for, and throws when full", () => {
    const { host } = hosting();
    expect(host.join()).toBe(1);
    expect(() => host.join()).toThrow("expected a free seat, got a full match of 2");
    host.leave(0);
    expect([host.join(), host.join(1)]).toEqual([0, 1]);
    expect(() => host.join(2)).toThrow("host.join: expected a seat from 0 to 1, got 2.");
  });

  it("runs the ticks that are due, from any origin, and makes up a minute at most", () => {
    const host = createHost(tag, { ...RULES, send() {} });
    const ticks = [1e9, 1e9 + 1000, 1e9 + 500, 1e9 + 1050, 2e9].map((now) => {
      host.update(now);
      return host.world.tick;
    });
    expect(ticks).toEqual([0, 60, 60, 63, 3663]);
    expect(() => host.update(Number.NaN)).toThrow("expected a time in milliseconds, got NaN");
  });

  it.each([
    ["nothing", () => new Uint8Array(0), /runs past its end/],
    ["cut short", () => input(5).slice(0, -1), /runs past its end/],
    ["with more after it", () => Uint8Array.of(...input(5), 0), /more in it/],
    ["of another version", () => Uint8Array.of(8, 0, 0, 5, 1), /expected protocol 3, got 1/],
    ["oversized", () => Uint8Array.of(...input(5), ...new Uint8Array(5000)), /at most 1024 bytes/],
    ["too deep", () => Uint8Array.of(24, 0, 0, 5, ...Array(500).fill([7, 1]).flat(), 0), /at most 16 levels/],
    ["for another seat", () => input(5, undefined, { seat: 1, visit: 1 }), /for seat 0, got one for 1/],
    ["far in the future", () => input(1e9), /at most 270 ticks/],
    ["twice for one tick", () => input(2), /a tick after 2, got 2/],
    ["that accept refuses", () => input(5, { move: 99, tap: 0 }), /`accept` refuses it/],
    ["that accept throws on", () => input(5, null), /`accept` threw on it/],
  ])("refuses an input that is %s, and changes nothing", (_, bytes, message) => {
    const [subject, twin] = [0, 1].map(() => hosting({ accept: ({ move }) => move <= 1 }));
    for (const { host } of [subject, twin]) {
      host.join();
      host.receive(0, input(2));
    }
    expect(() => subject.host.receive(0, bytes())).toThrow(FormatError);
    expect(() => subject.host.receive(0, bytes())).toThrow(message);
    for (const { host } of [subject, twin]) {
      host.receive(0, input(5));
      host.update(1000);
    }
    expect(subject.host.world.state.taps).toBe(2);
    expect(subject.sent).toEqual(twin.sent);
  });

  it("queues no more than a client could have waiting", () => {
    const { host } = hosting();
    host.update(10_000);
    for (let tick = 0; tick < 270; tick++) host.receive(0, input(tick));
    expect(() => host.receive(0, input(270))).toThrow(/at most 270 inputs/);
  });

  it.each([
    [null],
    ["left"],
    [[1, 1]],
    [{ move: 1 }],
    [{ move: "1", tap: 0 }],
    [{ ...IDLE, junk: 0 }],
    [{ move: 1, junk: 0 }],
  ])("with no accept refuses %j, which is not shaped as idle is", (value) => {
    expect(() => hosting().host.receive(0, input(1, value))).toThrow("it is not shaped as `idle` is");
  });

  it("refuses an input from a spectator", () => {
    const host = createHost(tag, { ...RULES, send() {} });
    expect([host.watch(), host.watch(), host.join()]).toEqual([2, 3, 0]);
    expect(() => host.receive(2, input(1, IDLE, { seat: 2, visit: 0 }))).toThrow("it is from a spectator");
    expect(() => host.watch(1)).toThrow("host.watch: expected a seat from 2 to 101, got 1.");
  });

  it("sends to the other seats, though `send` throws for one", () => {
    const client = createClient(tag, { send() {} });
    const send = (seat, bytes) => {
      if (seat === 1) client.receive(bytes);
      else if (host.world.tick === 6) throw new Error("closed");
    };
    const host = createHost(tag, { ...RULES, send });
    for (const seat of [0, 1]) host.join(seat);
    host.update(0);
    expect(() => host.update(100)).toThrow("closed");
    host.update(200);
    client.update(0, () => IDLE);
    expect(client.confirmedTick).toBe(12);
  });

  it("sends no more for a flood of pings, and one snapshot a second at most", () => {
    const { host, sent } = hosting();
    for (let frame = 1; frame <= 150; frame++) {
      for (let id = 0; id < 20; id++)
        for (const kind of [PING, RESYNC]) host.receive(0, request({ kind, id, heardTick: 0 }));
      host.update(frame * 20);
    }
    expect(sent[0].length).toBe(1 + 150 + 3);
  });

  it("throws only a FormatError, whatever the bytes", () => {
    const { host } = hosting({ accept: ({ move, tap }) => Number.isFinite(move + tap) });
    const headed = fc.uint8Array({ max: 40 }).map((tail) => Uint8Array.of(24, 0, 0, ...tail));
    let refused = 0;
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), headed), (bytes) => {
        try {
          host.receive(0, bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(FormatError);
          refused++;
        }
      }),
    );
    expect(refused).toBeGreaterThan(0);
  });

  it("ignores what was sent before a seat was left, or joined again", () => {
    const { host } = hosting();
    host.join(0);
    host.receive(0, input(1));
    host.leave(0);
    host.receive(0, input(2));
    host.update(1000);
    expect(host.world.state.taps).toBe(0);
  });

  it("ends when a rule throws, with a replay that throws again", () => {
    const boom = (world) => {
      if (world.tick === 9) throw new Error("boom");
    };
    const game = defineGame({ ...tag, systems: [boom] });
    const { host } = hosting({}, game);
    expect(() => host.update(1000)).toThrow("boom");
    expect(() => host.update(2000)).toThrow("the match ended when a tick threw: boom");
    expect(host.replay().inputs.length).toBe(10);
    expect(() => playReplay(game, host.replay())).toThrow("boom");
  });

  it.each([
    [{ players: 0 }, "createHost: players: expected a whole number from 1 to 32, got 0."],
    [{ idle: undefined }, "createHost: idle: expected JSON data, got undefined."],
    [{ guess: 3 }, "createHost: guess: expected a function, got 3."],
    [{ idle: null }, "createHost: expected an accept, as the null in idle does not show what a player may send."],
    [{ idle: { shots: [] } }, "createHost: expected an accept, as the [] in idle does not show"],
    [{ seats: 2 }, 'got "seats"'],
  ])("refuses the options %j", (options, message) => {
    expect(() => hosting(options)).toThrow(message);
  });
});

describe("a client", () => {
  it.each([
    [{ name: "chess" }, 'This match is from another game: expected "chess", got "tag".'],
    [{ version: 2 }, "This match is from another version of the rules of tag: expected version 2, got 1."],
  ])("of the rules %j is told that they are not the host's", (change, message) => {
    const client = createClient(defineGame({ ...tag, ...change }), { send() {} });
    expect(() => client.receive(hosting().sent[0][0])).toThrow(new FormatError("other-game", message));
    expect(client.world).toBeUndefined();
  });

  it("refuses a host whose engine has another revision", () => {
    const client = createClient(tag, { send() {} });
    const welcome = readWelcome(open("test", hosting().sent[0][0]).reader);
    expect(() => client.receive(writeWelcome({ ...welcome, revision: 1 }))).toThrow(
      `The host has another version of this game: its engine revision 1, against ${ENGINE_REVISION} here. Reload the page.`,
    );
    expect(client.world).toBeUndefined();
  });

  it("refuses a welcome with any byte damaged, and ticks out of turn, and plays on", () => {
    const { host, sent } = hosting();
    for (const now of [100, 200]) host.update(now);
    const [welcome, first, second] = sent[0];
    const client = createClient(tag, { send() {} });
    expect(() => client.receive(first)).toThrow(/has not joined/);
    for (const at of welcome.keys()) {
      expect(() => client.receive(welcome.with(at, welcome[at] ^ 4))).toThrow(FormatError);
    }
    client.receive(welcome);
    expect(() => client.receive(second)).toThrow(/go on from tick 0, got 6/);
    for (const bytes of [first, second]) client.receive(bytes);
    client.update(0, () => IDLE);
    expect(client.confirmedTick).toBe(12);
  });

  it.each([
    [undefined, "sample's result: expected JSON data, got undefined"],
    ["x".repeat(2000), "at most 1024 bytes"],
    [nested(20), "at most 16 levels"],
  ])("refuses a sample that cannot be sent (%#)", (sampled, message) => {
    const client = createClient(tag, { send() {} });
    client.receive(hosting().sent[0][0]);
    expect(() => client.update(0, () => sampled)).toThrow(message);
    client.update(0, () => ({ move: 0, tap: 1 }));
    expect([client.world.tick, client.world.state.taps]).toEqual([2, 2]);
  });

  it("goes on if the host refuses its inputs for a while, and does not drop it", () => {
    const match = simulate({ accept: ({ tap }) => tap < 50 || tap > 150, isOver: ({ tick }) => tick === 600 });
    const receive = match.host.receive.bind(match.host);
    let refused = 0;
    match.host.receive = (seat, bytes) => {
      try {
        receive(seat, bytes);
      } catch {
        refused++;
      }
    };
    const { client } = match.open(0, FAR, counter().sample);
    match.run(11_000);
    expect(refused).toBe(101);
    expect(match.host.world.state.taps).toBeGreaterThan(300);
    expect(checksum(client.world)).toBe(checksum(match.host.world));
  });

  it("recovers from a rule that throws in a guessed tick", () => {
    let isBroken = false;
    const flaky = () => {
      if (isBroken) throw new Error("boom");
    };
    const game = defineGame({ ...tag, systems: [...tag.systems, flaky] });
    const client = createClient(game, { send() {} });
    client.receive(hosting({}, game).sent[0][0]);
    isBroken = true;
    expect(() => client.update(0, () => ({ move: 0, tap: 1 }))).toThrow("boom");
    isBroken = false;
    client.update(0, () => IDLE);
    expect([client.world.tick, client.world.state.taps]).toEqual([2, 1]);
  });

  it("can be wired straight to a host", () => {
    const client = createClient(tag, { guess: RULES.guess, send: (bytes) => host.receive(0, bytes) });
    const host = createHost(tag, {
      ...RULES,
      isOver: ({ tick }) => tick === 99,
      send: (_, bytes) => client.receive(bytes),
    });
    const heard = [];
    client.listen(Bang, ({ tap }) => heard.push(tap));
    host.join();
    const { sample } = counter();
    for (let now = 0; now < 2000; now += 16) {
      client.update(now, sample);
      host.update(now);
    }
    expect(checksum(client.world)).toBe(checksum(host.world));
    expect(heard.length).toBe(host.world.state.taps);
    expect(heard.length).toBeGreaterThan(95);
  });
});
