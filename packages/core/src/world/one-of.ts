// Enum fields. A column holds each name's place in its list, so a save also says which name each number in use stood for.
// The names may then be reordered, or added to, in a later version of the game.
//
// Saved for each such field that anyone has: "Component.field", and then its names in use, each after its number.
import { checkName } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import type { Column, EnumField } from "./field.ts";
import { MemberList } from "./member-list.ts";
import { addSection, type LoadContext, type SectionType, type StateSection, sectionTypesOf } from "./section.ts";
import { Store } from "./store.ts";

const MOST_NAMES = 256;

const ENUMS: SectionType = { tag: "enums", create: (store) => new Enums(store) };

/**
 * A field that holds one of these names, and the first by default. `read` gives the name. Its column holds the name's
 * place in `names`.
 *
 * ```ts
 * const Guard = component("Guard", { mood: oneOf("calm", "alert") });
 * ```
 */
export function oneOf<const Name extends string>(...names: readonly Name[]): EnumField<Name> {
  if (names.length === 0 || names.length > MOST_NAMES)
    throw badInput("oneOf", `1 to ${MOST_NAMES} names`, names.length);
  for (const [index, name] of names.entries()) {
    checkName("oneOf", name);
    if (names.indexOf(name) < index) throw badInput("oneOf", "each name once", name);
  }
  const field = Object.freeze({ type: "u8", names: Object.freeze(names) } as const);
  // Every world from now on, so that a component need know nothing of it.
  if (!sectionTypesOf(Store).includes(ENUMS)) addSection(Store, ENUMS);
  return field;
}

interface Enum {
  readonly names: readonly unknown[];
  readonly column: Column;
  readonly holders: MemberList;
}

/** It has no state of its own. */
class Enums implements StateSection<undefined> {
  readonly #enums = new Map<string, Enum>();

  constructor({ tables }: Store) {
    for (const { component, layout, columns, members } of tables) {
      for (const { name, names } of layout.fields) {
        if (typeof names?.[0] !== "string") continue;
        this.#enums.set(`${component.name}.${name}`, {
          names,
          column: columns[name],
          holders: new MemberList([members]),
        });
      }
    }
  }

  save(writer: ByteWriter): void {
    for (const key of [...this.#enums.keys()].sort()) {
      const { names, column, holders } = this.#enums.get(key) as Enum;
      const isUsed = new Uint8Array(MOST_NAMES);
      for (const entity of holders.ids()) isUsed[column[entity]] = 1;
      const used = [...names.keys()].filter((number) => isUsed[number]);
      if (used.length === 0) continue;
      writer.string(key);
      writer.count(used.length);
      for (const number of used) {
        writer.count(number);
        writer.string(names[number] as string);
      }
    }
  }

  /** A name that the game has lost becomes the first, for `migrate` to mend. */
  load(reader: ByteReader, context: LoadContext): () => void {
    const changes = new Map<Enum, Map<number, number>>();
    while (reader.left > 0) {
      const key = reader.string();
      const own = this.#enums.get(key);
      for (let left = reader.count(); left > 0; left--) {
        const [number, name] = [reader.count(), reader.string()];
        if (number >= MOST_NAMES) throw reader.damaged("its enums do not add up");
        const now = own?.names.indexOf(name) ?? number;
        if (now < 0) context.unmatched(`${key}: ${name}`);
        if (own && now !== number) changes.set(own, (changes.get(own) ?? new Map()).set(number, Math.max(now, 0)));
      }
    }
    return () => {
      for (const [{ column, holders }, numbers] of changes) {
        for (const entity of holders.ids()) column[entity] = numbers.get(column[entity]) ?? column[entity];
      }
    };
  }

  copy(): undefined {}

  rewind(): void {}

  hash(): void {}

  compare(): undefined {}
}
