import type { Client } from "@colyseus/core";
import { MAX_NAME_LENGTH, type Member } from "../../../net/src/internal.ts";

const LETTERS = new Intl.Segmenter();

export interface Player {
  readonly seat: number;
  readonly sessionId: string;
  /** What claims the seat after a lost connection. */
  readonly token: string;
  name: string;
  ready: boolean;
  /** `undefined` while the seat is held. */
  client: Client | undefined;
}

/** Who sits where in a room. */
export class Seats {
  readonly #players: (Player | undefined)[];

  constructor(count: number) {
    this.#players = Array(count).fill(undefined);
  }

  get connected(): Player[] {
    return this.#players.filter((player): player is Player => player?.client !== undefined);
  }

  get members(): (Member | null)[] {
    return this.#players.map((player) =>
      player ? { name: player.name, ready: player.ready, connected: player.client !== undefined } : null,
    );
  }

  at(seat: number): Player | undefined {
    return this.#players[seat];
  }

  of({ sessionId }: Client): Player | undefined {
    return this.#players.find((player) => player?.sessionId === sessionId);
  }

  /** Colyseus lets in no more than there are seats. `name` and `wanted` are a stranger's, and may be anything. */
  add(client: Client, name: unknown, wanted: unknown): Player {
    const free = [...this.#players.keys()].filter((seat) => !this.#players[seat]);
    const seat = free.find((one) => one === wanted) ?? free[0];
    const { sessionId, reconnectionToken: token } = client;
    const player = { seat, sessionId, token, name: tidyName(name, seat), ready: false, client };
    this.#players[seat] = player;
    return player;
  }

  remove({ seat }: Player): void {
    this.#players[seat] = undefined;
  }
}

/** One short line, with nothing that could reorder or pile up over the text around it. Joiners stay, for emoji. */
export function tidyName(typed: unknown, seat: number): string {
  const text = (typeof typed === "string" ? typed : "")
    .replace(/\s+/g, " ")
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .trim();
  const letters = Array.from(LETTERS.segment(text.slice(0, 200)), ({ segment }) => segment);
  const name = letters.slice(0, MAX_NAME_LENGTH).join("").trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : `Player ${seat + 1}`;
}
