// The files of one call of `readLevels`. Each is read and parsed once.
import { FormatError, messageOf } from "../../../core/src/internal.ts";
import { Budget } from "./budget.ts";
import { Fields } from "./fields.ts";
import { beside } from "./paths.ts";
import type { FileContents, Source } from "./source.ts";
import { parseTiledXml } from "./tiled/xml.ts";

export class Files {
  readonly source: Source;
  readonly budget: Budget = new Budget();
  readonly #opened = new Map<string, Promise<Fields>>();

  constructor(source: Source) {
    this.source = source;
  }

  /** `what` is the kind of file that is expected, and `from` the record that names it. */
  open(file: string, what: string, from?: Fields): Promise<Fields> {
    if (!this.#opened.has(file)) this.#opened.set(file, this.#open(file, what, from));
    return this.#opened.get(file) as Promise<Fields>;
  }

  /** The file whose path a record has under this key. */
  follow(from: Fields, key: string, what: string): Promise<Fields> {
    return this.open(beside(from.file, from.text(key)), what, from);
  }

  async #open(file: string, what: string, from?: Fields): Promise<Fields> {
    const path = this.source.locate(file);
    this.budget.spend(path, "files", 1);
    let contents: FileContents;
    try {
      contents = await this.source.read(path);
      if (contents === undefined || contents === null) throw new Error("there is no such file");
    } catch (cause) {
      const reason =
        (cause as { code?: string } | undefined)?.code === "ENOENT" ? "there is no such file" : messageOf(cause);
      throw new Error(`${from?.where ?? "readLevels"}: could not read ${what} from ${path}: ${reason}.`, { cause });
    }
    this.budget.spend(path, "bytes", typeof contents === "string" ? contents.length : contents.byteLength);
    return new Fields(this.#parse(path, what, textOf(path, what, contents)), file, path);
  }

  #parse(path: string, what: string, text: string): unknown {
    const start = text.search(/\S/);
    if (start < 0) throw new FormatError("cut-short", `${path}: expected ${what}, got an empty file.`);
    const openers = text[start] === "<" ? ["<"] : ["{", "["];
    if (!openers.includes(text[start]))
      throw new FormatError("unrecognised", `${path}: expected ${what}, got neither XML nor JSON.`);
    for (const opener of openers) this.budget.spend(path, "elements", countOf(text, opener));
    if (text[start] === "<") return parseTiledXml(path, what, text.slice(start));
    const data = parseJson(path, text);
    // Tiled exports its classes as a bare list.
    return Array.isArray(data) ? { propertyTypes: data } : data;
  }
}

function textOf(path: string, what: string, contents: FileContents): string {
  if (typeof contents === "string") return contents.replace(/^\uFEFF/, "");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(contents);
  } catch (cause) {
    throw new FormatError("unrecognised", `${path}: expected ${what}, got a file that is not UTF-8 text.`, { cause });
  }
}

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const lineAt = (position: number): number => countOf(text.slice(0, position), "\n") + 1;
    if (countOf(text, "{") > countOf(text, "}") || !/[}\]]$/.test(text.trimEnd())) {
      throw new FormatError("cut-short", `${path}, line ${lineAt(text.length)}: the file is cut short.`, { cause });
    }
    // Only some engines say where.
    const [, position] = /position (\d+)/.exec(messageOf(cause)) ?? [];
    const where = position ? `${path}, line ${lineAt(Number(position))}` : path;
    throw new FormatError("damaged", `${where}: ${messageOf(cause)}`, { cause });
  }
}

function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
