import type { World } from "carom";
import type { Card } from "../menu/panel.ts";

/** What is on the stage: a game, a replay or an online room. It ends with the signal that it was given. */
export interface Session {
  readonly world?: World;
  /** Whether it is a game that a pause would stop. */
  readonly isPlaying?: boolean;
  card?(): Card | undefined;
  pause?(reason?: string): void;
  resume?(): void;
  /** Of an online room, which cannot be paused. */
  leave?(): void;
}

/** What a session can ask of the run. */
export interface Steering {
  /** Its card has changed. */
  refresh(): void;
  restart(): void;
  fail(error: unknown): void;
  watch(link: string): void;
  /** None where there is no server. */
  readonly goOnline: (() => void) | undefined;
}
