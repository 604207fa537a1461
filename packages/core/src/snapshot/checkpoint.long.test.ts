import { getAllEntities, query } from "bitecs";
import {
  checkpoint,
  checksum,
  columns,
  component,
  contacts,
  count,
  createPlayback,
  createWorld,
  defineGame,
  despawn,
  Position,
  playReplay,
  previousPositions,
  record,
  restore,
  rewind,
  select,
  snapshot,
  spawn,
  step,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { busyGame, busyInput } from "../fixtures/busy-game.ts";
import { mazeGame } from "../fixtures/maze-game.ts";
import { pondGame } from "../fixtures/pond-game.ts";

const GAMES = [
  ["entity fields and reused ids", busyGame, (n) => ({ burst: n })],
  ["changing walls", mazeGame, (n) => n],
  ["open contacts", pondGame, () => undefined],
];

const Tag = component("Tag");
/** Each tick's input is added to the state; a negative one throws. */
const adder = defineGame({
  name: "adder",
  components: [Position, Velocity, Tag],
  state: { sum: 0 },
  systems: [
    (world, input = 0) => {
      world.state.sum += input;
      if (input < 0) throw new Error("negative");
    },
  ],
});

function play(world, inputs) {
  for (const input of inputs) step(world, input);
  return world;
}

describe.each(GAMES)("a game with %s", (_, game, inputOf) => {
  const create = () => createWorld(game, { seed: 3, capacity: 500, options: { drones: 12 } });
  const move = fc.record({ inputs: fc.array(fc.nat(3), { maxLength: 12 }), slot: fc.nat(2), back: fc.boolean() });

  it("is the world that its inputs lead to, through any rewinds back and forth, with checkpoints reused", () => {
    fc.assert(
      fc.property(fc.array(move, { minLength: 6, maxLength: 14 }), (moves) => {
        const world = create();
        const slots = [];
        let history = [];
        for (const { inputs, slot, back } of moves) {
          history = [...history, ...inputs.map(inputOf)];
          play(world, inputs.map(inputOf));
          if (back && slots[slot]) {
            rewind(world, slots[slot].saved);
            history = slots[slot].history;
          } else slots[slot] = { saved: checkpoint(world, slots[slot]?.saved), history };
        }
        const straight = play(create(), history);
        expect(snapshot(world)).toEqual(snapshot(straight));
        for (const part of game.components) expect(columns(world, part)).toEqual(columns(straight, part));
        expect(previousPositions(world)).toEqual(previousPositions(straight));
        for (const each of [world, straight]) play(each, [1, 2, 3].map(inputOf));
        expect(checksum(world)).toBe(checksum(straight));
      }),
      { numRuns: 25 },
    );
  });
});

describe("rewind", () => {
  it("takes away a thousand newcomers, zeroes their columns, and gives their ids to the next spawns", () => {
    const world = createWorld(adder);
    spawn(world, Velocity({ x: 1 }));
    const saved = checkpoint(world);
    const { x } = columns(world, Velocity);
    for (let i = 0; i < 1000; i++) spawn(world, Velocity({ x: 2 }), Tag);
    despawn(world, 1001);
    rewind(world, saved);
    expect([count(world), count(world, Velocity, Tag), x.reduce((sum, each) => sum + each)]).toEqual([1, 0, 1]);
    expect([spawn(world), columns(world, Velocity).x === x]).toEqual([2, true]);
  });

  it("remembers ids that are despawned but not yet free", () => {
    const world = createWorld(adder);
    despawn(world, spawn(world));
    const saved = checkpoint(world);
    step(world);
    rewind(world, saved);
    expect(spawn(world)).toBe(2);
  });

  it("gives a state of its own each time, with its shared objects and its undefined keys", () => {
    const leader = { hp: 1 };
    const world = Object.assign(createWorld(adder), { state: { all: [leader], leader, seen: { a: undefined } } });
    const saved = checkpoint(world);
    for (let round = 0; round < 2; round++) {
      world.state.leader.hp = 9;
      rewind(world, saved);
      expect(world.state).toStrictEqual({ all: [{ hp: 1 }], leader: { hp: 1 }, seen: { a: undefined } });
      expect(world.state.all[0]).toBe(world.state.leader);
    }
  });

  it("brings bitecs along, and leaves no contacts of the undone ticks", () => {
    const world = createWorld(busyGame, { capacity: 500 });
    const seenByBitecs = () =>
      [getAllEntities(world), ...busyGame.components.map((C) => query(world, [columns(world, C)]))].map((ids) =>
        [...ids].sort((a, b) => a - b),
      );
    const [before, saved] = [seenByBitecs(), checkpoint(world)];
    while (world.tick < 60) step(world, busyInput(world.tick));
    expect(contacts(world).length).toBeGreaterThan(0);
    rewind(world, saved);
    expect([seenByBitecs(), contacts(world).length]).toEqual([before, 0]);
  });

  it("has a loop visit an entity whose id had another owner in the ticks that were undone", () => {
    const world = createWorld(adder);
    for (let i = 0; i < 3; i++) spawn(world, Tag);
    const early = checkpoint(world);
    despawn(world, 3);
    step(world);
    spawn(world, Tag);
    const late = checkpoint(world);
    rewind(world, early);
    select(world, Tag);
    rewind(world, late);
    const visited = [];
    for (const entity of select(world, Tag)) despawn(world, visited.push(entity));
    expect(visited).toEqual([1, 2, 3]);
  });

  it("undoes a tick that threw, and a restore", () => {
    const world = play(createWorld(adder), [1]);
    const [saved, sum] = [checkpoint(world), checksum(world)];
    expect(() => step(world, -5)).toThrow(/negative/);
    rewind(world, saved);
    expect(checksum(world)).toBe(sum);
    restore(world, snapshot(createWorld(adder)));
    rewind(world, saved);
    expect([checksum(world), saved.tick]).toEqual([sum, 1]);
  });

  it("refuses another world's checkpoint, a snapshot, a misspelt option, and a call from a system", () => {
    const [world, other] = [createWorld(adder), createWorld(adder)];
    const saved = checkpoint(world);
    expect(() => rewind(other, saved)).toThrow(/rewind: expected a checkpoint of this world/);
    expect(() => checkpoint(other, saved)).toThrow(/checkpoint: reuse: expected a checkpoint of this world/);
    expect(() => rewind(world, snapshot(world))).toThrow(/expected a checkpoint, got an instance of Uint8Array/);
    expect(() => rewind(world, saved, { undo: true })).toThrow(/expected only "forget", got "undo"/);
    expect(() => step(createWorld({ ...adder, systems: [checkpoint] }))).toThrow(/checkpoint: .* between ticks/);
  });

  it("can still use a checkpoint that was offered for reuse with a state that is refused", () => {
    const world = createWorld(adder);
    const [saved, sum] = [checkpoint(world), checksum(world)];
    play(world, [1]).state.deep = { list: [world.state] };
    expect(() => checkpoint(world, saved)).toThrow(/checkpoint: state.deep.list\[0\]: .* does not contain itself/);
    rewind(world, saved);
    expect(checksum(world)).toBe(sum);
  });
});

describe("a recording", () => {
  it("goes on through any rewinds, without the ticks that were undone", () => {
    const rounds = fc.array(fc.tuple(fc.array(fc.nat(9), { maxLength: 9 }), fc.nat()), { maxLength: 8 });
    fc.assert(
      fc.property(rounds, fc.integer({ min: 1, max: 5 }), (moves, checksumEvery) => {
        const world = createWorld(adder);
        const past = [checkpoint(world)];
        const recording = record(world, { checksumEvery });
        const kept = [];
        for (const [inputs, pick] of moves) {
          for (const input of inputs) past.push(checkpoint(play(world, [input])));
          kept.push(...inputs);
          kept.length = pick % past.length;
          past.length = kept.length + 1;
          rewind(world, past.at(-1));
        }
        expect(recording.replay().inputs).toEqual(kept);
        expect(checksum(playReplay(adder, recording.replay()))).toBe(checksum(world));
      }),
    );
  });

  it("refuses a future that it has dropped, even once it has reached that tick again, and changes nothing", () => {
    const world = createWorld(adder);
    const recording = record(world);
    const start = checkpoint(world);
    const dropped = checkpoint(play(world, [1, 1]));
    rewind(world, start);
    expect(() => rewind(world, dropped)).toThrow(/got one of tick 2 that is not: an earlier rewind undid it/);
    play(world, [5, 5, 5]);
    expect(() => rewind(world, dropped)).toThrow(/an earlier rewind undid it/);
    expect([world.state.sum, recording.replay().inputs]).toEqual([15, [5, 5, 5]]);
  });

  it("loses a tick that threw when that is undone, and keeps it through rewinds that come after it", () => {
    const world = createWorld(adder);
    const recording = record(world);
    const before = checkpoint(play(world, [1]));
    expect(() => step(world, -1)).toThrow(/negative/);
    const after = checkpoint(play(world, [2]));
    rewind(play(world, [3]), after);
    expect(recording.replay().inputs).toEqual([1, -1]);
    rewind(world, before);
    expect([play(world, [4]).state.sum, playReplay(adder, recording.replay()).state.sum]).toEqual([5, 5]);
  });

  it("that was taken over from a replay can be rewound to where it was taken over", () => {
    const first = createWorld(adder);
    const whole = record(first, { checksumEvery: 2 });
    play(first, [1, 2, 3, 4]);
    const playback = createPlayback(adder, whole.replay());
    playback.seek(3);
    const { world, recording } = playback.takeOver();
    const saved = checkpoint(world);
    rewind(play(world, [7, 7]), saved);
    play(world, [9]);
    expect(playReplay(adder, recording.replay()).state.sum).toBe(15);
  });
});
