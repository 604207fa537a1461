import {
  checkpoint,
  checksum,
  createPlayback,
  createWorld,
  defineGame,
  emit,
  emitted,
  event,
  listen,
  record,
  restore,
  rewind,
  snapshot,
  step,
} from "carom";
import { describe, expect, it } from "vitest";

const Boom = event("Boom");
const Ping = event("Ping");

/** Each tick's input is the data of the booms in it. */
const booms = (world, input = []) => {
  for (const data of input) emit(world, Boom, data);
};
const gameOf = (...systems) => defineGame({ name: "test", components: [], tickRate: 5, systems });

function listened(game = gameOf(booms), world = createWorld(game)) {
  const heard = [];
  const stop = listen(world, Boom, (data) => heard.push(data));
  return { world, heard, stop };
}

describe("emitted", () => {
  it("gives later systems the tick's events of one type in order, and keeps them until the next tick begins", () => {
    const seen = [];
    const look = (world) => void seen.push(emitted(world, Boom));
    const world = createWorld(gameOf(look, booms, (w) => emit(w, Ping), look));
    step(world, ["a", "b"]);
    expect([emitted(world, Boom), emitted(world, Ping)]).toEqual([["a", "b"], [undefined]]);
    step(world);
    expect(seen).toEqual([[], ["a", "b"], [], []]);
  });

  it("gives an array that a loop may emit more over", () => {
    const echo = (world) => {
      for (const size of emitted(world, Boom)) emit(world, Boom, size / 2);
    };
    const world = createWorld(gameOf(booms, echo));
    step(world, [8, 2]);
    expect(emitted(world, Boom)).toEqual([8, 2, 4, 1]);
  });

  it("gives arrays that stay as they were, however many are asked for", () => {
    const world = createWorld(gameOf());
    const lists = Array.from({ length: 700 }, (_, size) => {
      emit(world, Boom, size);
      return emitted(world, Boom);
    });
    step(world);
    emit(world, Boom, -1);
    for (const [last, list] of lists.entries()) {
      const expected = Array.from({ length: last + 1 }, (_, size) => size);
      expect([list.length, list.at(-1), list[last + 1], last + 1 in list]).toEqual([last + 1, last, undefined, false]);
      if (last % 50 === 49) expect([list, [...list], Object.values(list)]).toEqual([expected, expected, expected]);
      expect(() => list.push(0)).toThrow(TypeError);
    }
  });

  it("gives a plain array to whoever comes after a system that asked very often", () => {
    const often = (world) => {
      for (let i = 0; i < 700; i++) emit(world, Boom, emitted(world, Boom).length);
      emitted(world, Boom);
    };
    const world = createWorld(gameOf(often));
    step(world);
    expect(structuredClone(emitted(world, Boom))).toEqual(Array.from({ length: 700 }, (_, i) => i));
  });

  it("has the data as it was when it was emitted, and for that world alone", () => {
    const at = { x: 1 };
    const game = gameOf(booms, () => at.x++);
    const [world, other] = [createWorld(game), createWorld(game)];
    step(world, [at]);
    expect([emitted(world, Boom), emitted(other, Boom)]).toEqual([[{ x: 1 }], []]);
  });

  it("is in no checksum, snapshot or checkpoint", () => {
    const [world, quiet] = [createWorld(gameOf(booms)), createWorld(gameOf(booms))];
    step(world, ["a"]);
    step(quiet);
    expect([checksum(world), snapshot(world)]).toEqual([checksum(quiet), snapshot(quiet)]);
    rewind(world, checkpoint(world));
    expect(emitted(world, Boom)).toEqual([]);
  });

  it("does not show the first tick what setup emitted", () => {
    const seen = [];
    const game = { ...gameOf((w) => void seen.push(...emitted(w, Boom))), setup: (w) => emit(w, Boom, "hello") };
    const world = createWorld(game);
    expect(emitted(world, Boom)).toEqual(["hello"]);
    step(world);
    expect(seen).toEqual([]);
  });
});

