/** For one type of event, how many were heard in each recent tick, so that a tick which is run again can skip them. */
export class HeardCounts {
  /** In ticks. */
  readonly #span: number;
  readonly #byTick = new Map<number, number>();
  /** By tick, how many of those did not happen when it was last run. */
  readonly #undone = new Map<number, number>();
  #tick = 0;

  constructor(span: number) {
    this.#span = span;
  }

  at(tick: number): number {
    return this.#byTick.get(tick) ?? 0;
  }

  /**
   * Online, a late input moves to a later tick, and its events with it. So before `note`, this counts as heard in this
   * tick what was heard in the `reach` ticks before it and has since been undone.
   */
  carry(tick: number, count: number, reach: number): void {
    for (let from = tick - 1; from >= tick - reach && count > this.at(tick); from--) {
      const moved = Math.min(this.#undone.get(from) ?? 0, count - this.at(tick));
      if (moved === 0) continue;
      this.#undone.set(from, (this.#undone.get(from) as number) - moved);
      this.#byTick.set(from, this.at(from) - moved).set(tick, this.at(tick) + moved);
    }
    if (count < this.at(tick)) this.#undone.set(tick, this.at(tick) - count);
    else this.#undone.delete(tick);
    this.#undone.delete(tick - this.#span);
  }

  /** Call it after every tick. What was heard in an earlier run of that tick stays heard. */
  note(tick: number, count: number): void {
    if (count > this.at(tick)) this.#byTick.set(tick, count);
    this.#byTick.delete(tick - this.#span);
    this.#tick = tick;
  }

  jump(tick: number, forget: boolean): void {
    for (const counts of [this.#byTick, this.#undone]) {
      if (forget) counts.clear();
      else if (tick > this.#tick) for (const old of counts.keys()) if (old <= tick - this.#span) counts.delete(old);
    }
    this.#tick = tick;
  }
}
