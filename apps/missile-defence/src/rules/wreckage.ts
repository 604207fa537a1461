import { columns, type Point, Position, Rotation, random, select, spawn, Velocity, type World } from "carom";
import { CITY_HALF_WIDTH, GROUND, Wreck, wreck } from "./siege-pieces.ts";

const [GRAVITY, BOUNCE, GRIP] = [0.3, 0.4, 0.6];
const PIECES = 9;

export function shatterCity(world: World, { x, y }: Point): void {
  const spread = (): number => 2 * random(world) - 1;
  for (let piece = 0; piece < PIECES; piece++) {
    const side = spread();
    const [at, velocity] = [
      { x: x + side * CITY_HALF_WIDTH, y: y - 20 },
      { x: 3 * side, y: 3 * spread() - 6 },
    ];
    spawn(world, ...wreck(at, velocity, 0.4 * spread(), 5 + 2 * spread()));
  }
}

/** Wreckage falls, turns, and bounces to rest on the ground. */
export function tumble(world: World): void {
  const [{ y }, velocity, { angle }] = [columns(world, Position), columns(world, Velocity), columns(world, Rotation)];
  const { spin, size } = columns(world, Wreck);
  for (const entity of select(world, Wreck)) {
    angle[entity] += spin[entity];
    velocity.y[entity] += GRAVITY;
    const room = GROUND - size[entity] / 2 - y[entity];
    if (velocity.y[entity] <= room) continue;
    y[entity] += room;
    velocity.y[entity] *= -BOUNCE;
    velocity.x[entity] *= GRIP;
    spin[entity] *= GRIP;
  }
}
