// Where a camera's centre goes as it follows an entity. Time is the game's own, ticks and alpha, as it is for sprites:
// so the two cannot jitter against each other, whatever the frame rate.
import { columns, drawOffsets, type Entity, type Point, Position, previousPositions, type ReadonlyWorld } from "carom";

/** A rectangle's size, in the scene's units. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where an entity went in one tick. */
interface Path {
  readonly tick: number;
  readonly from: Point;
  readonly to: Point;
}

/** As a share of the view's shorter side. A smaller jump is eased like a move. */
const TELEPORT = 0.05;
/** Two speeds that differ by less than this share count as one. */
const SAME_PACE = 0.05;
/** In seconds. The view swings to a new lead slowly, so that a step back does not throw it about. */
const LEAD_SMOOTHING = 0.6;

export class Follower {
  /** The entity, as it was last drawn. */
  target: Point = { x: 0, y: 0 };
  centre: Point = this.target;
  /** What the centre eases towards. The target drags it along, by the edge of the dead zone. */
  #anchor: Point = this.target;
  /** The centre without its lead. */
  #trailing: Point = this.target;
  #lead: Point = this.target;
  #keepsPace = { x: false, y: false };
  #last: (Path & { readonly alpha: number }) | undefined;
  readonly #smoothing: number;
  readonly #deadZone: Size;

  constructor(smoothing: number, deadZone: Size) {
    this.#smoothing = smoothing;
    this.#deadZone = deadZone;
  }

  /** Whether the centre is keeping pace with a moving target along this axis. */
  keepsPace(axis: "x" | "y"): boolean {
    return this.#keepsPace[axis];
  }

  /** The next `follow` starts afresh. */
  jumpTo({ x, y }: Point, lead: Point = { x: 0, y: 0 }): void {
    this.target = { x, y };
    this.centre = { x: x + lead.x, y: y + lead.y };
    this.#trailing = this.target;
    this.#lead = { x: lead.x, y: lead.y };
    this.#anchor = this.target;
    this.#last = undefined;
  }

  follow(world: ReadonlyWorld, entity: Entity, alpha: number, ahead: Point, view: Size, zoom: number): void {
    const offsets = drawOffsets(world);
    const [from, to] = [previousPositions(world), columns(world, Position)].map(({ x, y }) => ({
      x: x[entity] + (offsets?.x[entity] ?? 0),
      y: y[entity] + (offsets?.y[entity] ?? 0),
    }));
    const target = { x: from.x + (to.x - from.x) * alpha, y: from.y + (to.y - from.y) * alpha };
    if (!Number.isFinite(target.x + target.y)) return;
    const [last, path] = [this.#last, { tick: world.tick, alpha, from, to }];
    if (!last || jumpBetween(last, path) * zoom > TELEPORT * Math.min(view.width, view.height))
      this.jumpTo(target, ahead);
    else this.#easeTo(target, ahead, Math.abs(path.tick - last.tick + alpha - last.alpha) / world.game.tickRate, zoom);
    this.#last = path;
  }

  #easeTo(target: Point, ahead: Point, seconds: number, zoom: number): void {
    const [reachX, reachY] = [this.#deadZone.width / (2 * zoom), this.#deadZone.height / (2 * zoom)];
    const old = this.#anchor;
    const anchor = {
      x: Math.min(Math.max(old.x, target.x - reachX), target.x + reachX),
      y: Math.min(Math.max(old.y, target.y - reachY), target.y + reachY),
    };
    // The exact solution for an anchor that moved steadily meanwhile, so the lag does not depend on a frame's length.
    const time = this.#smoothing > 0 ? seconds / this.#smoothing : Number.POSITIVE_INFINITY;
    const [kept, gained] = [Math.exp(-time), time > 0 ? -Math.expm1(-time) / time : 1];
    const eased = (axis: "x" | "y"): number =>
      anchor[axis] - (old[axis] - this.#trailing[axis]) * kept - (anchor[axis] - old[axis]) * gained;
    const swung = (axis: "x" | "y"): number =>
      ahead[axis] + (this.#lead[axis] - ahead[axis]) * Math.exp(-seconds / LEAD_SMOOTHING);
    this.#trailing = { x: eased("x"), y: eased("y") };
    this.#lead = { x: swung("x"), y: swung("y") };
    const centre = { x: this.#trailing.x + this.#lead.x, y: this.#trailing.y + this.#lead.y };
    const keepsPace = (axis: "x" | "y"): boolean => {
      const moved = target[axis] - this.target[axis];
      return Math.abs(centre[axis] - this.centre[axis] - moved) < SAME_PACE * Math.abs(moved);
    };
    // A frame in which no time has passed says nothing of that.
    if (seconds > 0) this.#keepsPace = { x: keepsPace("x"), y: keepsPace("y") };
    this.centre = centre;
    this.#anchor = anchor;
    this.target = target;
  }
}

/** How much of the way between two paths is not explained by moving, in the ticks between them, at about their speed. */
function jumpBetween(a: Path, b: Path): number {
  if (a.tick === b.tick) return distance(a.to, b.to);
  const [earlier, later] = a.tick < b.tick ? [a, b] : [b, a];
  const speed = Math.max(distance(a.from, a.to), distance(b.from, b.to));
  return distance(earlier.to, later.from) - (later.tick - earlier.tick - 1) * speed;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
