// Options such as `solid` pick parts of a level by name. A layer, a tile, an object or a collision shape goes by its type,
// and by each property that is true. A layer goes by its own name too, and a value of an IntGrid by its name and its group's.
import { badInput, listOf, show } from "../../core/src/internal.ts";
import type { IntGridValue, Layer, Level, Properties } from "./level.ts";

/** One name, or several. */
export type Names = string | readonly string[];

const MOST_LISTED = 60;

export function listNames(where: string, names: Names = []): string[] {
  const list = [names].flat();
  for (const name of list) if (typeof name !== "string") throw badInput(where, "a name, or an array of names", name);
  return list;
}

export function namesOfThing({
  type,
  properties,
}: {
  readonly type: string;
  readonly properties: Properties;
}): string[] {
  return [type, ...Object.keys(properties).filter((name) => properties[name] === true)];
}

/** For each layer, its own and those of its groups. */
export function namesOfLayers({ layers }: Level): Map<Layer, string[]> {
  const byDepth: string[][] = [];
  return new Map(
    layers.map((layer) => {
      const depth = layer.groups.length;
      byDepth[depth] = [layer.name, ...namesOfThing(layer), ...(byDepth[depth - 1] ?? [])];
      return [layer, byDepth[depth]];
    }),
  );
}

export function namesOfValue({ name, group }: IntGridValue): string[] {
  return [name, group];
}

/** The types that objects, tiles and cells of this level have, or could. */
export function typesIn({ types, objects, tilesets, layers }: Level): string[] {
  return [
    ...objects.map(({ type }) => type),
    ...types,
    ...tilesets.flatMap(({ tiles }) => Object.values(tiles).map(({ type }) => type)),
    ...layers.flatMap(legendOf).map(({ name }) => name),
  ];
}

export function namesIn(level: Level): string[] {
  const { objects, tilesets, layers, types } = level;
  const tiles = tilesets.flatMap((tileset) => Object.values(tileset.tiles));
  const things = [...objects, ...tiles, ...tiles.flatMap(({ shapes }) => shapes)];
  return [
    ...layers.flatMap((layer) => [layer.name, ...namesOfThing(layer)]),
    ...layers.flatMap(legendOf).flatMap(namesOfValue),
    ...things.flatMap(namesOfThing),
    ...types,
  ];
}

/** A name may pick nothing in this level, if it does in one of the others. */
export function checkNames(
  where: string,
  what: string,
  wanted: readonly string[],
  [level, ...others]: readonly Level[],
  find: (level: Level) => string[],
): void {
  const found = wanted.length > 0 ? find(level) : [];
  for (const name of wanted) {
    const isKnown = name !== "" && (found.includes(name) || others.some((other) => find(other).includes(name)));
    if (!isKnown) throw noMatch(where, what, level, name, found);
  }
}

export function noMatch(where: string, what: string, level: Level, got: unknown, known: readonly string[]): Error {
  const names = [...new Set(known)].filter((name) => name !== "");
  const list = listOf(names.slice(0, MOST_LISTED)) + (names.length > MOST_LISTED ? " and more" : "");
  return new RangeError(
    `${where}: expected ${what} of level ${show(level.name)}, got ${show(got)}. It has ${list || "none"}.`,
  );
}

function legendOf(layer: Layer): readonly IntGridValue[] {
  return (layer.kind === "tiles" && layer.legend) || [];
}
