import { SKIN } from "../geometry/move.ts";
import { WAYS_X, WAYS_Y } from "../math/ways.ts";
import type { Entity } from "../world/entity.ts";
import type { AgentColumns, Moves, Route } from "./moves.ts";

export const FOUR_WAY: Moves = { diagonal: false, inTheOpen, roundWalls };

/** The move that ends closest is along the longer offset. Comparing offsets keeps ties free of rounding. */
function inTheOpen({ x, y, speed }: AgentColumns, chaser: Entity, target: Entity): void {
  const dx = x[target] - x[chaser];
  const dy = y[target] - y[chaser];
  if (Math.abs(dy) >= Math.abs(dx)) y[chaser] += dy > 0 ? speed[chaser] : -speed[chaser];
  else x[chaser] += dx > 0 ? speed[chaser] : -speed[chaser];
}

/** A move stops early at a turn, or when level with the target. */
function roundWalls(agents: AgentColumns, chaser: Entity, cell: number, route: Route, clearance: number): void {
  const { x, y } = agents;
  const { field, target, goal } = route;
  if (cell === goal) {
    const along = Math.abs(y[target] - y[chaser]) >= Math.abs(x[target] - x[chaser]) ? y : x;
    along[chaser] = towards(along[chaser], along[target], agents.speed[chaser]);
  } else if (field.reaches(cell)) {
    run(agents, chaser, cell, route, clearance);
  }
}

/**
 * Of the directions on a shortest path, the one most towards the goal. It compares cells, not positions, so that a
 * chaser cannot oscillate within a cell.
 */
function bestDirection(cell: number, { walls, field, goal }: Route): number {
  const dx = walls.xOf(goal) - walls.xOf(cell);
  const dy = walls.yOf(goal) - walls.yOf(cell);
  let best = -1;
  let bestGain = 0;
  for (let direction = 0; direction < 4; direction++) {
    const gain = WAYS_X[direction] * dx + WAYS_Y[direction] * dy;
    if ((best >= 0 && gain <= bestGain) || !field.leads(cell, WAYS_X[direction], WAYS_Y[direction])) continue;
    best = direction;
    bestGain = gain;
  }
  return best;
}

function run(agents: AgentColumns, chaser: Entity, cell: number, route: Route, clearance: number): void {
  const direction = bestDirection(cell, route);
  const { walls, field, target, goal } = route;
  const { cells, stride, cellSize } = walls;
  const vertical = WAYS_X[direction] === 0;
  const sign = WAYS_X[direction] + WAYS_Y[direction];
  const along = vertical ? agents.y : agents.x;
  const across = vertical ? agents.x : agents.y;
  const speed = agents.speed[chaser];

  // A circle that hangs over the side of its lane cannot pass a wall on that side.
  const lane = vertical ? walls.xAt(walls.xOf(cell) + 0.5) : walls.yAt(walls.yOf(cell) + 0.5);
  const overhangs = Math.abs(across[chaser] - lane) + clearance > cellSize * (0.5 + SKIN / 2);
  const beside = overhangs ? (across[chaser] > lane ? 1 : -1) * (vertical ? 1 : stride) : 0;
  const step = vertical ? sign * stride : sign;
  if (cells[cell + step + beside] === 1) {
    across[chaser] = towards(across[chaser], lane, speed);
    return;
  }

  const end = along[chaser] + sign * speed;
  const endsIn = vertical ? walls.rowAt(end) : walls.columnAt(end);
  for (let last = cell + step; ; last += step) {
    const position = vertical ? walls.yOf(last) : walls.xOf(last);
    const middle = vertical ? walls.yAt(position + 0.5) : walls.xAt(position + 0.5);
    const fits = (endsIn - position) * sign <= 0 && (end - middle) * sign <= cellSize / 2 - clearance;
    if (last === goal) along[chaser] = towards(along[chaser], along[target], speed);
    else if (fits) along[chaser] = end;
    else if (!field.leads(last, WAYS_X[direction], WAYS_Y[direction]) || cells[last + step + beside] === 1)
      along[chaser] = middle;
    else continue;
    return;
  }
}

function towards(from: number, to: number, speed: number): number {
  if (Math.abs(to - from) <= speed) return to;
  return to > from ? from + speed : from - speed;
}
