// The state section of a game's `grids`: a world's own copy of each, the map that it has loaded if any, and which of
// its cells have changed.
//
// Saved for each grid as its name and size, the cells that have changed, and those of them that are now
// walls. Format 1 lacks the last list, so there a changed cell is the opposite of the game's own.
// A grid with a loaded map has a width of 0 after its name, then the map, and the cells that have changed since.
//
// If a loaded map has one-way cells or an origin, or a mark has changed, a number that no width can be
// comes after the name, to say which. The map's marks follow its walls, and the changed marks the changed cells.
import { MAX_CELLS } from "../checks/limits.ts";
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import type { Difference } from "../world/difference.ts";
import { EntitySet } from "../world/entity-set.ts";
import { fillSet, readIds, type StoredIds, writeIds } from "../world/id-bytes.ts";
import { MemberList } from "../world/member-list.ts";
import type { LoadContext, SectionType, StateSection } from "../world/section.ts";
import type { Store } from "../world/store.ts";
import { hasOrigin, isSameMap, type LoadedMap, readMap, writeMap } from "./loaded-map.ts";
import { type GridState, OwnGrid } from "./own-grid.ts";
import type { Walls } from "./walls.ts";

export const WORLD_GRIDS: SectionType<WorldGrids> = {
  tag: "grids",
  create: (store) => new WorldGrids(store),
  onListed(grid: Walls): void {
    grid.shared = true;
  },
};

/** In place of a width. */
const LOADED = 0;
/** Before the width, or `LOADED`: this, plus any of the next three. */
const EXTRAS = 0x20000;
const IN_MAP = 1;
const CHANGED = 2;
const ORIGIN = 4;

export interface StoredChanges {
  readonly changed: StoredIds;
  /** Those of them that are now walls, or are now marked. */
  readonly built: StoredIds | undefined;
}

export interface StoredGrid {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly map: LoadedMap | undefined;
  readonly walls: StoredChanges;
  readonly oneWay: StoredChanges | undefined;
}

class WorldGrids implements StateSection<readonly GridState[]> {
  /** Sorted by name. */
  readonly grids: readonly OwnGrid[];

  constructor({ game }: Store) {
    this.grids = Object.keys(game.grids)
      .sort()
      .map((name) => new OwnGrid(name, game.grids[name] as Walls));
  }

  save(writer: ByteWriter): void {
    for (const grid of this.grids) {
      const { name, walls, map } = grid;
      const [changed, changedOneWay] = [grid.changedCells(), grid.changedOneWay()];
      const extras =
        (map?.oneWay ? IN_MAP : 0) | (changedOneWay.length > 0 ? CHANGED : 0) | (map && hasOrigin(map) ? ORIGIN : 0);
      writer.string(name);
      if (extras !== 0) writer.count(EXTRAS + extras);
      writer.count(map ? LOADED : walls.width);
      if (map) writeMap(writer, map);
      else writer.count(walls.height);
      writeChanges(writer, changed, map ? undefined : (cell) => walls.isWallNumbered(cell));
      if (extras & CHANGED)
        writeChanges(writer, changedOneWay, map ? undefined : (cell) => walls.isMarkedNumbered(cell));
    }
  }

  load(reader: ByteReader, context: LoadContext): () => void {
    const states = this.grids.map(asMade);
    for (const stored of readGrids(reader, context.format)) {
      const index = this.grids.findIndex(({ name }) => name === stored.name);
      const original = this.grids[index]?.original;
      // A loaded map owes nothing to the game's own, so an update may resize that.
      if (original && (stored.map || (original.width === stored.width && original.height === stored.height))) {
        const cells = stored.width * stored.height;
        states[index] = {
          map: stored.map && toKeep(stored.map, this.grids[index].map),
          changed: changesTo(cells, stored.walls, (cell) => original.isWallNumbered(cell)),
          changedOneWay: stored.oneWay && changesTo(cells, stored.oneWay, (cell) => original.isMarkedNumbered(cell)),
        };
      } else context.unmatched(describe(stored.name, stored), original && describe(stored.name, original));
    }
    return () => this.rewind(states);
  }

