import { button, checksum, choice, defineGame, FormatError, isSeatTaken, playReplay, point, stick } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ByteReader, ByteWriter, layoutFor } from "../../core/src/internal.ts";
import { seatInput } from "../../testing/src/arbitraries/declared-input.ts";
import { Simulation } from "../../testing/src/online/simulation.ts";
import { FAR } from "./fixtures/tag.ts";
import { createClient, createHost } from "./index.ts";
import { codecFor } from "./wire/packed-codec.ts";

const hop = defineGame({
  name: "hop",
  components: [],
  input: { move: stick(), jump: button() },
  players: 2,
  state: { jumps: 0, x: 0, taken: [0, 0] },
  systems: [
    (world, seats) => {
      for (const [seat, { move, jump }] of seats.entries()) {
        world.state.x += move.x;
        world.state.jumps += Number(jump.pressed);
        world.state.taken[seat] += Number(isSeatTaken(world, seat));
      }
    },
  ],
});
const running = (pressed) => ({ move: { x: 1, y: 0 }, jump: { held: true, pressed } });

it("counts a press once, and goes on with what was held, through a gap", () => {
  const match = new Simulation(hop, {});
  const presses = [];
  const player = match.open(0, FAR, () => running(presses.pop() ?? false));
  match.run(2000);
  presses.push(true);
  while (presses.length > 0) match.step();
  player.hiddenUntil = match.now + 400;
  match.run(2000);
  const inputs = match.host.replay().inputs.slice(60);
  expect(inputs.filter(([{ jump }]) => jump.pressed)).toHaveLength(1);
  expect(inputs.filter(([{ jump, move }]) => !jump.held || move.x !== 1)).toEqual([]);
  expect(player.client.world.state.jumps).toBe(1);
});

it("has a seat taken from its join until it is left, or has been silent for two seconds", () => {
  const match = new Simulation(hop, { isOver: ({ tick }) => tick === 360 });
  const [stayer] = [0, 1].map((seat) => match.open(seat, {}, () => running(false)));
  match.run(1000);
  match.disconnect(1);
  stayer.hiddenUntil = 5000;
  match.run(6000);
  const [stayed, left] = match.host.world.state.taken;
  expect(Math.abs(stayed - 240)).toBeLessThan(5);
  expect(left).toBe(60);
  expect(checksum(stayer.client.world)).toBe(checksum(match.host.world));
  expect(checksum(playReplay(hop, match.host.replay()))).toBe(checksum(match.host.world));
});

it("rounds a sample before the client plays it, so that no guess of its own is wrong", () => {
  const match = new Simulation(hop, {});
  const { client } = match.open(0, FAR, () => ({ ...running(false), move: { x: Math.sin(match.now), y: 3 } }));
  match.run(3000);
  const { rewinds } = client.stats;
  match.run(3000);
  expect([client.stats.rewinds, client.stats.desyncs]).toEqual([rewinds, 0]);
});

it("still takes a guess and an accept by hand", () => {
  const match = new Simulation(hop, { guess: (last) => ({ ...last, move: { x: -1, y: 0 } }) });
  match.open(0, {}, () => running(false));
  match.run(1000);
  match.players.get(0).hiddenUntil = 9000;
  match.run(1000);
  expect(match.host.replay().inputs.at(-1)[0].move.x).toBe(-1);
  const strict = new Simulation(hop, { accept: ({ move }) => move.x < 1 });
  strict.open(0, {}, () => running(false));
  expect(() => strict.run(100)).toThrow("`accept` refuses it");
});

const area = { x: -5, y: 0, width: 4000, height: 3000 };
it.each([
  [3, hop.input],
  [15, { a: stick(), b: point(area), c: choice(9), d: point(area), e: button(), f: point(area) }],
])("sends any input whole, in at most %d bytes", (most, input) => {
  const codec = codecFor(layoutFor({ input, players: 2 }));
  fc.assert(
    fc.property(fc.option(seatInput(input)), (sample) => {
      const writer = new ByteWriter();
      codec.write(writer, sample);
      expect(writer.length).toBeLessThanOrEqual(most);
      expect(codec.read(new ByteReader("message", writer.written()))).toEqual(sample);
    }),
  );
});

it("gives systems only what the controls can, whatever bytes a client sends", () => {
  const sound = (_, [{ move }]) => expect(Math.hypot(move.x, move.y)).toBeLessThanOrEqual(1);
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(40_000), (code) => {
      const host = createHost({ ...hop, systems: [sound] }, { capacity: 1, send() {} });
      host.join();
      const message = new ByteWriter();
      for (const count of [24, 0, 0, 0, code]) message.count(count);
      try {
        host.receive(0, message.written());
        outcomes.add("taken");
      } catch (error) {
        outcomes.add(error.constructor);
      }
      for (const now of [0, 20]) host.update(now);
    }),
    { unbiased: true },
  );
  expect(outcomes).toEqual(new Set(["taken", FormatError]));
});

it("says what is wrong with a number of players, or a sample, that the game does not declare", () => {
  const send = () => {};
  expect(() => createHost(hop, { players: 3, send })).toThrow(
    "the number that defineGame was given, which is 2, got 3",
  );
  expect(() => createHost({ ...hop, players: undefined }, { send })).toThrow("createHost: players: expected a whole");
  const client = createClient(hop, { send });
  createHost(hop, { send: (_, bytes) => client.receive(bytes) }).join();
  expect(() => client.update(0, () => ({ move: { x: 0, y: 0 } }))).toThrow("input.jump: expected { held, pressed }");
});
