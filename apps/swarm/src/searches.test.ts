import { expect, it } from "vitest";
import { SCENES, Swarm } from "./rules/index.ts";
import { SEARCHES } from "./searches.ts";

const keysOf = ({ a, b, length }) =>
  Float64Array.from({ length }, (_, i) => Math.min(a[i], b[i]) * 1e6 + Math.max(a[i], b[i])).sort();

it.each(Object.keys(SCENES))(
  "has every search find the same pairs in the %s swarm, which stays calm",
  async (scene) => {
    const [carom, ...peers] = await Promise.all(Object.values(SEARCHES).map(({ load }) => load()));
    const swarm = new Swarm(scene, 4000);
    for (let tick = 0; tick < 200; tick++) {
      const pairs = carom(swarm.circles);
      if (tick % 40 === 0) {
        expect(pairs.length).toBeGreaterThan(50);
        for (const peer of peers) expect(keysOf(peer(swarm.circles))).toEqual(keysOf(pairs));
      }
      swarm.bump(pairs);
      if (tick < 50) swarm.stir({ x: 20 * tick, y: 500 }, { x: 20, y: 0 });
      swarm.move();
    }
    expect(Math.max(...swarm.vx.map(Math.abs))).toBeLessThan(20);
  },
);
