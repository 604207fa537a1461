import {
  checkpoint,
  count,
  createWorld,
  hypot,
  Position,
  read,
  rewind,
  select,
  step,
  teleport,
  type World,
} from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import { expect, it } from "vitest";
import { Coin, Flag, Hero, Lantern, LEVELS, PHYSICS, platformer, type State } from "./rules.ts";

const FIRST_COINS = LEVELS[0].objects.filter(({ type }) => type === "coin").length;

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("counts each coin once and keeps everyone out of the walls, whatever the player does", { timeout: 120_000 }, () => {
  checkGame(platformer, {
    invariants: {
      "each coin is counted once": (world) => world.state.coins + count(world, Coin) === FIRST_COINS,
      staysOutOfWalls: physicsInvariants(PHYSICS).staysOutOfWalls,
    },
    runs: 8,
    capacity: 200,
  });
});

it("keeps the furthest lantern, and leaves the hero in peace at each", () => {
  const world = createWorld(platformer, { capacity: 200 });
  const [hero] = select(world, Hero);
  const lanterns = select(world, Lantern).map((lantern) => read(world, lantern, Position));
  lanterns.sort((a, b) => a.x - b.x);
  for (const at of [...lanterns, lanterns[0]]) {
    teleport(world, hero, at);
    const ticks = at.x > world.state.home.x ? 900 : 2;
    for (let i = 0; i < ticks; i++) step(world, { run: { x: 0, y: 0 }, jump: { held: false, pressed: false } });
  }
  expect(lanterns.length).toBeGreaterThan(1);
  expect(world.state).toMatchObject({ home: lanterns.at(-1), falls: 0 });
});

/** Searches for a way through the world's level, with no fall. It always goes on from the place nearest to the flag. */
function reachFlag(world: World<State>): boolean {
  const { level } = world.state;
  const [[hero], flag] = [select(world, Hero), read(world, select(world, Flag)[0], Position)];
  const isThrough = (): boolean => world.state.falls === 0 && (world.state.won || world.state.level > level);
  const open = [{ left: 0, mark: checkpoint(world) }];
  const seen = new Set<string>();
  for (let next = open.pop(); next && seen.size < 20_000; next = open.pop()) {
    for (const run of [1, 0, -1]) {
      for (const held of [false, true]) {
        rewind(world, next.mark);
        for (let i = 0; i < 15; i++) step(world, { run: { x: run, y: 0 }, jump: { held, pressed: held && i === 0 } });
        if (isThrough()) return true;
        const { x, y } = read(world, hero, Position);
        // The same place at another time is worth a try, as the lifts have moved.
        const key = [x / 16, y / 16, (world.tick % 300) / 15].map(Math.floor).join();
        const left = hypot(x - flag.x, y - flag.y);
        if (world.state.falls === 0 && !seen.has(key)) open.push({ left, mark: checkpoint(world) });
        seen.add(key);
      }
    }
    open.sort((a, b) => b.left - a.left);
  }
  return false;
}

// Change a level, and this says whether there is still a way through.
it("has a way through every level", { timeout: 120_000 }, () => {
  const world = createWorld(platformer, { capacity: 200 });
  for (const { name } of LEVELS) expect(reachFlag(world), name).toBe(true);
  expect(world.state.won).toBe(true);
});
