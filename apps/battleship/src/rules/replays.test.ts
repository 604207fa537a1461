import { readFileSync } from "node:fs";
import { checksum, playReplay, replayFromLink } from "carom";
import { expect, it } from "vitest";
import { classic, daily, duel, versus } from "./index.ts";

// To change the rules, raise the game's version and keep these rules in its `earlier`.
it.each([
  ["daily-1.link", daily, 56, "31563f39fd09905e"],
  ["classic-1.link", classic, 52, "fbc77de2d9348eb0"],
  ["versus-easy-1.link", versus, 124, "0ebff91fff93c64a"],
  ["versus-normal-1.link", versus, 72, "fc588469e92f5d44"],
  ["versus-hard-1.link", versus, 95, "e17d1bb4090276c4"],
  ["duel-1.link", duel, 76, "77982a015dfe66fb"],
])("plays the stored %s", (name, game, ticks, sum) => {
  const world = playReplay(game, replayFromLink(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")));
  expect([world.tick, checksum(world)]).toEqual([ticks, sum]);
});
