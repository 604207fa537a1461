// All the places that a search has found. No one idea of a place suits every game, so it keeps several, each in an
// archive of its own, and goes on most from those that have lately led somewhere new.
import { Archive, type Place } from "./archive.ts";
import type { Dice } from "./dice.ts";
import { Ground } from "./ground.ts";
import { mix } from "./mix.ts";
import type { Feature, Places } from "./places.ts";
import { WALLS } from "./senses.ts";
import type { Trail } from "./walker.ts";

/** The world, as it was read after one input of a walk. */
export interface Reading {
  readonly row: Float64Array;
  trail: Trail;
  /** The caller's idea of the place, if there is one. Otherwise, what is moving nearby. */
  note: number | undefined;
  /** In mid-air, little is kept but the square. */
  isAloft: boolean;
  /** On the ground, in a game with gravity. */
  isAfoot: boolean;
  stage: number;
}

const MAX_PLACES = 400_000;
/** An archive with nothing from the latest stage gets this much of its share. */
const BEHIND = 0.2;

export class Atlas {
  /** Where the player is, with the milestones. Or the caller's own places. */
  readonly main: Archive = new Archive();
  /** The same, with where things have been moved to. */
  readonly arranged: Archive = new Archive();
  /** The furthest tick at which the player was still in control. */
  lastedUntil = 0;
  /** It wants to know whether the game can go on to this tick. */
  mustLast = 0;
  readonly #places: Places;
  readonly #dice: Dice;
  readonly #home = new Archive();
  readonly #whole = new Archive();
  readonly #times = new Archive();
  /** As `main`, in mid-air: a game may be played there. */
  readonly #airborne = new Archive();
  readonly #met = new Archive();
  readonly #wide: Ground;
  readonly #close: Ground;
  readonly #byFeature = new Map<Feature, { readonly alone: Archive; readonly located: Archive }>();
  readonly #stages = new Map<number, number>();
  #stage = 0;
  #era = 0;
  #rounds = 0;
  #groundGrewAt = 0;
  #movedOnAt = 0;

  constructor(places: Places, dice: Dice, start: Trail) {
    this.#places = places;
    this.#dice = dice;
    this.#wide = new Ground(places, 1 / 3);
    this.#close = new Ground(places, 1);
    this.#home.visit(0, { trail: start, stage: 0 });
  }

