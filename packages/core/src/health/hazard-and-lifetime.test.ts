import {
  Collider,
  collisions,
  createWorld,
  defineGame,
  expiry,
  Hazard,
  Health,
  hazards,
  Lifetime,
  Position,
  read,
  select,
  spawn,
  step,
  teleport,
} from "carom";
import { expect, it } from "vitest";

const components = [Position, Collider, Health, Hazard, Lifetime];
const worldOf = (...systems) => createWorld(defineGame({ name: "test", components, systems }));
const ball = (world, x, ...parts) => spawn(world, Position({ x }), Collider({ radius: 5 }), ...parts);

it("despawns an entity in the tick that uses up its lifetime, and spares one that is spawned by that", () => {
  const ended = [];
  const onExpire = (world, entity) => {
    ended.push([entity, world.tick]);
    if (entity === 1) spawn(world, Lifetime);
  };
  const world = worldOf(expiry({ onExpire }));
  for (const ticks of [3, 0, 1]) spawn(world, Lifetime({ ticks }));
  for (let i = 0; i < 5; i++) step(world);
  expect([ended.map(String), select(world).length]).toEqual([["2,0", "3,0", "1,2", "2,3"], 0]);
});

it("has a hazard harm all that it touches, once for each touch", () => {
  const hits = [];
  const world = worldOf(collisions({ events: true }), hazards({ onHit: (_, ...pair) => hits.push(pair.join()) }));
  const victims = [-8, 8, 30].map((x) => ball(world, x, Health({ max: 9 })));
  const blast = ball(world, 0, Hazard({ damage: 2 }));
  for (const x of [0, 0, 20, 10]) {
    teleport(world, blast, { x, y: 0 });
    step(world);
  }
  expect(victims.map((victim) => read(world, victim, Health).current)).toEqual([7, 5, 7]);
  expect(hits).toEqual(["1,4", "2,4", "3,4", "2,4"]);
});

it("has two hazards with health harm each other", () => {
  const world = worldOf(collisions({ events: true }), hazards());
  const pair = [1, 3].map((damage) => ball(world, damage, Health({ max: 5 }), Hazard({ damage })));
  step(world);
  expect(pair.map((entity) => read(world, entity, Health).current)).toEqual([2, 4]);
});
