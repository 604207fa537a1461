// First return, then explore (Ecoffet and others, 2021): go back to a rare place, play at random from there, and keep a
// way to each place that is new.
import type { Value } from "fast-check";
import type { Place } from "./archive.ts";
import { Atlas, type Reading } from "./atlas.ts";
import type { Dice } from "./dice.ts";
import { newRow } from "./influence.ts";
import type { Omens } from "./omens.ts";
import type { Places } from "./places.ts";
import type { Trail, Verdict, Walker } from "./walker.ts";

/** What all the searches of one world share. */
export interface Kit {
  readonly walker: Walker;
  readonly places: Places;
  readonly dice: Dice;
  readonly omens: Omens;
  /** The caller's own idea of a place, as a hash. */
  readonly placeOf: (() => number) | undefined;
  /** Whether the caller says when the game is lost. Otherwise it is when the inputs no longer tell. */
  readonly isLossJudged: boolean;
  /** Reads the world into the row. */
  read(row: Float64Array): void;
}

/** Where a search has stopped, and why. */
export interface Find {
  readonly trail: Trail;
  readonly verdict: Exclude<Verdict, "lost">;
}

type Start = Pick<Place, "trail" | "isAfoot">;

interface Walk {
  /** As each hold ended. */
  readonly rows: Float64Array[];
  /** Those, and each landing. */
  readonly readings: Reading[];
}

/** A walk holds this many inputs in turn, each for about one of these numbers of ticks. */
const HOLDS = 4;
export const TEMPOS: readonly number[] = [1, 4, 10, 16];
/** In this share of walks only one control changes, and in this share of holds in mid-air none does. */
const [STEADY, COMMITTED] = [0.5, 0.6];
/** After its last hold, a walk waits this long for a landing. */
const LONGEST_LEAP = 80;
/** Some games only need playing on. So this share of the rounds carries on one run, for about this many rounds. */
const [RUN_SHARE, RUN_ROUNDS] = [0.12, 100];
/** One round in so many begins with a longer hold, to wait for what is on its way. */
const [WAITS, LONGEST_WAIT] = [6, 120];
/** Where the inputs have told nothing for this many ticks, the game counts as over. */
export const PATIENCE = 600;
/** Where the caller says when it is over, the search sits out a pause of this many. */
const LONGEST_PAUSE = 5000;
/** What a round costs besides its ticks. */
const OVERHEAD = 60;

const newReading = (trail: Trail): Reading => ({
  row: newRow(),
  trail,
  note: undefined,
  isAloft: false,
  isAfoot: false,
  stage: 0,
});

export class Search {
  readonly atlas: Atlas;
  /** It is asked of each reading, and says if the search may stop there as at its goal. */
  isAsGood: ((row: Float64Array) => boolean) | undefined;
  readonly #kit: Kit;
  readonly #from: Trail;
  readonly #tempos = TEMPOS.map((ticks) => ({ ticks, yield: 1 }));
  readonly #start: Reading;
  /** To be filled again in each pair. */
  readonly #readings: Reading[] = [];
  #used = 0;
  #run: Start | undefined;
  #gain = 0;
  #patience: number;

  constructor(kit: Kit, from: Trail) {
    this.#kit = kit;
    this.#from = from;
    this.#patience = kit.isLossJudged ? LONGEST_PAUSE : PATIENCE;
    this.atlas = new Atlas(kit.places, kit.dice, from);
    this.#start = newReading(from);
  }

  /** Goes on from one place, or with the long run. */
  round(): Find | undefined {
    const { walker, dice } = this.#kit;
    const run = dice.share() < RUN_SHARE ? this.#run : undefined;
    const outcome = run ? this.#goOn(run, TEMPOS[dice.below(TEMPOS.length)]) : this.#fromPlace();
    if (run || !this.#run) {
      const goesOn = outcome === undefined && !walker.verdict && dice.below(RUN_ROUNDS) > 0;
      this.#run = goesOn ? { trail: walker.at, isAfoot: false } : undefined;
    }
    return outcome === "over" ? undefined : outcome;
  }

