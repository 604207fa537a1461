import { readFileSync } from "node:fs";
import { count, createPlayback, createWorld, listen, Position, read, record, replayFromLink, spawn, step } from "carom";
import { describe, expect, it } from "vitest";
import { classic, healthOf, isOver } from "./classic.ts";
import * as events from "./events.ts";
import { CAREFUL, CASUAL, gunner } from "./fixtures/gunner.ts";
import { bullet, DEFENDER, missile, SCENE } from "./pieces.ts";
import { siege } from "./siege.ts";
import { blast, CITY_PLACES, crate, GROUND, Interceptor, warhead } from "./siege-pieces.ts";
import { citiesOf } from "./siege-state.ts";
import { waveOf } from "./waves.ts";

const stored = (name) => replayFromLink(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));

/** A run of Siege by a bot, under today's rules. */
const botRun = (() => {
  const [world, bot] = [createWorld(siege, { seed: 7 }), gunner(CAREFUL)];
  const recording = record(world);
  while (world.tick < 5400) step(world, bot(world));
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
  return { ...playback, heard };
}

/** The events that these pieces cause, without the types that had none. */
function eventsOf(game, pieces, ticks, input = {}) {
  const world = createWorld(game);
  for (const piece of pieces) spawn(world, ...piece);
  const heard = hear(world);
  for (let tick = 0; tick < ticks; tick++) step(world, tick === 0 ? input : {});
  return Object.fromEntries(Object.entries(heard).filter(([, all]) => all.length > 0));
}

const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

describe("Classic", () => {
  it("reports every shot and every kill of the stored run", () => {
    const { world, replay, heard } = playThrough(classic, stored("classic-1.link"));
    expect(heard.ShotFired).toHaveLength(replay.inputs.filter(({ fire }) => fire).length);
    expect(heard.MissileDestroyed).toHaveLength(world.state.score);
    expect(heard.MissileLanded).toHaveLength(DEFENDER.health - healthOf(world));
  });

  it("reports each landing at the ground, until the game is over", () => {
    const world = createWorld(classic, { seed: 7 });
    const heard = hear(world);
    while (!isOver(world)) step(world, {});
    expect(heard.MissileLanded.map(({ y }) => y)).toEqual(Array(DEFENDER.health).fill(SCENE.height));
  });

  it("reports a missile that is shot as it lands as destroyed, and not as landed", () => {
    expect(eventsOf(classic, [missile(50, 595), bullet(50, 599)], 1)).toEqual({
      MissileDestroyed: [{ x: 50, y: 600 }],
    });
  });
});

describe("Siege", () => {
  it("reports as many events in a bot's game as the counters say", () => {
    const world = createWorld(siege, { seed: 1 });
    const [heard, bot] = [hear(world), gunner(CASUAL)];
    while (citiesOf(world).length > 0) step(world, bot(world));
    const { fired, kills, landings, gifts, wave } = world.state;
    expect(heard.ShotFired).toHaveLength(fired);
    expect(heard.ShotBurst).toHaveLength(fired - count(world, Interceptor));
    expect(heard.MissileDestroyed).toHaveLength(kills);
    expect(heard.MissileLanded).toHaveLength(landings);
    expect(heard.CrateOpened).toHaveLength(gifts);
    expect(heard.WaveCleared).toEqual(Array.from({ length: wave - 1 }, (_, index) => ({ wave: index + 1 })));
    expect(Math.min(fired, kills, landings, gifts, wave - 1)).toBeGreaterThan(0);
  });

  it("reports what became of every missile and crate in a run's cleared waves", () => {
    const playback = createPlayback(siege, botRun);
    const heard = hear(playback.world);
    while (playback.world.state.wave < 6 && playback.advance());
    const launched = heard.WaveCleared.reduce((sum, { wave }) => sum + waveOf(wave).warheads, 0);
    // A split turns one missile into three.
    expect(heard.MissileDestroyed.length + heard.MissileLanded.length).toBe(
      launched + 2 * heard.MissileSplit.length + heard.BombDropped.length,
    );
    expect(heard.CrateOpened.length + heard.CrateLost.length).toBe(5);
  });

  it("accounts for every point of a run, by a kill or in a tally, and names every gift", () => {
    const { world, heard } = playThrough(siege, botRun);
    const awards = [...heard.PointsWon, ...heard.WaveTallied.flatMap(({ cities, shots }) => [cities, shots])];
    expect(awards.reduce((sum, { points }) => sum + points, 0)).toBe(world.state.score);
    expect(heard.GiftTaken).toHaveLength(world.state.gifts);
  });

  it("reports a city's crate as shots, when no city needs rebuilding", () => {
    const pieces = [crate(300, "city"), blast({ x: 300, y: 0 }, 46)];
    expect(eventsOf(siege, pieces, 3).GiftTaken).toMatchObject([{ gift: "ammo" }]);
  });

  it("reports each city once as it falls", () => {
    const world = createWorld(siege);
    const cities = citiesOf(world).map((city) => read(world, city, Position));
    const heard = hear(world);
    while (citiesOf(world).length > 0) step(world, {});
    expect(heard.CityDestroyed.toSorted((a, b) => a.x - b.x)).toEqual(cities);
    expect(cities).toHaveLength(CITY_PLACES.length);
  });

  it("reports a burst where the shot was aimed", () => {
    expect(eventsOf(siege, [], 30, { aim: { x: 100, y: 200 } }).ShotBurst).toEqual([near(100, 200)]);
  });

  it.each([
    ["plain", "MissileDestroyed", { PointsWon: [{ ...near(100, 300), points: 25, combo: 1 }] }],
    ["armoured", "ArmourHit", {}],
  ])("reports one blast on a missile that is %s as %s, and its points", (kind, name, points) => {
    const at = { x: 100, y: 300 };
    expect(eventsOf(siege, [blast(at, 46), warhead(kind, at, at.x, 0.001)], 5)).toEqual({
      [name]: [near(100, 300)],
      ...points,
    });
  });

  it("reports a crate that reaches the ground as lost, and not as a landing", () => {
    const low = crate(300, "ammo").with(1, Position({ x: 300, y: GROUND }));
    expect(eventsOf(siege, [low], 1)).toEqual({ CrateLost: [near(300, GROUND + 2.2)] });
  });
});

it.each([
  ["Classic", classic, stored("classic-1.link")],
  ["Siege", siege, botRun],
])("is silent in a seek through %s, and is heard again when a part is played again", (_, game, replay) => {
  const playback = createPlayback(game, replay);
  const heard = hear(playback.world);
  for (const tick of [2000, 100, 600, 400]) playback.seek(tick);
  expect(Object.values(heard).flat()).toEqual([]);
  const [first, second] = [1, 2].map(() => {
    playback.seek(400);
    while (playback.tick < 600) playback.advance();
    return heard.MissileDestroyed.splice(0);
  });
  expect(first.length).toBeGreaterThan(0);
  expect(second).toEqual(first);
});
