import {
  checksum,
  columns,
  decodeReplay,
  drawOffsets,
  encodeReplay,
  listen,
  Position,
  playReplay,
  select,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Simulation } from "../../testing/src/online/simulation.ts";
import { Bang, counter, FAR, IDLE, RULES, simulate, tag } from "./fixtures/tag.ts";

const idle = () => IDLE;
const endingAt = (tick) => ({ isOver: (world) => world.tick >= tick });
const inputsOf = (host, seat) => host.replay().inputs.map((row) => row[seat]);
const tapsOf = (host, seat) => inputsOf(host, seat).flatMap(({ tap }) => tap || []);
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const leadOf = (match, player) => player.client.world.tick - match.host.world.tick;
const xOf = (world, seat) => columns(world, Position).x[select(world, Position)[seat]];

function expectAllEqual(match) {
  for (const { client } of match.players.values()) {
    expect(client.over).toBe(true);
    expect(checksum(client.world)).toBe(checksum(match.host.world));
  }
}

describe("inputs", () => {
  it("count exactly once each, in order, whatever the delays and stalls", () => {
    const stall = fc.tuple(fc.nat(1500), fc.nat(4000), fc.constantFrom("up", "down"));
    const conditions = fc.record({ latency: fc.nat(300), jitter: fc.nat(150), delay: fc.nat(4) });
    const property = fc.property(conditions, fc.array(stall, { maxLength: 4 }), (conditions, stalls) => {
      const [match, taps] = [simulate(), counter()];
      let isPlaying = true;
      const player = match.open(0, conditions, () => (isPlaying ? taps.sample() : IDLE));
      match.run(1000);
      for (const [wait, length, way] of stalls) {
        player[way].stalledUntil = match.now + length;
        match.run(wait);
      }
      isPlaying = false;
      match.run(9000);
      expect(taps.count).toBeGreaterThan(20);
      expect(tapsOf(match.host, 0)).toEqual(upTo(taps.count));
      expect(player.client.stats.desyncs).toBe(0);
    });
    fc.assert(property, { numRuns: 25 });
  });

  it.each([1000 / 60, 7, 100])("land in the tick that they were played in, with a frame each %d ms", (frame) => {
    const [match, taps, playedIn] = [simulate(), counter(), new Map()];
    const player = match.open(0, { ...FAR, jitter: 20, frame }, () => {
      playedIn.set(player.client.world.tick, taps.count + 1);
      return taps.sample();
    });
    match.run(3000);
    const { rewinds } = player.client.stats;
    match.run(5000);
    const late = inputsOf(match.host, 0).filter(({ tap }, tick) => tick > 180 && tap !== playedIn.get(tick));
    expect(late).toEqual([]);
    expect(player.client.stats.rewinds).toBe(rewinds);
  });

  it("are on time from the first tick, on a good connection", () => {
    const match = simulate();
    match.open(0, {}, counter().sample);
    match.run(500);
    expect(inputsOf(match.host, 0).map(({ tap }) => tap)).toEqual(upTo(30));
  });

  it("show at once, or after the delay that was asked for", () => {
    for (const delay of [0, 3]) {
      const match = simulate();
      let press = IDLE;
      const player = match.open(0, { ...FAR, delay }, () => press);
      match.run(2000);
      const { world } = player.client;
      const pressedIn = world.tick;
      press = { move: 1, tap: 0 };
      match.run(100);
      expect(xOf(world, 0)).toBe(world.tick - pressedIn - delay);
    }
  });

  it("leave no lag behind after a stall", () => {
    const [match, taps] = [simulate(), counter()];
    const player = match.open(0, FAR, taps.sample);
    match.run(2000);
    player.stall(800);
    match.run(4000);
    expect(player.client.world.state.taps).toBe(taps.count);
  });

  it("are guessed in a gap, and idle after two seconds of silence", () => {
    const match = simulate();
    const player = match.open(0, {}, () => ({ move: 1, tap: 1 }));
    match.run(1000);
    player.hiddenUntil = Number.POSITIVE_INFINITY;
    match.run(3000);
    const inputs = inputsOf(match.host, 0);
    const after = inputs.slice(inputs.findLastIndex(({ tap }) => tap === 1) + 1);
    expect(after.slice(0, 120)).toEqual(Array(120).fill({ move: 1, tap: 0 }));
    expect(after.slice(120)).toEqual(Array(after.length - 120).fill(IDLE));
    expect(after.length).toBeGreaterThan(150);
  });

  it("are not repeated in a gap, if the game gives no guess", () => {
    const match = simulate({ guess: undefined });
    const taps = [];
    const player = match.open(0, FAR, () => ({ move: 0, tap: taps.pop() ?? 0 }));
    match.run(2000);
    taps.push(7);
    while (taps.length > 0) match.step();
    player.hiddenUntil = match.now + 400;
    match.run(2000);
    expect(tapsOf(match.host, 0)).toEqual([7]);
  });

  it("are safe from a sample that reuses its object, and a guess that changes its own", () => {
    const match = simulate({ ...endingAt(200), guess: (last) => Object.assign(last, { tap: 0 }) });
    const press = { move: 1, tap: 0 };
    match.open(0, FAR, () => Object.assign(press, { tap: press.tap + 1 }));
    match.open(1, FAR, counter().sample);
    match.run(4000);
    const taps = tapsOf(match.host, 0);
    expect(taps).toEqual(upTo(taps.length));
    expectAllEqual(match);
  });

  it("cost under 4 kB a second for each of four players, both ways together, with sticks that never rest", () => {
    const match = simulate({ players: 4, idle: { move: 0, tap: 0, aim: { x: 0, y: 0 } }, guess: undefined });
    const players = [0, 1, 2, 3].map((seat) => {
      let turn = seat;
      const along = (angle) => Math.round(100 * Math.sin(angle)) / 100;
      return match.open(seat, FAR, () => ({
        move: along(turn++),
        tap: turn % 2,
        aim: { x: along(turn / 2), y: along(turn / 3) },
      }));
    });
    match.run(20_000);
    for (const { up, down } of players) expect((up.bytes + down.bytes) / 20).toBeLessThan(4000);
  });
});

