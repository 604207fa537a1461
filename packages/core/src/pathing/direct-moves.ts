// A move is one straight line, even round walls, so that the path which is swept and drawn is the true one.
import { Move } from "../geometry/move.ts";
import type { Walls } from "../grid/walls.ts";
import type { Entity } from "../world/entity.ts";
import { isClear, lengthOf, sees } from "./line-of-sight.ts";
import type { AgentColumns, Moves, Route } from "./moves.ts";

/** From the chaser to where it is heading. */
const course = /* @__PURE__ */ new Move();

export const DIRECT: Moves = { diagonal: true, inTheOpen, roundWalls };

function inTheOpen(agents: AgentColumns, chaser: Entity, target: Entity): void {
  setCourse(agents, chaser, target);
  advance(agents, chaser);
}

/** Heads straight for a target in line of sight; otherwise for the farthest visible path cell within this step. */
function roundWalls(agents: AgentColumns, chaser: Entity, cell: number, route: Route, clearance: number): void {
  const { walls, field, target, goal } = route;
  setCourse(agents, chaser, target);
  course.radius = clearance;
  if (cell !== goal && !sees(walls, course, route.blockers, chaser)) {
    if (!field.reaches(cell)) return;
    const speed = agents.speed[chaser];
    let aim = field.next(cell);
    aimAtCell(walls, aim);
    while (aim !== goal && lengthOf(course) < speed) {
      const further = field.next(aim);
      aimAtCell(walls, further);
      if (!isClear(walls, course)) break;
      aim = further;
    }
    aimAtCell(walls, aim);
  }
  advance(agents, chaser);
}

function setCourse({ x, y }: AgentColumns, chaser: Entity, target: Entity): void {
  course.x = x[chaser];
  course.y = y[chaser];
  course.toX = x[target];
  course.toY = y[target];
}

function aimAtCell(walls: Walls, cell: number): void {
  course.toX = walls.xAt(walls.xOf(cell) + 0.5);
  course.toY = walls.yAt(walls.yOf(cell) + 0.5);
}

function advance({ x, y, speed }: AgentColumns, chaser: Entity): void {
  const length = lengthOf(course);
  const arrives = length <= speed[chaser];
  // Multiplied first, so that a move along an axis, or of 3, 4 and 5, is exact.
  x[chaser] = arrives ? course.toX : course.x + ((course.toX - course.x) * speed[chaser]) / length;
  y[chaser] = arrives ? course.toY : course.y + ((course.toY - course.y) * speed[chaser]) / length;
}
