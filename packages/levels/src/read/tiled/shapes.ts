// An object's outline, as Tiled shows it.
import type { Point, Shape } from "carom";
import { apply, type Matrix, turning } from "../../matrix.ts";
import { ellipse, transformed } from "../../outlines.ts";
import type { Fields } from "../fields.ts";

export const SHAPE_KEYS = ["polygon", "polyline", "ellipse", "capsule", "point", "text"];

/**
 * `projection` takes objects' coordinates to the level's. It skews outlines on an isometric or an oblique map, but not
 * a tile or a text, which come with their own `upright` shape.
 */
export function shapeOf(object: Fields, projection: Matrix, upright?: Shape): Shape {
  const { a, b, c, d } = projection;
  const isSkewed = a !== 1 || b !== 0 || c !== 0 || d !== 1;
  const plain = upright ?? outlineOf(object);
  const local = isSkewed && !upright ? transformed(plain, { a, b, c, d, tx: 0, ty: 0 }) : plain;
  const angle = (object.number("rotation", 0) / 180) * Math.PI;
  const pivot = apply(projection, { x: object.number("x", 0), y: object.number("y", 0) });
  const { x, y } = apply(turning(angle), local);
  return { ...local, x: pivot.x + x, y: pivot.y + y, angle: angle || undefined };
}

/** From the object's own position, unturned. */
function outlineOf(object: Fields): Shape {
  if (object.has("polygon")) return lineOf(object, "polygon");
  if (object.has("polyline")) return lineOf(object, "polyline");
  const [width, height] = [object.number("width", 0), object.number("height", 0)];
  if (object.flag("point") || (width === 0 && height === 0)) return { x: 0, y: 0 };
  const [centre, across, down] = [{ x: width / 2, y: height / 2 }, Math.abs(width), Math.abs(height)];
  if (!object.flag("ellipse") && !object.flag("capsule")) return { ...centre, width: across, height: down };
  const radius = Math.min(across, down) / 2;
  if (across === down) return { ...centre, radius };
  if (object.flag("capsule")) return { ...centre, radius, width: across - 2 * radius, height: down - 2 * radius };
  return { ...centre, points: ellipse(across / 2, down / 2) };
}

function lineOf(object: Fields, key: string): Shape {
  const points = object.list(key, "point").map((point): Point => ({ x: point.number("x"), y: point.number("y") }));
  const [first = { x: 0, y: 0 }] = points;
  if (points.every(({ x, y }) => x === first.x && y === first.y)) return first;
  return { x: 0, y: 0, points, chain: key === "polyline" || points.length < 3 ? "open" : undefined };
}
