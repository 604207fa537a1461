import type { Replay } from "carom";
import { type LobbyView, type Party, showLobby } from "carom/online";
import type { Ending } from "../mode.ts";
import type { Pace, Session, Venue } from "../session/session.ts";
import type { OnlineMatch, OnlineMode } from "./online-mode.ts";

export interface OnlineOptions {
  readonly online: OnlineMode;
  /** Holds the lobby, wherever the screens put it. */
  readonly holder: HTMLElement;
  readonly onPlay: () => void;
  /** There is no match to play now. If one has just ended, this is how. */
  readonly onLobby: (ending: Ending | undefined) => void;
  readonly onClose: () => void;
}

/** After an ending, the last sparks are given this many frames to fade. */
const AFTERGLOW = 120;

/** A stay in a room, through all its matches. Nothing pauses it. */
export class OnlineSession implements Session {
  readonly uncounted = "it is played together";
  /** The room holds the seat through a reload. */
  readonly isKept = true;
  readonly #venue: Venue;
  readonly #options: OnlineOptions;
  readonly #lobby: LobbyView;
  #party: Party | undefined;
  #match: OnlineMatch | undefined;
  /** What the screens were last told. */
  #told: "lobby" | "playing" | "ended" = "lobby";
  #pace: Pace = "stopped";
  #framesLeft = 0;
  #request: number | undefined;

  constructor(venue: Venue, options: OnlineOptions) {
    this.#venue = venue;
    this.#options = options;
    this.#lobby = showLobby(options.online.mode.game, {
      container: options.holder,
      onMatch: (send, party) => this.#begin(send, party),
      onChange: (party) => this.#follow(party),
      onClose: options.onClose,
    });
  }

  get isAtStake(): boolean {
    return this.#told === "playing";
  }

  get isInRoom(): boolean {
    return this.#lobby.party !== undefined;
  }

  get inspecting(): boolean | undefined {
    return this.#match?.inspector?.open;
  }

  set inspecting(open: boolean | undefined) {
    const inspector = this.#match?.inspector;
    if (inspector) inspector.open = open === true;
  }

  /** Of the match that has ended, once it has come. */
  get replay(): Replay | undefined {
    return this.#party?.replay;
  }

  setPace(pace: Pace): void {
    this.#pace = pace;
    if (pace === "running") this.#match?.focus?.();
  }

  draw(): void {
    this.#wake();
  }

  abandon(): boolean {
    return true;
  }

  destroy(): void {
    this.#lobby.destroy();
    this.#options.holder.remove();
    this.#dropMatch();
  }

  #begin(send: (bytes: Uint8Array) => void, party: Party): Pick<OnlineMatch, "receive"> {
    const { stage, speaker } = this.#venue;
    this.#dropMatch();
    const names = (): string[] => party.lobby.names.map((name, seat) => name ?? `Player ${seat + 1}`);
    const match = this.#options.online.begin(send, { stage, speaker, names });
    return {
      receive: (bytes): void => {
        match.receive(bytes);
        // Only now has it anything to draw.
        this.#match = match;
        this.#wake();
      },
    };
  }

  #follow(party: Party): void {
    if (party !== this.#party) this.#dropMatch();
    this.#party = party;
    this.#tell();
  }

  #tell(): void {
    const [party, match] = [this.#party, this.#match];
    const ending = match?.ending();
    // A match that was cut short has no ending, and a tab that was hidden may not have come to it yet.
    const hasEnded = party?.lobby.isAbandoned || (ending && party?.lobby.phase === "over");
    const isPlaying = match !== undefined && party?.ended === undefined && !hasEnded;
    const news = isPlaying ? "playing" : ending ? "ended" : "lobby";
    if (news === this.#told) return;
    this.#told = news;
    if (isPlaying) this.#options.onPlay();
    else this.#options.onLobby(ending);
  }

  #wake(): void {
    this.#framesLeft = AFTERGLOW;
    if (this.#match) this.#request ??= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    const { page, stage } = this.#venue;
    const goesOn = this.#told === "playing" || this.#framesLeft-- > 0;
    this.#request = goesOn ? requestAnimationFrame((next) => this.#frame(next)) : undefined;
    const { tick, status, extras } = (this.#match as OnlineMatch).frame(now, this.#pace === "running");
    page.showTick(tick);
    page.hud.show(status, extras);
    page.showTurn(this.#told === "playing" ? status.turn : undefined);
    stage.render();
    if (this.#told === "playing") this.#tell();
  }

  #dropMatch(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#match?.destroy();
    this.#request = this.#match = undefined;
    this.#venue.page.hud.forgetButtons();
    this.#venue.page.showTurn(undefined);
  }
}
