// Format 1: for each seed whose secret the player has begun to see, a record of that first try.
import { type InferOutput, literal, number, object, optional, string } from "valibot";
import { RecordStore } from "./record-store.ts";

const TRY = object({
  version: literal(1),
  /** When it began, in milliseconds since 1970. */
  time: number(),
  /** While it goes on, and still counts: the identity of its saved game. */
  playing: optional(string()),
  /** Of a daily game that counted: its replay, as a link's fragment. */
  result: optional(string()),
});

type Try = InferOutput<typeof TRY>;

const store = new RecordStore("tries", TRY);

/** One game's. Its modes share them, as they make the same secret from the same seed. */
export class Tries {
  readonly #prefix: string;

  constructor(title: string) {
    this.#prefix = `${title.toLowerCase()}/`;
  }

  get(seed: string): Try | undefined {
    return store.get(this.#prefix + seed);
  }

  /** The try that counts is still to come, or is under way. */
  isOpen(seed: string): boolean {
    const tried = this.get(seed);
    return !tried || Boolean(tried.playing);
  }

  /** What is known of it is only in this page's memory. */
  isUnsaved(seed: string): boolean {
    return store.isUnsaved(this.#prefix + seed);
  }

  begin(seed: string, playing: string): void {
    store.set(this.#prefix + seed, { version: 1, time: this.get(seed)?.time ?? Date.now(), playing });
  }

  /** No game of this seed counts from now on. A result that it has is kept. */
  close(seed: string, result?: string): void {
    const known = this.get(seed);
    store.set(this.#prefix + seed, { version: 1, time: known?.time ?? Date.now(), result: known?.result ?? result });
  }
}
