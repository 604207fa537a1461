import type { Point } from "carom";
import { cos, sin } from "../../core/src/internal.ts";

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty), as Pixi's and the canvas's do. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

export function shift(tx: number, ty: number): Matrix {
  return { a: 1, b: 0, c: 0, d: 1, tx, ty };
}

export function scaling(a: number, d: number): Matrix {
  return { a, b: 0, c: 0, d, tx: 0, ty: 0 };
}

/** Quarter turns are exact, so that what is upright stays so. */
export function turning(angle: number): Matrix {
  const isSquare = Number.isInteger(angle / (Math.PI / 2));
  const [a, b] = [cos(angle), sin(angle)].map((value) => (isSquare ? Math.round(value) : value));
  return { a, b, c: -b, d: a, tx: 0, ty: 0 };
}

/** Each in turn, the first one first. */
export function sequence(...steps: Matrix[]): Matrix {
  return steps.reduce((first, { a, b, c, d, tx, ty }) => ({
    a: a * first.a + c * first.b,
    b: b * first.a + d * first.b,
    c: a * first.c + c * first.d,
    d: b * first.c + d * first.d,
    tx: a * first.tx + c * first.ty + tx,
    ty: b * first.tx + d * first.ty + ty,
  }));
}

export function apply({ a, b, c, d, tx, ty }: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}
