// Format 1: each score is a record of its own, under a key that no other tab can choose. So two tabs
// never read, change and write one list, and neither can lose the other's score.
import { type InferOutput, literal, number, object, optional, string } from "valibot";
import { RecordStore } from "./record-store.ts";

const SCORE = object({
  version: literal(1),
  score: number(),
  /** Milliseconds since 1970. */
  time: number(),
  /** A link's fragment. It is left out where there was no room for it. */
  replay: optional(string()),
});

export type Score = InferOutput<typeof SCORE>;

const KEPT = 5;
const store = new RecordStore("scores", SCORE);

/** The best scores of one mode, under one answer to its prompt and one edition of its rules. */
export class ScoreTable {
  readonly #prefix: string;
  readonly #sign: number;

  constructor(game: string, settings: string, best: "highest" | "lowest", edition = 1) {
    this.#prefix = `${game}${edition === 1 ? "" : `@${edition}`}/${settings}/`;
    this.#sign = best === "highest" ? -1 : 1;
  }

  /** The best first; of equals, the earliest. */
  list(): Score[] {
    return this.#ranked()
      .slice(0, KEPT)
      .map(([, score]) => score);
  }

  beats(score: number, other: number): boolean {
    return this.#sign * (score - other) < 0;
  }

  /** Returns its place from 0, or -1 if it is not among the best. */
  add(score: number, replay: string | undefined): number {
    const time = Date.now();
    const key = `${this.#prefix}${time}-${Math.random().toString(36).slice(2)}`;
    const record = { version: 1, score, time } as const;
    // A score without its replay is better than none.
    if (!store.set(key, { ...record, replay }) && !store.set(key, record)) store.set(key, { ...record, replay });
    const ranked = this.#ranked().map(([name]) => name);
    const place = ranked.indexOf(key);
    // One that will be gone with the page pushes out none that would last.
    for (const beaten of ranked.filter((name) => !store.isUnsaved(name)).slice(KEPT)) store.remove(beaten);
    return place < KEPT ? place : -1;
  }

  /** The score at this place is only in this page's memory. */
  isUnsaved(place: number): boolean {
    return place >= 0 && store.isUnsaved(this.#ranked()[place][0]);
  }

  #ranked(): [string, Score][] {
    return store.entries(this.#prefix).sort(([, a], [, b]) => this.#sign * (a.score - b.score) || a.time - b.time);
  }
}
