// "Data" is JSON data as it is in memory. JSON text would lose three things that a rule can see: that
// two keys hold one object, a key whose value is `undefined`, and that an object has no prototype.
import { badInput } from "../checks/errors.ts";
import { isPlainObject, isScalar, MAX_DEPTH } from "../checks/json.ts";

const FAR_INDEX = 0x10000000;

/** A deep copy that no rule can tell from the original. What is not JSON data is refused. */
export function copyData<T>(where: string, value: T): T {
  return isScalar(value) ? value : (new Copier(where, true).container(value) as T);
}

/** The same, but without those three things: as it would come back from JSON text, except that −0 is kept. */
export function copyJson<T>(where: string, value: T): T {
  return isScalar(value) ? value : (new Copier(where, false).container(value) as T);
}

class Copier {
  readonly #where: string;
  /** Only for an exact copy. Each is noted when it is whole, so a cycle is never taken for sharing. */
  readonly #copies: Map<unknown, unknown> | undefined;
  /** The containers that are open, and the key that is being copied in each. */
  readonly #parents: unknown[] = [];
  readonly #path: (string | number)[] = [];

  constructor(where: string, isExact: boolean) {
    this.#where = where;
    this.#copies = isExact ? new Map() : undefined;
  }

  container(value: unknown): unknown {
    const known = this.#copies?.get(value);
    if (known) return known;
    if (this.#parents.includes(value)) this.#refuse("JSON data that does not contain itself", value);
    if (this.#parents.length === MAX_DEPTH) this.#refuse(`JSON data at most ${MAX_DEPTH} levels deep`, value);
    const copy = Array.isArray(value) ? this.#array(value) : this.#object(value);
    this.#copies?.set(value, copy);
    return copy;
  }

  #array(array: readonly unknown[]): unknown[] {
    const copy = [];
    for (let i = 0; i < array.length; i++) copy.push(this.#item(array, i, array[i]));
    return copy;
  }

  #object(object: unknown): object {
    if (!isPlainObject(object)) this.#refuse("JSON data", object);
    const isExact = this.#copies !== undefined;
    const copy = isExact && Object.getPrototypeOf(object) === null ? Object.create(null) : {};
    const keys = Object.keys(object);
    for (const key of keys) {
      const item = object[key];
      if (item !== undefined) setKey(copy, key, this.#item(object, key, item), keys.length);
      else if (isExact) setKey(copy, key, undefined, keys.length);
    }
    return copy;
  }

  #item(parent: object, key: string | number, item: unknown): unknown {
    if (isScalar(item)) return item;
    this.#parents.push(parent);
    this.#path.push(key);
    const copy = this.container(item);
    this.#path.pop();
    this.#parents.pop();
    return copy;
  }

  #refuse(expected: string, value: unknown): never {
    const steps = this.#path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
    throw badInput(this.#where + steps.join(""), expected, value);
  }
}

/** Whether an engine may keep it as it would an array's index. */
export function isIndex(key: string): boolean {
  return key.charCodeAt(0) <= 0x39 && key.charCodeAt(0) >= 0x30;
}

/** Sets an own key, even `__proto__`, of an object that is to have `keyCount` of them. */
export function setKey(object: Record<string, unknown>, key: string, value: unknown, keyCount: number): void {
  if (isIndex(key) && Number(key) >= 4 * keyCount && !Object.hasOwn(object, FAR_INDEX)) {
    // V8 would make room for every index below this one: 12 kB for `{ 1000: 0 }`. A far one makes it hash them.
    object[FAR_INDEX] = 0;
    delete object[FAR_INDEX];
  }
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
