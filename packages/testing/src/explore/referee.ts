import { type ReadonlyWorld, restore, snapshot, step, type World } from "carom";
import { badInput } from "../../../core/src/internal.ts";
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

export function holds(name: string, condition: Condition, world: World): boolean {
  const answer: unknown = condition(world);
  if (answer instanceof Promise) throw badInput(name, "true or false", "a promise");
  return Boolean(answer);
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
    seeTick(this.#terms, world);
    this.#info.input = input;
    const broken = brokenInvariant(invariants, world, this.#info);
    if (broken) return broken;
    if (this.#past) step(this.#past, copyInput(input));
    if (goal && holds("goal", goal, world)) return "goal";
    return lost && holds("lost", lost, world) ? "lost" : undefined;
  }
}
