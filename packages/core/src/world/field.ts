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

/** A field as the engine keeps it: checked, and with nothing left out. */
export interface Field extends Required<FieldOptions> {
  readonly name: string;
  readonly whole: boolean;
}

interface TypeInfo {
  readonly array: {
    new (buffer: ArrayBuffer, offset: number, length: number): Column;
    readonly BYTES_PER_ELEMENT: number;
  };
  readonly min: number;
  readonly max: number;
}

const MAX_F32 = 3.4028234663852886e38;

const TYPES: Record<FieldType, TypeInfo> = {
  f64: { array: Float64Array, min: -1.7976931348623157e308, max: 1.7976931348623157e308 },
  f32: { array: Float32Array, min: -MAX_F32, max: MAX_F32 },
  i32: { array: Int32Array, min: -0x80000000, max: 0x7fffffff },
  u32: { array: Uint32Array, min: 0, max: 0xffffffff },
  i16: { array: Int16Array, min: -0x8000, max: 0x7fff },
  u16: { array: Uint16Array, min: 0, max: 0xffff },
  i8: { array: Int8Array, min: -0x80, max: 0x7f },
  u8: { array: Uint8Array, min: 0, max: 0xff },
  bits: { array: Uint32Array, min: MIN_BITS, max: MAX_BITS },
  entity: { array: Uint32Array, min: 0, max: 0xffffffff },
};

export function parseField(where: string, name: string, spec: FieldType | FieldOptions): Field {
  const options = typeof spec === "string" ? { type: spec } : spec;
  checkOptions(where, options, options?.type === "entity" ? ["type"] : ["type", "default", "min", "max"]);
  const { type } = options;
  checkChoice(where, type, Object.keys(TYPES));
  const { min, max } = TYPES[type];
  const widest = { name, type, default: 0, min, max, whole: type !== "f64" && type !== "f32" };
  const field = { ...widest, default: options.default ?? 0, min: options.min ?? min, max: options.max ?? max };
  if (!fits(widest, field.min)) throw misfit(`${where}: min`, widest, field.min);
  if (!fits(widest, field.max)) throw misfit(`${where}: max`, widest, field.max);
  if (!fits(field, field.default)) throw misfit(`${where}: default`, field, field.default);
  return field;
}

export function createColumn(
  type: FieldType,
  length: number,
  buffer: ArrayBuffer = new ArrayBuffer(length * sizeOf(type)),
  offset = 0,
): Column {
  return new TYPES[type].array(buffer, offset, length);
}

export function isFieldType(value: unknown): value is FieldType {
  return typeof value === "string" && Object.hasOwn(TYPES, value);
}

/** Of one value, in bytes. */
export function sizeOf(type: FieldType): number {
  return TYPES[type].array.BYTES_PER_ELEMENT;
}

/** The default as a column holds it. */
export function storedDefault({ type, default: value }: Field): number {
  if (type === "f64") return value;
  if (type === "f32") return Math.fround(value);
  return type === "bits" ? value >>> 0 : value + 0;
}

/** Whether the field can hold the value without wrapping it or cutting off a fraction. */
export function fits(field: Field, value: unknown): value is number {
  return (
    typeof value === "number" && value >= field.min && value <= field.max && (!field.whole || Number.isInteger(value))
  );
}

export function misfit(where: string, field: Field, value: unknown): Error {
  return badInput(where, rangeOf(field), value);
}

function rangeOf({ type, whole, min, max }: Field): string {
  if (type === "entity") return "an entity or NONE";
  const kind = whole ? "a whole number" : "a finite number";
  if (max === TYPES.f64.max) return min === TYPES.f64.min ? kind : `${kind} of at least ${brief(min)}`;
  return `${kind} within the limits of ${brief(min)} to ${brief(max)}`;
}

function brief(limit: number): string {
  return Math.abs(limit) < 1e10 ? String(limit) : limit.toExponential().replace("+", "");
}