  #fromPlace(): Find | "over" | undefined {
    const { walker, dice } = this.#kit;
    const [archive, place] = this.atlas.choose();
    const tempo = dice.weighted(this.#tempos, (each) => each.yield);
    const before = walker.ticks;
    const outcome = this.#goOn(place, tempo.ticks);
    if (outcome === "over" && place.trail !== this.#from) archive.drop(place);
    // If nothing at all comes of a game's start, it may only be slow to begin.
    else if (outcome === "over" && place.trail.tick === 0 && this.atlas.main.size === 0) this.#patience *= 2;
    const rate = 0.3 + (100 * this.#gain) / (walker.ticks - before + OVERHEAD);
    for (const chosen of [archive, tempo]) chosen.yield += (rate - chosen.yield) / 32;
    return outcome;
  }

  /** While the inputs tell nothing, as when balls roll or a hero falls, it plays on and keeps no place. */
  #goOn(place: Start, tempo: number): Find | "over" | undefined {
    const start = place.trail;
    this.#gain = 0;
    const { walker, places, dice, placeOf, omens, isLossJudged } = this.#kit;
    const { row: first } = this.#start;
    for (let [from, pace] = [start, tempo]; ; pace = Math.max(tempo, TEMPOS[dice.below(TEMPOS.length)])) {
      const holds = Array.from({ length: HOLDS }, () => 1 + dice.below(2 * pace - 1));
      const walks = this.#walkPair(from, holds);
      if (!Array.isArray(walks)) return walks;
      const [a, b] = walks.map(({ rows }) => rows);
      const { grip, axis } = places.influence.learn(first, a, b, holds);
      const fall = from === start && axis;
      if (fall) omens.carried(b[0], first, fall);
      const isElsewhere =
        placeOf && walks.some(({ readings }) => readings.some(({ note }) => note !== this.#start.note));
      if (grip === "held" || isElsewhere || ((placeOf || place.isAfoot) && grip !== "none")) {
        this.#keep(walks);
        // A fall that ends where the player comes back is of no more use than any other.
        return fall && !place.isAfoot && this.#gain === 0 && !placeOf ? "over" : undefined;
      }
      if (walker.verdict) return "over";
      from = walker.at;
      const [before, row] = b.slice(-2);
      const isLate = from.tick >= start.tick + this.#patience;
      if (isLate) omens.ended(row, before, grip);
      if (isLate && (isLossJudged || grip !== "none"))
        this.atlas.lastedUntil = Math.max(this.atlas.lastedUntil, from.tick);
      if (isLate || (this.atlas.lastedUntil >= this.atlas.mustLast && omens.looksOver(row, before))) return "over";
    }
  }

  /** The first goes on with the input that led there, so that a run or a jump is not cut short. */
  #walkPair(from: Trail, holds: number[]): Walk[] | Find | undefined {
    const { walker, places, dice, placeOf } = this.#kit;
    const waits = dice.below(WAITS) === 0;
    if (waits) holds[0] = 1 + dice.below(LONGEST_WAIT);
    const walks: Walk[] = [];
    this.#used = 0;
    for (const first of [from.input ?? dice.input(), waits ? dice.idle : dice.input()]) {
      if (!walker.goTo(from)) return undefined;
      if (walks.length === 0) {
        places.influence.senses.read(this.#start.row);
        this.#start.note = placeOf?.();
      }
      const walk = this.#walk(holds, first);
      if ("verdict" in walk) return walk;
      if (walker.isSpent) return undefined;
      walks.push(walk);
    }
    this.#start.trail = from;
    return walks;
  }

  /** One that would end in mid-air goes on until the player lands. */
  #walk(holds: readonly number[], first: Value<unknown>): Walk | Find {
    const { walker, places, dice, placeOf, read } = this.#kit;
    const walk: Walk = { rows: [], readings: [] };
    const hand = dice.share() < STEADY ? dice.share() : undefined;
    for (let [index, input] = [0, first]; index < HOLDS || (index === HOLDS && walker.footing.isAloft); index++) {
      if (index > 0 && index < HOLDS && !(walker.footing.isAloft && dice.share() < COMMITTED))
        input = dice.after(input, hand);
      const end = walker.at.tick + (holds[index] ?? LONGEST_LEAP);
      while (walker.at.tick < end && !walker.isSpent) {
        const trail = walker.walk(input, end - walker.at.tick, true);
        this.#readings[this.#used] ??= newReading(trail);
        const [{ verdict, footing }, reading] = [walker, this.#readings[this.#used++]];
        read(reading.row);
        if (verdict === "lost") return walk;
        if (verdict || this.isAsGood?.(reading.row)) return { trail, verdict: verdict ?? "goal" };
        reading.trail = trail;
        reading.isAloft = footing.isAloft;
        reading.isAfoot = footing.upright !== undefined && !footing.isAloft;
        reading.note = placeOf ? placeOf() : reading.isAloft ? undefined : places.companyIn(reading.row);
        walk.readings.push(reading);
        if (index === HOLDS) break;
        if (trail.tick === end) walk.rows.push(reading.row);
      }
    }
    return walk;
  }

  #keep(walks: readonly Walk[]): void {
    const { places, dice, placeOf, omens } = this.#kit;
    places.review();
    omens.lived(this.#start.row);
    for (const { readings: walk } of placeOf || places.influence.isReady ? walks : []) {
      this.atlas.setOut(this.#start.row);
      for (const [index, reading] of walk.entries()) {
        const [{ row, trail, note }, before] = [reading, walk[index - 1] ?? this.#start];
        if (!placeOf && !omens.looksLively(row, reading.isAfoot ? row : before.row)) continue;
        const worth = placeOf ? this.atlas.keepAs(note as number, reading) : this.atlas.keep(reading, before);
        this.#gain += worth;
        if (worth > 0 && trail.input && dice.share() < worth) dice.favour(trail.input);
      }
    }
  }
}
