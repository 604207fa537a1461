// Works out, apart from the host, in which tick each input that reaches it must count. A press is a `pressed: true`
// anywhere in an input, as a button's sample has.

/** Of one seat. */
export class PressAudit {
  /** By tick, the input that must count in it. */
  readonly #due = new Map<number, unknown>();
  #nextFree = 0;

  /** An input that was meant for `tick` has reached the host, whose next tick is `hostTick`. */
  arrived(input: unknown, tick: number, hostTick: number): void {
    const due = Math.max(tick, hostTick, this.#nextFree);
    this.#due.set(due, input);
    this.#nextFree = due + 1;
  }

  /** The seat was left, or joined again, which drops what was waiting. */
  dropFrom(hostTick: number): void {
    for (let tick = hostTick; tick < this.#nextFree; tick++) this.#due.delete(tick);
    this.#nextFree = hostTick;
  }

  /** What is wrong with the input that the host gave this seat in this tick, if anything. */
  faultIn(tick: number, used: unknown): { readonly what: string; readonly press: string } | undefined {
    const [made, counted] = [this.#due.get(tick), used].map((input) => pressesIn(input, "input"));
    this.#due.delete(tick);
    const extra = counted.find((press) => !made.includes(press));
    if (extra) return { what: "counted a press that was not made", press: extra };
    const lost = made.find((press) => !counted.includes(press));
    return lost === undefined ? undefined : { what: "lost a press", press: lost };
  }
}

function pressesIn(input: unknown, path: string): string[] {
  if (typeof input !== "object" || input === null) return [];
  return Object.entries(input).flatMap(([key, value]) =>
    key === "pressed" && value === true ? [path] : pressesIn(value, `${path}.${key}`),
  );
}
