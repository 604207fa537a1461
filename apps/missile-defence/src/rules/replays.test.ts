import { readFileSync } from "node:fs";
import { checksum, createWorld, playReplay, record, replayFromLink, replayToLink, step } from "carom";
import { expect, it } from "vitest";
import { classic, isOver } from "./classic.ts";
import { bot } from "./fixtures/bot.ts";
import { siege } from "./siege.ts";

const FIVE_MINUTES = 5 * 60 * 28;

// To change the rules, raise the game's version and keep these rules in its `earlier`.
it.each([
  ["classic-1.link", classic, FIVE_MINUTES, "af412b7b8c46ab9c"],
  ["siege-1.link", siege, 5400, "df5041da6b2214f0"],
])("plays the stored %s", (name, game, ticks, sum) => {
  const world = playReplay(game, replayFromLink(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")));
  expect([world.tick, checksum(world)]).toEqual([ticks, sum]);
});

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