describe("a client's world", () => {
  it("comes to the host's with no false alarm, though every guess is wrong", () => {
    const match = simulate(endingAt(300));
    const players = [0, 1].map((seat) => match.open(seat, FAR, counter().sample));
    match.run(6000);
    expectAllEqual(match);
    for (const { client } of players) {
      expect(client.stats.rewinds).toBeGreaterThan(200);
      expect(client.stats.desyncs).toBe(0);
      expect(client.confirmedTick).toBe(300);
    }
  });

  it.each([100, 299])("is set right if it is spoilt in tick %d, and is told when", (tick) => {
    const match = simulate(endingAt(300));
    const player = match.open(0, FAR, idle);
    const told = [];
    player.onDesync = (at) => told.push(at);
    while (match.host.world.tick < tick) match.step();
    const { world } = player.client;
    match.host.world.state.luck = 7;
    match.run(5000);
    expect(told).toEqual([Math.min(Math.ceil(tick / 32) * 32, 300)]);
    expect(player.client.world).toBe(world);
    expectAllEqual(match);
  });

  it("catches up by a snapshot after a minute in a hidden tab, while the others play on", () => {
    const [match, taps] = [simulate(endingAt(3900)), counter()];
    const hidden = match.open(0, FAR, counter().sample);
    match.open(1, FAR, taps.sample);
    match.run(1000);
    hidden.hiddenUntil = match.now + 60_000;
    match.run(60_000);
    const { rerunTicks } = hidden.client.stats;
    let bangs = 0;
    listen(hidden.client.world, Bang, () => bangs++);
    match.run(1000);
    expect(taps.count).toBeGreaterThan(3650);
    expect(leadOf(match, hidden)).toBeGreaterThanOrEqual(5);
    expect(leadOf(match, hidden)).toBeLessThanOrEqual(9);
    expect(bangs + hidden.client.stats.rerunTicks - rerunTicks).toBeLessThan(1000);
    match.run(4000);
    expectAllEqual(match);
  });

  it.each(["a reload", "ten seconds without a network"])("has its seat and the others' world after %s", (mishap) => {
    const match = simulate({ ...endingAt(900), players: 3 });
    for (const seat of [0, 1, 2]) match.open(seat, FAR, counter().sample);
    match.run(2000);
    match.disconnect(1);
    const leftAt = match.host.world.tick;
    match.run(10_000);
    const backAt = match.host.world.tick;
    if (mishap === "a reload") match.open(1, FAR, counter().sample);
    else match.connect(1);
    match.run(4000);
    const inputs = inputsOf(match.host, 1);
    expect(inputs.slice(leftAt, backAt)).toEqual(Array(backAt - leftAt).fill(IDLE));
    expect(inputs[leftAt - 1].tap).toBeGreaterThan(0);
    expect(inputs.at(-1).tap).toBeGreaterThan(0);
    expect(match.players.get(1).client.seat).toBe(1);
    expectAllEqual(match);
  });

  it("runs the ticks that a slow network held up, and asks for no snapshot, which would be slower still", () => {
    const match = simulate(endingAt(1200));
    const player = match.open(0, FAR, idle);
    match.open(1, FAR, counter().sample);
    player.down.stalledUntil = 11_000;
    const ticks = new Set();
    player.onJoined = () => listen(player.client.world, Bang, (_, tick) => ticks.add(tick));
    match.run(22_000);
    expect(ticks.size).toBeGreaterThanOrEqual(tapsOf(match.host, 1).length);
    expectAllEqual(match);
  });

  it("is the host's for a spectator, who is asked for no input", () => {
    const match = simulate(endingAt(300));
    for (const seat of [0, 1]) match.open(seat, FAR, counter().sample);
    match.run(2000);
    const taps = counter();
    const { client } = match.open(2, FAR, taps.sample);
    match.run(4000);
    expect([client.seat, taps.count]).toEqual([undefined, 0]);
    expectAllEqual(match);
  });

  it("is not run past the end, if the client has the host's rules", () => {
    const rules = { ...RULES, ...endingAt(120) };
    const match = new Simulation(tag, rules, rules.isOver);
    const player = match.open(0, FAR, counter().sample);
    const ticks = [];
    player.onFrame = () => ticks.push(player.client.world?.tick ?? 0);
    match.run(3000);
    expect(Math.max(...ticks)).toBe(120);
    expectAllEqual(match);
  });

  it("keeps an empty seat idle, whatever is guessed of a player", () => {
    const match = simulate({ guess: () => ({ move: 1, tap: 0 }) });
    const { client } = match.open(0, {}, () => ({ move: 1, tap: 0 }));
    match.run(2000);
    expect([client.stats.rewinds, xOf(client.world, 1)]).toEqual([0, 0]);
  });

  it("holds still, and does not run away, while the host is silent", () => {
    const match = simulate();
    const player = match.open(0, FAR, idle);
    match.run(2000);
    player.stall(10_000);
    match.run(9000);
    expect(player.client.world.tick - player.client.confirmedTick).toBeLessThanOrEqual(72);
  });

  it("is drawn where it was when a guess is put right, and glides from there", () => {
    const match = simulate();
    let move = 0;
    const watcher = match.open(0, FAR, idle);
    match.open(1, FAR, () => ({ move, tap: 0 }));
    match.run(2000);
    const { world } = watcher.client;
    const [actual, drawn] = [[0], [0]];
    watcher.onFrame = () => {
      actual.push(xOf(world, 1));
      drawn.push(xOf(world, 1) + drawOffsets(world).x[select(world, Position)[1]]);
    };
    move = 1;
    match.run(1500);
    const longestStep = (xs) => Math.max(...xs.slice(1).map((x, i) => x - xs[i]));
    expect(longestStep(actual)).toBeGreaterThanOrEqual(10);
    expect(longestStep(drawn)).toBeLessThan(4);
    expect(drawn.at(-1)).toBe(actual.at(-1));
    expect(drawOffsets(match.host.world)).toBeUndefined();
  });
});

