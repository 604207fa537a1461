import { checksum, createWorld, playReplay, record, replayFromLink, replayToLink, step } from "carom";
import { expect, it } from "vitest";
import { classic, isOver } from "./classic.ts";
import { bot } from "./fixtures/bot.ts";

const FIVE_MINUTES = 5 * 60 * 28;

it.each([
  [0, 1000],
  [3, 2100],
])("fits five minutes, with %d stray presses a second, in a link of under %d characters", (strays, limit) => {
  const world = createWorld(classic, { seed: 7 });
  const recording = record(world);
  let dice = 1;
  const chance = (perSecond) => {
    dice = (dice * 48271) % 0x7fffffff;
    return dice / 0x7fffffff < perSecond / 28;
  };
  while (world.tick < FIVE_MINUTES) {
    const { turn, fire } = bot(world);
    const strayTurn = chance(strays / 3) ? ["left", "right"][dice % 2] : undefined;
    step(world, { turn: turn ?? strayTurn, fire: fire || chance((2 * strays) / 3) });
  }
  const link = replayToLink(recording.replay(), "https://example.com/missile-defence/");
  expect(isOver(world)).toBe(false);
  expect(link.length).toBeLessThan(limit);
  expect(checksum(playReplay(classic, replayFromLink(link)))).toBe(checksum(world));
});
