// Works out what the inputs affect. Play goes in pairs: two walks from one moment, with other inputs. A sense that
// differs between them is the player's doing. One that changes alike in both is a clock, or something that wanders.
import { Footing } from "./footing.ts";
import { ABSENT, MAX_SENSES, type Senses } from "./senses.ts";

/** The rows that a walk read, one after each input that it held. */
export type Rows = readonly Float64Array[];

/** What is known of one sense. */
export class Trait {
  /** The pairs in which it changed, and those in which it differed. */
  changed = 0;
  differed = 0;
  /** Of the pairs in which a position differed, those in which this one did so first, and by most. */
  led = 0;
  /** The readings in which it was there, and those in which it had changed since the last. */
  readings = 0;
  moves = 0;
  travel = 0;
  /** Of its latest moves, per tick; and that of a quick one, as of the last review. */
  readonly speeds = new Float32Array(128);
  speed = 0;
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  isWhole = true;
  rises = 0;

  /** At first it has the benefit of the doubt. */
  get isAffected(): boolean {
    return this.changed > 0 && 4 * (this.differed + 1) > this.changed + 1;
  }

  get isBusy(): boolean {
    return this.moves > 0.3 * this.readings + 4;
  }

  /** It all but only rises, or only falls. */
  get isOneWay(): boolean {
    return 20 * Math.min(this.rises, this.moves - this.rises) <= this.moves;
  }

  get range(): number {
    return Math.max(this.most - this.least, 0);
  }
}

/** How a pair went: the inputs told, or they did not, or the player was carried off along an axis whatever they did. */
export type Grip = "held" | "none" | "x" | "y";

/** The slot of an axis that there is none for. It is always absent. */
const NO_AXIS = MAX_SENSES + 1;
const AXIS_NAME = /\.(x|y|col|column|row)$/;
/** A place is about as wide as the player goes in this many ticks, or less on a small board of whole numbers. */
const [TICKS_ACROSS, ENOUGH_PLACES] = [10, 1000];

const FIRST_REVIEW = 24;

export const newRow = (): Float64Array => new Float64Array(MAX_SENSES + 2).fill(ABSENT);

export class Influence {
  readonly senses: Senses;
  readonly traits: Trait[] = [];
  pairs = 0;
  /** Once it is set, what counts as a place changes no more. */
  isSettled = false;
  /** The senses that say where the player is. */
  x: number = NO_AXIS;
  y: number = NO_AXIS;
  /** The side of a place, along each. */
  width = 1;
  height = 1;
  /** It rises whenever what counts as a place changes. */
  era = 0;
  readonly footing: Footing;
  #nextReview = FIRST_REVIEW;

  constructor(senses: Senses) {
    this.senses = senses;
    this.footing = new Footing(senses);
  }

  get isReady(): boolean {
    return this.pairs >= FIRST_REVIEW;
  }

  /** The two walks held their inputs for the same `holds`. One may have ended sooner. It returns the `axis` of any fall too. */
  learn(start: Float64Array, a: Rows, b: Rows, holds: readonly number[]): { grip: Grip; axis: "x" | "y" | undefined } {
    while (this.traits.length < this.senses.all.length) this.traits.push(new Trait());
    const shared = Math.min(a.length, b.length);
    const differs = (slot: number): boolean => {
      for (let i = 0; i < shared; i++) if (a[i][slot] !== b[i][slot]) return true;
      return false;
    };
    const axis = this.#fallIn(start, a, b, holds);
    if (a.length === b.length && !this.traits.some((_, slot) => differs(slot))) return { grip: "none", axis };
    if (axis && a.length === b.length && !differs(this[axis])) return { grip: axis, axis };
    for (let slot = 0; slot < this.traits.length; slot++) {
      const trait = this.traits[slot];
      if (follow(trait, slot, start, a, holds) + follow(trait, slot, start, b, holds) === 0) continue;
      trait.changed++;
      if (differs(slot)) trait.differed++;
    }
    this.#creditLeader(a, b, shared);
    if (++this.pairs === this.#nextReview && !this.isSettled) this.#review();
    return { grip: "held", axis };
  }

  /** An axis that the inputs mostly steer, but along which both walks went alike, to their end or to a teleport. */
  #fallIn(start: Float64Array, a: Rows, b: Rows, holds: readonly number[]): "x" | "y" | undefined {
    return (["x", "y"] as const).find((axis) => {
      const [slot, shared] = [this[axis], Math.min(a.length, b.length)];
      const { differed = 0, speed = 0 } = this.traits[slot] ?? {};
      if (8 * differed <= this.pairs || shared === 0 || a[0][slot] === start[slot]) return false;
      const [way, { upright }] = [Math.sign(a[0][slot] - start[slot]), this.footing];
      if (upright && (slot !== upright.slot || way !== Math.sign(upright.pull))) return false;
      for (let i = 0; i < shared; i++) {
        if (
          i > 0 &&
          way * (a[i - 1][slot] - a[i][slot]) > 2 * speed * holds[i] &&
          way * (b[i - 1][slot] - b[i][slot]) > 0
        )
          break;
        if (a[i][slot] !== b[i][slot]) return false;
      }
      return true;
    });
  }

