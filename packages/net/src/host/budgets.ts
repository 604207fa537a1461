// A match's recording keeps every tick's inputs that differ from the last's, and a kilobyte on the wire can be a
// thousand objects there. So each seat may add only so much, in values weighted by the memory that they take.
import { tooLarge } from "../../../core/src/internal.ts";
import { type Row, sameInput } from "../inputs.ts";

const VALUES_A_TICK = 64;
const VALUES_AT_FIRST = 20_000;
const FOR_A_CONTAINER = 4;
const CHARACTERS_TO_A_VALUE = 16;

export class Budgets {
  /** By seat, whoever has had it. */
  readonly #spent: number[] = [];

  charge(row: Row, before: Row): void {
    if (sameInput(row, before)) return;
    for (const [seat, input] of row.entries()) this.#spent[seat] = (this.#spent[seat] ?? 0) + weightOf(input);
  }

  check(seat: number, tick: number): void {
    if ((this.#spent[seat] ?? 0) <= VALUES_AT_FIRST + VALUES_A_TICK * tick) return;
    throw tooLarge("seat's input", "JSON values a tick, on average", VALUES_A_TICK, "more");
  }
}

function weightOf(value: unknown): number {
  if (typeof value === "string") return 1 + value.length / CHARACTERS_TO_A_VALUE;
  if (typeof value !== "object" || value === null) return 1;
  let weight = FOR_A_CONTAINER;
  for (const [key, item] of Object.entries(value)) weight += key.length / CHARACTERS_TO_A_VALUE + weightOf(item);
  return weight;
}
