/** For one type of event, what was heard in each recent tick, so that a tick which is run again can skip it. */
export class HeardEvents {
  /** In ticks. */
  readonly #span: number;
  /** By tick, the data of those that also happened when it was last run. */
  readonly #standing = new Map<number, unknown[]>();
  /** By tick, the data of those that did not. */
  readonly #undone = new Map<number, unknown[]>();
  #tick = 0;

  constructor(span: number) {
    this.#span = span;
  }

  /**
   * Call it after every tick, with its events. It says which of them have been heard already. If `isAudible`, the rest
   * now count as heard too. Online, a late input moves to a later tick, and its events with it. So what was heard in the
   * `reach` ticks before, and has since been undone, can also be one of these.
   */
  sift(tick: number, events: readonly unknown[], reach: number, isAudible: boolean): readonly boolean[] {
    this.#tick = tick;
    const wasHeard = events.map(() => false);
    if (this.#standing.size + this.#undone.size === 0 && (events.length === 0 || !isAudible)) return wasHeard;
    const before = [...(this.#standing.get(tick) ?? []), ...(this.#undone.get(tick) ?? [])];
    takeSame(before, events, wasHeard);
    takeAlike(before, events, wasHeard);
    for (let from = tick - 1; from >= tick - reach && wasHeard.includes(false); from--) {
      takeAlike(this.#undone.get(from) ?? [], events, wasHeard);
    }
    keep(
      this.#standing,
      tick,
      events.filter((_, index) => isAudible || wasHeard[index]),
    );
    keep(this.#undone, tick, before);
    for (const byTick of [this.#standing, this.#undone]) byTick.delete(tick - this.#span);
    return wasHeard;
  }

  jump(tick: number, forget: boolean): void {
    for (const byTick of [this.#standing, this.#undone]) {
      if (forget) byTick.clear();
      else if (tick > this.#tick) for (const old of byTick.keys()) if (old <= tick - this.#span) byTick.delete(old);
    }
    this.#tick = tick;
  }
}

function keep(byTick: Map<number, unknown[]>, tick: number, events: unknown[]): void {
  if (events.length > 0) byTick.set(tick, events);
  else byTick.delete(tick);
}

/** Pairs events off with those in `heard` that have the same data, and takes those out of it. */
function takeSame(heard: unknown[], events: readonly unknown[], wasHeard: boolean[]): void {
  if (heard.length === 0) return;
  const byText = new Map<string, unknown[]>();
  for (const data of heard) {
    const text = JSON.stringify(data);
    if (!byText.get(text)?.push(data)) byText.set(text, [data]);
  }
  for (const [index, data] of events.entries()) {
    const same = byText.get(JSON.stringify(data)) ?? [];
    wasHeard[index] = same.length > 0;
    same.pop();
  }
  heard.length = 0;
  for (const left of byText.values()) for (const data of left) heard.push(data);
}

/** The same, for those that are left, by `isAlike`. */
function takeAlike(heard: unknown[], events: readonly unknown[], wasHeard: boolean[]): void {
  for (let index = 0; index < events.length && heard.length > 0; index++) {
    const at = wasHeard[index] ? -1 : heard.findIndex((data) => isAlike(data, events[index]));
    if (at < 0) continue;
    heard.splice(at, 1);
    wasHeard[index] = true;
  }
}

/** Words and whole numbers say what happened, and to whom. Fractions measure it, and shift a little in any correction. */
function isAlike(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number") return a === b || !Number.isInteger(a) || !Number.isInteger(b);
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const [entries, others] = [Object.entries(a), b as Record<string, unknown>];
  return entries.length === Object.keys(b).length && entries.every(([key, value]) => isAlike(value, others[key]));
}
