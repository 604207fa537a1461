import { readFileSync } from "node:fs";
import { createPlayback, createWorld, despawn, listen, record, replayFromLink, select, spawn, step } from "carom";
import { describe, expect, it } from "vitest";
import { MIDDLE } from "./arena.ts";
import { classic, practice } from "./classic.ts";
import * as events from "./events.ts";
import { quitter } from "./fixtures/bot.ts";
import { CAREFUL, herder } from "./fixtures/herder.ts";
import { horde, runnerAt } from "./horde.ts";
import { pickup, RUNNER } from "./horde-pieces.ts";
import { Zombie } from "./pieces.ts";

const stored = (name) => replayFromLink(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));

/** A run of Horde by a bot, under today's rules. */
const botRun = (() => {
  const [world, bot] = [createWorld(horde, { seed: 7 }), herder(CAREFUL)];
  const recording = record(world);
  while (world.state.level < 3 && !world.state.lost) step(world, bot(world));
  return recording.replay();
})();

/** By each event's name, the data that is heard from now on. */
function hear(world) {
  const heard = Object.fromEntries(Object.keys(events).map((name) => [name, []]));
  for (const type of Object.values(events)) listen(world, type, (data) => heard[type.name].push(data));
  return heard;
}

function playThrough(game, replay) {
  const playback = createPlayback(game, replay);
  const heard = hear(playback.world);
  while (playback.advance());
  return { state: playback.world.state, heard };
}

describe("Classic and Practice", () => {
  it.each([
    ["classic-1.link", classic],
    ["practice-1.link", practice],
  ])("reports every zombie that is eliminated in %s", (name, game) => {
    const { state, heard } = playThrough(game, stored(name));
    expect(state.eliminated).toBeGreaterThan(0);
    expect(heard.ZombieCaught).toHaveLength(state.eliminated);
    expect(heard.RunnerCaught).toHaveLength(state.phase === "lost" ? 1 : 0);
  });

  it("reports the chaser's touch once, where the runner is", () => {
    const world = createWorld(classic, { seed: 1 });
    const heard = hear(world);
    for (let tick = 0; tick < 100; tick++) step(world, quitter(world));
    expect([world.state.phase, heard.RunnerCaught]).toEqual(["lost", [runnerAt(world)]]);
  });
});

describe("Horde", () => {
  const start = () => createWorld(horde, { seed: 1, capacity: 2000 });

  it("reports as many events in a run as the counters say", () => {
    const { state, heard } = playThrough(horde, botRun);
    const { caught, dashes, gifts, escapes, level } = state;
    expect(heard.ZombieCaught).toHaveLength(caught);
    expect(heard.DashStarted).toHaveLength(dashes);
    expect(heard.PickupCollected).toHaveLength(gifts);
    expect(heard.GiftTaken).toHaveLength(gifts);
    expect(heard.UpgradeChosen).toHaveLength(Object.values(state.upgrades).reduce((sum, rank) => sum + rank));
    expect(heard.ShieldBroken).toHaveLength(escapes);
    expect(heard.LevelCleared).toEqual(Array.from({ length: level - 1 }, (_, index) => ({ level: index + 1 })));
    expect(Math.min(caught, dashes, gifts, level - 1)).toBeGreaterThan(0);
  });

  it("reports a broken shield and then the end, once each, for a runner who stands still", () => {
    const world = start();
    const heard = hear(world);
    while (!world.state.lost) step(world, {});
    step(world, {});
    expect([heard.ShieldBroken, heard.RunnerCaught]).toEqual([[MIDDLE], [MIDDLE]]);
  });

  it("reports each move of a dash, from where the last one ended", () => {
    const world = start();
    const heard = hear(world);
    while (world.tick < 20) step(world, { dash: world.tick === 0 });
    const ends = heard.DashMoved.map(({ to }) => to);
    expect(heard.DashStarted).toEqual([MIDDLE]);
    expect(heard.DashMoved.map(({ from }) => from)).toEqual([MIDDLE, ...ends.slice(0, -1)]);
    expect([ends.length, ends[0].x, ends.at(-1)]).toEqual([7, MIDDLE.x + RUNNER.dashSpeed, runnerAt(world)]);
  });

  it("reports a pick-up as lost when it expires, and when its level ends", () => {
    const world = start();
    const heard = hear(world);
    const [early, late] = [20, 60].map((x) => ({ x, y: 20 }));
    world.state.shields = 100;
    spawn(world, ...pickup(early, 0));
    while (world.tick < 300) step(world, {});
    expect(heard.PickupLost).toEqual([early]);
    spawn(world, ...pickup(late, 0));
    for (const entity of select(world, Zombie)) despawn(world, entity);
    step(world, {});
    expect([heard.PickupLost, heard.PickupCollected]).toEqual([[early, late], []]);
  });
});

it.each([
  ["Classic", classic, stored("classic-1.link")],
  ["Horde", horde, botRun],
])("is silent in a seek through %s, and is heard again when a part is played again", (_, game, replay) => {
  const playback = createPlayback(game, replay);
  const heard = hear(playback.world);
  for (const tick of [190, 10, 150]) playback.seek(tick);
  expect(Object.values(heard).flat()).toEqual([]);
  const [first, second] = [1, 2].map(() => {
    playback.seek(20);
    while (playback.tick < 150) playback.advance();
    return heard.ZombieCaught.splice(0);
  });
  expect(first.length).toBeGreaterThan(0);
  expect(second).toEqual(first);
});
