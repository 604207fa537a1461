import * as carom from "carom";
import { describe, expect, it } from "vitest";

const { Body, Collider, Position, Velocity, columns, read, spawn, step } = carom;

const [NAN, ENDLESS] = [Number.NaN, Number.POSITIVE_INFINITY];
const OUT_OF_RANGE = {
  mass: [NAN, -1, 2e12, ENDLESS],
  restitution: [NAN, -0.5, 1.5],
  friction: [NAN, -1, 2e12, ENDLESS],
  gravityScale: [NAN, -2e12, 2e12, -ENDLESS],
  damping: [NAN, -1, 2e12, ENDLESS],
  angularDamping: [NAN, -1, 2e12, ENDLESS],
  surfaceSpeed: [NAN, -2e12, 2e12, ENDLESS],
};
const CASES = Object.keys(Body.fields).flatMap((field) => OUT_OF_RANGE[field].map((value) => [field, value]));

describe.each([
  ["physics", carom.physics],
  ["solidBodies", carom.solidBodies],
])("%s", (name, system) => {
  const game = carom.defineGame({
    name: "table",
    components: [Position, Velocity, Collider, Body],
    systems: [system()],
  });

  describe.each([0, 3])("after %d ticks", (ticks) => {
    it.each(CASES)("refuses a Body.%s of %d in its column, names the entity, and moves nothing", (field, value) => {
      const world = carom.createWorld(game, { capacity: 8 });
      const balls = [0, 100].map((x) => spawn(world, Position({ x }), Velocity, Collider({ radius: 10 }), Body));
      for (let tick = 0; tick < ticks; tick++) step(world);
      // They overlap, so either system would move them.
      columns(world, Position).x[balls[1]] = 15;
      columns(world, Body)[field][balls[1]] = value;
      expect(() => step(world)).toThrow(`${name}: Body.${field} of entity ${balls[1]}: expected`);
      expect(balls.map((ball) => read(world, ball, Position).x)).toEqual([0, 15]);
    });
  });
});
