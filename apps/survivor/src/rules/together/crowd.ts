// The zombies and the hunters. A client runs several ticks in each frame, so the work for each zombie is kept small.
import { Chaser, columns, type Entity, gridOf, NONE, Position, select, Velocity, type World } from "carom";
import { ARENA, CELL_SIZE } from "../arena.ts";
import { Hunter } from "../horde-pieces.ts";
import { stirZombies } from "../horde-systems.ts";
import { Runner, Zombie } from "../pieces.ts";
import { distanceSquared, playerOf } from "./players.ts";
import { isActive, LEVELS, type TogetherState } from "./state.ts";

/** A zombie looks this many steps ahead, which is about its radius. */
const FORESIGHT = 4;

/** Hunters, and the last zombies, go for the nearest player who is here and on their feet. */
export function pickPrey(world: World<TogetherState>): void {
  const prey = select(world, Runner).filter((entity) => isActive(playerOf(world, entity)));
  const nearestTo = (chaser: Entity): Entity =>
    prey.reduce(
      (best, other) => (distanceSquared(world, chaser, other) < distanceSquared(world, chaser, best) ? other : best),
      prey[0] ?? NONE,
    );
  const { target } = columns(world, Chaser);
  for (const entity of select(world, Hunter)) target[entity] = nearestTo(entity);
  stirZombies(world, LEVELS[world.state.level - 1], nearestTo);
}

/** Zombies turn back before a wall or the edge, which costs far less than sliding each one along it. */
export function turnAtWalls(world: World): void {
  const [grid, zombies] = [gridOf(world, ARENA), select(world, Zombie)];
  const [{ x, y }, { x: vx, y: vy }] = [columns(world, Position), columns(world, Velocity)];
  const isWallAt = (entity: Entity, steps: number): boolean => {
    const cell = grid.cellAt({ x: x[entity] + steps * vx[entity], y: y[entity] + steps * vy[entity] });
    return !cell || grid.blocked(cell.x, cell.y);
  };
  for (let i = 0; i < zombies.length; i++) {
    const entity = zombies[i];
    const staysInCell =
      cellOf(x[entity] + FORESIGHT * vx[entity]) === cellOf(x[entity]) &&
      cellOf(y[entity] + FORESIGHT * vy[entity]) === cellOf(y[entity]);
    if (staysInCell || !(isWallAt(entity, FORESIGHT) || isWallAt(entity, 1))) continue;
    const factor = isWallAt(entity, -1) ? 0 : -1;
    vx[entity] *= factor;
    vy[entity] *= factor;
  }
}

function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}
