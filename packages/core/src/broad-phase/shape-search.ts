// Finds every touching pair among shapes of any kind. The kernel searches their bounding circles, and puts each candidate to
// the mid-phase. The few that it leaves unsure go to the geometry.
//
// A circle round a long, thin shape holds far more than the shape does. That is harmless until each meets some hundreds, so
// it is tried first, on a budget. Past that, the long shapes go into an index that follows their length.
import { contactTime } from "./colliders.ts";
import type { CoreColumns } from "./core-columns.ts";
import { IndexPairs } from "./index-pairs.ts";
import { UNSURE } from "./mid-phase/kernel/records.ts";
import { sharedMidPhase } from "./mid-phase/mid-phase.ts";
import { type Attempt, type PairSearch, tooManyContacts } from "./pair-search.ts";
import type { Pairs } from "./pairs.ts";
import type { Scene } from "./scene.ts";
import { SpatialIndex } from "./spatial-index.ts";

/** For searching long shapes as circles. If it is not enough, that is not tried again for this many searches. */
const BUDGET: readonly Attempt[] = [{ byBvh: false, effort: 8 }];
const PATIENCE = 30;

export class ShapeSearch {
  #searchesToWait = 0;
  readonly #long = new SpatialIndex();
  readonly #indexPairs = new IndexPairs(this.#long);

  /** Leaves the contacts in `kernel.pairs`. */
  run(kernel: PairSearch, scene: Scene, cores: CoreColumns, maxContacts: number): void {
    const { ids } = scene;
    const midPhase = sharedMidPhase();
    if (ids.length > 0) midPhase.load(scene, cores);
    if (ids.length === 0 || !midPhase.hasCores) {
      kernel.run({ ...scene, cores: undefined }, maxContacts);
      return;
    }
    const { hasLong, reaches } = midPhase;
    const circles: Scene = { ...scene, radius: reaches, judge: (a, b) => midPhase.judge(a, b), isChecked: true };
    const mayTry = !hasLong || --this.#searchesToWait < 0;
    const isDone = mayTry && kernel.run(circles, maxContacts, hasLong ? BUDGET : undefined);
    if (mayTry && !isDone) this.#searchesToWait = PATIENCE;
    const long = new Set(isDone ? [] : ids.filter((id) => midPhase.isLong(id)));
    if (!isDone) kernel.run({ ...circles, ids: ids.filter((id) => !long.has(id)) }, maxContacts);
    settleUnsure(kernel.pairs, scene);
    if (kernel.pairs.length > maxContacts) throw tooManyContacts(scene, maxContacts);
    if (isDone) return;
    this.#long.build(scene, Uint32Array.from(long));
    this.#indexPairs.addTo(kernel.pairs, scene, maxContacts, long);
  }
}

function settleUnsure(pairs: Pairs, scene: Scene): void {
  const { a, b, time, length } = pairs;
  const sureTime = scene.swept ? 0 : 1;
  let kept = 0;
  for (let i = 0; i < length; i++) {
    const other = b[i] >>> 1;
    const when = (b[i] & 1) === UNSURE ? contactTime(scene, a[i], other) : sureTime;
    a[kept] = a[i];
    b[kept] = other;
    time[kept] = when;
    kept += +(when >= 0);
  }
  pairs.length = kept;
}
