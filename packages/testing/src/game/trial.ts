// One run of a game, under test. Up to four worlds step side by side: the subject, and three that must
// stay the same as it. One is a plain twin, one is again and again replaced by a restore into a new world,
// and one is now and then run ahead and rewound.
import {
  checksum,
  createWorld,
  diffWorlds,
  type Game,
  type Recording,
  record,
  restore,
  snapshot,
  step,
  type World,
} from "carom";
import { badInput, checkFunction, messageOf } from "../../../core/src/internal.ts";
import { copyInput } from "./copy-input.ts";
import { detours } from "./detours.ts";

/** What an invariant can know of the tick that has just run. */
export interface TickInfo<State, Input> {
  readonly input: Input;
  /** The world as it was when the tick began. */
  readonly before: World<State>;
}

/** It holds unless it returns `false` or throws, so it may be a condition or use `expect`. It must only read. */
export type Invariant<State = unknown, Input = unknown> = (
  world: World<State>,
  tick: TickInfo<State, Input>,
) => unknown;

/** All that a run depends on. */
export interface Case<Input, Options> {
  readonly seed: number;
  readonly options: Options | undefined;
  readonly inputs: readonly Input[];
}

export type Invariants<State, Input> =
  Readonly<Record<string, Invariant<State, Input>>> | readonly Invariant<State, Input>[];

export type NamedInvariants<State, Input> = readonly (readonly [name: string, holds: Invariant<State, Input>])[];

export interface Rules<State, Input, Options> {
  readonly game: Game<State, Input, Options>;
  readonly capacity: number | undefined;
  readonly invariants: NamedInvariants<State, Input>;
  /** Told of each tick that has passed, with whether an invariant asked for the world before it. */
  readonly onTick?: (world: World<State>, looksBack: boolean) => void;
  readonly deterministic: boolean;
  readonly resumes: boolean;
  readonly rewinds: boolean;
}

export interface Fault {
  /** What went wrong, after the game's name. A smaller case must go wrong in the same words. */
  readonly what: string;
  readonly details: readonly string[];
  /** How many ticks were begun. */
  readonly ticks: number;
  readonly cause?: unknown;
  readonly recording: Recording;
}

export type Finding = Pick<Fault, "what" | "details" | "cause">;

/** A run is resumed this many times, and before its last tick, which is where a shrunk one fails. */
const RESUMPTIONS = 8;

export function runTrial<State, Input, Options>(
  rules: Rules<State, Input, Options>,
  trial: Case<Input, Options>,
): Fault | undefined {
  const { seed, options, inputs } = trial;
  const create = (): World<State, Input> => createWorld(rules.game, { seed, options, capacity: rules.capacity });
  const world = explainingSetup(create, trial);
  const recording = record(world, { checksumEvery: 1 });
  const twin = rules.deterministic ? create() : undefined;
  const rewound = rules.rewinds ? create() : undefined;
  const takeDetour = detours(seed, inputs);
  let resumed: World<State, Input> | undefined;
  let past: World<State, Input> | undefined;
  let latest: Uint8Array | undefined;

  function playTick(input: Input): Finding | undefined {
    const start = latest ?? snapshot(world);
    const isDue = world.tick % Math.ceil(inputs.length / RESUMPTIONS) === 0 || world.tick === inputs.length - 1;
    if (rules.resumes && isDue) {
      resumed = create();
      restore(resumed, start);
    }
    step(world, copyInput(input));
    // Taken now and not as the next tick begins, so that what a snapshot refuses is blamed on the tick that did it.
    latest = snapshot(world);
    const info = {
      input,
      get before(): World<State> {
        past ??= create();
        if (past.tick !== world.tick - 1) restore(past, start);
        return past;
      },
    };
    const broken = brokenInvariant(rules.invariants, world, info);
    if (broken) return broken;
    rules.onTick?.(world, past !== undefined);
    if (!twin && !resumed && !rewound) return undefined;
    const sum = checksum(world);
    const mismatch =
      compare(world, sum, twin, input, NOT_DETERMINISTIC) ?? compare(world, sum, resumed, input, NOT_RESUMED);
    if (mismatch || !rewound) return mismatch;
    takeDetour(rewound);
    return compare(world, sum, rewound, input, NOT_REWOUND);
  }

  for (const [index, input] of inputs.entries()) {
    let finding: Finding | undefined;
    try {
      finding = playTick(input);
    } catch (cause) {
      finding = { what: "threw an error", details: [messageOf(cause)], cause };
    }
    if (finding) return { ...finding, ticks: index + 1, recording };
  }
  return undefined;
}

