import { type GenericSchema, safeParse } from "valibot";

const PREFIX = "carom/";

/** What could not be written is kept here instead, until the page is closed or another tab writes what it stood in for. */
const unsaved = new Map<string, { readonly text: string; readonly over: Stored }>();

type Stored = string | null | undefined;

/**
 * Records of one format in the browser's storage. Storage that is full, blocked or damaged never
 * throws from here, and a record that cannot be read is never written over or removed.
 */
export class RecordStore<Item> {
  readonly #name: string;
  readonly #schema: GenericSchema<Item>;

  constructor(name: string, schema: GenericSchema<Item>) {
    this.#name = `${PREFIX}${name}/`;
    this.#schema = schema;
  }

  get(key: string): Item | undefined {
    const text = textAt(this.#name + key);
    const result = attempt(() => safeParse(this.#schema, JSON.parse(text ?? "")));
    return result?.success ? result.output : undefined;
  }

  /** The readable records whose keys begin so. */
  entries(start: string): [key: string, item: Item][] {
    const names = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...names]
      .filter((name) => name.startsWith(this.#name + start))
      .map((name) => name.slice(this.#name.length))
      .flatMap((key): [string, Item][] => {
        const item = this.get(key);
        return item === undefined ? [] : [[key, item]];
      });
  }

  /** Returns whether the record reached storage. If not, it is kept in memory until the page closes. */
  set(key: string, item: Item): boolean {
    const [name, text] = [this.#name + key, JSON.stringify(item)];
    const isSaved = attempt(() => {
      const old = localStorage.getItem(name);
      unsaved.delete(name);
      if (old !== null && this.get(key) === undefined)
        localStorage.setItem(`${PREFIX}set-aside/${Date.now()}/${name}`, old);
      localStorage.setItem(name, text);
      return true;
    });
    if (!isSaved) unsaved.set(name, { text, over: storedAt(name) });
    return isSaved ?? false;
  }

  /** It is only in this page's memory. */
  isUnsaved(key: string): boolean {
    return unsavedAt(this.#name + key) !== undefined;
  }

  remove(key: string): void {
    unsaved.delete(this.#name + key);
    if (this.get(key) !== undefined) attempt(() => localStorage.removeItem(this.#name + key));
  }
}

function textAt(name: string): Stored {
  return unsavedAt(name) ?? storedAt(name);
}

function storedAt(name: string): Stored {
  return attempt(() => localStorage.getItem(name));
}

function unsavedAt(name: string): string | undefined {
  const kept = unsaved.get(name);
  if (kept && kept.over !== storedAt(name)) unsaved.delete(name);
  return unsaved.get(name)?.text;
}

function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
