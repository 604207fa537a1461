// One world, explored: the search for its goal, the way there made short, and the search for a dead end.
import { createWorld, type Game, type Replay, record, step, type World, type WorldOptions } from "carom";
import type { Arbitrary } from "fast-check";
import { playersInput } from "../arbitraries/declared-input.ts";
import type { Dealer } from "../draw.ts";
import { copyInput } from "../game/copy-input.ts";
import { Chart, type Sign } from "./chart.ts";
import { DeadEnds } from "./dead-ends.ts";
import { Dice } from "./dice.ts";
import { Influence, newRow } from "./influence.ts";
import { hashOf } from "./mix.ts";
import { Omens } from "./omens.ts";
import { Places } from "./places.ts";
import { answerOf, holds, Referee, seeTick, type Terms } from "./referee.ts";
import { type Find, type Kit, Search } from "./search.ts";
import { Senses } from "./senses.ts";
import { type Arrival, shorten } from "./shorten.ts";
import { type Fault, inputsOf, type Trail, Walker } from "./walker.ts";

export interface Plan extends Terms {
  readonly game: Game;
  readonly world: WorldOptions<unknown> & { readonly seed: number };
  readonly dealer: Dealer;
  /** Without them, they are the declared ones. */
  readonly inputs: Arbitrary<unknown> | undefined;
  readonly place?: (world: World) => unknown;
  readonly onProgress?: (ticks: number) => void;
}

/** Shortening a way takes up to this many times its length, and up to this many ticks. */
const [SHORTENING, MAX_SHORTENING] = [100, 300_000];
/** The most that is played only for the sake of a map. */
const GLANCE = { rounds: 100, ticks: 10_000 };
const SETTLING = 120;
const TICKS_A_REPORT = 5000;

export class Expedition {
  readonly plan: Plan;
  readonly inputs: Arbitrary<unknown>;
  readonly chart: Chart;
  /** To the goal, with the ticks that it took to find. */
  way: { readonly trail: Trail; readonly foundAfter: number } | undefined;
  deadEnd: { readonly trail: Trail; readonly searched: number } | undefined;
  /** From how many places it has looked for the goal again, once it has set out to. */
  checked: number | undefined;
  readonly #kit: Kit;
  readonly #search: Search;
  #reportedAt = 0;