/** With no world there is nothing to record, so the error says how to make it happen again. */
function explainingSetup<T>(create: () => T, { seed, options }: Case<unknown, unknown>): T {
  try {
    return create();
  } catch (cause) {
    const settings = JSON.stringify({ seed, options });
    throw new Error(`checkGame: createWorld(game, ${settings}) threw: ${messageOf(cause)}`, { cause });
  }
}

/** Only the comparison that found this fault, if one did: the others are most of a trial's cost. */
export function rulesFor<State, Input, Options>(
  rules: Rules<State, Input, Options>,
  { what }: Fault,
): Rules<State, Input, Options> {
  return {
    ...rules,
    onTick: undefined,
    deterministic: what === NOT_DETERMINISTIC.what,
    resumes: what === NOT_RESUMED.what,
    rewinds: what === NOT_REWOUND.what,
  };
}

export function brokenInvariant<State, Input>(
  invariants: NamedInvariants<State, Input>,
  world: World<State>,
  info: TickInfo<State, Input>,
): Finding | undefined {
  for (const [name, holds] of invariants) {
    const broken = (): string => `broke the invariant "${name}"`;
    try {
      const result = holds(world, info);
      if (result instanceof Promise) throw new TypeError("It returned a promise, which could never fail the check.");
      if (result === false) return { what: broken(), details: [] };
    } catch (cause) {
      return { what: broken(), details: [messageOf(cause)], cause };
    }
  }
  return undefined;
}

interface Mismatch {
  readonly what: string;
  readonly worlds: string;
  readonly advice: string;
}

const NOT_DETERMINISTIC: Mismatch = {
  what: "was not deterministic",
  worlds: "two worlds with one seed",
  advice: "look for Math.random, a clock, or a variable outside the world",
};

const NOT_RESUMED: Mismatch = {
  what: "did not resume from a snapshot",
  worlds: "the original and the restored world",
  advice: "look for something kept outside the components and world.state",
};

const NOT_REWOUND: Mismatch = {
  what: "did not play the same after a rewind",
  worlds: "the original and the rewound world",
  advice: "look for something that a rewind does not reach: a closure, a cache, or a kept part of world.state",
};

/** Steps `other` too, and compares. */
function compare<Input>(
  world: World,
  sum: string,
  other: World<unknown, Input> | undefined,
  input: Input,
  { what, worlds, advice }: Mismatch,
): Finding | undefined {
  if (!other) return undefined;
  try {
    step(other, copyInput(input));
  } catch (cause) {
    return { what, details: [`of ${worlds}, only the second threw: ${messageOf(cause)}`, advice], cause };
  }
  if (checksum(other) === sum) return undefined;
  return { what, details: [`${worlds} differ at ${diffWorlds(world, other)?.message}`, advice] };
}

export function namedInvariants(
  caller: string,
  given: Invariants<unknown, unknown>,
): NamedInvariants<unknown, unknown> {
  if (typeof given !== "object") throw badInput(`${caller}: invariants`, "an object or a list of functions", given);
  return Object.entries(given).map(([key, holds]) => {
    checkFunction(`${caller}: invariants[${key}]`, holds);
    return [Array.isArray(given) ? holds.name || `invariants[${key}]` : key, holds];
  });
}
