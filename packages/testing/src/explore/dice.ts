import type { Arbitrary, Value } from "fast-check";
import * as fc from "fast-check";
import { type GameInfo, type InputLayout, isRecord, layoutFor } from "../../../core/src/internal.ts";
import { type Dealer, simplify } from "../draw.ts";
import { hashOf, mix } from "./mix.ts";

/** Dealing an input costs more than a small game's tick, so each is drawn from a pool that is slowly renewed. */
const [POOL, FAVOURITES, DRAWS_A_DEAL] = [256, 16, 32];

/** All the chance in an exploration: what is pressed, and where to go on from. */
export class Dice {
  /** The plainest input, which is most likely to do nothing. */
  readonly idle: Value<unknown>;
  readonly #inputs: Arbitrary<unknown>;
  readonly #deal: () => Value<unknown>;
  readonly #pool: Value<unknown>[];
  /** Only where the inputs are whatever the game's controls can give. */
  readonly #layout: InputLayout | undefined;
  readonly #seed: number;
  #rolls = 0;

  constructor(dealer: Dealer, inputs: Arbitrary<unknown>, game: GameInfo, isDeclared: boolean) {
    const unbiased = fc.noBias(inputs);
    this.#inputs = inputs;
    this.#layout = isDeclared ? layoutFor(game) : undefined;
    this.#deal = (): Value<unknown> => dealer.deal(unbiased, 0);
    this.#pool = Array.from({ length: POOL }, this.#deal);
    this.#seed = dealer.deal(fc.noBias(fc.nat()), 0).value;
    this.idle = simplify(unbiased, this.#pool[0], () => true);
  }

  /** Whether a player has any choice at all. */
  get hasChoices(): boolean {
    return new Set(this.#pool.map(({ value_ }) => hashOf(value_))).size > 1;
  }

  /** From 0 up to 1. */
  share(): number {
    return mix(mix(this.#seed, ++this.#rolls), this.#rolls) / 2 ** 30 + 0.5;
  }

  below(count: number): number {
    return Math.floor(count * this.share());
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let left = this.share() * items.reduce((sum, item) => sum + weightOf(item), 0);
    for (const item of items) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    return items[0];
  }

  /** An input that has led somewhere new is drawn more often for a while. */
  favour(input: Value<unknown>): void {
    this.#pool[this.below(FAVOURITES)] = input;
  }

  input(): Value<unknown> {
    if (this.below(10) === 0) return this.idle;
    if (this.share() < 0.1) return this.#pool[this.below(FAVOURITES)];
    if (this.below(DRAWS_A_DEAL) === 0) this.#pool[this.below(POOL)] = this.#deal();
    return this.#pool[this.below(POOL)];
  }

  /**
   * Players mostly change one control at a time: they jump while they run. With a `hand`, from 0 up to 1, it is always the
   * same one, and a button if there is any.
   */
  after(last: Value<unknown>, hand?: number): Value<unknown> {
    const fresh = this.input();
    if (hand === undefined && this.share() > 0.4) return fresh;
    const mixed = this.#crossed(last.value_, fresh.value_, hand);
    const isAllowed = mixed !== fresh.value_ && (this.#layout || this.#inputs.canShrinkWithoutContext(mixed));
    return isAllowed ? new fc.Value(mixed, undefined) : fresh;
  }

  #crossed(last: unknown, fresh: unknown, hand: number | undefined): unknown {
    if (this.#layout?.players && Array.isArray(last) && Array.isArray(fresh))
      return last.map((seat, index) => this.#crossed(seat, fresh[index], hand));
    const keys = isRecord(last) && isRecord(fresh) ? Object.keys(fresh) : [];
    if (keys.length < 2) return fresh;
    const [from, to] = [last, fresh] as Record<string, unknown>[];
    const best = keys.filter((key) => (hand === undefined ? hashOf(from[key]) !== hashOf(to[key]) : isButton(to[key])));
    const among = best.length > 0 ? best : keys;
    const key = among[Math.floor(among.length * (hand ?? this.share()))];
    return { ...from, [key]: to[key] };
  }
}

function isButton(control: unknown): boolean {
  return typeof control === "boolean" || (isRecord(control) && "held" in control);
}
