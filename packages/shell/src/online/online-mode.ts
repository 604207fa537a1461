import type { Inspector, Speaker, Stage } from "carom/pixi";
import type { Extras } from "../input/controller.ts";
import type { Ending, Mode, Status } from "../mode.ts";

/** A game's way to play with friends. Its code is loaded only when it is wanted. */
export interface OnlineOffer {
  /** The name of its rules, by which a replay of a match is known. */
  readonly game: string;
  readonly load: () => Promise<OnlineMode>;
}

export interface OnlineMode {
  /** Its rules and words, and how an onlooker sees its replays. */
  readonly mode: WatchedMode;
  /** Called as each match begins, with what sends to its room. */
  readonly begin: (send: (bytes: Uint8Array) => void, table: Table) => OnlineMatch;
}

/** A mode that is never played alone. */
export type WatchedMode = Omit<Mode, "controller" | "prompt" | "capacity">;

/** What a match is given. */
export interface Table {
  readonly stage: Stage;
  readonly speaker: Speaker;
  /** By seat, as they are now. They are players' own text. */
  readonly names: () => readonly string[];
}

/** One player's side of one match. */
export interface OnlineMatch {
  receive(bytes: Uint8Array): void;
  /** Plays and draws one frame. While `isHeeded` is false a card is over the game, and presses are not for it. */
  frame(now: number, isHeeded: boolean): Frame;
  /** Once the server has said so. */
  ending(): Ending | undefined;
  /** Takes the keyboard's focus, as play begins or resumes. */
  focus?(): void;
  readonly inspector?: Inspector;
  destroy(): void;
}

/** What the page should say. */
export interface Frame {
  readonly tick: number;
  readonly status: Status;
  readonly extras?: Extras;
}

/** Where the rooms are, if this site has been given a server. */
export function serverAddress(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="carom-server"]')?.content || undefined;
}