  #creditLeader(a: Rows, b: Rows, shared: number): void {
    const { all } = this.senses;
    for (let i = 0; i < shared; i++) {
      let [leader, lead] = [-1, 0];
      for (let slot = 0; slot < all.length; slot++) {
        if (!all[slot].position || all[slot].isHash || a[i][slot] === ABSENT || b[i][slot] === ABSENT) continue;
        const gap = Math.abs(a[i][slot] - b[i][slot]);
        if (gap > lead) [leader, lead] = [slot, gap];
      }
      if (leader < 0) continue;
      this.traits[leader].led++;
      return;
    }
  }

  #review(): void {
    this.#nextReview = this.pairs + Math.min(this.pairs, 512);
    for (const trait of this.traits) {
      // Neither a move that a wall cut short nor a teleport is near this rank.
      const speeds = trait.speeds.filter((speed) => speed > 0).sort();
      trait.speed = speeds[Math.floor(0.7 * speeds.length)] ?? 0;
    }
    const [before, scheme] = [`${this.x},${this.y}`, this.#scheme];
    const positions = this.#positionOfPlayer();
    [this.x = NO_AXIS, this.y = NO_AXIS] = positions ?? this.#likeliestAxes();
    const axes = [this.x, this.y].flatMap((slot) => this.traits[slot] ?? []);
    this.footing.watch([this.x, this.y].filter((slot) => slot !== NO_AXIS));
    const { upright } = this.footing;
    const area = axes.reduce((product, { range, speed }) => product * (1 + (speed > 0 ? range / speed : 0)), 1);
    const roomy = Math.max((area / ENOUGH_PLACES) ** (1 / Math.max(axes.length, 1)), 1);
    const ticks = axes.every(({ isWhole }) => isWhole) ? Math.min(roomy, TICKS_ACROSS) : TICKS_ACROSS;
    const sideOf = (slot: number): number => {
      const { speed = 0, isWhole = false } = this.traits[slot] ?? {};
      return isWhole || speed === 0 ? Math.max(Math.round(speed * ticks), 1) : speed * ticks;
    };
    const sides = [sideOf(this.x), sideOf(this.y)];
    // A fall is faster than a run, but a ledge is no taller than it is wide.
    if (positions && axes.every(({ speed }) => speed > 0))
      sides.fill(upright ? sides[upright.slot === this.x ? 1 : 0] : Math.min(...sides));
    // Every place is new again after a change, so a small one is not worth making.
    const settled = (side: number, old: number): number =>
      before === `${this.x},${this.y}` && Math.abs(Math.log2(side / old)) < 1 ? old : side;
    [this.width, this.height] = [settled(sides[0], this.width), settled(sides[1], this.height)];
    this.senses.grain = Math.max(this.width, this.height);
    if (this.#scheme !== scheme) this.era++;
  }

  get #scheme(): string {
    return [this.x, this.y, this.width, this.height, this.footing.upright?.slot].join();
  }

  /** Of the kind of entity that answers soonest to the inputs. */
  #positionOfPlayer(): number[] | undefined {
    const slotsByKind = new Map<string, number[]>();
    for (const [slot, { position, isHash }] of this.senses.all.entries()) {
      if (position && !isHash) slotsByKind.set(position.kind, [...(slotsByKind.get(position.kind) ?? []), slot]);
    }
    const ledBy = (slots: number[]): number => slots.reduce((sum, slot) => sum + this.traits[slot].led, 0);
    const [best] = [...slotsByKind.values()].sort((a, b) => ledBy(b) - ledBy(a));
    return best && 10 * ledBy(best) > this.pairs ? best : undefined;
  }

  /** In a game with no `Position`, it is what the inputs move most often, and a little at a time. */
  #likeliestAxes(): number[] {
    const { all } = this.senses;
    const fitOf = (slot: number): number => {
      const { differed, range, moves, travel, isOneWay } = this.traits[slot];
      // What only rises is more likely a count than a place.
      const steps = isOneWay ? 0 : Math.min((range * moves) / travel, 8);
      return all[slot].isHash || 5 * differed < this.pairs
        ? 0
        : differed * (AXIS_NAME.test(all[slot].name) ? 100 : steps);
    };
    const slots = [...this.traits.keys()].filter((slot) => fitOf(slot) > 0);
    return slots
      .sort((a, b) => fitOf(b) - fitOf(a))
      .slice(0, 2)
      .sort((a, b) => a - b);
  }
}

/** Notes how a sense went in one walk, and returns how often it changed. */
function follow(trait: Trait, slot: number, start: Float64Array, rows: Rows, holds: readonly number[]): number {
  let [last, changes] = [start[slot], 0];
  for (let i = 0; i < rows.length; i++) {
    const value = rows[i][slot];
    if (value !== ABSENT) trait.readings++;
    if (value === last) continue;
    changes++;
    if (value !== ABSENT && last !== ABSENT) noteMove(trait, last, value, holds[i]);
    last = value;
  }
  return changes;
}

function noteMove(trait: Trait, from: number, to: number, ticks: number): void {
  const distance = Math.abs(to - from);
  if (!Number.isFinite(distance)) return;
  trait.moves++;
  trait.travel += distance;
  if (to > from) trait.rises++;
  trait.least = Math.min(trait.least, from, to);
  trait.most = Math.max(trait.most, from, to);
  trait.isWhole &&= Number.isInteger(distance);
  trait.speeds[trait.moves % trait.speeds.length] = distance / ticks;
}
