// What a forged snapshot may cost to open. Inside a replay it is compressed, so a short link can hold a long one.
import { execFileSync } from "node:child_process";
import { createWorld, defineGame, restore } from "carom";
import { expect, it } from "vitest";
import { sealed, written } from "../fixtures/forge.ts";
import { ValueMeter } from "../format/value-meter.ts";
import { writeData } from "../format/write-data.ts";
import { SNAPSHOT } from "./snapshot.ts";

const game = defineGame({ name: "any", components: [], systems: [] });
const refusal = (fault) => expect.objectContaining({ fault });

/** Of a world with no entities. */
function forged({ tick = 0, sections = {} }) {
  return sealed(SNAPSHOT, (writer) => {
    const data = (value) => writeData(writer, "it", value, new ValueMeter("test").begin());
    data(["any", 1, [], []]);
    writer.count(tick);
    for (const word of [1, 2, 3, 4]) writer.word(word);
    // The living, the despawned and the births.
    writer.append(new Uint8Array(3));
    data({});
    for (const [tag, bytes] of Object.entries(sections)) {
      writer.string(tag);
      writer.block(bytes);
    }
  });
}

/** What the script prints, in a process of its own. It is given `carom`, `game` and `input`. */
function withSmallHeap(script, input = "") {
  const prelude = `
    import { readFileSync } from "node:fs";
    import * as carom from "${new URL("../index.ts", import.meta.url)}";
    const [game, input] = [{ name: "any", components: [], systems: [] }, readFileSync(0)];`;
  const flags = ["--max-old-space-size=200", "--import", "tsx", "--input-type=module", "--eval", prelude + script];
  return execFileSync(process.execPath, flags, { input, encoding: "utf8" });
}

it("refuses a layout of millions of lines in format 1 before it is parsed", () => {
  const identity = JSON.stringify({ name: "any", version: 1, layout: Array(2e6).fill("a") });
  const bytes = sealed({ ...SNAPSHOT, version: 1 }, (writer) => writer.text(identity));
  expect(() => restore(createWorld(game), bytes)).toThrow(refusal("too-large"));
});

it("refuses a tick too high to count on from", () => {
  const world = createWorld(game);
  restore(world, forged({ tick: 1e15 }));
  expect(() => restore(world, forged({ tick: Number.MAX_SAFE_INTEGER }))).toThrow(refusal("damaged"));
  expect(world.tick).toBe(1e15);
});

it("shows migrate the last of 600,000 grids, within a heap of 200 MB", () => {
  const grids = written((writer) => {
    for (let i = 0; i < 600_000; i++) {
      writer.string(String(i).padStart(6, "0"));
      // One cell by one, which has changed, and is no wall now.
      writer.append(Uint8Array.of(1, 1, 1, 1, 0, 0));
    }
  });
  const script = `
    const migrate = (_, saved) => console.log(saved.cellChanged("599999", 0, 0));
    carom.restore(carom.createWorld({ ...game, migrate }), input);`;
  expect(withSmallHeap(script, forged({ sections: { grids } }))).toMatch(/true/);
});

it("sums up the most text that a replay can begin with, within a heap of 200 MB", () => {
  const script = `
    const world = carom.createWorld(game);
    world.state = Array(133).fill(["☄".repeat(120_000)]);
    console.log(carom.checksum(world));`;
  expect(withSmallHeap(script)).toBe("a65beba0e410ba97\n");
});
