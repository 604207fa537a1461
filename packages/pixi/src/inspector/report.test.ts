import { Collider, checkpoint, collisions, createWorld, defineGame, Position, rewind, spawn, step } from "carom";
import { expect, it } from "vitest";
import { reportOn } from "./report.ts";
import { Timings } from "./timings.ts";

it("follows an entity through a rewind, and lets go of one that the rewind takes away", () => {
  const grow = (world) => spawn(world, Position({ x: world.tick }), Collider({ radius: 5 }));
  const world = createWorld(defineGame({ name: "g", components: [Position, Collider], systems: [grow, collisions()] }));
  const report = (entity) => reportOn(world, entity, new Timings()).replace(/\s+/g, " ");
  step(world);
  const [mark, before] = [checkpoint(world), report(1)];
  step(world);
  expect(report(2)).toMatch(/^Entity 2 .* Contacts 1/);
  rewind(world, mark);
  expect([report(1), report(2)]).toEqual([before, expect.stringMatching(/^Point at an entity\. Tick 1 Entities 1/)]);
});

it("tells of an online client's delay, rewinds and confirmed tick", () => {
  const world = createWorld(defineGame({ name: "g", components: [], systems: [] }));
  for (let tick = 0; tick < 5; tick++) step(world);
  const client = { confirmedTick: 2, stats: { roundTrip: 150, delay: 1, rewinds: 7, rerunTicks: 30, desyncs: 0 } };
  expect(reportOn(world, 0, new Timings(), client).replace(/\s+/g, " ")).toContain(
    "Round trip 150 ms Input delay 1 Confirmed tick 2 Guessed ticks 3 Rewinds 7 Ticks run again 30 Desyncs 0",
  );
});
