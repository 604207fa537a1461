// Who may have touched whom in one tick. It uses none of the engine's searches, which are under test.
import { type BodyContact, type Bounds, bodyContacts, type Grid, gridOf, NONE, type World } from "carom";
import { type Link, linksOf } from "./joints.ts";
import type { Extent } from "./measures.ts";
import { cellSolid, type PhysicsInvariantOptions, type Solid, solidsOf } from "./solids.ts";

/** The first is movable. */
export type Pair = readonly [Solid, Solid];

export interface Survey {
  readonly solids: readonly Solid[];
  /** Of one that is listed twice, as it was. */
  readonly byEntity: ReadonlyMap<number, Solid>;
  /** Less those that a joint keeps from colliding. */
  readonly pairs: readonly Pair[];
  readonly joints: readonly Link[];
  readonly contacts: readonly BodyContact[];
  /** Those of the tick before. */
  readonly oldContacts: readonly BodyContact[];
  /** At the start of the tick and at its end. */
  readonly bounds: readonly [Bounds, Bounds] | undefined;
}

export function survey<State>(
  before: World<State>,
  world: World<State>,
  options: PhysicsInvariantOptions<State>,
): Survey {
  const { bounds, grid } = options;
  const solids = solidsOf(before, world, options);
  const byEntity = new Map(solids.map((solid) => [solid.entity, solid]));
  const joints = linksOf(before, world, byEntity);
  const passing = joints.map(({ values }) => values).filter(({ b, collide }) => b !== NONE && !collide);
  const joined = new Set(passing.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const pairs = neighboursAmong(solids).filter(([a, b]) => !joined.has(`${a.entity} ${b.entity}`));
  const boundsIn = (moment: World<State>): Bounds => (typeof bounds === "function" ? bounds(moment) : bounds) as Bounds;
  if (grid) {
    const isListed = Object.values(world.game.grids).includes(grid);
    const [old, now] = [before, world].map((moment) => (isListed ? gridOf(moment, grid) : grid));
    for (const solid of solids) {
      if (solid.mass > 0) for (const cell of cellsIn(solid.reach, old, now)) pairs.push([solid, cell]);
    }
  }
  return {
    solids,
    byEntity,
    pairs,
    joints,
    contacts: bodyContacts(world),
    oldContacts: bodyContacts(before),
    bounds: bounds && [boundsIn(before), boundsIn(world)],
  };
}

/** How far an extent sticks out of the bounds; below 0 if it is inside. */
export function excessOf({ left, top, right, bottom }: Extent, { x, y, width, height }: Bounds): number {
  return Math.max(x - left, y - top, right - (x + width), bottom - (y + height));
}

export function isSame(a: Bounds, b: Bounds): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** By sweep and prune. */
function neighboursAmong(solids: readonly Solid[]): Pair[] {
  const sorted = [...solids].sort((a, b) => a.reach.left - b.reach.left);
  const pairs: Pair[] = [];
  for (const [i, a] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j].reach.left <= a.reach.right; j++) {
      const b = sorted[j];
      const meets = (a.layer & b.mask) !== 0 && (b.layer & a.mask) !== 0 && a.entity !== b.entity;
      if (!meets || a.mass + b.mass === 0 || a.reach.top > b.reach.bottom || b.reach.top > a.reach.bottom) continue;
      pairs.push(b.mass === 0 || (a.mass > 0 && a.entity < b.entity) ? [a, b] : [b, a]);
    }
  }
  return pairs;
}

function* cellsIn({ left, top, right, bottom }: Extent, old: Grid, now: Grid): Iterable<Solid> {
  for (const grid of [now, old]) {
    const { cellSize, width, height, origin } = grid;
    const other = grid === now ? old : now;
    const isInPlace = other.cellSize === cellSize && other.origin.x === origin.x && other.origin.y === origin.y;
    for (
      let y = Math.max(Math.floor((top - origin.y) / cellSize), 0);
      y < height && origin.y + y * cellSize <= bottom;
      y++
    ) {
      for (
        let x = Math.max(Math.floor((left - origin.x) / cellSize), 0);
        x < width && origin.x + x * cellSize <= right;
        x++
      ) {
        const kind = kindOf(grid, x, y);
        const hasLasted = isInPlace && kind === kindOf(other, x, y);
        if (kind === "open" || (hasLasted && grid !== now)) continue;
        const shape = { ...grid.centreOf({ x, y }), width: cellSize, height: cellSize };
        yield cellSolid(`cell (${x}, ${y})`, shape, kind === "one-way", hasLasted);
      }
    }
    if (old === now) return;
  }
}

function kindOf(grid: Grid, x: number, y: number): "open" | "wall" | "one-way" {
  if (x >= grid.width || y >= grid.height) return "open";
  if (grid.blocked(x, y)) return "wall";
  return grid.oneWay(x, y) ? "one-way" : "open";
}
