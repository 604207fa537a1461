import { bytesInUse } from "../bytes-in-use.ts";
import { median } from "../median.ts";
import { type Contender, keyOf, type Tick } from "./contenders/contender.ts";
import type { Circles, Scene } from "./scenes/scene.ts";

export interface Finish<Columns = Circles> {
  readonly contender: Contender<Columns>;
  /** Median milliseconds a tick. */
  readonly time: number;
  /** The pairs that it lacked, and had too many, in the last round. */
  readonly missed: number;
  readonly extra: number;
}

export interface RaceResult<Columns = Circles> {
  readonly finishes: readonly Finish<Columns>[];
  /** The median bytes that the first contender allocates in a tick. */
  readonly garbage: number;
  /** In the last round. */
  readonly contacts: number;
}

export interface Rounds {
  readonly warmUp: number;
  readonly timed: number;
}

/** One whose tick takes longer than this runs in one round of three. The number is odd, as circles move back and forth. */
const SLOW_MILLISECONDS = 150;
const SLOW_EVERY = 3;

/**
 * Each round moves the scene and gives every contender one tick, starting with a different one each
 * time, so that noise falls on all alike. Only an engine may differ from the first about the pairs.
 */
export function race<Columns>(
  scene: Scene<Columns>,
  contenders: readonly Contender<Columns>[],
  rounds: Rounds,
): RaceResult<Columns> {
  const runners = contenders.map((contender) => ({
    contender,
    tick: contender.prepare(scene.columns),
    times: [] as number[],
    latest: 0,
    missed: 0,
    extra: 0,
  }));
  const garbage: number[] = [];
  let contacts = 0;
  for (let left = rounds.warmUp + rounds.timed - 1; left >= 0; left--) {
    scene.advance();
    const answers = new Map<(typeof runners)[number], ReturnType<Tick>>();
    for (let turn = 0; turn < runners.length; turn++) {
      const runner = runners[(turn + left) % runners.length];
      const maySkip = runner !== runners[0] && !runner.contender.movesItself;
      if (maySkip && runner.latest > SLOW_MILLISECONDS && left % SLOW_EVERY !== 0) continue;
      const bytes = runner === runners[0] ? bytesInUse() : 0;
      const start = performance.now();
      const answer = runner.tick();
      runner.latest = performance.now() - start;
      const allocated = runner === runners[0] ? bytesInUse() - bytes : -1;
      answers.set(runner, answer);
      if (left >= rounds.timed) continue;
      runner.times.push(runner.latest);
      // A tick in which the collector ran says nothing of what was allocated.
      if (allocated >= 0) garbage.push(allocated);
    }
    const exact = sortedKeys(answers.get(runners[0]) as ReturnType<Tick>);
    contacts = exact.length;
    for (const [runner, answer] of answers) {
      if (runner === runners[0] || (runner.contender.engine && left > 0)) continue;
      Object.assign(runner, differences(exact, sortedKeys(answer)));
      if (runner.contender.engine || runner.missed + runner.extra === 0) continue;
      const [first, other] = [contenders[0].name, runner.contender.name];
      throw new Error(
        `${first} and ${other} found different pairs: ${runner.missed} only ${first}, ${runner.extra} only ${other}.`,
      );
    }
  }
  for (const { tick } of runners) tick.free?.();
  const finishes = runners.map(({ contender, times, missed, extra }) => ({
    contender,
    time: median(times),
    missed,
    extra,
  }));
  return { finishes, garbage: median(garbage), contacts };
}

const HOPELESS_RATIO = 10;
const HOPELESS_MILLISECONDS = 40;

/** The peers that are not hopeless on a small version of the scene. Some layouts make a peer quadratic. */
export function qualify(smallScene: Scene, reference: Contender, peers: readonly Contender[]): Contender[] {
  const finishes = race(smallScene, [reference, ...peers], { warmUp: 2, timed: 1 }).finishes.slice(1);
  const limit = Math.max(HOPELESS_MILLISECONDS, Math.min(...finishes.map(({ time }) => time)) * HOPELESS_RATIO);
  return finishes.filter(({ time }) => time <= limit).map(({ contender }) => contender);
}

function differences(exact: Float64Array, found: Float64Array): { missed: number; extra: number } {
  let shared = 0;
  for (let i = 0, j = 0; i < exact.length && j < found.length; ) {
    const order = exact[i] - found[j];
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return { missed: exact.length - shared, extra: found.length - shared };
}

function sortedKeys(answer: ReturnType<Tick>): Float64Array {
  const { a, b, length } = typeof answer === "function" ? answer() : answer;
  const keys = new Float64Array(length);
  for (let i = 0; i < length; i++) keys[i] = keyOf(a[i], b[i]);
  return keys.sort();
}
