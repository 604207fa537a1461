// Joins pieces into fewer. Convex polygons that share a whole edge become one, if that is convex too, and chains are
// joined end to end. No join can make an outline that the engine refuses.
import type { Point } from "carom";
import { convexRing, type Piece } from "./pieces.ts";

const MOST_CORNERS = 64;
const MOST_CHAIN_POINTS = 4096;

/** Ledges are joined only side by side, as each one's top must stay. */
export function merged(pieces: readonly Piece[], areLedges: boolean): Piece[] {
  const [rings, chains, others]: [Point[][], Point[][], Piece[]] = [[], [], []];
  for (const piece of pieces) {
    const ring = piece.isChain || piece.radius > 0 ? undefined : convexRing(piece.points);
    if (ring) rings.push(ring);
    else if (piece.isChain) chains.push([...piece.points]);
    else others.push(piece);
  }
  return [
    ...joinedRings(rings, areLedges).map((points) => ({ points, radius: 0, isChain: false })),
    ...joinedChains(chains).map((points) => ({ points, radius: 0, isChain: true })),
    ...others,
  ];
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function joinedRings(rings: readonly Point[][], areLedges: boolean): Point[][] {
  const kept = new Set<Point[]>();
  /** By an edge's two ends, in order. It may name a ring that has since been joined to another. */
  const owners = new Map<string, { readonly ring: Point[]; readonly at: number }>();
  for (let ring of rings) {
    let keys = ring.map(keyOf);
    for (let i = 0; i < ring.length; i++) {
      const twin = owners.get(`${keys[(i + 1) % ring.length]} ${keys[i]}`);
      if (!twin || !kept.has(twin.ring) || (areLedges && ring[i].x !== ring[(i + 1) % ring.length].x)) continue;
      const union = convexRing([...from(ring, i + 1), ...from(twin.ring, twin.at + 1)]);
      if (!union || union.length > MOST_CORNERS) continue;
      kept.delete(twin.ring);
      // The union's own edges may have twins.
      [ring, keys, i] = [union, union.map(keyOf), -1];
    }
    kept.add(ring);
    for (let at = 0; at < ring.length; at++) owners.set(`${keys[at]} ${keys[(at + 1) % ring.length]}`, { ring, at });
  }
  return [...kept];
}

function from(ring: readonly Point[], start: number): Point[] {
  return [...ring.slice(start), ...ring.slice(0, start)];
}

function joinedChains(chains: readonly Point[][]): Point[][] {
  const kept = new Set<Point[]>();
  const byEnd = new Map<string, Point[]>();
  for (let chain of chains) {
    for (let end = 0; end < 2; end++) {
      const key = keyOf(chain[0]);
      const other = byEnd.get(key);
      if (other && kept.has(other) && other.length + chain.length <= MOST_CHAIN_POINTS) {
        kept.delete(other);
        chain = (keyOf(other[0]) === key ? other.reverse() : other).concat(chain.slice(1));
      }
      chain.reverse();
    }
    kept.add(chain);
    for (const point of [chain[0], chain[chain.length - 1]]) byEnd.set(keyOf(point), chain);
  }
  return [...kept];
}
