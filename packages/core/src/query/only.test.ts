import {
  Collider,
  castRay,
  component,
  createWorld,
  defineGame,
  despawn,
  not,
  Position,
  queryCircle,
  queryNearest,
  Static,
  spawn,
  step,
} from "carom";
import fc from "fast-check";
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

it("finds the nearest of a rare kind as it finds the nearest within reach, through any changes", () => {
  const act = fc.record({ x: fc.nat(9), y: fc.nat(9), layer: fc.nat(3), kind: fc.nat(4), who: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(act, { maxLength: 30, size: "max" }), (acts) => {
      const world = createWorld(game, { capacity: 300 });
      const rare = [];
      for (let i = 0; i < 250; i++)
        spawn(world, Position({ x: i % 10, y: i / 25 }), Collider, ...(i % 2 ? [Static] : []));
      for (const { x, y, layer, kind, who } of acts) {
        const parts = [[Collider({ layer })], [Collider({ layer }), Static], []][kind];
        if (parts) rare.unshift(spawn(world, Position({ x, y }), Enemy, ...parts));
        else if (kind === 3) despawn(world, rare[who] ?? 0);
        else step(world);
        const options = { only: Enemy, mask: 1, except: rare[who] };
        const nearest = queryNearest(world, { x: y, y: x }, options);
        expect(nearest).toEqual(queryNearest(world, { x: y, y: x }, { ...options, within: 99 }));
      }
    }),
  );
});
