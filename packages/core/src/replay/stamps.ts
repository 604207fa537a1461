/** A world's stamp at each tick of a recording. It rises by one a tick, so only the jumps are kept. */
export class Stamps {
  /** From each `tick` on, a stamp is its tick plus `offset`. */
  readonly #stretches: { readonly tick: number; readonly offset: number }[];
  #lastTick: number;

  constructor(tick: number, stamp: number) {
    this.#stretches = [{ tick, offset: stamp - tick }];
    this.#lastTick = tick;
  }

  at(tick: number): number | undefined {
    const stretch = this.#stretches.findLast((each) => each.tick <= tick);
    return stretch && tick <= this.#lastTick ? tick + stretch.offset : undefined;
  }

  push(stamp: number): void {
    const tick = ++this.#lastTick;
    const offset = stamp - tick;
    if (offset !== this.#stretches[this.#stretches.length - 1].offset) this.#stretches.push({ tick, offset });
  }

  /** To a tick that it has. */
  backTo(tick: number): void {
    this.#stretches.length = this.#stretches.findLastIndex((each) => each.tick <= tick) + 1;
    this.#lastTick = tick;
  }
}