describe("a client's clock", () => {
  it.each([59.4, 60.6])("keeps a steady lead for ten minutes at %d Hz, and never jumps", (hertz) => {
    const match = simulate();
    const player = match.open(0, { ...FAR, clockRate: hertz / 60 }, idle);
    match.run(3000);
    const { client } = player;
    const [leads, speeds] = [new Set(), []];
    let last = { at: match.now, time: client.world.tick + client.alpha };
    player.onFrame = () => {
      const time = client.world.tick + client.alpha;
      speeds.push((time - last.time) / (0.06 * (match.now - last.at)));
      last = { at: match.now, time };
      leads.add(leadOf(match, player));
    };
    match.run(600_000);
    expect(Math.min(...leads)).toBeGreaterThanOrEqual(5);
    expect(Math.max(...leads)).toBeLessThanOrEqual(9);
    expect(speeds.slice(1).filter((speed) => Math.abs(speed - 1) > 0.07)).toEqual([]);
    expect(Math.abs(client.stats.roundTrip - 150)).toBeLessThanOrEqual(17);
  });

  it("follows a connection that gets slower, and faster again, by two ticks a frame at most", () => {
    const match = simulate();
    const player = match.open(0, { latency: 20 }, idle);
    match.run(2000);
    const ticks = [];
    player.onFrame = () => ticks.push(player.client.world.tick);
    for (const latency of [200, 20]) {
      player.conditions = { ...player.conditions, latency };
      match.run(8000);
      expect(Math.abs(leadOf(match, player) - 0.06 * latency - 2.5)).toBeLessThan(2);
    }
    expect(new Set(ticks.slice(1).map((tick, i) => tick - ticks[i]))).toEqual(new Set([0, 1, 2]));
  });
});