  constructor(plan: Plan) {
    const { game, dealer, place, goal, witness } = plan;
    const world = createWorld(game, plan.world);
    const influence = new Influence(new Senses(world));
    const walker: Walker = new Walker(
      world,
      new Referee(plan, world, () => this.#play(walker.before, this.#newWorld())),
      influence.footing,
    );
    const places = new Places(influence);
    this.inputs = plan.inputs ?? playersInput(game);
    const dice = new Dice(dealer, this.inputs, game, !plan.inputs);
    const read = (row: Float64Array): void => {
      influence.senses.read(row);
      witness.seeState(world);
      this.chart.mark(row, walker.verdict === "lost" ? "x" : ".");
      if (walker.ticks - this.#reportedAt < TICKS_A_REPORT) return;
      this.#reportedAt = walker.ticks;
      plan.onProgress?.(walker.ticks);
    };
    const placeOf = place && ((): number => hashOf(answerOf("place", place, world)));
    this.plan = plan;
    this.chart = new Chart(world, influence);
    this.#kit = { walker, places, dice, omens: new Omens(places, dice), placeOf, read, isLossJudged: !!plan.lost };
    this.#search = new Search(this.#kit, walker.start);
    seeTick(plan, world);
    witness.seeState(world);
    if (goal && holds("goal", goal, world)) this.way = { trail: walker.start, foundAfter: 0 };
  }

  get ticks(): number {
    return this.#kit.walker.ticks;
  }

  get fault(): Fault | undefined {
    return this.#kit.walker.fault;
  }

  get places(): number {
    return this.#search.atlas.arranged.places.length;
  }

  /** The way to the goal, or else to the place that was found last. */
  get furthest(): Trail {
    const { places } = this.#search.atlas.main;
    const last = places.length > 0 ? places.reduce((a, b) => (b.depth > a.depth ? b : a)) : undefined;
    return this.way?.trail ?? last?.trail ?? this.#kit.walker.start;
  }

  get hasChoices(): boolean {
    return this.#kit.dice.hasChoices;
  }

  /** Plays until it is done, has found a fault, or has simulated `limit` ticks in all. */
  search(limit: number, isDone: () => boolean): void {
    const { walker } = this.#kit;
    walker.limit = limit;
    while (!this.fault && !walker.isSpent && !isDone()) this.#note(this.#search.round());
  }

  shortenWay(limit: number): void {
    const { way } = this;
    if (way) this.way = { ...way, trail: this.#shorten(way.trail, limit, () => this.#kit.walker.verdict === "goal") };
  }

  shortenFault(): void {
    const [{ fault }, { walker }] = [this, this.#kit];
    const isSame = (): boolean => typeof walker.verdict === "object" && walker.verdict.what === fault?.finding.what;
    if (fault) walker.fault = { ...fault, trail: this.#shorten(fault.trail, Number.POSITIVE_INFINITY, isSame) };
  }

  /** Once there is a way. A part of the ticks goes to finding more places, and the rest to searching from them. */
  findDeadEnd(limit: number): void {
    const { walker, places, dice } = this.#kit;
    const { arranged } = this.#search.atlas;
    if (!this.way?.trail.tick) return;
    this.checked = 0;
    let [grewAt, size] = [this.ticks, 0];
    this.search(Math.floor(this.ticks + (limit - this.ticks) / 4), () => {
      if (arranged.size > size) [grewAt, size] = [this.ticks, arranged.size];
      return this.ticks > 2 * grewAt + 20_000;
    });
    walker.limit = limit;
    places.influence.isSettled = true;
    const ends = new DeadEnds(this.#kit, this.way.trail, 5 * this.way.foundAfter);
    const shuffled = arranged.places
      .map(({ trail }) => ({ trail, order: dice.share() }))
      .sort((a, b) => a.order - b.order);
    for (const { trail } of shuffled) {
      if (this.fault || this.deadEnd || walker.isSpent) break;
      const verdict = ends.judge(trail);
      if (verdict !== "unknown") this.checked++;
      if (verdict === "dead end")
        this.deadEnd = { searched: ends.spent, trail: this.#settled(this.#sooner(ends, trail, limit)) };
    }
  }

  /** Whether its way comes to the goal in a fresh world too. If not, that is its fault. */
  confirmWay(): void {
    const { way, plan } = this;
    if (!way || !plan.goal || holds("goal", plan.goal, this.#play(way.trail, this.#newWorld()))) return;
    this.#kit.walker.fault ??= { trail: way.trail, finding: { what: "came to its goal", details: [] } };
    this.way = undefined;
  }

  replayOf(trail: Trail, note: string): Replay {
    const world = this.#newWorld();
    const recording = record(world);
    this.#play(trail, world);
    return { ...recording.replay(), note };
  }

  /** With the start, and whatever has been found. */
  drawMap(columns: number): string {
    const { walker, places } = this.#kit;
    const row = newRow();
    const ends = { S: walker.start, G: this.way?.trail, D: this.deadEnd?.trail, "!": this.fault?.trail };
    const { ticks } = walker;
    walker.limit = ticks + GLANCE.ticks;
    // A find in the first moments comes before it is known what moves about.
    const isEarly = !places.influence.isReady && (this.fault ?? this.way) !== undefined;
    for (let round = 0; isEarly && round < GLANCE.rounds && !walker.isSpent; round++) this.#search.round();
    walker.limit = Number.POSITIVE_INFINITY;
    for (const [sign, trail] of Object.entries(ends)) {
      if (!trail) continue;
      // The last tick may throw, or lead to another level.
      walker.goTo(trail.parent ?? trail);
      if (trail.parent && trail.input) walker.walk(trail.input, trail.tick - trail.parent.tick - 1);
      places.influence.senses.read(row);
      this.chart.mark(row, sign as Sign);
    }
    walker.ticks = ticks;
    return this.chart.draw(columns);
  }

  /** A shorter way to the same place may differ in what a place leaves out, so it is tried too. */
  #sooner(ends: DeadEnds, trail: Trail, limit: number): Trail {
    const { walker } = this.#kit;
    const key = ends.keyAt(trail);
    const shorter = this.#shorten(trail, limit, (row) => !walker.verdict && ends.keyOf(row) === key);
    walker.limit = limit;
    return shorter !== trail && ends.judge(shorter) === "dead end" ? shorter : trail;
  }

  /** A dead end may begin in mid-air. It is plainer to see once the player has come to rest. */
  #settled(trail: Trail): Trail {
    const { walker, places, dice, read } = this.#kit;
    const row = newRow();
    let [last, spot] = [trail, Number.NaN];
    for (let isOn = walker.goTo(trail); isOn && walker.at.tick < trail.tick + SETTLING; isOn = !walker.isSpent) {
      read(row);
      if (walker.verdict || places.spotOf(row, 16) === spot) break;
      [last, spot] = [walker.at, places.spotOf(row, 16)];
      walker.walk(dice.idle, 4);
    }
    return last;
  }

  #shorten(trail: Trail, limit: number, isEnd: Arrival): Trail {
    this.#kit.walker.limit = Math.min(this.ticks + SHORTENING * trail.tick, this.ticks + MAX_SHORTENING, limit);
    return shorten(this.#kit, trail, isEnd);
  }

  #note(find: Find | undefined): void {
    if (find?.verdict !== "goal") return;
    const { trail } = find;
    if (!this.way || trail.tick < this.way.trail.tick)
      this.way = { trail, foundAfter: this.way?.foundAfter ?? this.ticks };
  }

  #newWorld(): World {
    return createWorld(this.plan.game, this.plan.world);
  }

  #play(trail: Trail, world: World): World {
    for (const { value_ } of inputsOf(trail)) step(world, copyInput(value_));
    return world;
  }
}
