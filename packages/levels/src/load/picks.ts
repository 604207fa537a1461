// Which parts of a level the options of `loadLevel` pick, and for what.
import type { Level, Properties, TileLayer } from "../level.ts";
import { namesOfThing, namesOfValue } from "../names.ts";
import { type KnownTile, remembered, tileOf } from "../tiles/codes.ts";
import { type CellVisitor, forEachCell, forEachTile } from "../tiles/tiles-of.ts";

/** The names that pick what is solid, and the types that are spawned. */
export interface Picks {
  readonly solid: readonly string[];
  readonly oneWay: readonly string[];
  readonly spawned: readonly string[];
}

export type Solidity = "solid" | "oneWay";

/** What one tile, or one value of an IntGrid, is in its layer. */
export interface Kind {
  readonly type: string;
  readonly properties: Properties;
  readonly tile?: KnownTile;
  readonly names: readonly string[];
  readonly isSpawned: boolean;
  /** It is not spawned, and it or one of its shapes is picked. */
  readonly isSolid: boolean;
}

/** A layer's tiles, or its values. */
export interface Cells {
  readonly layer: TileLayer;
  readonly kindOf: (code: number) => Kind;
  /** Those that it has. */
  readonly kinds: readonly Kind[];
  readonly forEach: (visit: CellVisitor) => void;
}

export function solidityOf(picks: Picks, names: readonly string[]): Solidity | undefined {
  return (["oneWay", "solid"] as const).find((solidity) => picks[solidity].some((name) => names.includes(name)));
}

export function cellsOf(level: Level, layer: TileLayer, layerNames: readonly string[], picks: Picks): Cells[] {
  const { values, legend = [], chunks, stamps } = layer;
  const kind = (type: string, properties: Properties, names: readonly string[], tile?: KnownTile): Kind => {
    const isSpawned = picks.spawned.includes(type);
    const isPicked = solidityOf(picks, [...names, ...(tile?.info.shapes.flatMap(namesOfThing) ?? [])]) !== undefined;
    return { type, properties, tile, names, isSpawned, isSolid: isPicked && !isSpawned };
  };
  const ofTile = remembered((code: number) => {
    const tile = tileOf(level.tilesets, code);
    // An IntGrid's tiles only dress its values, and spill over their edges.
    return kind(
      tile.info.type,
      tile.info.properties,
      [...(values ? [] : layerNames), ...namesOfThing(tile.info)],
      tile,
    );
  });
  const codes = distinct([...chunks.map(({ cells }) => cells), stamps.map(({ code }) => code)]);
  const tiles: Cells = {
    layer,
    kindOf: ofTile,
    kinds: codes.map(ofTile),
    forEach: (visit) => forEachTile(layer, visit),
  };
  if (!values) return [tiles];
  const kinds = new Map(
    legend.map((entry) => [entry.value, kind(entry.name, {}, [...layerNames, ...namesOfValue(entry)])]),
  );
  const kindOf = (value: number): Kind => kinds.get(value) as Kind;
  return [
    {
      layer,
      kindOf,
      kinds: distinct([values.cells]).map(kindOf),
      forEach: (visit) => forEachCell(layer, values, visit),
    },
    tiles,
  ];
}

/** All but 0. */
function distinct(lists: readonly (readonly number[])[]): number[] {
  const codes = new Set<number>();
  for (const list of lists) for (let at = 0; at < list.length; at++) if (list[at] !== 0) codes.add(list[at]);
  return [...codes];
}
