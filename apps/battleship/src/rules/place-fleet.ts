import { allBerths, type Berth } from "./berths.ts";
import type { Sea } from "./sea.ts";

/** The next number in [0, 1). */
export type Chance = () => number;

/** The usual fleet needs three tries on average. */
const MAX_TRIES = 20_000;
const MAX_SEARCH_STEPS = 2_000_000;

/**
 * A berth for each ship, with every legal fleet equally likely. Only a fleet so crowded that chance
 * does not place it is packed by a search instead. It throws if that finds no room either.
 */
export function placeFleet(sea: Sea, chance: Chance): Berth[] {
  const berths = byChance(sea, chance) ?? bySearch(sea, chance);
  if (berths) return berths;
  const lengths = sea.fleet.map(({ length }) => length).join(", ");
  throw new RangeError(`No room was found for ships of ${lengths} on ${sea.columns} × ${sea.rows}.`);
}

/** A clash starts the whole fleet again. Moving only the last ship would favour some fleets. */
function byChance(sea: Sea, chance: Chance): Berth[] | undefined {
  const lengths = sea.fleet.map(({ length }) => length);
  const choices = new Map([...new Set(lengths)].map((length) => [length, allBerths(sea, length)]));
  const plan = new Plan(sea);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    plan.clear();
    const berths: Berth[] = [];
    for (const length of lengths) {
      const all = choices.get(length) ?? [];
      const berth = all[Math.floor(chance() * all.length)];
      if (!plan.fits(berth, length)) break;
      plan.mark(berth, length, 1);
      berths.push(berth);
    }
    if (berths.length === lengths.length) return berths;
  }
  return undefined;
}

/** Goes through the cells in reading order. Each free one starts a ship, or uses up one of the spare cells. */
function bySearch(sea: Sea, chance: Chance): Berth[] | undefined {
  const { columns, rows, fleet } = sea;
  const plan = new Plan(sea);
  const berths: Berth[] = [];
  let steps = 0;

  function fill(from: number, waiting: readonly number[], spare: number): boolean {
    if (waiting.length === 0) return true;
    // Ships of one length are alike here, so only the first of them is tried. The longest are the hardest to fit.
    const kinds = waiting.filter((ship, i) => i === 0 || fleet[ship].length !== fleet[waiting[i - 1]].length);
    for (let cell = from, left = spare; left >= 0 && steps < MAX_SEARCH_STEPS; cell++) {
      if (plan.taken[cell] === 1) continue;
      const first = chance() < 0.5;
      for (const ship of kinds) {
        const { length } = fleet[ship];
        for (const vertical of length > 1 ? [first, !first] : [false]) {
          const berth = { x: cell % columns, y: Math.floor(cell / columns), vertical };
          steps++;
          if (!plan.fits(berth, length)) continue;
          berths[ship] = berth;
          plan.mark(berth, length, 1);
          const others = waiting.filter((other) => other !== ship);
          if (fill(cell + 1, others, left)) return true;
          plan.mark(berth, length, 0);
        }
      }
      left--;
    }
    return false;
  }

  const longestFirst = [...fleet.keys()].sort((a, b) => fleet[b].length - fleet[a].length);
  const spare = fleet.reduce((left, { length }) => left - length, columns * rows);
  return fill(0, longestFirst, spare) ? berths : undefined;
}

/** Which cells have a ship on them. */
class Plan {
  readonly taken: Uint8Array;
  readonly #sea: Sea;

  constructor(sea: Sea) {
    this.#sea = sea;
    this.taken = new Uint8Array(sea.columns * sea.rows);
  }

  clear(): void {
    this.taken.fill(0);
  }

  fits(berth: Berth, length: number): boolean {
    if (berth.vertical ? berth.y + length > this.#sea.rows : berth.x + length > this.#sea.columns) return false;
    for (let i = 0; i < length; i++) {
      if (this.taken[this.#cell(berth, i)] === 1) return false;
    }
    return true;
  }

  mark(berth: Berth, length: number, value: 0 | 1): void {
    for (let i = 0; i < length; i++) this.taken[this.#cell(berth, i)] = value;
  }

  #cell({ x, y, vertical }: Berth, along: number): number {
    return y * this.#sea.columns + x + along * (vertical ? this.#sea.columns : 1);
  }
}
