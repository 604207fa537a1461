// Works out all that loading a level makes, and checks it, before the world is touched.
import type { GridOptions } from "carom";
import { chainFigure, polygonFigure, show } from "../../../core/src/internal.ts";
import type { Lattice, Level, LevelObject, Properties, TileLayer } from "../level.ts";
import { shift } from "../matrix.ts";
import { namesOfLayer, namesOfThing, namesOfValue } from "../names.ts";
import { transformed } from "../outlines.ts";
import { choiceOf, type KnownTile, remembered, tileOf } from "../tiles/codes.ts";
import { inObject } from "../tiles/placement.ts";
import { type CellVisitor, forEachCell, forEachTile } from "../tiles/tiles-of.ts";
import { CellMap } from "./cell-map.ts";
import { merged } from "./merge.ts";
import { convexRing, type Piece, pieceOf } from "./pieces.ts";
import { piecesOfTile, Welder } from "./tile-shapes.ts";

/** The names that pick what is solid. */
export interface Solidity {
  readonly solid: readonly string[];
  readonly oneWay: readonly string[];
}

export interface Plan {
  /** None without a grid. */
  readonly cells: GridOptions | undefined;
  readonly solids: readonly Piece[];
  readonly ledges: readonly Piece[];
  /** Those that have a function to spawn them: tiles and cells, and then the level's own. */
  readonly objects: readonly LevelObject[];
}

type Role = "spawn" | "solid" | "oneWay" | undefined;

/** What one tile, or one value of an IntGrid, is in its layer. */
interface Kind {
  readonly role: Role;
  readonly type: string;
  readonly properties: Properties;
  readonly tile?: KnownTile;
}

/** A layer's tiles, or its values. */
interface Cells {
  readonly layer: TileLayer;
  readonly kindOf: (code: number) => Kind;
  /** All its numbers, in no order. */
  readonly lists: readonly (readonly number[])[];
  readonly forEach: (visit: CellVisitor) => void;
}

/** `cellSize` is for a level that has no tiles to go by. Without it there is no grid, and whole tiles are scenery too. */
export function planOf(
  level: Level,
  solidity: Solidity,
  spawned: ReadonlySet<string>,
  cellSize: number | undefined,
): Plan {
  const roleOf = (type: string, names: readonly string[]): Role => {
    if (spawned.has(type)) return "spawn";
    return (["oneWay", "solid"] as const).find((role) => solidity[role].some((name) => names.includes(name)));
  };
  const tileLayers = level.layers.filter((layer) => layer.kind === "tiles");
  const isPlain = solidity.solid.length + solidity.oneWay.length + spawned.size === 0;
  const all = isPlain ? [] : tileLayers.flatMap((layer) => cellsOf(level, layer, roleOf));
  const used = all.map((cells) => ({ cells, roles: rolesIn(cells) })).filter(({ roles }) => roles.size > 0);
  const solidLayers = used
    .filter(({ roles }) => roles.has("solid") || roles.has("oneWay"))
    .map(({ cells }) => cells.layer);
  for (const layer of solidLayers) checkOrthogonal(level, layer);
  const frame = solidLayers.length > 0 ? solidLayers : tileLayers.slice(0, 1);
  const map = cellSize === undefined ? undefined : new CellMap(level, frame, cellSize);
  const found: Found = { solid: [], oneWay: [], spawn: [] };
  const welder = new Welder();
  for (const { cells } of used) addCells(level, cells, map, welder, found);
  addObjects(level, roleOf, found);
  return { cells: map?.options, solids: merged(found.solid), ledges: merged(found.oneWay), objects: found.spawn };
}

interface Found {
  readonly solid: Piece[];
  readonly oneWay: Piece[];
  readonly spawn: LevelObject[];
}

type RoleOf = (type: string, names: readonly string[]) => Role;

function cellsOf(level: Level, layer: TileLayer, roleOf: RoleOf): Cells[] {
  const { values, legend = [] } = layer;
  const layerNames = namesOfLayer(layer);
  const kindOf = remembered((code: number): Kind => {
    const tile = tileOf(level.tilesets, code);
    const { type, properties } = tile.info;
    // An IntGrid's tiles only dress its values, and spill over their edges.
    return { role: roleOf(type, [...(values ? [] : layerNames), ...namesOfThing(tile.info)]), type, properties, tile };
  });
  const lists = [...layer.chunks.map(({ cells }) => cells), layer.stamps.map(({ code }) => code)];
  const tiles: Cells = { layer, kindOf, lists, forEach: (visit) => forEachTile(layer, visit) };
  if (!values) return [tiles];
  const kinds = new Map(
    legend.map((entry) => [
      entry.value,
      { role: roleOf(entry.name, [...layerNames, ...namesOfValue(entry)]), type: entry.name, properties: {} },
    ]),
  );
  return [
    {
      layer,
      kindOf: (value) => kinds.get(value) as Kind,
      lists: [values.cells],
      forEach: (visit) => forEachCell(layer, values, visit),
    },
    tiles,
  ];
}

