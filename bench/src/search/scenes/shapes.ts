import type { Random } from "../../dice.ts";
import type { Body } from "./scene.ts";

const COVERAGE = 0.2;

/** The side of the square that these circles cover a fifth of. */
export function sideFor(count: number, meanRadiusSquared: number): number {
  return Math.sqrt((count * Math.PI * meanRadiusSquared) / COVERAGE);
}

/** A circle that drifts up to `most` a tick on each axis. */
export function drifting(next: Random, x: number, y: number, radius: number, most = 2): Body {
  return { x, y, radius, vx: (2 * next() - 1) * most, vy: (2 * next() - 1) * most };
}

/** A circle that moves at `speed`, in any direction. */
export function flying(next: Random, x: number, y: number, radius: number, speed: number): Body {
  const angle = 2 * Math.PI * next();
  return { x, y, radius, vx: speed * Math.cos(angle), vy: speed * Math.sin(angle) };
}

/** Points in bell-shaped blobs, whose centres are anywhere in a square. */
export function blobs(next: Random, count: number, side: number, sigma: number): () => [number, number] {
  const centres = Array.from({ length: Math.ceil(count) }, () => [next() * side, next() * side]);
  let turn = 0;
  return () => {
    const [x, y] = centres[turn++ % centres.length];
    const distance = sigma * Math.sqrt(-2 * Math.log(1 - next()));
    const angle = 2 * Math.PI * next();
    return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
  };
}

export function logUniform(next: Random, low: number, high: number): number {
  return low * (high / low) ** next();
}

export function meanSquareOfLogUniform(low: number, high: number): number {
  return (high * high - low * low) / (2 * Math.log(high / low));
}
