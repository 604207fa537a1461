// `confine` brings back an entity that has left its bounds. This does the same to the path that it left by. The plane is
// tiled with copies of the bounds, and the part of the path in each tile is mapped back, as the mode has it.
import type { Bend, Trail } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";

export type ConfineMode = "clamp" | "bounce" | "wrap";

/** The lowest and the highest place on one axis. */
type Range = readonly [low: number, high: number];

/** A path that crosses more tiles than this on one axis counts only where it ends. */
const MOST_CROSSINGS = 32;

/** False, with nothing changed, if the entity's present leg does not begin inside. */
export function foldPath(trail: Trail, entity: Entity, mode: ConfineMode, across: Range, down: Range): boolean {
  const [from, to] = trail.presentLeg(entity);
  const [onX, onY] = [crossings(mode, from.x, to.x, across), crossings(mode, from.y, to.y, down)];
  if (!onX || !onY) return false;
  const shares = [0, ...[...onX, ...onY].sort((a, b) => a - b), 1];
  /** The place at a share of the leg, as the tile of this piece of it maps that. */
  const placeAt = (share: number, piece: number): Bend => {
    const middle = (shares[piece] + shares[piece + 1]) / 2;
    const [x, y] = (["x", "y"] as const).map((axis) => {
      const at = (part: number): number => from[axis] + (to[axis] - from[axis]) * part;
      return mapBack(mode, at(share), at(middle), axis === "x" ? across : down);
    });
    return { time: from.time + (1 - from.time) * share, x, y };
  };
  for (let i = 1; i < shares.length - 1; i++) trail.bend(entity, placeAt(shares[i], i - 1), placeAt(shares[i], i));
  return true;
}

/** The shares of the way at which it passes into another tile. */
function crossings(mode: ConfineMode, from: number, to: number, [low, high]: Range): number[] | undefined {
  const [length, span] = [Math.abs(to - from), high - low];
  if (!(from >= low && from <= high)) return undefined;
  const first = to > from ? high - from : from - low;
  if (first >= length) return [];
  const count = mode === "clamp" || span === 0 ? 1 : Math.ceil((length - first) / span);
  return count <= MOST_CROSSINGS ? Array.from({ length: count }, (_, i) => (first + i * span) / length) : undefined;
}

/** `within` is a value that is well inside the same tile. */
function mapBack(mode: ConfineMode, value: number, within: number, [low, high]: Range): number {
  if (within >= low && within <= high) return value;
  if (mode === "clamp" || low === high) return within < low ? low : high;
  const tile = Math.floor((within - low) / (high - low));
  const offset = value - low - tile * (high - low);
  return mode === "bounce" && tile % 2 !== 0 ? high - offset : low + offset;
}
