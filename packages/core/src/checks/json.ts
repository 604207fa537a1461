export const MAX_DEPTH = 100;

export function isScalar(value: unknown): value is null | string | boolean | number {
  return Number.isFinite(value) || typeof value === "string" || typeof value === "boolean" || value === null;
}

/** True of `{}` from any realm, and of no class instance. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
