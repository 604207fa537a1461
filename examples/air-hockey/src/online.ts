// All that the page needs for online play. With rooms.ts, that is all there is.
import { type Client, createClient } from "carom/net";
import { type Party, showLobby } from "carom/online";
import type { Stage } from "carom/pixi";
import { airHockey, isOver, type Push, type State } from "./rules.ts";
import { type Seat, takeSeat } from "./seat.ts";

export function playWithFriend(stage: Stage, playAlone: () => void): void {
  let match: { party: Party; client: Client<State, Push | null>; seat?: Seat } | undefined;
  const stand = (): void => {
    match?.seat?.destroy();
    match = undefined;
    stage.render();
    document.querySelector("output")?.replaceChildren("Play with a friend");
  };
  showLobby(airHockey, {
    container: document.body,
    onMatch(send, party): Client<State, Push | null> {
      stand();
      match = { party, client: createClient(airHockey, { isOver, send }) };
      return match.client;
    },
    // The last room's table does not stay in a new one.
    onChange: (party) => party === match?.party || stand(),
    onClose(): void {
      cancelAnimationFrame(request);
      stand();
      playAlone();
    },
  });
  let request = requestAnimationFrame(function frame(now): void {
    request = requestAnimationFrame(frame);
    if (!match?.client.world) return;
    const { client, party } = match;
    match.seat ??= takeSeat(stage, match.client.world, client, namesIn(party));
    client.update(now, match.seat.sample);
    match.seat.draw(client.alpha);
  });
}

/** The marks around each keep a name that is written right to left from turning the score round. */
function namesIn({ lobby }: Party): string[] {
  return lobby.names.map((name, seat) => `\u2068${name}\u2069${seat === lobby.seat ? " (you)" : ""}`);
}
