import { checkName, isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { type ColumnTypes, type Field, type FieldSpec, type FieldType, parseField } from "./field.ts";
import { addSection, type SectionType } from "./section.ts";
import type { Store } from "./store.ts";
import type { Table } from "./table.ts";

/** A component's fields: `{ points: "i32", speed: { type: "f64", default: 1 } }`. */
export type Fields = { readonly [name: string]: FieldSpec };

/** A tag has no fields. */
export type NoFields = Record<never, never>;

/** One entity's values for a component. */
export type Values<F extends Fields> = { -readonly [Name in keyof F]: ValueFor<F[Name]> };

type ValueFor<Spec> = Spec extends "bool" | { readonly type: "bool" }
  ? boolean
  : Spec extends { readonly names: readonly (infer Name)[] }
    ? Name
    : number;

/** A component's data in one world: a typed array for each field, indexed by entity. */
export type Columns<F extends Fields> = { readonly [Name in keyof F]: ColumnFor<F[Name]> };

type ColumnFor<Spec> = Spec extends FieldType
  ? ColumnTypes[Spec]
  : Spec extends { readonly type: FieldType }
    ? ColumnTypes[Spec["type"]]
    : Uint8Array;

/** Any component, whatever its fields. */
export interface AnyComponent {
  readonly name: string;
  readonly fields: Fields;
}

/** A kind of data that entities can have. It holds none itself: each world has its own columns. */
export interface Component<F extends Fields = NoFields> extends AnyComponent {
  /** Gives the component values, for `spawn` or `attach`. Omitted fields take their defaults. */
  (values?: keyof F extends never ? Record<string, never> : Partial<Values<F>>): Filled;
  readonly fields: F;
}

/** A component together with values for it. */
export interface Filled {
  readonly component: AnyComponent;
  readonly values: Readonly<Record<string, number | boolean | string | undefined>>;
}

export type GivenValues = Readonly<Record<string, number | undefined>>;

/** What `spawn` takes: a component with values, or a bare one for its defaults. */
export type Part = AnyComponent | Filled;

/** What only the engine's own components need. */
export interface Traits {
  /** Keep a second set of columns, with the values as they were when the tick began. */
  readonly remembered?: boolean;
  /** Picks its values out of an object that has other keys, which is otherwise an error. */
  readonly pick?: (given: object) => GivenValues | undefined;
  /** For fields that depend on each other: fills in and checks values that are valid one by one. */
  readonly complete?: (values: GivenValues, where: string) => GivenValues;
  /** For values that must agree with the world: throws if they do not. */
  readonly check?: (values: GivenValues, store: Store, entity: number, caller: string) => void;
  /** An error about its values names the entity, even one that is still to be spawned. */
  readonly namesEntity?: boolean;
  /** No entity may have two components that share a word here. */
  readonly exclusive?: readonly string[];
  /** What to do, for whoever tries to. */
  readonly advice?: string;
  /** The state section that comes with it. */
  readonly section?: SectionType;
  /** Called for each new world whose game lists it, before `setup`. */
  readonly install?: (store: Store, table: Table) => void;
}

export interface Layout extends Traits {
  readonly fields: readonly Field[];
}

const layouts = /* @__PURE__ */ new WeakMap<object, Layout>();

export const NO_VALUES: GivenValues = {};

/**
 * Declares a component: a tag, or fields.
 *
 * ```ts
 * const Enemy = component("Enemy");
 * const Bounty = component("Bounty", { points: { type: "i32", default: 10 }, owner: "entity" });
 * spawn(world, Enemy, Bounty({ points: 50 }));
 * ```
 */
export function component<const F extends Fields = NoFields>(name: string, fields?: F): Component<F> {
  return componentWithTraits(name, fields ?? ({} as F), {});
}

export function componentWithTraits<const F extends Fields>(name: string, fields: F, traits: Traits): Component<F> {
  checkName("component", name);
  if (!isRecord(fields)) throw badInput(`component ${name}`, 'fields such as { points: "i32" }', fields);
  const parsed = Object.entries(fields).map(([field, spec]) => {
    // An omitted field would be read from the prototype of the object that leaves it out.
    if (field in Object.prototype) throw badInput(`component ${name}`, "a field name that objects lack", field);
    return parseField(`component ${name}.${field}`, field, spec);
  });

  const fill = (values: Filled["values"] = NO_VALUES): Filled => ({ component: made, values });
  const made = Object.defineProperties(fill, { name: { value: name }, fields: { value: fields } }) as Component<F>;
  layouts.set(made, { ...traits, fields: parsed });
  if (traits.section) addSection(made, traits.section);
  return made;
}

/** Throws on anything that `component` did not make. */
export function layoutOf(where: string, candidate: unknown): Layout {
  const layout = layouts.get(candidate as object);
  if (!layout) throw badInput(where, "a component", candidate);
  return layout;
}
