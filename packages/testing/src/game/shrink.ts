// Makes a failing case small. fast-check shrinks single values well, but long sequences slowly, and
// it cannot know that a run may be cut at the tick that failed. So sequences are shrunk here.
import type { Arbitrary, Value } from "fast-check";
import { type Dealer, simplify } from "../draw.ts";
import type { Case, Fault } from "./trial.ts";

/** A case whose values still know how to shrink. */
type DealtCase<Input, Options> = Case<Value<Input>, Value<Options>>;

export function plainCase<Input, Options>({ seed, options, inputs }: DealtCase<Input, Options>): Case<Input, Options> {
  return { seed, options: options?.value, inputs: inputs.map(({ value }) => value) };
}

export interface Failing<Input, Options> {
  readonly trial: DealtCase<Input, Options>;
  readonly fault: Fault;
}

export interface Sources<Input, Options> {
  readonly inputs: Arbitrary<Input>;
  readonly options: Arbitrary<Options> | undefined;
  readonly dealer: Dealer;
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
    first: Failing<Input, Options>,
    sources: Sources<Input, Options>,
    run: (trial: Case<Input, Options>) => Fault | undefined,
  ) {
    this.#best = cutAtFault(first);
    this.#sources = sources;
    this.#run = run;
  }

  shrink(): Failing<Input, Options> {
    const plainest = simplify(this.#sources.inputs, this.#inputs[0], () => true);
    for (let before = ""; before !== this.#text; ) {
      before = this.#text;
      this.#trySeeds();
      this.#replaceChunks(() => []);
      this.#replaceChunks((chunk) => chunk.map(() => plainest));
      this.#shrinkOptions();
      this.#shrinkInputs();
      if (before === this.#text) this.#foldTicks();
    }
    return this.#best;
  }

  get #text(): string {
    return JSON.stringify(plainCase(this.#best.trial));
  }

  get #inputs(): readonly Value<Input>[] {
    return this.#best.trial.inputs;
  }

  /** Keeps the change if the case still fails in the same way, by tick `maxTicks`. */
  #attempt(change: Partial<DealtCase<Input, Options>>, maxTicks = Number.POSITIVE_INFINITY): boolean {
    if (this.#work > MAX_WORK) return false;
    const trial = { ...this.#best.trial, ...change };
    const plain = plainCase(trial);
    if (JSON.stringify(plain) === this.#text) return false;
    const fault = this.#run(plain);
    this.#work += WORK_PER_TRIAL + (fault?.ticks ?? trial.inputs.length);
    if (fault?.what !== this.#best.fault.what || fault.ticks > maxTicks) return false;
    this.#best = cutAtFault({ trial, fault });
    return true;
  }

  /** A lower seed is better if it fails as soon, and any is if it fails sooner. */
  #trySeeds(): void {
    for (let seed = 0; seed < SEEDS_TO_TRY; seed++) {
      this.#attempt({ seed }, this.#inputs.length - (seed < this.#best.trial.seed ? 0 : 1));
    }
  }

  /** Halves, then quarters, and so on down to single ticks. */
  #replaceChunks(replace: (chunk: readonly Value<Input>[]) => readonly Value<Input>[]): void {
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
    const samples = Array.from({ length: 5 * VALUES_TO_TRY }, (_, i) =>
      this.#sources.dealer.deal(this.#sources.inputs, i),
    );
    const others = [...new Map(samples.map((value) => [JSON.stringify(value.value), value])).values()].slice(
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
    const start = this.#best.trial.options;
    if (options && start) simplify(options, start, (simpler) => this.#attempt({ options: simpler }));
  }

  #shrinkInputs(): void {
    for (let at = 0; at < this.#inputs.length; at++) {
      // A simpler input may make it fail sooner, and so cut this tick off.
      const accept = (simpler: Value<Input>): boolean =>
        at < this.#inputs.length && this.#attempt({ inputs: this.#inputs.with(at, simpler) });
      simplify(this.#sources.inputs, this.#inputs[at], accept);
    }
  }
}

function cutAtFault<Input, Options>({ trial, fault }: Failing<Input, Options>): Failing<Input, Options> {
  return { trial: { ...trial, inputs: trial.inputs.slice(0, fault.ticks) }, fault };
}
