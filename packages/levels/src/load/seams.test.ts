import * as carom from "carom";
import { expect, it } from "vitest";
import { GROUND, layer, levelOf, objects, polygon } from "../fixtures/tiled.ts";
import { grid, worldOf } from "../fixtures/worlds.ts";

const { AngularVelocity, Body, Box, Character, Collider, Position, Rotation, Velocity, read, spawn, step } = carom;
const TILES = 12;

/** A floor, and a slope up from it to the right: as tiles, and as one polygon. */
async function hills(signs) {
  const run = signs.length;
  const rows = Array.from(
    { length: TILES },
    (_, y) => ".".repeat(8 + run * (TILES - 1 - y)) + signs + "#".repeat(run * y),
  );
  const [width, height] = [16 * rows[0].length, 16 * TILES];
  const whole = polygon(`0,${height} 128,${height} ${width},0 ${width},${height + 16} 0,${height + 16}`);
  const levels = [
    await levelOf(GROUND + layer("L", [...rows, "#".repeat(rows[0].length)])),
    await levelOf(objects("L", whole)),
  ];
  return { levels, top: { x: width - 24, y: -8 } };
}

const BODIES = {
  "a ball that slides": [Collider({ radius: 6 }), Body],
  "a ball that rolls": [Collider({ radius: 6 }), Body({ friction: 0.6 }), Rotation, AngularVelocity],
  "a box": [Collider, Box({ width: 10, height: 14 }), Body],
  "a character": [Collider, Box({ width: 10, height: 14 }), Body, Character({ maxSlope: 0.8 })],
  "a round character": [Collider({ radius: 6 }), Body, Character({ maxSlope: 0.8 })],
};

for (const signs of ["/", "ab"]) {
  it.each(Object.keys(BODIES))(
    `takes %s up and down a slope of "${signs}" tiles as it would one of a single shape`,
    async (name) => {
      const { levels, top } = await hills(signs);
      for (const [from, speed] of [
        [top, -1],
        [top, -3],
        [{ x: 60, y: 184 }, 2],
        [{ x: 60, y: 184 }, 9],
      ]) {
        const [tiled, whole] = levels.map((level) => {
          const world = worldOf(level, { solid: "L" }, { systems: [carom.physics({ grid, gravity: { y: 0.2 } })] });
          const body = spawn(world, Position(from), Velocity({ x: speed }), ...BODIES[name]);
          return Array.from({ length: Math.abs(speed) > 2 ? 30 : 50 }, () => {
            if (name.includes("character")) carom.columns(world, Velocity).x[body] = Math.min(speed, 6);
            step(world);
            return read(world, body, Position);
          });
        });
        const furthest = Math.max(...tiled.map(({ x, y }, tick) => Math.hypot(x - whole[tick].x, y - whole[tick].y)));
        expect(furthest, `at a speed of ${speed}`).toBeLessThan(0.1);
      }
    },
  );
}
