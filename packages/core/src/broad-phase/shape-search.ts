// Finds every touching pair among shapes of any kind. The kernel searches their bounding circles, and each pair
// that it finds is then put to the geometry. Unturned boxes it can test itself.
//
// A circle round a long, thin shape holds far more than the shape does. That is harmless while few such
// circles meet, so it is tried first, on a budget. Past that, the long shapes go into a BVH of oriented boxes.
import { MAX_COORDINATE } from "../checks/limits.ts";
import { SHORTEST_PATH } from "../geometry/sweep.ts";
import { withRoom } from "../math/arrays.ts";
import { BvhForest } from "./bvh-forest.ts";
import { bound, contactTime } from "./colliders.ts";
import type { CoreColumns } from "./core-columns.ts";
import { IndexPairs } from "./index-pairs.ts";
import { MidPhase } from "./mid-phase.ts";
import { MOST_CONTACTS, type PairSearch, tooManyContacts } from "./pair-search.ts";
import type { Pairs } from "./pairs.ts";
import { checkScene, type Scene } from "./scene.ts";
import { Volume } from "./volume.ts";

/** A shape is long if its bounding circle is this many times as wide as it is thick. */
const LONG = 4;
/** The budget for searching long shapes as circles, in pairs for each shape. */
const PAIRS_EACH = 6;
/** Pairs whose proxies are fetched together. */
const BLOCK = 128;
/** Padding of a bounding circle that exceeds any rounding error, as shares of its radius and of its path. */
const SLACK = 1e-12;

export class ShapeSearch {
  #reaches: Float64Array = new Float64Array(0);
  /** The ids of the compact shapes from the front, and of the long ones from the back. */
  #sorted: Uint32Array = new Uint32Array(0);
  #compactCount = 0;
  #hasCores = false;
  #areUpright = true;
  readonly #midPhase = new MidPhase();
  readonly #tree = new BvhForest();
  readonly #indexPairs = new IndexPairs();
  readonly #volume = new Volume();

  /** Leaves the contacts in `kernel.pairs`. */
  run(kernel: PairSearch, scene: Scene, cores: CoreColumns, maxContacts: number): void {
    if (!this.#measure(scene, cores) || scene.swept) checkScene(scene);
    if (!this.#hasCores) {
      kernel.run({ ...scene, cores: undefined }, maxContacts);
      return;
    }
    const { ids } = scene;
    const { width, height } = cores;
    const boxes = this.#areUpright && !scene.swept ? { width, height, radius: scene.radius } : undefined;
    const circles = { ...scene, radius: this.#reaches, boxes, isChecked: true };
    const budget = Math.min(PAIRS_EACH * ids.length, MOST_CONTACTS);
    const needsTree = this.#compactCount < ids.length && !kernel.tryWithin(circles, budget);
    if (needsTree || this.#compactCount === ids.length) {
      const compact = { ...circles, ids: this.#sorted.subarray(0, this.#compactCount) };
      if (!kernel.runWithin(compact, boxes ? maxContacts : MOST_CONTACTS)) throw tooManyContacts(scene, maxContacts);
    }
    if (!boxes) this.#keepTouching(kernel.pairs, scene, cores);
    if (kernel.pairs.length > maxContacts) throw tooManyContacts(scene, maxContacts);
    if (needsTree) this.#addLong(kernel.pairs, scene, maxContacts);
  }

  /** Works out each one's bounding circle, and sorts the compact from the long. False if a value needs a closer look. */
  #measure({ ids, x, y, fromX, fromY, radius, swept }: Scene, cores: CoreColumns): boolean {
    this.#reaches = withRoom(this.#reaches, (ids.at(-1) ?? 0) + 1);
    this.#sorted = withRoom(this.#sorted, ids.length);
    const reaches = this.#reaches;
    const sorted = this.#sorted;
    const { width, height, angle, shape, polygons } = cores;
    let front = 0;
    let back = ids.length;
    let isSound = true;
    let hasCores = false;
    let areUpright = true;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      const across = width[id];
      const down = height[id];
      let reach = radius[id];
      let thickness = reach;
      const bulk = Math.abs(x[id]) + Math.abs(y[id]) + Math.abs(angle[id]) + across + down + reach;
      if (!(bulk <= MAX_COORDINATE && across >= 0 && down >= 0 && reach >= 0)) isSound = false;
      if (shape[id] > 0 || polygons.has(id)) {
        const outline = cores.outlineOf(id);
        if (!outline) isSound = false;
        reach += outline?.reach ?? 0;
        thickness += outline ? Math.min(outline.box.halfLength, outline.box.halfWidth) : 0;
        hasCores = true;
        areUpright = false;
      } else if (across + down > 0) {
        reach += Math.sqrt(across * across + down * down) / 2;
        // Half the shorter side, with no branch to mispredict.
        thickness += (across + down - Math.abs(across - down)) / 4;
        hasCores = true;
        if (angle[id] !== 0) areUpright = false;
      }
      const path = swept ? Math.abs(x[id] - fromX[id]) + Math.abs(y[id] - fromY[id]) : 0;
      // For circles a path that short counts by its ends, so the circle must hold all of it.
      reaches[id] = reach + (reach + path) * SLACK + SHORTEST_PATH;
      if (reach > LONG * thickness) sorted[--back] = id;
      else sorted[front++] = id;
    }
    this.#compactCount = front;
    this.#hasCores = hasCores;
    this.#areUpright = areUpright;
    return isSound;
  }

  #keepTouching(pairs: Pairs, scene: Scene, cores: CoreColumns): void {
    const { a, b, time, length } = pairs;
    // Its proxies pay for themselves only if there are pairs enough.
    const midPhase = !scene.swept && 16 * length > scene.ids.length ? this.#midPhase : undefined;
    midPhase?.take(scene, cores);
    let kept = 0;
    for (let i = 0; i < length; i++) {
      if (i % BLOCK === 0) midPhase?.prefetch(b, i, Math.min(i + BLOCK, length));
      const touch = midPhase?.touch(a[i], b[i]);
      const when = touch === undefined ? contactTime(scene, a[i], b[i]) : touch ? 1 : -1;
      if (when < 0) continue;
      a[kept] = a[i];
      b[kept] = b[i];
      time[kept++] = when;
    }
    pairs.length = kept;
  }

  #addLong(pairs: Pairs, scene: Scene, maxContacts: number): void {
    this.#tree.clear();
    for (let i = this.#compactCount; i < scene.ids.length; i++) {
      const id = this.#sorted[i];
      this.#tree.set(id, bound(scene, id, this.#volume), scene.filters ? scene.filters.layer[id] : 1);
    }
    this.#indexPairs.addTo(pairs, scene, this.#tree, maxContacts);
  }
}
