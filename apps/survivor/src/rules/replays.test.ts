import { readFileSync } from "node:fs";
import { checksum, playReplay, replayFromLink } from "carom";
import { expect, it } from "vitest";
import { classic, horde, practice, together } from "./index.ts";

// To change the rules, raise the game's version and keep these rules in its `earlier`.
it.each([
  ["horde-1.link", horde, 3600, "553dabad8b6f09af"],
  ["horde-2.link", horde, 3600, "9cd12d08169d9eca"],
  ["together-1.link", together, 5303, "d72c59ea97a40f46"],
  ["classic-1.link", classic, 190, "212eb516fe3acf07"],
  ["practice-1.link", practice, 10, "54670c4565dddae9"],
])("plays the stored %s", (name, game, ticks, sum) => {
  const world = playReplay(game, replayFromLink(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")));
  expect([world.tick, checksum(world)]).toEqual([ticks, sum]);
});
