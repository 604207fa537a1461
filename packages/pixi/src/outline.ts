// A shape as the inspector and the replay viewer draw and pick it. None of this throws on numbers that have gone
// wrong, as the core's geometry would, and it keeps that geometry out of a game's bundle.
import { Collider, columns, type Entity, has, type Point, Rotation, type Shape, shapeOf, type World } from "carom";
import type { Graphics } from "pixi.js";

/** Straight pieces to a whole turn of a rounded corner. */
const ARC_STEPS = 64;
/** A turn with a smaller sine may be rounding. */
const STRAIGHT = 1e-13;

/** For one frame. Circles are read from their column, which is several times as fast as `shapeOf`. */
export function outlinesOf(world: World): (entity: Entity) => Outline {
  const { components } = world.game;
  // By name, because importing these two would bring their geometry.
  const cores = components.filter(({ name }) => name === "Box" || name === "Polygon");
  const radius = components.includes(Collider) ? columns(world, Collider).radius : undefined;
  const angle = components.includes(Rotation) ? columns(world, Rotation).angle : undefined;
  return (entity) => {
    if (cores.some((core) => has(world, entity, core))) return new Outline(shapeOf(world, entity));
    return new Outline({
      radius: radius && has(world, entity, Collider) ? radius[entity] : 0,
      angle: angle && has(world, entity, Rotation) ? angle[entity] : undefined,
    });
  };
}

/** A shape's core and radius, relative to its position. */
export class Outline {
  /** Turned, with none repeated. A polygon's go from +x towards +y. There may be two, or one. */
  readonly corners: readonly Point[];
  readonly radius: number;
  /** How far it reaches from its position. NaN or infinite if any of its sizes is. */
  readonly reach: number;
  readonly #chain: Shape["chain"];
  readonly #angle: number | undefined;

  /** A polygon's points must wind as `shapeOf` gives them. */
  constructor({ radius = 0, width = 0, height = 0, points, chain, angle }: Omit<Shape, "x" | "y">) {
    this.radius = radius;
    this.#chain = chain;
    this.#angle = angle;
    this.corners = points || width !== 0 || height !== 0 ? turned(points ?? boxOf(width, height), angle ?? 0) : CENTRE;
    this.reach = this.corners.reduce((most, { x, y }) => Math.max(most, Math.sqrt(x * x + y * y)), 0) + radius;
  }

  /** From its edge to a point that is relative to its position. Below 0 inside. */
  gapTo(x: number, y: number): number {
    const { corners } = this;
    if (corners === CENTRE) return Math.hypot(x, y) - this.radius;
    let [nearest, isInside] = [Number.POSITIVE_INFINITY, false];
    for (const [from, to] of this.#edges()) {
      const [edgeX, edgeY, dx, dy] = [to.x - from.x, to.y - from.y, x - from.x, y - from.y];
      const along = Math.min(Math.max((dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY) || 0, 0), 1);
      nearest = Math.min(nearest, Math.hypot(dx - edgeX * along, dy - edgeY * along));
      // The even-odd rule, along a ray towards +x.
      if (y < from.y !== y < to.y && (edgeX * dy) / edgeY > dx) isInside = !isInside;
    }
    return (isInside && !this.#chain ? -nearest : nearest) - this.radius;
  }

  /** Adds it to the path, at a place and a scale. What would be smaller than a circle of radius `dot` is that circle. */
  trace(graphics: Graphics, x: number, y: number, scale: number, dot: number): Graphics {
    const corners = this.corners.map((corner) => ({ x: x + corner.x * scale, y: y + corner.y * scale }));
    const radius = this.radius * scale;
    if (corners.length === 1) return graphics.circle(corners[0].x, corners[0].y, Math.max(radius, dot));
    if (this.reach * scale < dot) return graphics.circle(x, y, dot);
    if (this.#chain) {
      // Each segment by itself, so that nothing between them is filled.
      for (const points of this.#edges()) new Outline({ radius: this.radius, points }).trace(graphics, x, y, scale, 0);
      return graphics;
    }
    if (radius <= 0) return graphics.poly(corners, corners.length > 2);
    return graphics.poly(
      corners.flatMap((corner, i) =>
        this.#roundAt(i).map((way) => ({ x: corner.x + way.x * radius, y: corner.y + way.y * radius })),
      ),
    );
  }

  /** Whether it is a circle with an angle, whose turn shows only by a spoke. */
  get hasSpoke(): boolean {
    return this.corners === CENTRE && this.radius > 0 && Number.isFinite(this.#angle);
  }

  /** Adds a line from its centre to its rim, along its angle. */
  traceSpoke(graphics: Graphics, x: number, y: number, scale: number): Graphics {
    const [angle = 0, length] = [this.#angle, this.radius * scale];
    return graphics.moveTo(x, y).lineTo(x + length * Math.cos(angle), y + length * Math.sin(angle));
  }

  #edges(): [Point, Point][] {
    const { corners } = this;
    const edges = corners.map((from, i): [Point, Point] => [from, corners[(i + 1) % corners.length]]);
    return this.#chain === "open" && edges.length > 1 ? edges.slice(0, -1) : edges;
  }

  /** The way round a corner, in radii from it: from the normal of the edge before it to that of the edge after. */
  #roundAt(index: number): Point[] {
    const { corners } = this;
    const [before, corner, after] = [-1, 0, 1].map((step) => corners[(index + step + corners.length) % corners.length]);
    const [inX, inY, outX, outY] = [corner.x - before.x, corner.y - before.y, after.x - corner.x, after.y - corner.y];
    const start = Math.atan2(-inX, inY);
    const cross = inX * outY - inY * outX;
    const turn = Math.atan2(Math.abs(cross), inX * outX + inY * outY);
    const towards = (way: number, by = 1): Point => ({ x: Math.cos(way) * by, y: Math.sin(way) * by });
    const lengths = [Math.hypot(inX, inY), Math.hypot(outX, outY)];
    if (cross < -STRAIGHT * lengths[0] * lengths[1]) {
      // At an inner corner the two sides cut each other short, unless the notch is too narrow for them to meet.
      const doMeet = this.radius * Math.tan(turn / 2) <= Math.min(...lengths);
      return doMeet ? [towards(start - turn / 2, 1 / Math.cos(turn / 2))] : [towards(start), towards(start - turn)];
    }
    const steps = Math.max(Math.ceil((ARC_STEPS * turn) / (2 * Math.PI)), 1);
    return Array.from({ length: steps + 1 }, (_, step) => towards(start + (turn * step) / steps));
  }
}

const CENTRE: readonly Point[] = [{ x: 0, y: 0 }];

function boxOf(width: number, height: number): Point[] {
  const [x, y] = [width / 2, height / 2];
  if (x === 0 || y === 0)
    return [
      { x: -x, y: -y },
      { x, y },
    ];
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

function turned(points: readonly Point[], angle: number): Point[] {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return points
    .filter(({ x, y }, i) => i === 0 || x !== points[i - 1].x || y !== points[i - 1].y)
    .map(({ x, y }) => ({ x: x * cosine - y * sine, y: x * sine + y * cosine }));
}
