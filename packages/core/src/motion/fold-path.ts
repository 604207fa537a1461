// `confine` brings back an entity that has left its bounds. This does the same to the path that it left by. The plane is
// tiled with copies of the bounds, and the part of the path in each tile is mapped back, as the mode has it.
import type { Trail } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";

export type ConfineMode = "clamp" | "bounce" | "wrap";

/** The lowest and the highest place on one axis. */
type Range = readonly [low: number, high: number];

/** A path that crosses more tiles than this on one axis counts only where it ends. */
const MOST_CROSSINGS = 32;

/** False, with nothing changed, if the entity's present leg does not begin inside. */
export function foldPath(trail: Trail, entity: Entity, mode: ConfineMode, across: Range, down: Range): boolean {
  const [from, to] = trail.presentLeg(entity);
  const shares = [0, 1];
  if (!addCrossings(shares, mode, from.x, to.x, across) || !addCrossings(shares, mode, from.y, to.y, down))
    return false;
  shares.sort(ascending);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  for (let i = 1; i < shares.length - 1; i++) {
    const share = shares[i];
    // Each crossing is mapped twice: by the tile that the path leaves, and by the one that it enters.
    const [left, entered] = [(shares[i - 1] + share) / 2, (share + shares[i + 1]) / 2].map((middle) => ({
      time: from.time + (1 - from.time) * share,
      x: mapBack(mode, from.x + dx * share, from.x + dx * middle, across),
      y: mapBack(mode, from.y + dy * share, from.y + dy * middle, down),
    }));
    trail.bend(entity, left, entered);
  }
  return true;
}

function ascending(a: number, b: number): number {
  return a - b;
}

/** Adds the shares of the way at which it passes into another tile. False if it begins outside, or they are too many. */
function addCrossings(shares: number[], mode: ConfineMode, from: number, to: number, [low, high]: Range): boolean {
  const length = Math.abs(to - from);
  const span = high - low;
  if (!(from >= low && from <= high)) return false;
  const first = to > from ? high - from : from - low;
  if (first >= length) return true;
  const count = mode === "clamp" || span === 0 ? 1 : Math.ceil((length - first) / span);
  if (!(count <= MOST_CROSSINGS)) return false;
  for (let i = 0; i < count; i++) shares.push((first + i * span) / length);
  return true;
}

/** `within` is a value that is well inside the same tile. */
function mapBack(mode: ConfineMode, value: number, within: number, [low, high]: Range): number {
  if (within >= low && within <= high) return value;
  if (mode === "clamp" || low === high) return within < low ? low : high;
  const tile = Math.floor((within - low) / (high - low));
  const offset = value - low - tile * (high - low);
  return mode === "bounce" && tile % 2 !== 0 ? high - offset : low + offset;
}
