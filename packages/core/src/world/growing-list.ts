/** One reader gets this many copies before it gets any view. */
const COPIES = 256;
/** A view is slower to read than a copy, so it is only for a glance: at the length, say, or the last. */
const GLANCE = 16;

/**
 * A list that is only added to, and gives out arrays that never change. Asking after each of very many additions stays cheap,
 * as that reader then gets views.
 */
export class GrowingList<Item> {
  readonly items: Item[] = [];
  #given: readonly Item[] = Object.freeze([]);
  #givenLength = 0;
  #copiedLength = 0;
  #reader = -1;
  #copies = 0;
  #isStudied = false;

  soFar(reader: number): readonly Item[] {
    const { length } = this.items;
    if (length === this.#givenLength && (reader === this.#reader || length === this.#copiedLength)) return this.#given;
    if (reader !== this.#reader) this.#copies = 0;
    // Copies that each have an eighth more than the last add up to only nine times the list.
    const isWorthCopying = this.#copies++ < COPIES || this.#isStudied || 8 * length >= 9 * this.#copiedLength;
    if (isWorthCopying) this.#copiedLength = length;
    this.#given = isWorthCopying ? Object.freeze(this.items.slice()) : this.#viewOf(length);
    this.#givenLength = length;
    this.#reader = reader;
    return this.#given;
  }

  #viewOf(length: number): readonly Item[] {
    let reads = 0;
    const isHidden = (key: string | symbol): boolean => typeof key === "string" && Number(key) >= length;
    const refuse = (): boolean => false;
    return new Proxy(this.items, {
      get: (items, key) => {
        this.#isStudied ||= ++reads > GLANCE;
        if (key === "length") return length;
        return isHidden(key) ? undefined : Reflect.get(items, key);
      },
      has: (items, key) => !isHidden(key) && key in items,
      ownKeys: (items) => Reflect.ownKeys(items).filter((key) => !isHidden(key)),
      set: refuse,
      defineProperty: refuse,
      deleteProperty: refuse,
      preventExtensions: refuse,
    });
  }
}
