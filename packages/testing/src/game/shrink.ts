// Makes a failing case small. fast-check shrinks single values well, but long sequences slowly, and
// it cannot know that a run may be cut at the tick that failed. So sequences are shrunk here.
import fc, { type Arbitrary } from "fast-check";
import type { Case, Fault } from "./trial.ts";

export interface Failing<Input, Options> {
  readonly trial: Case<Input, Options>;
  readonly fault: Fault;
}

export interface Sources<Input, Options> {
  readonly inputs: Arbitrary<Input>;
  readonly options: Arbitrary<Options> | undefined;
  readonly seed: number;
}

/** In ticks, not seconds, so that a failure shrinks alike on every machine. A trial's start costs a few too. */
const MAX_WORK = 60_000;
const WORK_PER_TRIAL = 40;
const SEEDS_TO_TRY = 24;
const VALUES_TO_TRY = 12;
const MAX_TICKS_TO_FOLD = 5;

export function shrink<Input, Options>(
  first: Failing<Input, Options>,
  sources: Sources<Input, Options>,
  run: (trial: Case<Input, Options>) => Fault | undefined,
): Failing<Input, Options> {
  return new Shrinker(first, sources, run).shrink();
}

class Shrinker<Input, Options> {
  readonly #sources: Sources<Input, Options>;
  readonly #run: (trial: Case<Input, Options>) => Fault | undefined;
  #best: Failing<Input, Options>;
  #work = 0;

  constructor(
    { trial, fault }: Failing<Input, Options>,
    sources: Sources<Input, Options>,
    run: (trial: Case<Input, Options>) => Fault | undefined,
  ) {
    this.#best = { trial: { ...trial, inputs: trial.inputs.slice(0, fault.ticks) }, fault };
    this.#sources = sources;
    this.#run = run;
  }

  shrink(): Failing<Input, Options> {
    const plainest = plainestOf(this.#sources.inputs, this.#sources.seed);
    for (let before = ""; before !== this.#text; ) {
      before = this.#text;
      this.#trySeeds();
      this.#replaceChunks(() => []);
      this.#replaceChunks((chunk) => chunk.map(() => plainest));
      this.#shrinkOptions();
      this.#shrinkInputs(plainest);
      if (before === this.#text) this.#foldTicks();
    }
    return this.#best;
  }

  get #text(): string {
    return JSON.stringify(this.#best.trial);
  }

  get #inputs(): readonly Input[] {
    return this.#best.trial.inputs;
  }

  /** Keeps the change if the case still fails in the same way, by tick `maxTicks`. */
  #attempt(change: Partial<Case<Input, Options>>, maxTicks = Number.POSITIVE_INFINITY): boolean {
    const trial = { ...this.#best.trial, ...change };
    if (this.#work > MAX_WORK || JSON.stringify(trial) === this.#text) return false;
    const fault = this.#run(trial);
    this.#work += WORK_PER_TRIAL + (fault?.ticks ?? trial.inputs.length);
    if (fault?.what !== this.#best.fault.what || fault.ticks > maxTicks) return false;
    this.#best = { trial: { ...trial, inputs: trial.inputs.slice(0, fault.ticks) }, fault };
    return true;
  }

  /** A lower seed is better if it fails as soon, and any is if it fails sooner. */
  #trySeeds(): void {
    for (let seed = 0; seed < SEEDS_TO_TRY; seed++) {
      this.#attempt({ seed }, this.#inputs.length - (seed < this.#best.trial.seed ? 0 : 1));
    }
  }

  /** Halves, then quarters, and so on down to single ticks. */
  #replaceChunks(replace: (chunk: readonly Input[]) => readonly Input[]): void {
    for (let size = this.#inputs.length; size > 0; size = Math.floor(size / 2)) {
      for (let at = 0; at < this.#inputs.length; ) {
        const inputs = this.#inputs;
        const middle = replace(inputs.slice(at, at + size));
        const kept = this.#attempt({ inputs: [...inputs.slice(0, at), ...middle, ...inputs.slice(at + size)] });
        at += kept ? middle.length : size;
      }
    }
  }

  /** In a short run, drops one tick and lets another do its work too, with some other input. */
  #foldTicks(): void {
    const inputs = this.#inputs;
    if (inputs.length > MAX_TICKS_TO_FOLD) return;
    const samples = fc.sample(this.#sources.inputs, { seed: this.#sources.seed, numRuns: 5 * VALUES_TO_TRY });
    const others = [...new Map(samples.map((value) => [JSON.stringify(value), value])).values()].slice(
      0,
      VALUES_TO_TRY,
    );
    for (const dropped of inputs.keys()) {
      const rest = inputs.toSpliced(dropped, 1);
      for (const at of rest.keys()) {
        if (others.some((value) => this.#attempt({ inputs: rest.with(at, value) }))) return;
      }
    }
  }

  #shrinkOptions(): void {
    const { options } = this.#sources;
    if (!options) return;
    this.#shrinkValue(options, this.#best.trial.options as Options, (value) => ({ options: value }));
  }

  #shrinkInputs(plainest: Input): void {
    for (let at = 0; at < this.#inputs.length; at++) {
      if (JSON.stringify(this.#inputs[at]) === JSON.stringify(plainest)) continue;
      this.#shrinkValue(this.#sources.inputs, this.#inputs[at], (value) => ({
        inputs: this.#inputs.map((input, tick) => (tick === at ? value : input)),
      }));
    }
  }

  #shrinkValue<T>(arbitrary: Arbitrary<T>, value: T, changeFor: (value: T) => Partial<Case<Input, Options>>): void {
    const before = this.#best;
    const text = JSON.stringify(value) ?? "";
    let smallest = text;
    const holds = (candidate: T): boolean => {
      const own = JSON.stringify(candidate) ?? "";
      if (own === smallest) return false;
      if (!this.#attempt(changeFor(candidate))) return true;
      smallest = own;
      return false;
    };
    // fast-check cannot shrink a value that it did not just make from every arbitrary (not from a
    // `map`, say). There it looks for another value that fails, and shrinks that.
    const resumable = arbitrary.canShrinkWithoutContext(value);
    const start = resumable ? { examples: [[value] as [T]], numRuns: 1 } : { numRuns: VALUES_TO_TRY };
    fc.check(fc.property(arbitrary, holds), { ...start, seed: this.#sources.seed });
    if (smallest.length >= text.length && this.#inputs.length === before.trial.inputs.length && !resumable)
      this.#best = before;
  }
}

/** What the arbitrary shrinks to when everything fails. */
function plainestOf<T>(arbitrary: Arbitrary<T>, seed: number): T {
  const { counterexample } = fc.check(
    fc.property(arbitrary, () => false),
    { seed, numRuns: 1 },
  );
  return (counterexample as [T])[0];
}