describe("events", () => {
  it("are heard once, though their tick is run many times", () => {
    const match = simulate();
    let tap = 0;
    const player = match.open(0, FAR, () => {
      const press = { move: 0, tap };
      tap = 0;
      return press;
    });
    let turn = 0;
    match.open(1, FAR, () => ({ move: turn++, tap: 0 }));
    match.run(2000);
    const heard = [];
    listen(player.client.world, Bang, (bang) => heard.push(bang));
    const { rerunTicks, rewinds } = player.client.stats;
    tap = 5;
    match.run(1000);
    const { stats } = player.client;
    expect((stats.rerunTicks - rerunTicks) / (stats.rewinds - rewinds)).toBeGreaterThan(7);
    expect(heard).toEqual([{ seat: 0, tap: 5 }]);
  });

  it.each([0, 125, 400, 900])("are heard once when a stall of %d ms moves them to a later tick", (stall) => {
    const match = simulate();
    const taps = [];
    const player = match.open(0, FAR, () => ({ move: 0, tap: taps.pop() ?? 0 }));
    // With no stall, it is the clock that has yet to settle.
    match.run(stall === 0 ? 200 : 2000);
    const heard = [];
    listen(player.client.world, Bang, ({ tap }) => heard.push(tap));
    player.up.stalledUntil = match.now + stall;
    for (const tap of [5, 6]) {
      taps.push(tap);
      match.run(3000);
    }
    expect(heard).toEqual([5, 6]);
  });

  it.each(["a snapshot", "a rejoin"])("are not heard again after %s", (cause) => {
    const [match, taps] = [simulate(), counter()];
    const player = match.open(0, FAR, taps.sample);
    match.run(2000);
    const ticks = [];
    listen(player.client.world, Bang, (_, tick) => ticks.push(tick));
    if (cause === "a rejoin") match.host.join(0);
    else match.host.world.state.luck = 7;
    match.run(2000);
    expect(ticks.length).toBeGreaterThan(60);
    expect(ticks.length).toBe(new Set(ticks).size);
  });

  it.each([
    ["a minute in a hidden tab", (match, player) => Object.assign(player, { hiddenUntil: match.now + 60_000 })],
    ["a world that has gone wrong", (match) => Object.assign(match.host.world.state, { luck: 7 })],
    [
      "a lost connection",
      (match) => {
        match.disconnect(0);
        match.run(20_000);
        match.connect(0);
      },
    ],
  ])("all reach a confirmed listener once, in order, though a snapshot skips them after %s", (_, befall) => {
    const match = simulate(endingAt(3900));
    const [player] = [0, 1].map((seat) => match.open(seat, FAR, counter().sample));
    const [truth, heard] = [[], []];
    listen(match.host.world, Bang, (...told) => truth.push(told));
    player.client.listen(Bang, (...told) => heard.push(told));
    match.run(2000);
    befall(match, player);
    match.run(65_000);
    expect(truth.length).toBeGreaterThan(3900);
    expect(heard).toEqual(truth);
  });

  it("reach a confirmed listener from the tick after it was added", () => {
    const match = simulate();
    const { client } = match.open(0, FAR, counter().sample);
    match.run(3000);
    const [from, ticks] = [client.confirmedTick, []];
    client.listen(Bang, (_, tick) => ticks.push(tick - from));
    match.run(500);
    expect(ticks.slice(0, 20)).toEqual(upTo(20));
  });

  it("reach the client's own listeners only once confirmed, so a wrong guess announces nothing", () => {
    const match = simulate({ ...endingAt(300), guess: (last) => last });
    const player = match.open(0, FAR, idle);
    let turn = 0;
    match.open(1, FAR, () => ({ move: 0, tap: ++turn % 50 === 0 ? turn : 0 }));
    const [truth, confirmed, guessed] = [[], [], []];
    listen(match.host.world, Bang, (bang, tick) => truth.push([bang, tick]));
    player.client.listen(Bang, (bang, tick) => {
      expect(player.client.confirmedTick).toBeGreaterThanOrEqual(tick);
      confirmed.push([bang, tick]);
    });
    match.run(200);
    listen(player.client.world, Bang, (bang) => guessed.push(bang));
    match.run(6000);
    expect(truth.length).toBeGreaterThanOrEqual(5);
    expect(confirmed).toEqual(truth);
    expect(guessed.length).toBeGreaterThan(truth.length);
  });
});

it("leaves an ordinary replay", () => {
  const match = simulate({ ...endingAt(300), seed: "friday" });
  for (const seat of [0, 1]) match.open(seat, FAR, counter().sample);
  match.run(6000);
  const replay = decodeReplay(encodeReplay(match.host.replay()));
  expect(checksum(playReplay(tag, replay))).toBe(checksum(match.host.world));
});
