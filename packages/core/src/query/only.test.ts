import {
  Collider,
  castRay,
  component,
  createWorld,
  defineGame,
  not,
  Position,
  queryCircle,
  queryNearest,
  Static,
  spawn,
} from "carom";
import { expect, it } from "vitest";

const Enemy = component("Enemy");
const game = defineGame({ name: "row", components: [Position, Collider, Static, Enemy], systems: [] });

it("finds only what matches, among statics and movers, by a scan and by the index", () => {
  const world = createWorld(game);
  for (const [i, tags] of [[], [Static], [Enemy], [Enemy, Static]].entries()) {
    spawn(world, Position({ x: 10 * (i + 1) }), Collider({ radius: 1 }), ...tags);
  }
  const origin = { x: 0, y: 0 };
  for (let asked = 0; asked < 50; asked++) {
    expect(queryCircle(world, { ...origin, radius: 99 }, { only: Enemy })).toEqual([3, 4]);
    expect(castRay(world, origin, { x: 99, y: 0 }, { only: [Enemy, Static] }).entity).toBe(4);
    expect(queryNearest(world, origin, { only: not(Enemy), except: 1 }).entity).toBe(2);
  }
  expect(() => queryCircle(world, { ...origin, radius: 1 }, { only: "Enemy" })).toThrow("queryCircle: only");
});