  copy(copies: readonly GridState[] = this.grids.map(asMade)): readonly GridState[] {
    for (let i = 0; i < copies.length; i++) this.grids[i].copyTo(copies[i]);
    return copies;
  }

  rewind(copies: readonly GridState[]): void {
    for (let i = 0; i < copies.length; i++) this.grids[i].rewind(copies[i]);
  }

  hash(writer: ByteWriter): void {
    for (const grid of this.grids) {
      if (grid.map) {
        writer.text(`${grid.map.oneWay ? "one-way map" : "map"} ${grid.name}`);
        writeMap(writer, grid.map);
      }
      hashChanges(writer, "grid", grid.name, grid.changedCells());
      hashChanges(writer, "one-way grid", grid.name, grid.changedOneWay());
    }
  }

  compare(other: this): Difference | undefined {
    for (const [index, grid] of this.grids.entries()) {
      const found = grid.compare(other.grids[index]);
      if (found) return found;
    }
    return undefined;
  }
}

function writeChanges(writer: ByteWriter, changed: Uint32Array, isBuilt?: (cell: number) => boolean): void {
  writeIds(writer, changed);
  if (isBuilt) writeIds(writer, changed.filter(isBuilt));
}

function hashChanges(writer: ByteWriter, kind: string, name: string, changed: Uint32Array): void {
  if (changed.length === 0) return;
  writer.text(`${kind} ${name}`);
  writeIds(writer, changed);
}

export function* readGrids(reader: ByteReader, format: number): Generator<StoredGrid> {
  for (let before: string | undefined; reader.left > 0; ) {
    const [name, lead] = [reader.string(), reader.count()];
    const parts = format > 1 && lead > EXTRAS && lead <= EXTRAS + IN_MAP + CHANGED + ORIGIN ? lead - EXTRAS : 0;
    const first = parts === 0 ? lead : reader.count();
    const map =
      first === LOADED && format > 1 ? readMap(reader, (parts & IN_MAP) !== 0, (parts & ORIGIN) !== 0) : undefined;
    if (parts & IN_MAP && !map) throw reader.damaged("it has the one-way cells of a map that it lacks");
    if (parts & ORIGIN && !map) throw reader.damaged("it has the origin of a map that it lacks");
    const { width, height } = map ?? { width: first, height: reader.count() };
    const hasBuilt = !map && format > 1;
    const walls = readChanges(reader, width * height, hasBuilt, "a wall");
    const oneWay = parts & CHANGED ? readChanges(reader, width * height, hasBuilt, "a one-way cell") : undefined;
    if (before !== undefined && name <= before) throw reader.damaged("its grids are out of order");
    before = name;
    yield { name, width, height, map, walls, oneWay };
  }
}

function readChanges(reader: ByteReader, cells: number, hasBuilt: boolean, what: string): StoredChanges {
  const changed = readIds(reader);
  const built = hasBuilt ? readIds(reader) : undefined;
  if (cells > MAX_CELLS || Math.max(changed.last, built?.last ?? 0) > cells) {
    throw reader.damaged(`${what} in it is off its grid`);
  }
  return { changed, built };
}

function asMade(): GridState {
  return { changed: new EntitySet(0) };
}

/** The map that the world has, if it is the same, so that nothing is built again. Otherwise a copy of the stored one. */
function toKeep(stored: LoadedMap, current: LoadedMap | undefined): LoadedMap {
  if (current && isSameMap(current, stored)) return current;
  return { ...stored, packed: new Uint8Array(stored.packed), oneWay: stored.oneWay && new Uint8Array(stored.oneWay) };
}

/** A cell that the player opened stays open, even if an update has opened it on the game's own map too. */
function changesTo(cells: number, { changed, built }: StoredChanges, wasMadeSo: (cell: number) => boolean): EntitySet {
  const changes = fillSet(new EntitySet(cells), changed);
  if (!built) return changes;
  const now = fillSet(new EntitySet(cells), built);
  for (const cell of new MemberList([changes]).ids()) {
    if (now.has(cell) === wasMadeSo(cell)) changes.delete(cell);
  }
  return changes;
}

function describe(name: string, { width, height }: Pick<Walls, "width" | "height">): string {
  return `grid ${name}: ${width} x ${height}`;
}
