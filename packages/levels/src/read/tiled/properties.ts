import { isRecord } from "../../../../core/src/internal.ts";
import type { Properties, PropertyValue } from "../../level.ts";
import { type Budget, checkDepth } from "../budget.ts";
import type { Fields } from "../fields.ts";
import { beside } from "../paths.ts";
import type { Classes } from "./classes.ts";

const TYPES = ["string", "int", "float", "bool", "color", "file", "object", "class", "list"] as const;

export const TOO_OLD =
  "expected JSON as Tiled 1.2 and later write it, got an older form. Open it in Tiled, and save it again.";

/** Tiled 1.9 says "class" where the others say "type". A layer's, a map's and a tileset's "type" is something else. */
export function classOf(fields: Fields): string {
  return fields.text("class", "") || fields.text("type", "");
}

export class PropertyReader {
  readonly #classes: Classes;
  readonly #budget: Budget;
  readonly #defaults = new Map<string, Properties>();

  constructor(classes: Classes, budget: Budget) {
    this.#classes = classes;
    this.#budget = budget;
  }

  /** Those of a thing of this class: its defaults, and over them those of each record in turn. */
  of(type: string, ...holders: Fields[]): Properties {
    return sorted([this.#defaultsOf(type, 0), ...holders.map((holder) => this.#listed(holder, 0))]);
  }

  /** The class and the properties of a map, a layer or a tileset. */
  typed(holder: Fields): { readonly type: string; readonly properties: Properties } {
    const type = holder.text("class", "");
    const properties = this.of(type, holder);
    this.#budget.spendOn(holder.where, properties);
    return { type, properties };
  }

  #listed(holder: Fields, depth: number): Properties {
    if (isRecord(holder.raw.properties)) throw holder.error(TOO_OLD, "unrecognised");
    return this.#named(holder.list("properties", "property"), depth);
  }

  #named(properties: readonly Fields[], depth: number): Properties {
    return Object.fromEntries(properties.map((property) => [property.text("name"), this.#valueOf(property, depth)]));
  }

  #defaultsOf(type: string, depth: number): Properties {
    const defaults = this.#defaults.get(type) ?? this.#named(this.#classes.get(type) ?? [], depth);
    this.#defaults.set(type, defaults);
    return defaults;
  }

  #valueOf(property: Fields, depth: number): PropertyValue {
    checkDepth(property.where, depth, "classes and lists");
    const isEmpty = property.raw.value === "" || !property.has("value");
    switch (property.choice("type", TYPES, "string")) {
      case "string":
        return property.text("value", "");
      case "int":
      case "float":
        return isEmpty ? 0 : property.number("value", 0, -Number.MAX_VALUE, Number.MAX_VALUE);
      case "bool":
        return !isEmpty && property.flag("value");
      case "color":
        return property.color("value") ?? null;
      case "file":
        return isEmpty || /^[a-z]{2,}:/i.test(property.text("value"))
          ? property.text("value", "")
          : beside(property.file, property.text("value"));
      case "object":
        return isEmpty || property.whole("value") === 0 ? null : { $ref: property.whole("value") };
      case "list":
        return property.list("value", "item").map((item) => this.#valueOf(item, depth + 1));
      case "class":
        return this.#classValue(property, depth + 1);
    }
  }

  #classValue(property: Fields, depth: number, base?: Properties): Properties {
    const type = typeNameOf(property);
    const defaults = base ?? this.#defaultsOf(type, depth);
    this.#budget.spend(property.where, "properties, points and pictures", Object.keys(defaults).length);
    // XML gives each member's type. JSON gives only values, whose types are the class's, or else their own.
    const members = Object.entries(property.record("value").raw).map(([name, value]) => {
      const declared = this.#classes.get(type)?.find(({ raw }) => raw.name === name)?.raw ?? { type: typeOf(value) };
      return property.within(`member "${name}"`, { ...declared, name, value });
    });
    const own = [...property.list("properties", "member"), ...members].map((member) => {
      const name = member.text("name");
      const inherited = Object.hasOwn(defaults, name) ? defaults[name] : undefined;
      const isNested = member.raw.type === "class" && isRecord(inherited);
      return [
        name,
        isNested ? this.#classValue(member, depth + 1, inherited as Properties) : this.#valueOf(member, depth),
      ];
    });
    return sorted([defaults, Object.fromEntries(own)]);
  }
}

/** A project spells it with a capital, and a map without. */
function typeNameOf(property: Fields): string {
  return property.text("propertytype", "") || property.text("propertyType", "");
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "list";
  return isRecord(value)
    ? "class"
    : typeof value === "number"
      ? "float"
      : typeof value === "boolean"
        ? "bool"
        : "string";
}

/** Later ones win. They are in the order of their names, as Tiled saves them, so that no other order is an edit. */
function sorted(layers: readonly Properties[]): Properties {
  return Object.fromEntries(layers.flatMap(Object.entries).sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0)));
}