describe("a listener", () => {
  it("hears events of all its types in the order they came, once the tick has ended", () => {
    const world = createWorld(gameOf(booms, (w) => emit(w, Ping, "p"), booms));
    const heard = [];
    for (const type of [Ping, Boom]) listen(world, type, (data, tick) => heard.push([data, tick, world.tick]));
    step(world, ["b"]);
    expect(heard).toEqual(["b", "p", "b"].map((data) => [data, 1, 1]));
  });

  it("hears no more once it is stopped, even within a tick's events", () => {
    const { world, heard, stop } = listened();
    listen(world, Boom, stop);
    step(world, ["a", "b"]);
    expect(heard).toEqual(["a"]);
  });

  it("hears nothing of a tick that threw, and at once what is emitted between ticks", () => {
    const { world, heard } = listened(gameOf(booms, (_, input) => input.length > 1 && expect.unreachable("two")));
    expect(() => step(world, ["a", "b"])).toThrow(/two/);
    emit(world, Boom, "c");
    step(world, ["d"]);
    expect(heard).toEqual(["c", "d"]);
  });

  it("that throws leaves the tick counted and recorded", () => {
    const world = createWorld(gameOf(booms));
    const recording = record(world);
    listen(world, Boom, () => expect.unreachable("no speaker"));
    expect(() => step(world, ["a"])).toThrow(/no speaker/);
    step(world, []);
    expect([world.tick, recording.replay().inputs]).toEqual([2, [["a"], []]]);
  });

  it("hears an explosion once when its tick is run seven times", () => {
    const { world, heard } = listened();
    const before = checkpoint(world);
    for (let run = 0; run < 7; run++) {
      rewind(world, before);
      step(world, ["boom"]);
    }
    expect(heard).toEqual(["boom"]);
  });

  it.each([
    ["what is new, wherever it comes in the tick", [["jump"], ["coin", "jump"]], ["jump", "coin"]],
    ["what takes another's place", [["a", "b"], ["c"], [], ["b", "a", "c"]], ["a", "b", "c"]],
    ["one more of the same", [["a"], ["a", "a"], ["a"], ["a", "a"]], ["a", "a"]],
    ["the same thing of another entity", [[{ who: 1 }], [{ who: 2 }]], [{ who: 1 }, { who: 2 }]],
    ["nothing for a place that has shifted", [[{ x: 1.5 }], [{ x: 1.625 }], [{ x: 2 }]], [{ x: 1.5 }]],
    ["the one that is elsewhere", [[{ x: 1.5 }], [{ x: 9.5 }, { x: 1.5 }]], [{ x: 1.5 }, { x: 9.5 }]],
  ])("hears, of a tick that is run again, %s", (_, runs, expected) => {
    const { world, heard } = listened();
    const before = checkpoint(world);
    for (const input of runs) {
      rewind(world, before);
      step(world, input);
    }
    step(world, ["next"]);
    expect(heard).toEqual([...expected, "next"]);
  });

  it("remembers ten seconds of ticks", () => {
    const { world, heard } = listened();
    const start = checkpoint(world);
    for (let run = 0; run < 2; run++) {
      rewind(world, start);
      heard.length = 0;
      while (world.tick < 53) step(world, [world.tick + 1]);
    }
    expect(heard).toEqual([1, 2, 3]);
  });

  it.each([
    ["an undo that asks to forget", checkpoint, (world, saved) => rewind(world, saved, { forget: true })],
    ["a restore", snapshot, restore],
  ])("hears a tick again after %s", (_, save, load) => {
    const { world, heard } = listened();
    const saved = save(world);
    step(world, ["a"]);
    load(world, saved);
    step(world, ["b"]);
    expect(heard).toEqual(["a", "b"]);
  });

  it("hears a replay as it plays, each time, and not as it seeks or scouts", () => {
    const game = gameOf(booms);
    const source = createWorld(game);
    const recording = record(source);
    while (source.tick < 200) step(source, [source.tick + 1]);
    const playback = createPlayback(game, recording.replay());
    const { heard } = listened(game, playback.world);
    playback.scout(100);
    for (const tick of [1, 150, 149, 199]) {
      playback.seek(tick);
      for (let i = 0; i < 2; i++) playback.advance();
    }
    playback.seek(10);
    step(playback.takeOver().world, ["mine"]);
    expect(heard).toEqual([2, 3, 151, 152, 150, 151, 200, "mine"]);
  });
});

it.each([
  [() => event(""), /event: expected a name/],
  [(world) => emit(world, "Boom"), /emit: expected a type of event, from event\(name\), got "Boom"/],
  [(world) => emit(world, Boom, { at: [Number.NaN] }), /emit: Boom.at\[0\]: expected JSON data, got NaN/],
  [(world) => listen(world, Boom), /listen: listener: expected a function, got undefined/],
  [() => emitted(Boom), /emitted: expected a world/],
])("refuses a bad call (%#)", (call, message) => {
  const { world, heard } = listened();
  expect(() => call(world)).toThrow(message);
  expect([heard, emitted(world, Boom)]).toEqual([[], []]);
});
