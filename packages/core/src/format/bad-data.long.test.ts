import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import {
  checksum,
  createGrid,
  createPlayback,
  createWorld,
  decodeReplay,
  defineGame,
  despawn,
  dropThrough,
  encodeReplay,
  FormatError,
  gridOf,
  record,
  replayFromLink,
  replayToLink,
  restore,
  select,
  snapshot,
  step,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { busyGame, busyInput } from "../fixtures/busy-game.ts";
import { caveGame } from "../fixtures/cave-game.ts";
import { cellarGame } from "../fixtures/cellar-game.ts";
import { forgedReplay, sealed, written } from "../fixtures/forge.ts";
import { mazeGame } from "../fixtures/maze-game.ts";
import { arena } from "../fixtures/physics-world.ts";
import { pondGame } from "../fixtures/pond-game.ts";
import { tallyGame } from "../fixtures/tally-game.ts";
import { workshopGame } from "../fixtures/workshop-game.ts";
import { lengthOf, wholeLengthOf } from "../physics/kernel/records.ts";
import { physicsStateOf } from "../physics/state.ts";
import { compress, inflate } from "../replay/compression.ts";
import { REPLAY } from "../replay/replay-file.ts";
import { linkTo } from "../replay/replay-link.ts";
import { SNAPSHOT } from "../snapshot/snapshot.ts";
import { storeOf } from "../world/store.ts";
import { unseal } from "./envelope.ts";

const create = (seed) => createWorld(busyGame, { seed, capacity: 100, options: { drones: 3 } });
const source = create(1);
const recording = record(source);
for (let tick = 0; tick < 20; tick++) step(source, busyInput(tick));
const replay = recording.replay();
const HEADER_BYTES = 19;

/** The kind of refusal; any other error fails the test. */
function faultOf(open) {
  try {
    open();
    return undefined;
  } catch (error) {
    if (error instanceof FormatError) return error.fault;
    throw error;
  }
}

function resealed(format, body) {
  return sealed(format, (writer) => writer.append(body));
}

function restoreOrLeave(bytes) {
  const world = create(2);
  const before = checksum(world);
  const fault = faultOf(() => restore(world, bytes));
  if (fault) expect(checksum(world)).toBe(before);
  else restore(create(3), snapshot(world));
  return fault;
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.uint8Array({ maxLength: 6 })), { minLength: 1, maxLength: 3 });

function edited(bytes, changes) {
  const result = [...bytes];
  for (const [at, drop, added] of changes) result.splice(at % result.length, at % 2 ? added.length : drop, ...added);
  return Uint8Array.from(result);
}