  choose(): [Archive, Place] {
    const { features, influence } = this.#places;
    if (influence.era > this.#era) for (const archive of this.#all()) archive.expire();
    this.#era = influence.era;
    // New ground is the best that there is to find, for as long as there may be any left.
    const hope =
      2 + 10 * Math.exp((this.#groundGrewAt - ++this.#rounds) / ((this.#rounds - this.#movedOnAt) / 2 + 200));
    const shares = new Map([
      [this.#home, 0.05],
      [this.#wide.afoot, 2 * hope],
      [this.#close.afoot, hope],
      [this.#wide.aloft, hope / 8],
      [this.#airborne, 0.5],
      [this.#met, hope / 2],
      [this.main, 6],
      [this.arranged, 2],
      [this.#whole, 1],
      [this.#times, this.lastedUntil < this.mustLast ? 20 : 1],
    ]);
    const total = features.reduce((sum, feature) => sum + Math.sqrt(worthOf(feature)), 0.5);
    for (const feature of features) {
      const [archives, share] = [this.#byFeature.get(feature), Math.sqrt(worthOf(feature)) / total];
      if (archives) shares.set(archives.alone, 4 * share).set(archives.located, 4 * share);
    }
    const archives = [...shares.keys()].filter(({ places }) => places.length > 0);
    const archive = this.#dice.weighted(
      archives,
      (each) => (shares.get(each) as number) * Math.sqrt(each.yield) * (each.stage < this.#stage ? BEHIND : 1),
    );
    if (this.#rounds % 64 === 0) this.#thin();
    return [archive, archive.choose(this.#dice)];
  }

  /** Call it with the row at the start of each walk that is to be kept. */
  setOut(row: Float64Array): void {
    for (const ground of [this.#wide, this.#close]) ground.setOut(row);
  }

  /** Where the caller says what a place is. Returns what it was worth. */
  keepAs(key: number, reading: Reading): number {
    this.#keepTime(reading, this.lastedUntil < this.mustLast);
    this.arranged.visit(key, reading);
    return Number(this.main.visit(key, reading));
  }

  /** Returns what it was worth, from 0 to 1. */
  keep(reading: Reading, before: Reading): number {
    const { row, trail, note: company, isAloft } = reading;
    reading.stage = this.#stageOf(row);
    const isWider = this.#wide.visit(reading, before.row);
    const isCloser = this.#close.visit(reading, before.row);
    let worth = isWider ? 1 : isCloser ? 0.2 : 0;
    const [main, arranged, whole] = this.#places.keysOf(row);
    if (isAloft) {
      this.#airborne.visit(main, reading);
      this.lastedUntil = Math.max(this.lastedUntil, trail.tick);
      return 0.2 * worth;
    }
    if (isCloser) this.#groundGrewAt = this.#rounds;
    const { key, depth } = this.#wide;
    if (company !== undefined && this.#met.visit(mix(key, company), reading, depth)) worth += 0.1;
    this.#keepTime(reading, true);
    if (this.main.visit(main, reading)) worth += 0.03;
    this.arranged.visit(arranged, reading);
    if (whole !== arranged) this.#whole.visit(whole, reading);
    return Math.min(worth + this.#keepFeatures(reading), 1);
  }

  #keepTime(reading: Reading, isWanted: boolean): void {
    const { trail } = reading;
    this.lastedUntil = Math.max(this.lastedUntil, trail.tick);
    if (isWanted) this.#times.visit(trail.tick >> 5, reading);
  }

  #keepFeatures(reading: Reading): number {
    const { row } = reading;
    let worth = 0;
    for (const feature of this.#places.features) {
      const value = this.#places.valueOf(row, feature);
      if (value === undefined) continue;
      if (!this.#byFeature.has(feature)) this.#byFeature.set(feature, { alone: new Archive(), located: new Archive() });
      const { alone, located } = this.#byFeature.get(feature) as Record<string, Archive>;
      const isNew = alone.visit(mix(0, value), reading);
      if (isNew) worth = Math.max(worth, worthOf(feature));
      const { key } = feature.role === "busy" ? this.#wide : this.#close;
      if (located.visit(mix(key, value), reading)) worth = Math.max(worth, worthOf(feature) / alone.places.length);
    }
    return worth;
  }

  /** New walls are a new stage, such as a level or an opened door, unless they change all the time. */
  #stageOf(row: Float64Array): number {
    const known = this.#stages.get(row[WALLS]);
    if (known !== undefined) return known;
    const walls = this.#places.features.find(({ slot }) => slot === WALLS);
    if (this.#stages.size > 0 && walls?.role !== "milestone") return this.#stage;
    this.#movedOnAt = this.#rounds;
    this.#stage = this.#stages.size;
    this.#stages.set(row[WALLS], this.#stage);
    return this.#stage;
  }

  #all(): Archive[] {
    const all = [
      this.main,
      this.arranged,
      this.#whole,
      this.#times,
      this.#met,
      this.#airborne,
      ...[this.#wide, this.#close].flatMap(({ afoot, aloft }) => [afoot, aloft]),
    ];
    for (const { alone, located } of this.#byFeature.values()) all.push(alone, located);
    return all;
  }

  #thin(): void {
    const all = this.#all();
    if (all.reduce((sum, { size }) => sum + size, 0) > MAX_PLACES)
      all.reduce((a, b) => (b.size > a.size ? b : a)).thin();
  }
}

/** What it is worth to find something new of a feature. The harder it has been to change, the more. A record, as of a score, is always worth something. */
function worthOf({ trait, role }: Feature): number {
  const least = trait.isOneWay && trait.moves > 0 ? 0.3 : 0;
  return Math.min(Math.max((role === "busy" ? 0.5 : 5) / trait.changed, least), 1);
}
