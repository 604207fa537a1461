import { createWorld, defineGame, Position, read, select, spawn, step, Wanderer, wander } from "carom";
import { expect, it } from "vitest";

it("steps each wanderer by its speed, in one of four directions that are equally likely", () => {
  const world = createWorld(defineGame({ name: "walk", components: [Position, Wanderer], systems: [wander()] }));
  const bystander = spawn(world, Position);
  for (let i = 0; i < 8000; i++) spawn(world, Position, Wanderer({ speed: 3 }));
  step(world);
  const counts = {};
  for (const { x, y } of select(world, Wanderer).map((entity) => read(world, entity, Position))) {
    counts[[x, y]] = (counts[[x, y]] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(["-3,0", "0,-3", "0,3", "3,0"]);
  // Three standard deviations.
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(117);
  expect(read(world, bystander, Position)).toEqual({ x: 0, y: 0 });
});
