// All that the page needs for online play. With rooms.ts, that is all there is.
import { type Client, createClient } from "carom/net";
import { showLobby } from "carom/online";
import type { Stage } from "carom/pixi";
import { airHockey, isOver, type Push, type State } from "./rules.ts";
import { type Seat, takeSeat } from "./seat.ts";

export function playWithFriend(stage: Stage, playAlone: () => void): void {
  let client: Client<State, Push | null> | undefined;
  let seat: Seat | undefined;
  const stand = (): void => {
    seat?.destroy();
    seat = client = undefined;
  };
  showLobby(airHockey, {
    container: document.body,
    onMatch(send): Client<State, Push | null> {
      stand();
      client = createClient(airHockey, { isOver, send });
      return client;
    },
    onClose(): void {
      cancelAnimationFrame(request);
      stand();
      playAlone();
    },
  });
  let request = requestAnimationFrame(function frame(now): void {
    request = requestAnimationFrame(frame);
    if (!client?.world) return;
    seat ??= takeSeat(stage, client.world, client);
    client.update(now, seat.sample);
    seat.draw(client.alpha);
  });
}
