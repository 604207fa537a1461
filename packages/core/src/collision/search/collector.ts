import type { Pairs } from "../pairs.ts";
import { Sweep } from "../sweep.ts";
import type { Scene } from "./scene.ts";

// Offers wait here, so that the searches' inner loops write only to memory at a fixed address. All
// collectors share it: no search can begin while another is running.
const BATCH = 1024;
const batchA = /* @__PURE__ */ new Uint32Array(BATCH);
const batchB = /* @__PURE__ */ new Uint32Array(BATCH);
const sweep = /* @__PURE__ */ new Sweep();

/** Where the grids and the tree hand in what they find. */
export class Collector {
  readonly scene: Scene;
  readonly #pairs: Pairs;
  readonly #maxContacts: number;
  #waiting = 0;

  constructor(scene: Scene, pairs: Pairs, maxContacts: number) {
    this.scene = scene;
    this.#pairs = pairs;
    this.#maxContacts = maxContacts;
  }

  /** The contacts so far, counting offers that are yet to be judged. */
  get count(): number {
    return this.#pairs.length + this.#waiting;
  }

  /** Takes two circles whose bounds touch. Unswept, a circle is its own bound, so they touch too. */
  offer(i: number, j: number): void {
    const at = this.#waiting++;
    // Which id is the lower is a coin toss, so it is found without a branch.
    const swap = (i ^ j) & ((j - i) >> 31);
    batchA[at] = i ^ swap;
    batchB[at] = j ^ swap;
    if (at === BATCH - 1) this.flush();
  }

  restart(): void {
    this.#waiting = 0;
    this.#pairs.clear();
  }

  flush(): void {
    const pairs = this.#pairs;
    const count = this.#waiting;
    this.#waiting = 0;
    // A whole batch is copied, as cutting one to length would make garbage.
    pairs.reserve(pairs.length + BATCH);
    if (this.scene.swept) {
      keepSwept(this.scene, count, pairs);
    } else {
      pairs.a.set(batchA, pairs.length);
      pairs.b.set(batchB, pairs.length);
      pairs.time.fill(1, pairs.length, pairs.length + count);
      pairs.length += count;
    }
    if (pairs.length > this.#maxContacts) {
      throw new RangeError(
        `Expected at most ${this.#maxContacts} contacts (the maxContacts limit), got more from ` +
          `${this.scene.ids.length} circles. Spread them out, keep them apart with layers, or raise maxContacts.`,
      );
    }
  }
}

function keepSwept({ x, y, fromX, fromY, radius }: Scene, count: number, pairs: Pairs): void {
  for (let k = 0; k < count; k++) {
    const a = batchA[k];
    const b = batchB[k];
    sweep.startX = fromX[a] - fromX[b];
    sweep.startY = fromY[a] - fromY[b];
    sweep.endX = x[a] - x[b];
    sweep.endY = y[a] - y[b];
    sweep.reach = radius[a] + radius[b];
    if (!sweep.touches()) continue;
    const at = pairs.length++;
    pairs.a[at] = a;
    pairs.b[at] = b;
    pairs.time[at] = sweep.time;
  }
}
