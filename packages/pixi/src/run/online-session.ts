// It is loaded only when a player goes online.
import type { Game, World } from "carom";
import { type Client, createClient } from "carom/net";
import type { OnlineModule, OnlineParty } from "./options.ts";
import { Player, type Venue } from "./player.ts";
import type { Session, Steering } from "./session.ts";

interface Match {
  readonly party: OnlineParty;
  readonly client: Client;
  readonly parts: AbortController;
  player?: Player;
}

export function playOnline(venue: Venue, steering: Steering, signal: AbortSignal, online: OnlineModule): Session {
  const { options, page, stage } = venue;
  const { status, isOver = (): boolean => false } = options;
  const game = options.game as Game<unknown, unknown[]>;
  let match: Match | undefined;
  let wasInLobby = true;

  function stand(): void {
    match?.parts.abort();
    match = undefined;
    stage.render();
    page.showStatus("Play with a friend");
  }

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    try {
      play(now);
    } catch (error) {
      steering.fail(error);
      throw error;
    }
  }

  function play(now: number): void {
    const world = match?.client.world;
    if (!match || !world) return;
    const { client, party, parts } = match;
    // A button of the lobby's that goes away takes the focus with it.
    const hasLostFocus = wasInLobby && document.activeElement === document.body;
    if (hasLostFocus || (!match.player && page.hasFocus)) page.focus();
    wasInLobby = page.hasFocus && document.activeElement !== page.root;
    match.player ??= new Player(venue, world, parts.signal, { client });
    const { player } = match;
    client.update(now, () => player.sample(false));
    // Only the host can say that it is over.
    if (client.over || !isOver(world))
      page.showStatus(status?.(world, { seat: client.seat, names: namesIn(party) }) ?? "");
    player.draw(client.alpha);
  }

  stand();
  const lobby = online.showLobby(game, {
    container: page.root,
    onMatch(send, party): Client {
      stand();
      match = { party, client: createClient(game, { isOver, send }), parts: new AbortController() };
      return match.client;
    },
    // The last room's match does not stay in a new one.
    onChange: (party) => party === match?.party || stand(),
    onClose(): void {
      page.focus();
      steering.restart();
    },
  });
  let request = requestAnimationFrame(frame);
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    match?.parts.abort();
    lobby.destroy();
  });
  return {
    leave: () => lobby.leave(),
    get world(): World | undefined {
      return match?.client.world;
    },
  };
}

/** The marks around each keep a name that is written right to left from turning the line round. */
function namesIn({ lobby }: OnlineParty): string[] {
  return lobby.names.map((name, seat) => `\u2068${name ?? "Nobody"}\u2069${seat === lobby.seat ? " (you)" : ""}`);
}
