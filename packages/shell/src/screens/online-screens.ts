import type { Ending } from "../mode.ts";
import type { OnlineMode } from "../online/online-mode.ts";
import { OnlineSession } from "../online/online-session.ts";
import type { Card } from "../page/cards.ts";
import { element } from "../page/dom.ts";
import type { Session, Venue } from "../session/session.ts";
import type { Signal } from "./machine.ts";
import { leavingCard, lobbyCard, resultCard } from "./online-cards.ts";

/** A stay in a room, as the screens see it. */
export interface Stay {
  readonly session: Session;
  readonly leavingCard: () => Card;
}

/** Opens the lobby, and sends the signals that follow from it. This file brings Colyseus, so it is loaded on demand. */
export function stayOnline(
  venue: Venue,
  online: OnlineMode,
  send: (signal: Signal, card?: Card, back?: () => void) => void,
  leave: () => void,
): Stay {
  const { page, speaker } = venue;
  const holder = element("div", { class: "lobby" });
  const tally = { won: 0, lost: 0 };

  function showLobby(ending: Ending | undefined): void {
    if (ending) speaker.play(ending.won ? "fanfare" : "knell");
    if (ending) tally[ending.won ? "won" : "lost"]++;
    send(
      "gather",
      ending ? resultCard(ending, tally, holder, page.panel, () => session.replay) : lobbyCard(online.mode, holder),
      // Only from the door: an Escape that was meant for a match must not give up the seat.
      () => session.isInRoom || leave(),
    );
  }

  function play(): void {
    send("play");
    page.showOver(holder);
  }

  function inspect(): void {
    send("back");
    session.inspecting = true;
  }

  showLobby(undefined);
  const session = new OnlineSession(venue, { online, holder, onPlay: play, onLobby: showLobby, onClose: leave });
  return {
    session,
    leavingCard: () =>
      leavingCard(online.mode, () => send("back"), leave, session.inspecting === undefined ? undefined : inspect),
  };
}
