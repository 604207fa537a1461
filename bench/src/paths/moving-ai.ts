// The file formats of Nathan Sturtevant's Moving AI grid benchmarks.
import { type Cell, createGrid, type Grid } from "carom";

export interface Query {
  readonly from: Cell;
  readonly to: Cell;
  /** Of the shortest path with eight moves, to six figures. */
  readonly length?: number;
}

export function parseMap(text: string): Grid {
  const lines = linesOf(text);
  const size = (name: string): number =>
    Number(lines.find((line) => line.toLowerCase().startsWith(name))?.slice(name.length));
  const [width, height] = [size("width"), size("height")];
  const rows = lines.slice(4);
  if (!(width > 0 && height > 0)) throw new Error("Expected a Moving AI map, which starts with its height and width.");
  if (rows.length !== height || rows.some((row) => row.length !== width)) {
    throw new Error(`Expected the map to have ${height} rows of ${width} cells, as it says.`);
  }
  return createGrid({ width, height, blocked: (x, y) => !".GS".includes(rows[y][x]) });
}

export function parseScenario(text: string): Query[] {
  const [version, ...cases] = linesOf(text);
  if (!/^version/i.test(version) || cases.length === 0) throw new Error("Expected a scenario: a version, then cases.");
  return cases.map((line, index) => {
    const numbers = line.split(/\s+/).slice(-5).map(Number);
    if (numbers.length < 5 || numbers.some(Number.isNaN)) {
      throw new Error(`Expected case ${index + 1} of the scenario to end with a start, a goal and a length.`);
    }
    const [fromX, fromY, toX, toY, length] = numbers;
    return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
  });
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "");
}
