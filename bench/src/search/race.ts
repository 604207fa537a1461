import { getHeapStatistics } from "node:v8";
import { median } from "../median.ts";
import type { Contender, PairColumns } from "./contenders/contender.ts";
import type { Scene } from "./scenes/scene.ts";

export interface RaceResult {
  /** Each contender's median milliseconds a tick. */
  readonly times: readonly number[];
  /** The median bytes that the first contender allocates in a tick. */
  readonly garbage: number;
  /** In the last round. */
  readonly contacts: number;
}

export interface Rounds {
  readonly warmUp: number;
  readonly timed: number;
}

/**
 * Each round moves the circles and gives every contender one tick, starting with a different one
 * each time, so that noise falls on all alike. Any disagreement about the pairs is an error.
 */
export function race(scene: Scene, contenders: readonly Contender[], rounds: Rounds): RaceResult {
  const ticks = contenders.map((contender) => contender.prepare(scene.circles));
  const samples = contenders.map((): number[] => []);
  const garbage: number[] = [];
  let contacts = 0;
  for (let round = 0; round < rounds.warmUp + rounds.timed; round++) {
    scene.advance();
    const answers: PairColumns[] = [];
    for (let turn = 0; turn < ticks.length; turn++) {
      const who = (turn + round) % ticks.length;
      const bytes = bytesInUse();
      const start = performance.now();
      answers[who] = ticks[who]();
      const time = performance.now() - start;
      const allocated = bytesInUse() - bytes;
      if (round < rounds.warmUp) continue;
      samples[who].push(time);
      // A tick in which the collector ran says nothing of what was allocated.
      if (who === 0 && allocated >= 0) garbage.push(allocated);
    }
    checkAgreement(contenders, answers);
    contacts = answers[0].length;
  }
  return { times: samples.map(median), garbage: median(garbage), contacts };
}

const HOPELESS_RATIO = 10;
const HOPELESS_MILLISECONDS = 40;

/** The peers that are not hopeless on a small version of the scene. Some layouts make a peer quadratic. */
export function qualify(smallScene: Scene, peers: readonly Contender[]): Contender[] {
  const { times } = race(smallScene, peers, { warmUp: 1, timed: 1 });
  const limit = Math.max(HOPELESS_MILLISECONDS, Math.min(...times) * HOPELESS_RATIO);
  return peers.filter((_, i) => times[i] <= limit);
}

function checkAgreement(contenders: readonly Contender[], answers: readonly PairColumns[]): void {
  const [first, ...others] = answers.map(sortedKeys);
  for (const [index, keys] of others.entries()) {
    if (keys.length === first.length && keys.every((key, i) => key === first[i])) continue;
    throw new Error(
      `${contenders[0].name} and ${contenders[index + 1].name} found different pairs ` +
        `(${first.length} and ${keys.length} of them).`,
    );
  }
}

function sortedKeys({ a, b, length }: PairColumns): Float64Array {
  const keys = new Float64Array(length);
  for (let i = 0; i < length; i++) keys[i] = Math.min(a[i], b[i]) * 2 ** 26 + Math.max(a[i], b[i]);
  return keys.sort();
}

function bytesInUse(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
