// What a scene's colliders have beyond a radius, and all that the searches do with that. They reach this
// code only through `Scene.cores`, so it is in no bundle of a game without such shapes.
import { badInput } from "../checks/errors.ts";
import { MAX_COORDINATE, RADIUS_RANGE } from "../checks/limits.ts";
import { firstTouch, impactOnSquare } from "../geometry/cast.ts";
import type { Mover } from "../geometry/cell-cast.ts";
import { ConvexGap } from "../geometry/convex-gap.ts";
import type { Core } from "../geometry/core.ts";
import { touches } from "../geometry/distance.ts";
import { copyRuns, withRoom } from "../math/arrays.ts";
import { cos, sin } from "../math/trigonometry.ts";
import type { Target } from "./colliders.ts";
import { ConvexTarget } from "./convex-target.ts";
import { sharedMidPhase } from "./mid-phase/mid-phase.ts";
import type { Outline } from "./outline.ts";
import type { Scene } from "./scene.ts";
import type { Volume } from "./volume.ts";

const first = /* @__PURE__ */ new ConvexTarget();
const second = /* @__PURE__ */ new ConvexTarget();

const convexGap = /* @__PURE__ */ new ConvexGap();

/** A world's polygons. */
interface Outlines {
  outlineOf(shape: number): Outline | undefined;
  /** Whether this id must have a number. */
  has(id: number): boolean;
}

const NO_POLYGONS: Outlines = { outlineOf: () => undefined, has: () => false };

/** Columns indexed by id, all 0 for a circle. */
export class CoreColumns {
  width: Float64Array = new Float64Array(0);
  height: Float64Array = new Float64Array(0);
  angle: Float64Array = new Float64Array(0);
  shape: Uint32Array = new Uint32Array(0);
  polygons: Outlines = NO_POLYGONS;
  /** By id, the last angle, its cosine and its sine: working those out costs more than a pair's whole test. */
  #turns: Float64Array = new Float64Array(0);

  /** Whether it is more than a circle. */
  has(id: number): boolean {
    return this.width[id] > 0 || this.height[id] > 0 || this.shape[id] > 0;
  }

  outlineOf(id: number): Outline | undefined {
    return this.shape[id] > 0 ? this.polygons.outlineOf(this.shape[id]) : undefined;
  }

  /** Throws on the first value that is out of range. */
  check({ ids, nameOf }: Scene): void {
    const { width, height, angle, shape, polygons } = this;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      // Negated, so that NaN fails too.
      if (!(width[id] >= 0 && width[id] <= MAX_COORDINATE))
        throw badInput(nameOf("width", id), RADIUS_RANGE, width[id]);
      if (!(height[id] >= 0 && height[id] <= MAX_COORDINATE))
        throw badInput(nameOf("height", id), RADIUS_RANGE, height[id]);
      if (!Number.isFinite(angle[id])) throw badInput(nameOf("angle", id), "a finite number", angle[id]);
      if (polygons.has(id) && !polygons.outlineOf(shape[id])) throw unknownShape(nameOf("shape", id), shape[id]);
    }
  }

  /** No part of the core is further than this from its position. */
  reachOf(id: number): number {
    const { width, height } = this;
    return this.outlineOf(id)?.reach ?? Math.sqrt(width[id] * width[id] + height[id] * height[id]) / 2;
  }

  targetOf(scene: Scene, id: number): Target {
    return this.#place(scene, id, first);
  }

  /** Like a target, it is scratch space. */
  moverOf(scene: Scene, id: number): Mover {
    const { x, y, fromX, fromY, radius, core } = this.#place(scene, id, first);
    return { x, y, fromX, fromY, radius, core, impactOnSquare };
  }

  /** The mid-phase's verdicts on some pairs, which need not be among the scene's ids. */
  judge(scene: Scene, firsts: Uint32Array, seconds: Uint32Array): Int32Array | Uint32Array {
    return sharedMidPhase().judgeAlone(scene, this, firsts, seconds);
  }

  contactTime(scene: Scene, a: number, b: number): number {
    this.#place(scene, a, first);
    this.#place(scene, b, second);
    if (scene.swept) return firstTouch(first, second);
    return touches(first, second) ? 1 : -1;
  }

  /** Between a collider and another, or an unturned box. It is scratch space. */
  gapOf(scene: Scene, a: number, b: number | Pick<Core, "halfWidth" | "halfHeight">): ConvexGap {
    const other =
      typeof b === "number" ? this.#place(scene, b, second).core : second.own.setBox(2 * b.halfWidth, 2 * b.halfHeight);
    convexGap.set(this.#place(scene, a, first).core, other);
    return convexGap;
  }

  /** Turned, and relative to its position. If it has to be worked out, that is done in `scratch`, which must have room. */
  coreOf(id: number, scratch: Core = first.own): Core {
    const core = this.outlineOf(id)?.core ?? scratch.setBox(this.width[id], this.height[id]);
    if (this.angle[id] === 0 || !this.has(id)) return core;
    const at = this.#turnOf(id);
    return scratch.setTurned(core, this.#turns[at + 1], this.#turns[at + 2]);
  }

  /** Fits the volume round one core, relative to its position. */
  boundCore(id: number, volume: Volume): Volume {
    const outline = this.outlineOf(id);
    if (outline) volume.copy(outline.box);
    else volume.setUpright(0, 0, this.width[id] / 2, this.height[id] / 2);
    if (this.angle[id] !== 0 && this.has(id)) {
      const at = this.#turnOf(id);
      volume.turn(this.#turns[at + 1], this.#turns[at + 2]);
    }
    return volume;
  }

  /** Copies some runs of ids, all below `limit`, to `spare` or to new columns. */
  copyTo(spare: CoreColumns | undefined, runs: Uint32Array, limit: number): CoreColumns {
    const copy = spare ?? new CoreColumns();
    copy.polygons = this.polygons;
    for (const name of ["width", "height", "angle"] as const)
      copy[name] = copyRuns(this[name], withRoom(copy[name], limit), runs);
    copy.shape = copyRuns(this.shape, withRoom(copy.shape, limit), runs);
    return copy;
  }

  #place(scene: Scene, id: number, target: ConvexTarget): ConvexTarget {
    target.x = scene.x[id];
    target.y = scene.y[id];
    target.fromX = scene.fromX[id];
    target.fromY = scene.fromY[id];
    target.radius = scene.radius[id];
    target.core = this.coreOf(id, target.own);
    return target;
  }

  /** Where its entry in `#turns` is. */
  #turnOf(id: number): number {
    const at = 3 * id;
    if (at + 3 > this.#turns.length) {
      const known = this.#turns.length - (this.#turns.length % 3);
      this.#turns = withRoom(this.#turns, at + 3).fill(Number.NaN, known);
    }
    const turns = this.#turns;
    const angle = this.angle[id];
    if (turns[at] !== angle) {
      turns[at] = angle;
      turns[at + 1] = cos(angle);
      turns[at + 2] = sin(angle);
    }
    return at;
  }
}

export function unknownShape(where: string, shape: number): Error {
  return badInput(
    where,
    "a shape that createPolygon or createChain gave in this world, and that has not been destroyed",
    shape,
  );
}
