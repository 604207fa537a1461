// Where a map's cells and objects are, in each of Tiled's orientations.
import type { Bounds, Point } from "carom";
import type { Lattice } from "../../level.ts";
import { type Matrix, shift } from "../../matrix.ts";
import { boundsOf, cornersOf } from "../../outlines.ts";
import { cellCorner, type Size } from "../../tiles/placement.ts";
import type { Fields } from "../fields.ts";

const ORIENTATIONS = ["orthogonal", "isometric", "staggered", "hexagonal", "oblique"] as const;
const ORDERS = ["right-down", "right-up", "left-down", "left-up"] as const;

export function readLattice(map: Fields): Lattice {
  const orientation = map.choice("orientation", ORIENTATIONS);
  const [width, height] = ["tilewidth", "tileheight"].map((key) => map.whole(key, undefined, 1, 1e6));
  if (orientation === "staggered" || orientation === "hexagonal") return staggered(map, orientation, width, height);
  if (orientation === "isometric") {
    const origin = { x: Math.floor((map.whole("height") * width) / 2) - width / 2, y: 0 };
    const [across, down] = [1, -1].map((way) => ({ x: (way * width) / 2, y: height / 2 }));
    return { orientation, width, height, origin, across, down, order: "right-down" };
  }
  const [skewX, skewY] = ["skewx", "skewy"].map((key) => (orientation === "oblique" ? map.number(key, 0) : 0));
  if (skewX * skewY === width * height) throw map.error("its skew flattens it to a line.");
  const order = map.choice("renderorder", ORDERS, "right-down");
  // A tile stands on its cell's bottom left corner, which the skew has moved.
  return {
    orientation,
    width,
    height,
    origin: { x: skewX, y: 0 },
    across: { x: width, y: skewY },
    down: { x: skewX, y: height },
    order,
  };
}

/** Tiled rounds these cells down to even sizes. */
function staggered(map: Fields, orientation: Lattice["orientation"], tileWidth: number, tileHeight: number): Lattice {
  const [width, height] = [tileWidth, tileHeight].map((size) => Math.max(size & ~1, 2));
  const axis = map.choice("staggeraxis", ["x", "y"], "y");
  const parity = map.choice("staggerindex", ["even", "odd"], "odd") === "odd" ? 1 : 0;
  const side = orientation === "hexagonal" ? map.whole("hexsidelength", 0) : 0;
  const packed = (size: number): number => Math.trunc((size - side) / 2) + side;
  const across = { x: axis === "x" ? packed(width) : width, y: 0 };
  const down = { x: 0, y: axis === "y" ? packed(height) : height };
  return {
    orientation,
    width,
    height,
    origin: { x: 0, y: 0 },
    across,
    down,
    stagger: { axis, parity },
    order: "right-down",
  };
}

/** From the coordinates that objects are saved in, to the level's. */
export function projectionOf(lattice: Lattice): Matrix {
  const { orientation, width, height, origin, across, down } = lattice;
  if (orientation === "isometric") return isometricProjection(lattice, { x: origin.x + width / 2, y: 0 });
  return { ...shift(0, 0), b: across.y / width, c: down.x / height };
}

/** Both axes are measured in the cell's height. `top` is where (0, 0) goes. */
export function isometricProjection({ width, height }: Size, top: Point): Matrix {
  const a = width / height / 2;
  return { a, b: 0.5, c: -a, d: 0.5, tx: top.x, ty: top.y };
}

/** The box round a rectangle of cells. */
export function boundsOfCells(lattice: Lattice, { x, y, width, height }: Bounds): Bounds {
  // With a stagger, the next to outermost may stick out furthest.
  const ends = (first: number, count: number): number[] => [
    first,
    first + Math.min(count - 1, 1),
    first + Math.max(count - 1, 0),
  ];
  const corners = ends(x, Math.max(width, 1)).flatMap((column) =>
    ends(y, Math.max(height, 1)).map((row) => cellCorner(lattice, column, row)),
  );
  return boundsOf(corners.flatMap((corner) => cornersOf({ ...corner, width: lattice.width, height: lattice.height })));
}