describe.each([
  ["a snapshot", SNAPSHOT, snapshot(source), restoreOrLeave],
  ["a replay", REPLAY, encodeReplay(replay), (bytes) => faultOf(() => decodeReplay(bytes))],
])("%s", (_, format, bytes, open) => {
  it("opens when it is whole", () => {
    expect([open(bytes), open(resealed(format, bytes.subarray(HEADER_BYTES)))]).toEqual([undefined, undefined]);
  });

  it("that is cut anywhere says so", () => {
    for (let length = 0; length < bytes.length; length++) expect(open(bytes.subarray(0, length))).toBe("cut-short");
  });

  it("with any byte changed, or one added, says so", () => {
    for (const [at, byte] of bytes.entries()) {
      for (const flip of [1, 0x80, 1 + (at % 255)])
        expect(open(bytes.with(at, byte ^ flip))).toBe(at < 4 ? "unrecognised" : "damaged");
    }
    expect(open(Uint8Array.of(...bytes, 0))).toBe("damaged");
  });

  it("of a newer format, or of the other kind, says so", () => {
    expect(open(resealed({ ...format, version: format.version + 1 }, bytes.subarray(HEADER_BYTES)))).toBe(
      "newer-format",
    );
    expect(open(format === SNAPSHOT ? encodeReplay(replay) : snapshot(source))).toBe("unrecognised");
  });

  it("with anything at all in a sound envelope opens whole or is refused", () => {
    const faults = new Set();
    fc.assert(
      fc.property(
        edits,
        (changes) => void faults.add(open(resealed(format, edited(bytes.subarray(HEADER_BYTES), changes)))),
      ),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
    expect([...faults]).toContain("damaged");
  });
});

describe("a forged replay of format 1", () => {
  function forged({ ticks = 1, heading = ["busy", 1, 0, 100, {}, 256, null], parts }) {
    const texts = written((writer) => {
      for (const text of [JSON.stringify(heading), "0"]) writer.text(text);
    });
    return forgedReplay(1, ticks, parts?.(texts) ?? [texts, [0], [1]]);
  }

  it("opens if it adds up", () => {
    expect(decodeReplay(forged({})).inputs).toEqual([0]);
  });

  it.each([
    [{ ticks: 1e15 }, /too large: expected at most 2000000 ticks, got 1000000000000000/],
    [{ heading: ["busy", 1, 0, 1e9, {}, 256, null] }, /too large: expected at most 4000000 entities, got 1000000000/],
    [
      { parts: (texts) => [texts, new Uint8Array(33_000_000), [1]] },
      /too large: expected at most 32000000 bytes when unpacked/,
    ],
    [{ parts: (texts) => [texts, [0], [0xff, 0xff, 0xff, 0xff, 0x7f]] }, /damaged: its inputs do not add up/],
    [{ heading: ["busy", 1, 0, 100, {}, 0, null] }, /damaged: its heading/],
  ])("is refused for what it claims (%#)", (claims, message) => {
    expect(() => decodeReplay(forged(claims))).toThrow(message);
  });

  it("is refused by its size alone", () => {
    expect(() => decodeReplay(new Uint8Array(64_000_001))).toThrow(/too large: expected at most 64000000 bytes/);
  });
});

describe("a forged map", () => {
  const keep = createGrid({ width: 1, height: 1 });
  const bare = defineGame({ name: "keep", components: [], systems: [] });
  const game = { ...bare, grids: { keep } };

  function forged({ names = ["keep"], width = 100, height = 10, cellSize = 1, runs = [width * height], changed = [] }) {
    const section = written((writer) => {
      for (const name of names) {
        writer.string(name);
        for (const count of [0, width, height]) writer.count(count);
        writer.float(cellSize);
        writer.block(written((packed) => runs.map((run) => packed.count(run))));
        for (const count of [...changed, 0]) writer.count(count);
      }
    });
    return sealed(SNAPSHOT, (writer) => {
      writer.append(snapshot(createWorld(bare)).subarray(HEADER_BYTES));
      writer.string("grids");
      writer.block(section);
    });
  }

  it("opens if it adds up", () => {
    const world = createWorld(game);
    restore(world, forged({ runs: [999, 1], changed: [1, 1] }));
    const own = gridOf(world, keep);
    expect([own.blocked(0, 0), own.blocked(1, 0), own.blocked(99, 9)]).toEqual([true, false, true]);
  });

  it.each([
    [{ width: 0 }, /outside the limits/],
    [{ width: 65_537 }, /outside the limits/],
    [{ width: 65_536, height: 257 }, /outside the limits/],
    [{ width: 2 ** 40, height: 2 ** 40, runs: [1] }, /outside the limits/],
    [{ cellSize: 0 }, /outside the limits/],
    [{ cellSize: Number.NaN }, /not finite/],
    [{ runs: [] }, /do not add up/],
    [{ runs: [999] }, /do not add up/],
    [{ runs: [1000, 2 ** 50] }, /do not add up/],
    [{ changed: [1000, 2] }, /off its grid/],
    [{ names: ["keep", "keep"] }, /out of order/],
    // Were these unpacked, they would take 200 GB.
    [{ names: Array.from({ length: 10_000 }, (_, i) => `g${10_000 + i}`), width: 4096, height: 4096 }, /grid g10000/],
  ])("is refused for what it claims (%#)", (claims, message) => {
    const world = createWorld(game);
    const [before, bytes] = [checksum(world), forged(claims)];
    expect(() => restore(world, bytes)).toThrow(FormatError);
    expect(() => restore(world, bytes)).toThrow(message);
    expect(checksum(world)).toBe(before);
  });
});

const stored = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const fuzzRuns = { numRuns: 3 * fc.readConfigureGlobal().numRuns };

describe.each([
  ["format-1.snapshot", busyGame],
  ["format-1-walls.snapshot", mazeGame],
  ["format-1-contacts.snapshot", pondGame],
  ["format-2-walls.snapshot", mazeGame],
  ["format-2-contacts.snapshot", pondGame],
  ["format-2-loaded.snapshot", caveGame],
  ["format-2-bodies.snapshot", cellarGame],
  ["format-2-joints.snapshot", workshopGame],
])("%s, damaged and given a sound hash,", (name, game) => {
  const bytes = stored(name);
  const [format, body] = [{ ...SNAPSHOT, version: bytes[HEADER_BYTES - 1] }, bytes.subarray(HEADER_BYTES)];
  // Most of a snapshot is columns, which any bytes suit. What has structure is at its two ends.
  const place = fc.oneof(
    fc.nat(),
    fc.nat(600),
    fc.nat(200).map((back) => body.length - 1 - back),
  );
  const aimed = fc.array(fc.tuple(place, fc.nat(2), fc.uint8Array({ maxLength: 9 })), { minLength: 1, maxLength: 2 });
  const readAll = (world, saved) => {
    for (const entity of select(world)) for (const { name } of game.components) saved.read(entity, name);
    saved.cellChanged("maze", 1, 1);
  };

  it.each([
    ["as it is", game],
    ["through migrate", { ...game, version: 2, components: game.components.slice(1), grids: {}, migrate: readAll }],
  ])("opens %s or is refused", (_, edition) => {
    const world = createWorld({ ...edition, setup: undefined }, { capacity: 1000 });
    const faults = new Set();
    fc.assert(
      fc.property(aimed, (changes) => {
        const before = checksum(world);
        const fault = faultOf(() => restore(world, resealed(format, edited(body, changes))));
        faults.add(fault);
        if (fault) expect(checksum(world)).toBe(before);
        else restore(world, snapshot(world));
      }),
      fuzzRuns,
    );
    expect([...faults]).toEqual(expect.arrayContaining([undefined, "damaged"]));
  });
});

describe("a snapshot with body contacts, damaged and given a sound hash,", () => {
  const {
    game,
    world: source,
    ...scene
  } = arena({
    gravity: 0.5,
    bounds: { width: 200, height: 64 },
    map: ["....", "....", "--..", "..##"],
    capacity: 32,
  });
  const [, , , dropper, doomed] = scene.addAll([
    ...[0, 1].map((i) => ({ x: 180, y: 56 - 16 * i, radius: 8, friction: 0.5 })),
    { x: 48, y: 40, width: 10, height: 16, character: {} },
    { x: 16, y: 24, width: 10, height: 16, character: { stepHeight: 4 } },
    { x: 150, y: 56, radius: 8 },
    { x: 90, y: 56, radius: 8, restitution: 0.5 },
    { x: 90, y: 20, vy: 0.8, width: 30, height: 4, mass: 0 },
    { x: 120, y: 60, width: 16, height: 8, fixed: true },
    { x: 120, y: 40, width: 8, height: 8, angle: 0.3 },
  ]);
  scene.join({
    kind: "revolute",
    a: scene.add({ x: 150, y: 10, width: 16, height: 4, spin: 0 }),
    at: { x: 142, y: 10 },
  });
  // By now some sleep and one is crushed.
  scene.run(40);
  dropThrough(source, dropper);
  despawn(source, doomed);
  const body = snapshot(source).subarray(HEADER_BYTES);
  const state = physicsStateOf(storeOf("test", source));
  const world = createWorld(game, { capacity: 32 });

  /** Where the section has its whole numbers and its floats. A record's kind is left alone, as it sets the layout. */
  const [wholes, floats] = [[], []];
  const { values, length } = state.copy();
  for (let start = 0; start < length; start += lengthOf(values[start])) {
    for (let i = 1; i < lengthOf(values[start]); i++)
      (i < wholeLengthOf(values[start]) ? wholes : floats).push(start + i);
  }

  /** The section with other numbers in it. */
  const forged = (float) => {
    const change = fc.oneof(
      fc.tuple(fc.constantFrom(...wholes), fc.oneof(fc.nat(31), fc.nat())),
      fc.tuple(fc.constantFrom(...floats), float),
    );
    return fc.array(change, { minLength: 1, maxLength: 4 }).map((changes) => {
      const changed = values.slice(0, length);
      for (const [index, value] of changes) changed[index] = value;
      state.replace(changed);
      const bytes = snapshot(source).subarray(HEADER_BYTES);
      state.rewind({ values, length });
      return bytes;
    });
  };

  function check(damaged, play) {
    const faults = new Set();
    const property = fc.property(damaged, (bytes) => {
      restore(world, snapshot(source));
      const fault = faultOf(() => restore(world, resealed(SNAPSHOT, bytes)));
      faults.add(fault);
      if (fault) expect(checksum(world)).toBe(checksum(source));
      // Only this kind of timeout can end a loop that never does.
      else runInNewContext("play()", { play }, { timeout: 60_000 });
    });
    fc.assert(property, fuzzRuns);
    expect([...faults]).toEqual(expect.arrayContaining([undefined, "damaged"]));
  }

  function playOn() {
    for (let tick = 0; tick < 3; tick++) step(world);
    restore(world, snapshot(world));
  }

  it("with wrong contacts is refused, or plays on", () => {
    check(forged(fc.double({ min: -1000, max: 1000, noNaN: true })), playOn);
  });

  it.each([
    ["any bytes", edits.map((changes) => edited(body, changes))],
    ["any numbers in its contacts", forged(fc.double({ noNaN: true, noDefaultInfinity: true }))],
  ])("with %s is refused, or plays until a value is out of range", (_, damaged) => {
    check(damaged, () => {
      try {
        playOn();
      } catch (error) {
        expect(error.message).toMatch(/^(physics|snapshot): .*entity \d+.*expected/);
      }
    });
  });
});

describe.each([
  ["format-1.replay", busyGame],
  ["format-2.replay", busyGame],
  ["format-2-resumed.replay", busyGame],
  ["format-4.replay", busyGame, 4],
  ["format-4-declared.replay", tallyGame, 1],
])("%s", (name, game, blocksASegment) => {
  const { reader, version } = unseal("test", REPLAY, stored(name));
  const ticks = reader.count();
  reader.skip(4 * reader.count());
  const head = reader.since(HEADER_BYTES);
  const [blocks, ticksBefore] = [[], []];
  while (reader.left > 0) {
    if (blocks.length >= 2 && (blocks.length - 2) % blocksASegment === 0) ticksBefore[blocks.length] = reader.count();
    blocks.push(reader.block());
  }
  const parts = inflate("replay", blocks);
  const rebuilt = (changed) =>
    sealed({ ...REPLAY, version }, (file) => {
      file.append(head);
      for (const [index, part] of changed.entries()) {
        if (index in ticksBefore) file.count(ticksBefore[index]);
        file.block(compress(part));
      }
    });

  it.each([
    ["file", decodeReplay],
    ["link", (bytes) => replayFromLink(linkTo(bytes, ""))],
  ])("with anything at all in its unpacked parts opens as a %s, and then begins, or is refused", (_, open) => {
    expect(open(rebuilt(parts)).inputs).toHaveLength(ticks);
    const faults = new Set();
    fc.assert(
      fc.property(fc.nat(parts.length - 1), edits, (which, changes) => {
        const bytes = rebuilt(parts.with(which, edited(parts[which], changes)));
        faults.add(faultOf(() => createPlayback(game, open(bytes))));
      }),
      fuzzRuns,
    );
    expect([...faults]).toEqual(expect.arrayContaining([undefined, "damaged"]));
  });
});

describe("a link", () => {
  const link = replayToLink(replay, "https://example.com/game/?seed=1");
  const start = link.indexOf("#replay=") + "#replay=".length;
  const wrap = (text, joint) => text.match(/.{1,31}/g).join(joint);

  it.each([
    ["as it is", link],
    ["as a fragment alone", link.slice(link.indexOf("#"))],
    ["wrapped", wrap(link, "\r\n")],
    ["wrapped in a quoted mail", `> ${wrap(link, "\n> ")}`],
    ["hyphenated and with invisible breaks", wrap(link, "-\u200b\u00ad")],
    ["padded", `  \t<${link}==>.\n`],
    ["in a sentence", `Look at this (${link}), it is 100% my best!`],
    ["with a tracker added", `${link}&utm_source=chat`],
    ["percent-encoded", encodeURIComponent(link)],
    ["wrapped, then percent-encoded twice", encodeURIComponent(encodeURIComponent(wrap(link, "\u200b\n")))],
    ["percent-encoded, then wrapped", wrap(encodeURIComponent(link), "\n")],
  ])("opens %s", (_, text) => {
    expect(replayFromLink(text)).toEqual(replay);
  });

  it("that is cut anywhere says so, with or without an ellipsis", () => {
    for (let length = 0; length < link.length; length++) {
      for (const end of ["", "…", "..."])
        expect(() => replayFromLink(link.slice(0, length) + end)).toThrow(/replay link is cut short/);
    }
  });

  it("with any character changed is refused", () => {
    for (let at = start; at < link.length; at++) {
      for (const other of ["0", "A", "z"].filter((digit) => digit !== link[at])) {
        expect(faultOf(() => replayFromLink(link.slice(0, at) + other + link.slice(at + 1)))).toBeOneOf([
          "damaged",
          "unrecognised",
        ]);
      }
    }
  });

  it("of any other text is refused", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "binary" }),
        (text) => faultOf(() => replayFromLink(`#replay=${text}`)) !== undefined,
      ),
    );
    expect(faultOf(() => replayFromLink(link.padEnd(2_000_001, "a")))).toBe("too-large");
  });
});
