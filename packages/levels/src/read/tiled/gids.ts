// A map's tilesets, and its global tile ids: a tileset's `firstgid` plus a tile's id, with flips in the top four bits.
import type { FormatError } from "carom";
import { show, withRoom } from "../../../../core/src/internal.ts";
import { NUMBER } from "../../tiles/codes.ts";
import type { Draft } from "../draft.ts";
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import type { PropertyReader } from "./properties.ts";
import { hasTile, readTileset, type TiledTileset } from "./tilesets.ts";

const GID_NUMBER = 0x0fffffff;

export class Gids {
  /** In the order of their first numbers. */
  readonly #tilesets: TiledTileset[] = [];
  readonly #draft: Draft;
  readonly #properties: PropertyReader;
  /** By number: 1 once it has been found to be a tile. */
  #known: Uint8Array = new Uint8Array(0);

  constructor(draft: Draft, properties: PropertyReader) {
    this.#draft = draft;
    this.#properties = properties;
  }

  async addTilesets(files: Files, map: Fields): Promise<void> {
    const entries = map.list("tilesets", "tileset");
    const records = await Promise.all(
      entries.map((entry) => (entry.has("source") ? files.follow(entry, "source", "a tileset") : entry)),
    );
    const firsts = entries.map((entry) => entry.whole("firstgid", undefined, 1, NUMBER));
    for (const index of [...firsts.keys()].sort((a, b) => firsts[a] - firsts[b]))
      this.#add(records[index], firsts[index]);
  }

  /** The first number of a template's tileset. If the map does not list it, it is added. */
  firstOf(tileset: Fields): number {
    const listed = this.#tilesets.find(({ file }) => file === tileset.file);
    if (listed) return listed.tileset.first;
    const last = this.#tilesets.at(-1);
    const ids = [...(last?.records.keys() ?? [])].reduce((most, id) => Math.max(most, id + 1), 0);
    // A sheet of unknown size gets room to spare.
    const room = last?.tileset.sheet ? (last.tileset.sheet.count ?? 0x100000) : ids;
    return this.#add(tileset, (last?.tileset.first ?? 1) + room).tileset.first;
  }

  /** −1 if there is no such tile. */
  codeOf(gid: number): number {
    const number = gid & GID_NUMBER;
    if (number === 0) return 0;
    if (number >= this.#known.length || this.#known[number] === 0) {
      const tileset = this.holding(number)?.tileset;
      if (!tileset || number > NUMBER || !hasTile(tileset, number - tileset.first)) return -1;
      this.#known = withRoom(this.#known, number + 1);
      this.#known[number] = 1;
    }
    return ((gid >>> 28) << 26) | number;
  }

  holding(number: number): TiledTileset | undefined {
    return this.#tilesets.findLast(({ tileset }) => tileset.first <= number);
  }

  refuse(place: Fields, gid: unknown): FormatError {
    if (typeof gid !== "number" || gid >>> 0 !== gid) return place.error(`expected a tile's number, got ${show(gid)}.`);
    const number = gid & GID_NUMBER;
    const tileset = this.holding(number)?.tileset;
    const fault = tileset ? `tileset ${show(tileset.name)} has no tile ${number - tileset.first}` : "no tileset has it";
    return place.error(`expected a tile of one of the map's tilesets, got number ${number}, but ${fault}.`);
  }

  #add(fields: Fields, first: number): TiledTileset {
    const added = readTileset(this.#draft, this.#properties, fields, first);
    this.#tilesets.push(added);
    this.#draft.tilesets.push(added.tileset);
    return added;
  }
}
