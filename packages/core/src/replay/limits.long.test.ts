// What a link may cost to open. Each is opened by a process with a heap of 200 MB.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createWorld, decodeReplay, defineGame, encodeReplay, replayToLink, snapshot } from "carom";
import { describe, expect, it } from "vitest";
import { forgedReplay, written } from "../fixtures/forge.ts";
import { aiming, replayOf } from "../fixtures/inputs.ts";
import * as tag from "../format/data-tags.ts";
import { MAX_VALUES, ValueMeter } from "../format/value-meter.ts";
import { writeData } from "../format/write-data.ts";
import { MAX_TICKS } from "./replay.ts";
import { linkTo } from "./replay-link.ts";

const HEADING = ["any", 1, 0, 1, {}, MAX_TICKS, null];
const meter = () => new ValueMeter("test").begin();
const filled = (length, byte) => new Uint8Array(length).fill(byte);

function open(link) {
  const script = fileURLToPath(new URL("../fixtures/open-link.js", import.meta.url));
  const flags = ["--max-old-space-size=200", "--import", "tsx"];
  return execFileSync(process.execPath, [...flags, script], { input: link, encoding: "utf8" }).trim();
}

/** Each tick has this text as a new kind of input. */
function ofFormat1(text, ticks) {
  const [heading, kind] = [JSON.stringify(HEADING), text].map((each) => written((writer) => writer.text(each)));
  const texts = Buffer.concat([heading, ...Array(ticks).fill(kind)]);
  return linkTo(forgedReplay(1, ticks, [texts, filled(ticks, 0), filled(ticks, 1)]), "");
}

/** Each tick reads this outline again, for the one number that it takes from a series. */
function ofFormat2(outline, ticks) {
  const kinds = written((writer) => {
    writeData(writer, "heading", HEADING, meter());
    writer.block(Buffer.concat([Uint8Array.of(tag.ARRAY, 2, tag.IN_SERIES, 0), outline]));
  });
  const numbers = written((writer) => writer.block(filled(ticks + 2, 0).fill(1, 0, 2)));
  return linkTo(forgedReplay(2, ticks, [kinds, filled(ticks, 1).fill(0, 0, 1), filled(ticks, 1), numbers, []]), "");
}

describe("ten million empty arrays", () => {
  it("are too large in format 1", () => {
    const link = ofFormat1(`[${"[],".repeat(1e7 - 1)}[]]`, 1);
    expect([link.length < 50_000, open(link)]).toEqual([true, "too-large"]);
  });

  it("are too large in format 2, in one input or in many", () => {
    const arrays = (count) =>
      written((writer) => {
        for (const value of [tag.ARRAY, count]) writer.count(value);
        writer.append(Buffer.alloc(2 * count, Uint8Array.of(tag.ARRAY, 0)));
      });
    expect([open(ofFormat2(arrays(1e7), 1)), open(ofFormat2(arrays(100), 1e5))]).toEqual(["too-large", "too-large"]);
  });

  it("are not written either", () => {
    const inputs = [Array.from({ length: 1e6 }, () => [])];
    expect(() => encodeReplay(replayOf(inputs))).toThrow(
      /too large: expected at most 1000000 JSON values in one input/,
    );
  });
});

const keys = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, value]));

describe.each([
  ["empty objects", () => Array.from({ length: 500 }, () => ({}))],
  ["arrays of one", () => Array.from({ length: 500 }, () => [null])],
  ["fractions among other things", () => [null, ...Array(500).fill(0.5)]],
  ["short strings", () => Array(500).fill("ab")],
  ["wide objects", () => keys(86, null)],
  ["objects with a low index", () => Array.from({ length: 500 }, () => ({ 3: 0 }))],
  ["objects with a high index", () => Array.from({ length: 500 }, () => ({ 1000: 0 }))],
])("the most %s that the limits allow", (_, make) => {
  const [value, counter] = [make(), meter()];
  const bytes = written((writer) => writeData(writer, "it", value, counter));
  // Counted a second time, when its keys are no longer new, and with room for what wraps it.
  const first = counter.total;
  written((writer) => writeData(writer, "it", value, counter.begin()));
  const most = (size) =>
    Math.floor(Math.min((MAX_VALUES - 2 * first) / (counter.total - first + 5), 31e6 / (size + 9)));

  it("open in format 1", () => {
    const text = JSON.stringify(value);
    expect(open(ofFormat1(text, most(text.length)))).toBe(`${most(text.length)} ticks`);
  });

  it("open in format 2", () => {
    expect(open(ofFormat2(bytes, most(bytes.length)))).toBe(`${most(bytes.length)} ticks`);
  });
});

describe("the state that a replay begins with", () => {
  const startWith = (count) => {
    const world = createWorld(defineGame({ name: "any", components: [], systems: [] }));
    world.state = Array(count).fill(Array(999).fill(0));
    return snapshot(world);
  };
  const [fitting, tooLarge] = [startWith(990), startWith(1000)];
  const message = /too large: expected at most 1000000 JSON values in the state that it begins with/;

  it("has the limit of one input", () => {
    const kinds = written((writer) => {
      writeData(writer, "heading", HEADING, meter());
      writer.block(new Uint8Array(0));
    });
    const fileWith = (start) => forgedReplay(2, 1, [kinds, [0], [1], [], start]);
    expect(decodeReplay(fileWith(fitting)).snapshot).toEqual(fitting);
    expect(() => decodeReplay(fileWith(tooLarge))).toThrow(message);
  });

  it("is not written past it either", () => {
    expect(() => encodeReplay({ ...replayOf([0]), snapshot: tooLarge })).toThrow(message);
  });
});

it("counts an outline's bytes each time that it is read", () => {
  const text = written((writer) => writeData(writer, "it", "☄".repeat(1e6), meter()));
  expect(open(ofFormat2(text, 100))).toBe("too-large");
});

it("opens an hour of aiming", () => {
  expect(open(replayToLink(replayOf(aiming("trembling", 216_000)), ""))).toBe("216000 ticks");
});