function rolesIn({ kindOf, lists }: Cells): Set<Role> {
  const codes = new Set<number>();
  for (const list of lists) for (let at = 0; at < list.length; at++) if (list[at] !== 0) codes.add(list[at]);
  return new Set([...codes].map((code) => kindOf(code).role).filter((role) => role !== undefined));
}

function checkOrthogonal(level: Level, { name, lattice: { orientation } }: TileLayer): void {
  if (orientation === "orthogonal") return;
  throw new RangeError(
    `loadLevel: expected an orthogonal map to make tiles solid, got layer ${show(name)} of level ${show(level.name)}, ` +
      `which is ${orientation}. Draw its walls as objects.`,
  );
}

function addCells(
  level: Level,
  { layer, kindOf, forEach }: Cells,
  map: CellMap | undefined,
  welder: Welder,
  found: Found,
): void {
  const { lattice, offset, name } = layer;
  const piecesOf = remembered((code: number) => {
    const { tile } = kindOf(code);
    const pieces = piecesOfTile(lattice, code, tile);
    for (const { piece } of tile ? pieces : [])
      checkPiece(level, `tile ${tile?.id} of tileset ${show(tile?.tileset.name)}`, piece);
    return pieces;
  });
  forEach((code, column, row, x, y) => {
    const kind = kindOf(code);
    if (kind.role === "spawn")
      found.spawn.push(objectOf(kind, code, `${name}:${column},${row}`, name, lattice, x + offset.x, y + offset.y));
    else if (kind.role) {
      for (const part of piecesOf(code)) {
        if (part.box && map?.fill(part.box, x + offset.x, y + offset.y, kind.role === "oneWay")) continue;
        found[kind.role].push(welder.place(part, x + offset.x, y + offset.y));
      }
    }
  });
}

/** A tile or a cell, as an object that has its cell for a shape. */
function objectOf(
  { type, properties, tile }: Kind,
  code: number,
  id: string,
  layer: string,
  { width, height }: Lattice,
  x: number,
  y: number,
): LevelObject {
  const shape = { x: x + width / 2, y: y + height / 2, width, height };
  return {
    id,
    name: "",
    type,
    layer,
    properties,
    shape,
    visible: true,
    opacity: 1,
    ...(tile && { tile: choiceOf(tile, code) }),
  };
}

function addObjects(level: Level, roleOf: RoleOf, found: Found): void {
  const layerNames: (readonly string[])[] = [];
  for (const layer of level.layers) {
    const names = namesOfLayer(layer);
    for (const place of layer.kind === "objects" ? layer.objects : []) layerNames[place] = names;
  }
  for (const [place, object] of level.objects.entries()) {
    const role = roleOf(object.type, [...(layerNames[place] ?? [object.layer]), ...namesOfThing(object)]);
    if (role === "spawn") found.spawn.push(object);
    else if (role && !object.text) {
      for (const piece of piecesOfObject(level, object)) {
        checkPiece(level, `object ${show(object.id)} of layer ${show(object.layer)}`, piece);
        found[role].push(piece);
      }
    }
  }
}

/** A tile object has its tile's collision shapes, if there are any. */
function piecesOfObject({ tilesets }: Level, { shape, tile: choice }: LevelObject): Piece[] {
  const tile = choice && tileOf(tilesets, choice.code);
  const hasShapes = choice && tile && tile.info.shapes.length > 0;
  const [shapes, matrix] = hasShapes ? [tile.info.shapes, inObject(shape, choice.code, tile)] : [[shape], shift(0, 0)];
  return shapes.flatMap((own) => pieceOf(transformed(own, matrix)) ?? []);
}

function checkPiece(level: Level, what: string, { points, isChain }: Piece): void {
  const where = `loadLevel: level ${show(level.name)}, ${what}`;
  if (isChain) chainFigure(where, points, "open");
  else if (points.length > 4 || (points.length > 1 && !convexRing(points))) polygonFigure(where, points);
}
