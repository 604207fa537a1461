// Format 1: one record for what was last chosen in each game.
import { literal, object, record, string } from "valibot";
import { RecordStore } from "./record-store.ts";

const choices = new RecordStore(
  "settings/choice",
  object({ version: literal(1), mode: string(), answers: record(string(), string()) }),
);

/** A mode, and the last answer to each mode's prompt. All are by name. */
export interface Chosen {
  readonly mode: string;
  readonly answers: Readonly<Record<string, string>>;
}

export function lastChosen(title: string): Chosen | undefined {
  return choices.get(title.toLowerCase());
}

export function rememberChosen(title: string, chosen: Chosen): void {
  choices.set(title.toLowerCase(), { version: 1, ...chosen });
}
