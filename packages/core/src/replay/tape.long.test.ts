import {
  button,
  checksum,
  createWorld,
  decodeReplay,
  defineGame,
  encodeReplay,
  playReplay,
  record,
  step,
  stick,
} from "carom";
import { expect, it } from "vitest";

const sum = (world, seats) => {
  for (const { move, fire } of seats) world.state.sum += move.x + 3 * move.y + Number(fire.pressed);
};
const plain = defineGame({ name: "sum", components: [], state: { sum: 0 }, systems: [sum] });
const along = (count) => ((Math.imul(count, count + 7) >>> 8) % 45) / 32 - 22 / 32;
const rowAt = (tick, seats) =>
  Array.from({ length: seats }, (_, seat) => ({
    move: { x: along(tick + seat), y: along(3 * tick + seat) },
    fire: { held: tick % 7 < 3, pressed: tick % 7 === 0 },
  }));

it.each([
  ["four restless seats for an hour", 4, 60, true],
  ["four restless seats of JSON data for an hour", 4, 60, false],
  ["thirty restless seats for ten minutes", 30, 10, true],
])("stores, opens and plays %s", (_, players, minutes, isDeclared) => {
  const game = isDeclared ? defineGame({ ...plain, input: { move: stick(), fire: button() }, players }) : plain;
  const world = createWorld(game, { capacity: 1 });
  const recording = record(world);
  while (world.tick < 3600 * minutes) step(world, rowAt(world.tick, players));
  const file = encodeReplay(recording.replay());
  expect(file.length / players / world.tick).toBeLessThan(2.5);

  const replay = decodeReplay(file);
  expect(checksum(playReplay(game, replay))).toBe(checksum(world));
  expect(replay.inputs.slice(20_000, 20_002)).toEqual([rowAt(20_000, players), rowAt(20_001, players)]);
  expect([replay.inputs.at(-1), replay.inputs[world.tick]]).toEqual([rowAt(world.tick - 1, players), undefined]);
});

it("says when it is full, and can then still be stored", () => {
  const world = createWorld(defineGame({ name: "any", components: [], systems: [] }), { capacity: 1 });
  const recording = record(world);
  while (!recording.isFull) step(world, world.tick >> 10);
  expect(decodeReplay(encodeReplay(recording.replay())).inputs).toHaveLength(2_000_000);
});
