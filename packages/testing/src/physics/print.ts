import type { Point } from "carom";

const MOST_NAMED = 8;

export function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

export function point({ x, y }: Point): string {
  return `(${rounded(x)}, ${rounded(y)})`;
}

export function entities(bodies: readonly { readonly entity: number }[]): string {
  const ids = bodies.map(({ entity }) => entity).sort((a, b) => a - b);
  const rest = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "";
  return `${ids.length === 1 ? "entity" : "entities"} ${ids.slice(0, MOST_NAMED).join(", ")}${rest}`;
}

export function placed({ name, to }: { readonly name: string; readonly to: Point }): string {
  return `${name} at ${point(to)}`;
}
