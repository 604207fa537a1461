import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { checksum, createWorld, playReplay, step } from "carom";
import { expect, it } from "vitest";
import { STORED_LINKS, withReleases } from "./support/stored-links.ts";

/**
 * For each link, two checksums: of the world that it gives, and of where its inputs lead under today's rules. If the
 * second changes after a release, raise the game's `version` or the engine's revision, and freeze that release.
 */
const CHECKSUMS = {
  "battleship: classic-1.link": ["fbc77de2d9348eb0", "fbc77de2d9348eb0"],
  "battleship: daily-1.link": ["31563f39fd09905e", "31563f39fd09905e"],
  "battleship: duel-1.link": ["77982a015dfe66fb", "77982a015dfe66fb"],
  "battleship: versus-easy-1.link": ["0ebff91fff93c64a", "0ebff91fff93c64a"],
  "battleship: versus-hard-1.link": ["e17d1bb4090276c4", "e17d1bb4090276c4"],
  "battleship: versus-normal-1.link": ["fc588469e92f5d44", "fc588469e92f5d44"],
  "missile-defence: classic-1.link": ["af412b7b8c46ab9c", "af412b7b8c46ab9c"],
  "missile-defence: siege-1.link": ["03be284b60963e06", "55962b71b84a1451"],
  "missile-defence: siege-2.link": ["a0232432f85dd943", "a0232432f85dd943"],
  "survivor: horde-3.link": ["1565f42ef711729d", "1565f42ef711729d"],
  "survivor: classic-1.link": ["212eb516fe3acf07", "212eb516fe3acf07"],
  "survivor: horde-1.link": ["344d63dd5a54fd66", "79b8f3f0db79fee8"],
  "survivor: horde-2.link": ["e450c7103c3af560", "914b025d901e8a33"],
  "survivor: practice-1.link": ["54670c4565dddae9", "54670c4565dddae9"],
  "survivor: together-1.link": ["d72c59ea97a40f46", "ddf6dfaef7991b2a"],
  "air-hockey: air-hockey-1.link": ["3d976dc0fa4828e0", "775789d508fcb93e"],
  "billiards: billiards-1.link": ["07b3feb23031b6fa", "7a8637377505c0e0"],
  "brick-breaker: brick-breaker-1.link": ["2ce04d124817aa7e", "2ce04d124817aa7e"],
  "platformer: platformer-1.link": ["64c3ecf526ae60a6", "76f3fd009b0c466c"],
  "twin-stick: twin-stick-1.link": ["9eb6db93acd4da1f", "cf3cd919a960fc9e"],
};

/** A seat's input in a link from before its game declared one. */
const AS_DECLARED = {
  platformer: ({ run, down, jump }) => ({ run: { x: down ? 0 : run, y: Number(down) }, jump }),
  "air-hockey": (push) => ({ push }),
  "survivor/together": (move) =>
    move === null
      ? null
      : {
          run: { x: (move % 3) - 1, y: Math.floor((move % 9) / 3) - 1 },
          dash: { held: move >= 9, pressed: move >= 9 },
        },
};

it.each(STORED_LINKS)("plays $name as it was recorded, by its frozen build", async ({ name, game, replay }) => {
  const world = playReplay(await withReleases(game, replay), replay);
  expect([world.game.version, world.tick]).toEqual([game.version, replay.inputs.length]);
  expect(checksum(world)).toBe(CHECKSUMS[name][0]);
});

it.each(STORED_LINKS)("has the same rules as before for the inputs of $name", ({ name, game, replay }) => {
  const { seed, capacity, options, inputs } = replay;
  const world = createWorld(game, { seed, capacity, options });
  const convert = (replay.revision === 1 && AS_DECLARED[game.name]) || ((input) => input);
  for (const input of inputs) step(world, game.players ? input.map(convert) : convert(input));
  expect(checksum(world)).toBe(CHECKSUMS[name][1]);
});

it.each([["0.1.0", "07f167f18434b4b6"]])("has the build of %s as it was generated", (version, hash) => {
  const bytes = readFileSync(new URL(`../frozen/${version}.js`, import.meta.url));
  expect(createHash("sha256").update(bytes).digest("hex").slice(0, 16)).toBe(hash);
});
