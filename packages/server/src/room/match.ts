import { randomBytes } from "node:crypto";
import { encodeReplay } from "carom";
import { copyJson, messageOf } from "../../../core/src/internal.ts";
import { type Lobby, MATCH, type MatchResult } from "../../../net/src/internal.ts";
import type { Link } from "./link.ts";
import type { CustomRoomRules, Referee } from "./referee.ts";

/** One match in a room: its referee, and which connection each of the referee's seats has. */
export class Match {
  readonly referee: Referee;
  /** Once it has ended, in any way. */
  replay: Uint8Array | undefined;
  result: MatchResult | null = null;
  readonly #seats: number;
  /** The players', and then the spectators'. */
  readonly #links: (Link | undefined)[] = [];

  constructor({ start, players }: CustomRoomRules, options: Lobby["options"]) {
    this.#seats = players;
    const send = (seat: number, bytes: Uint8Array): void => this.#links[seat]?.send(MATCH, bytes);
    this.referee = start({ seed: randomBytes(16).toString("hex"), options: { ...options }, send });
  }

  /** With no seat, as a spectator. */
  connect(link: Link, seat: number | undefined): void {
    if (seat === undefined && !this.referee.watch) return;
    let place = seat ?? this.#seats;
    while (seat === undefined && this.#links[place]) place++;
    this.#links[place] = link;
    if (seat === undefined) this.referee.watch?.(place);
    else this.referee.join(seat);
    if (this.replay) link.sendReplay(this.replay);
  }

  disconnect(link: Link): void {
    const place = this.#links.indexOf(link);
    if (place < 0) return;
    this.#links[place] = undefined;
    this.referee.leave(place);
  }

  receive(link: Link, bytes: Uint8Array): void {
    const place = this.#links.indexOf(link);
    if (place >= 0) this.referee.receive(place, bytes);
  }

  end(game: string): void {
    if (this.referee.over) this.result = copyJson("a match's result", this.referee.result?.() ?? null);
    this.shareReplay(game);
  }

  /** Only with those who were in the match. One that cannot be written is no reason to spoil its end. */
  shareReplay(game: string): void {
    if (this.replay) return;
    try {
      this.replay = encodeReplay(this.referee.replay());
    } catch (error) {
      console.error(`A replay of ${game} could not be written: ${messageOf(error)}`);
    }
    for (const link of this.#links) link?.sendReplay(this.replay);
  }
}
