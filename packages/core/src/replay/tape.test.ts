import {
  button,
  checkpoint,
  checksum,
  createWorld,
  decodeReplay,
  defineGame,
  encodeReplay,
  playReplay,
  point,
  record,
  rewind,
  step,
  stick,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { aiming } from "../fixtures/inputs.ts";

const input = { move: stick(), aim: point({ x: 0, y: 0, width: 1280, height: 1024 }), fire: button() };
const sum = (world, seats) => {
  for (const { move, aim, fire } of seats) world.state.sum += move.x + 3 * aim.y + Number(fire.pressed);
};
const plain = defineGame({ name: "sum", components: [], state: { sum: 0 }, systems: [sum] });
const declared = defineGame({ ...plain, input, players: 4 });
const hand = aiming("trembling", 4000);
const rowAt = (tick) =>
  [0, 1, 2, 3].map((seat) => {
    const { x, y, fire } = hand[(tick + 700 * seat) % hand.length];
    return {
      move: { x: ((x % 32) - 16) / 32, y: 0 },
      aim: { x, y },
      fire: { held: fire, pressed: tick % 40 === seat },
    };
  });

function recorded(game, ticks, inputAt = rowAt) {
  const world = createWorld(game, { capacity: 1 });
  const recording = record(world);
  while (world.tick < ticks) step(world, inputAt(world.tick));
  return { world, recording };
}

describe.each([
  ["any JSON", plain],
  ["a declared input", declared],
])("a recording of %s, over several segments", (_, game) => {
  it("has exactly the ticks that no rewind undid", () => {
    const move = fc.record({ ticks: fc.nat(1500), back: fc.nat(10) });
    fc.assert(
      fc.property(fc.array(move, { minLength: 2, maxLength: 4 }), (moves) => {
        const { world, recording } = recorded(game, 0);
        const [inputs, marks] = [[], []];
        for (const [round, { ticks, back }] of moves.entries()) {
          marks.length -= Math.min(back, Math.max(marks.length - 1, 0));
          if (marks.length > 0) rewind(world, marks.at(-1));
          inputs.length = world.tick;
          for (let count = 0; count < ticks; count++) {
            if (count % 100 === 0) marks.push(checkpoint(world));
            inputs.push(rowAt(world.tick + 31 * round));
            step(world, inputs.at(-1));
          }
        }
        const replay = decodeReplay(encodeReplay(recording.replay()));
        expect(JSON.stringify(replay.inputs)).toBe(JSON.stringify(inputs));
        expect(checksum(playReplay(game, replay))).toBe(checksum(world));
      }),
      { numRuns: 8 },
    );
  });

  it("gives plain data, which later ticks leave as it is, and the same file as a copy of it does", () => {
    const { world, recording } = recorded(game, 1500);
    const replay = recording.replay();
    while (world.tick < 3000) step(world, rowAt(world.tick));
    const file = encodeReplay(replay);
    expect(encodeReplay(structuredClone(replay))).toEqual(file);
    expect(decodeReplay(file)).toEqual(replay);
    expect(replay.inputs).toHaveLength(1500);
  });
});

it("stores a declared input in less than the same input as JSON, and a seat that is not taken as null", () => {
  const sizeOf = (game) => encodeReplay(recorded(game, 3600).recording.replay()).length;
  expect(sizeOf(declared)).toBeLessThan(0.9 * sizeOf(plain));
  const { recording } = recorded(declared, 2, (tick) => rowAt(tick).with(tick, null));
  const { inputs } = decodeReplay(encodeReplay(recording.replay()));
  expect(inputs).toEqual([rowAt(0).with(0, null), rowAt(1).with(1, null)]);
});
