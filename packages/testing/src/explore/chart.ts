// A map in text of where an exploration went. There is one for each set of walls, and so for each level.
import { type Grid, gridOf, type World } from "carom";
import { solidGridsOf } from "../../../core/src/internal.ts";
import type { Influence } from "./influence.ts";
import { mix } from "./mix.ts";
import { ABSENT, WALLS } from "./senses.ts";

/** Each covers those before it. */
const SIGNS = { ".": "visited", x: "lost", S: "start", G: "goal", D: "dead end", "!": "fault" } as const;
export type Sign = keyof typeof SIGNS;
const RANKS = Object.keys(SIGNS);

interface Mark {
  readonly x: number;
  readonly y: number;
  sign: Sign;
}

interface Area {
  readonly marks: Map<number, Mark>;
  readonly walls: Walls | undefined;
}

interface Walls extends Pick<Grid, "width" | "height" | "cellSize" | "origin"> {
  readonly cells: Uint8Array;
}

const [MAX_AREAS, MAX_MARKS, MAX_WALL_CELLS, AREAS_SHOWN] = [64, 100_000, 250_000, 6];
const MAX_ROWS = 48;

export class Chart {
  readonly #world: World;
  readonly #influence: Influence;
  readonly #areas = new Map<number, Area>();
  #marks = 0;
  /** Where the player was last seen, for an ending that takes them away. */
  #last = { x: ABSENT, y: ABSENT };

  constructor(world: World, influence: Influence) {
    this.#world = world;
    this.#influence = influence;
  }

  /** The row is of the world as it is now. */
  mark(row: Float64Array, sign: Sign): void {
    const { x: across, y: down, width, height } = this.#influence;
    const isPlain = sign === "." || sign === "x";
    if (row[across] !== ABSENT) this.#last = { x: row[across], y: row[down] === ABSENT ? 0 : row[down] };
    const { x, y } = this.#last;
    if (x === ABSENT || !Number.isFinite(x + y)) return;
    if (!this.#areas.has(row[WALLS]) && (this.#areas.size < MAX_AREAS || !isPlain))
      this.#areas.set(row[WALLS], { marks: new Map(), walls: this.#copyWalls() });
    const marks = this.#areas.get(row[WALLS])?.marks;
    const key = mix(mix(width, Math.round((2 * x) / width)), Math.round((2 * y) / height));
    const known = marks?.get(key);
    if (known ? RANKS.indexOf(sign) > RANKS.indexOf(known.sign) : !isPlain || this.#marks++ < MAX_MARKS)
      marks?.set(key, { x, y, sign });
  }

  draw(columns: number): string {
    const areas = [...this.#areas.values()];
    if (areas.length === 0)
      return this.#influence.isReady
        ? "There is no map, as nothing was found that the inputs move about."
        : "There is no map, as it ended too soon to tell what the inputs move about.";
    const interestOf = ({ marks }: Area): number =>
      marks.size + ([...marks.values()].some(({ sign }) => "GD!".includes(sign)) ? MAX_MARKS : 0);
    const shown = areas.toSorted((a, b) => interestOf(b) - interestOf(a)).slice(0, AREAS_SHOWN);
    const pictures = areas.filter((area) => shown.includes(area)).map((area) => this.#pictureOf(area, columns));
    const legend = Object.entries(SIGNS).map(([sign, meaning]) => `${sign} ${meaning}`);
    return [...pictures, ["# wall", ...legend].join("   ")].join("\n\n");
  }

  #pictureOf({ marks, walls }: Area, columns: number): string {
    const { senses, x, y, width } = this.#influence;
    const all = [...marks.values()];
    const span = (axis: "x" | "y", cells = 0): [from: number, length: number] => {
      if (walls) return [walls.origin[axis], cells * walls.cellSize];
      const [from, to] = all.reduce(
        ([a, b], mark) => [Math.min(a, mark[axis]), Math.max(b, mark[axis])],
        [all[0][axis], all[0][axis]],
      );
      return [from - width / 2, to - from + width];
    };
    const [[left, wide], [top, tall]] = [span("x", walls?.width), span("y", walls?.height)];
    // A letter is about twice as tall as it is wide, but no row of walls is dropped for that while there is room.
    const least = walls?.cellSize ?? width;
    const [across, down] = [Math.max(wide / columns, least / 2), Math.max(tall / MAX_ROWS, least)];
    const isWall = (column: number, row: number): boolean => {
      if (!walls) return false;
      const [cellX, cellY] = [(column + 0.5) * across, (row + 0.5) * down].map((at) => Math.floor(at / walls.cellSize));
      return cellX < walls.width && walls.cells[cellY * walls.width + cellX] === 1;
    };
    const rows = Array.from({ length: Math.ceil(tall / down) }, (_, row) =>
      Array.from({ length: Math.ceil(wide / across) }, (_, column): string => (isWall(column, row) ? "#" : " ")),
    );
    const within = (at: number, length: number): number => Math.min(Math.max(Math.floor(at), 0), length - 1);
    for (const mark of all) {
      const row = rows[within((mark.y - top) / down, rows.length)];
      const column = within((mark.x - left) / across, row.length);
      const isOff = mark.y < top || mark.y > top + tall || mark.x < left || mark.x > left + wide;
      if (mark.sign === "." ? row[column] === " " && !isOff : RANKS.indexOf(mark.sign) > RANKS.indexOf(row[column]))
        row[column] = mark.sign;
    }
    const axis = (slot: number, from: number, length: number): string[] =>
      senses.all[slot] ? [`${senses.all[slot].name} from ${Math.round(from)} to ${Math.round(from + length)}`] : [];
    return [
      [...axis(x, left, wide), ...axis(y, top, tall)].join(", "),
      ...rows.map((row) => row.join("").trimEnd()),
    ].join("\n");
  }

  #copyWalls(): Walls | undefined {
    const { game } = this.#world;
    const own = Object.values(game.grids).map((grid) => gridOf(this.#world, grid));
    const [grid] = [
      ...own,
      ...(game as typeof game & { systems: object[] }).systems.flatMap(solidGridsOf).map((solid) => solid.grid),
    ];
    const isPlaced = this.#influence.senses.all[this.#influence.x].position;
    if (!grid || !isPlaced || grid.width * grid.height > MAX_WALL_CELLS) return undefined;
    const { width, height, cellSize, origin } = grid;
    const cells = Uint8Array.from({ length: width * height }, (_, at) =>
      Number(grid.blocked(at % width, Math.floor(at / width))),
    );
    return { width, height, cellSize, origin: { ...origin }, cells };
  }
}
