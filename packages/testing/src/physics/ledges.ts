// The parts of a one-way thing that must bear a body.
import type { Point, Shape } from "carom";
import { cornersOf, difference, dot, edgesOf, extentOf, hasPieces, inWorld, lengthOf } from "./measures.ts";
import type { Solid } from "./solids.ts";

/** A one-way thing bears what stands on it at up to 45°. */
export const UPWARDS: number = -Math.SQRT1_2;

/**
 * A convex platform is one ledge. A chain or a concave one may bear a body on one part and let it through another, so
 * its ledges are the level edges that the body began above. Likewise a concave body may hang by one part, so it must
 * begin above all.
 */
export function ledgesUnder(body: Solid, platform: Solid, limit: number): Solid[] {
  const { points, chain, radius = 0 } = platform.from;
  if (hasPieces(body.from) && extentOf(body.from).bottom > extentOf(platform.from, -limit).top) return [];
  if (!points || !hasPieces(platform.from)) return [platform];
  const corners = cornersOf(body.from).map((corner) => inWorld(body.from, corner));
  const clearance = radius + (body.from.radius ?? 0) - limit;
  return edgesOf(points)
    .slice(0, chain === "open" ? -1 : undefined)
    .filter((edge) => {
      const [start, up] = [inWorld(platform.from, edge[0]), upFrom(platform.from, edge)];
      const isLevel = up.y < UPWARDS && upFrom(platform.to, edge).y < UPWARDS;
      return isLevel && corners.every((corner) => dot(difference(corner, start), up) >= clearance);
    })
    .map((edge) => ({
      ...platform,
      from: { ...platform.from, points: edge, chain: "open" },
      to: { ...platform.to, points: edge, chain: "open" },
    }));
}

function upFrom(shape: Shape, [from, to]: readonly Point[]): Point {
  const along = difference(inWorld(shape, to), inWorld(shape, from));
  const scale = Math.sign(along.x) / lengthOf(along);
  return { x: along.y * scale, y: -along.x * scale };
}
