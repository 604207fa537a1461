// Works out all that loading a level makes, and checks it, before the world is touched.
import type { GridOptions, Shape } from "carom";
import { chainFigure, polygonFigure, show } from "../../../core/src/internal.ts";
import type { Level, LevelObject, TileLayer } from "../level.ts";
import { shift } from "../matrix.ts";
import { namesOfLayers, namesOfThing } from "../names.ts";
import { transformed } from "../outlines.ts";
import { choiceOf, remembered, tileOf } from "../tiles/codes.ts";
import { inObject } from "../tiles/placement.ts";
import { CellMap } from "./cell-map.ts";
import { merged } from "./merge.ts";
import { type Cells, cellsOf, type Kind, type Picks, solidityOf } from "./picks.ts";
import { convexRing, type Piece, pieceOf } from "./pieces.ts";
import { piecesOfTile, Welder } from "./tile-shapes.ts";

export interface Plan {
  /** None without a grid. */
  readonly cells: GridOptions | undefined;
  readonly solids: readonly Piece[];
  readonly ledges: readonly Piece[];
  /** Those that have a function to spawn them: tiles and cells, and then the level's own. */
  readonly objects: readonly LevelObject[];
}

/** A level is refused as soon as it has this many pieces for each entity that the world can hold. They may yet be merged. */
const PIECES_AN_ENTITY = 16;

/** Without a grid, whole tiles are scenery too. */
export function planOf(level: Level, picks: Picks, hasGrid: boolean, capacity: number): Plan {
  const layerNames = namesOfLayers(level);
  const tileLayers = level.layers.filter((layer) => layer.kind === "tiles");
  const all = tileLayers.flatMap((layer) => cellsOf(level, layer, layerNames.get(layer) ?? [], picks));
  const solidLayers = all.filter(({ kinds }) => kinds.some(({ isSolid }) => isSolid)).map(({ layer }) => layer);
  for (const layer of solidLayers) checkOrthogonal(level, layer);
  const map = hasGrid ? new CellMap(level, solidLayers) : undefined;
  const planner = new Planner(level, picks, map, capacity);
  for (const cells of all)
    if (cells.kinds.some(({ isSolid, isSpawned }) => isSolid || isSpawned)) planner.addCells(cells);
  const namesByPlace: (readonly string[])[] = [];
  for (const [layer, names] of layerNames)
    for (const place of layer.kind === "objects" ? layer.objects : []) namesByPlace[place] = names;
  for (const [place, object] of level.objects.entries())
    planner.addObject(object, namesByPlace[place] ?? [object.layer]);
  const { solid, oneWay, objects } = planner;
  return { cells: map?.options, solids: merged(solid, false), ledges: merged(oneWay, true), objects };
}

class Planner {
  readonly solid: Piece[] = [];
  readonly oneWay: Piece[] = [];
  readonly objects: LevelObject[] = [];
  readonly #level: Level;
  readonly #picks: Picks;
  readonly #map: CellMap | undefined;
  readonly #capacity: number;
  readonly #welder = new Welder();

  constructor(level: Level, picks: Picks, map: CellMap | undefined, capacity: number) {
    [this.#level, this.#picks, this.#map, this.#capacity] = [level, picks, map, capacity];
  }

  addCells({ layer, kindOf, forEach }: Cells): void {
    const { lattice, offset } = layer;
    const partsOf = remembered((code: number) => {
      const { tile, names } = kindOf(code);
      return piecesOfTile(lattice, code, tile).flatMap((part) => {
        const solidity = solidityOf(this.#picks, [...names, ...part.names]);
        if (solidity && tile) this.#check(`tile ${tile.id} of tileset ${show(tile.tileset.name)}`, part.piece);
        return solidity ? { ...part, solidity } : [];
      });
    });
    forEach((code, column, row, left, top) => {
      const kind = kindOf(code);
      if (!kind.isSpawned && !kind.isSolid) return;
      const [x, y] = [left + offset.x, top + offset.y];
      if (kind.isSpawned) {
        const { width, height } = lattice;
        this.objects.push(
          objectOf(kind, code, `${column},${row}`, layer.name, { x: x + width / 2, y: y + height / 2, width, height }),
        );
      } else {
        for (const part of partsOf(code)) {
          if (part.box && this.#map?.fill(part.box, x, y, part.solidity === "oneWay")) continue;
          this[part.solidity].push(this.#welder.place(part, x, y));
        }
      }
      this.#checkRoom();
    });
  }

  /** A tile object has its tile's collision shapes, if there are any. */
  addObject(object: LevelObject, layerNames: readonly string[]): void {
    if (this.#picks.spawned.includes(object.type)) this.objects.push(object);
    else if (!object.text) {
      const { shape, tile: choice } = object;
      const tile = choice && tileOf(this.#level.tilesets, choice.code);
      const hasShapes = choice && tile && tile.info.shapes.length > 0;
      const [parts, matrix] = hasShapes
        ? [tile.info.shapes, inObject(shape, choice.code, tile)]
        : [[object], shift(0, 0)];
      for (const part of parts) {
        const solidity = solidityOf(this.#picks, [...layerNames, ...namesOfThing(object), ...namesOfThing(part)]);
        const piece = solidity && pieceOf(transformed(part.shape, matrix));
        if (!solidity || !piece) continue;
        this.#check(`object ${show(object.id)} of layer ${show(object.layer)}`, piece);
        this[solidity].push(piece);
      }
    }
    this.#checkRoom();
  }

  #check(what: string, { points, isChain }: Piece): void {
    const where = `loadLevel: level ${show(this.#level.name)}, ${what}`;
    if (isChain) chainFigure(where, points, "open");
    else if (points.length > 4 || (points.length > 1 && !convexRing(points))) polygonFigure(where, points);
  }

  #checkRoom(): void {
    if (this.objects.length + (this.solid.length + this.oneWay.length) / PIECES_AN_ENTITY <= this.#capacity) return;
    throw new RangeError(
      `loadLevel: level ${show(this.#level.name)} has too many objects and solid shapes for a world of ${this.#capacity} entities. ` +
        "Give createWorld a larger capacity.",
    );
  }
}

function checkOrthogonal(level: Level, { name, lattice: { orientation } }: TileLayer): void {
  if (orientation === "orthogonal") return;
  throw new RangeError(
    `loadLevel: expected an orthogonal map to make tiles solid, got layer ${show(name)} of level ${show(level.name)}, ` +
      `which is ${orientation}. Draw its walls as objects.`,
  );
}

/** A tile or a cell, as an object. */
function objectOf(
  { type, properties, tile }: Kind,
  code: number,
  id: string,
  layer: string,
  shape: Shape,
): LevelObject {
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
