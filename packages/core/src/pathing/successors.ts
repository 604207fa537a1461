// Which ways jump-point search goes on from a cell. That depends only on the way it came and on the eight cells round
// it, so each case is worked out once.

/** Directions are 0 to 7, row by row from the top left. */
export const DX: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];
export const DY: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];
/** In place of a direction, for the cell where a search begins. */
export const START = 8;

/** A list of directions is three bits each, the first lowest, under a leading 1. */
export const NO_MORE = 1;

const known = /* @__PURE__ */ new Int32Array(2 * (START + 1) * 512);

/** `around` has a bit for each wall among the nine cells, row by row. */
export function successorsOf(arrival: number, around: number, diagonal: boolean): number {
  const key = (arrival << 10) | (diagonal ? 512 : 0) | around;
  known[key] ||= workOut(arrival, around, diagonal);
  return known[key];
}

function workOut(arrival: number, around: number, diagonal: boolean): number {
  const isWall = (dx: number, dy: number): boolean => (around & (1 << (3 * dy + dx + 4))) !== 0;
  const canStep = ([dx, dy]: Step): boolean =>
    !isWall(dx, dy) && (dx === 0 || dy === 0 || (diagonal && !isWall(dx, 0) && !isWall(0, dy)));
  return stepsAfter(arrival, isWall, diagonal)
    .filter(canStep)
    .reduceRight((list, [dx, dy]) => (list << 3) | directionOf(dx, dy), NO_MORE);
}

type Step = readonly [dx: number, dy: number];

function stepsAfter(arrival: number, isWall: (...step: Step) => boolean, diagonal: boolean): Step[] {
  if (arrival === START) return DX.map((dx, direction) => [dx, DY[direction]]);
  const [dx, dy] = [DX[arrival], DY[arrival]];
  const steps: Step[] = [[dx, dy]];
  if (dx !== 0 && dy !== 0) steps.push([dx, 0], [0, dy]);
  else if (dy !== 0 && !diagonal) steps.push([-1, 0], [1, 0]);
  else {
    // Forced neighbours: a straight run turns only where a wall kept it from turning one cell sooner.
    for (const side of [1, -1]) {
      const [x, y] = [side * dy, side * dx];
      if (isWall(x - dx, y - dy)) steps.push([x, y], [x + dx, y + dy]);
    }
  }
  return steps;
}

function directionOf(dx: number, dy: number): number {
  const place = 3 * dy + dx + 4;
  return place > 4 ? place - 1 : place;
}
