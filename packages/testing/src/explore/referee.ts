import { type ReadonlyWorld, restore, snapshot, step, type World } from "carom";
import { badInput, messageOf } from "../../../core/src/internal.ts";
import { copyInput } from "../game/copy-input.ts";
import { brokenInvariant, type NamedInvariants } from "../game/trial.ts";
import type { Witness } from "./coverage.ts";
import type { Judge, Verdict } from "./walker.ts";

export type Condition<State = unknown> = (world: ReadonlyWorld<State>) => boolean;

/** What is looked for in each tick. */
export interface Terms {
  readonly goal?: Condition;
  readonly lost?: Condition;
  readonly invariants: NamedInvariants<unknown, unknown>;
  /** Those that are met are taken out. */
  readonly unmet: Map<string, Condition>;
  readonly witness: Witness;
}

/** What a `Finding` says when one of the caller's own functions has thrown. */
export const UNJUDGED = "could not be judged";

export function answerOf(name: string, ask: (world: World) => unknown, world: World): unknown {
  let answer: unknown;
  try {
    answer = ask(world);
  } catch (cause) {
    throw new Error(`"${name}" threw in tick ${world.tick}: ${messageOf(cause)}`, { cause });
  }
  if (answer instanceof Promise) throw badInput(name, name === "place" ? "JSON data" : "true or false", "a promise");
  return answer;
}

export function holds(name: string, condition: Condition, world: World): boolean {
  return Boolean(answerOf(name, condition, world));
}

/** Tells the witness of a tick, and strikes off what it has met. */
export function seeTick({ witness, unmet }: Terms, world: World): void {
  witness.seeTick(world);
  if (unmet.size > 0) for (const [name, condition] of unmet) if (holds(name, condition, world)) unmet.delete(name);
}

export class Referee implements Judge {
  readonly #terms: Terms;
  readonly #world: World;
  readonly #playAgain: () => World;
  /** A tick behind, once an invariant has asked for it. */
  #past: World | undefined;
  readonly #info: { input: unknown; readonly before: World };

  /** `playAgain` gives a new world as it was a tick ago. */
  constructor(terms: Terms, world: World, playAgain: () => World) {
    this.#terms = terms;
    this.#world = world;
    this.#playAgain = playAgain;
    const before = (): World => (this.#past ??= this.#playAgain());
    this.#info = {
      input: undefined,
      get before(): World {
        return before();
      },
    };
  }

  afterJump(): void {
    if (this.#past) restore(this.#past, snapshot(this.#world));
  }

  afterTick(input: unknown): Verdict | undefined {
    const [world, { goal, lost, invariants }] = [this.#world, this.#terms];
    this.#info.input = input;
    const broken = brokenInvariant(invariants, world, this.#info);
    if (broken) return broken;
    if (this.#past) step(this.#past, copyInput(input));
    let verdict: Verdict | undefined;
    try {
      verdict = lost && holds("lost", lost, world) ? "lost" : undefined;
      seeTick(this.#terms, world);
      return goal && holds("goal", goal, world) ? "goal" : verdict;
    } catch (cause) {
      // A goal may well read a hero that a lost game no longer has.
      return verdict ?? { what: UNJUDGED, details: [messageOf(cause)], cause };
    }
  }
}
