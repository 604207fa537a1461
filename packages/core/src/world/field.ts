import { checkChoice, checkOptions } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { MAX_BITS, MIN_BITS } from "../checks/limits.ts";

/** The typed array that holds each type of field. */
export interface ColumnTypes {
  f64: Float64Array;
  f32: Float32Array;
  i32: Int32Array;
  u32: Uint32Array;
  i16: Int16Array;
  u16: Uint16Array;
  i8: Int8Array;
  u8: Uint8Array;
  /** 32 flags. Unlike "u32", it takes the negative numbers that `~` and `<<` give. */
  bits: Uint32Array;
  /** Another entity, or `NONE`. */
  entity: Uint32Array;
}

export type FieldType = keyof ColumnTypes;
export type Column = ColumnTypes[FieldType];

/** A field with a default other than 0, or with a range that given values must be in. */
export interface FieldOptions {
  readonly type: FieldType;
  readonly default?: number;
  readonly min?: number;
  readonly max?: number;
}

/** A flag that is true at first. */
export interface BoolOptions {
  readonly type: "bool";
  readonly default?: boolean;
}

/** A field that holds one of several names. `oneOf` makes it. */
export interface EnumField<Name extends string = string> {
  readonly type: "u8";
  readonly names: readonly Name[];
}

/** How a component declares one field. */
export type FieldSpec = FieldType | FieldOptions | "bool" | BoolOptions | EnumField;

/** A field as the engine keeps it: checked, and with nothing left out. */
export interface Field extends Required<FieldOptions> {
  readonly name: string;
  readonly whole: boolean;
  /** Of a flag or an enum: what each number in its column stands for. */
  readonly names?: readonly unknown[];
}

type TypeInfo = readonly [
  array: { new (buffer: ArrayBuffer, offset: number, length: number): Column; readonly BYTES_PER_ELEMENT: number },
  min: number,
  max: number,
];

/** What decides which numbers a field takes. */
type Range = Omit<Field, "default">;

const MAX_F64 = 1.7976931348623157e308;
const MAX_F32 = 3.4028234663852886e38;
const MAX_U32 = 0xffffffff;

const TYPES: Record<FieldType, TypeInfo> = {
  f64: [Float64Array, -MAX_F64, MAX_F64],
  f32: [Float32Array, -MAX_F32, MAX_F32],
  i32: [Int32Array, -0x80000000, 0x7fffffff],
  u32: [Uint32Array, 0, MAX_U32],
  i16: [Int16Array, -0x8000, 0x7fff],
  u16: [Uint16Array, 0, 0xffff],
  i8: [Int8Array, -0x80, 0x7f],
  u8: [Uint8Array, 0, 0xff],
  bits: [Uint32Array, MIN_BITS, MAX_BITS],
  entity: [Uint32Array, 0, MAX_U32],
};

export function parseField(where: string, name: string, spec: FieldSpec): Field {
  const options = (typeof spec === "string" ? { type: spec } : spec) as FieldOptions & Pick<Field, "names">;
  const names = (options?.type as string) === "bool" ? [false, true] : options?.names;
  checkOptions(
    where,
    options,
    options?.type === "entity" ? ["type"] : ["type", "default", ...(names ? ["names"] : ["min", "max"])],
  );
  const type = names ? "u8" : options.type;
  checkChoice(where, type, [...Object.keys(TYPES), "bool"]);
  const [, min, max] = TYPES[type];
  const widest = { name, type, min, max, whole: type[0] !== "f", names };
  const first = names ? numberOf(`${where}: default`, names, options.default ?? names[0]) : (options.default ?? 0);
  const field = { ...widest, default: first, min: options.min ?? min, max: options.max ?? max };
  for (const key of ["min", "max", "default"] as const) {
    const range = key === "default" ? field : widest;
    if (!fits(range, field[key])) throw misfit(`${where}: ${key}`, range, field[key]);
  }
  return field;
}

/** The number in a column that stands for one of its field's names. */
export function numberOf(where: string, names: readonly unknown[], value: unknown): number {
  checkChoice(where, value, names);
  return names.indexOf(value);
}

export function createColumn(
  type: FieldType,
  length: number,
  buffer: ArrayBuffer = new ArrayBuffer(length * sizeOf(type)),
  offset = 0,
): Column {
  return new TYPES[type][0](buffer, offset, length);
}

export function isFieldType(value: unknown): value is FieldType {
  return typeof value === "string" && Object.hasOwn(TYPES, value);
}

/** Of one value, in bytes. */
export function sizeOf(type: FieldType): number {
  return TYPES[type][0].BYTES_PER_ELEMENT;
}

/** The default as a column holds it. */
export function storedDefault({ type, default: value }: Field): number {
  if (type === "f64") return value;
  if (type === "f32") return Math.fround(value);
  return type === "bits" ? value >>> 0 : value + 0;
}

/** Whether the field can hold the value without wrapping it or cutting off a fraction. */
export function fits(field: Range, value: unknown): value is number {
  return (
    typeof value === "number" && value >= field.min && value <= field.max && (!field.whole || Number.isInteger(value))
  );
}

export function misfit(where: string, field: Range, value: unknown): Error {
  return badInput(where, rangeOf(field), value);
}

function rangeOf({ type, whole, min, max }: Range): string {
  if (type === "entity") return "an entity or NONE";
  const kind = whole ? "a whole number" : "a finite number";
  if (max === MAX_F64) return min === -MAX_F64 ? kind : `${kind} of at least ${brief(min)}`;
  return `${kind} within the limits of ${brief(min)} to ${brief(max)}`;
}

function brief(limit: number): string {
  return Math.abs(limit) < 1e10 ? String(limit) : limit.toExponential().replace("+", "");
}
