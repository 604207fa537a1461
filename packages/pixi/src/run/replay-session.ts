import type { Replay, World } from "carom";
import { createButton } from "../html.ts";
import { withinScope } from "../input/scope.ts";
import { showReplay } from "../replay/viewer.ts";
import { scopeIn, type Venue, viewOf } from "./player.ts";
import type { Session, Steering } from "./session.ts";

export function watchReplay(venue: Venue, { restart }: Steering, signal: AbortSignal, replay: Replay): Session {
  const { options, page, stage } = venue;
  const { game, status, inspector = true } = options;
  let world: World | undefined;
  const viewer = withinScope(scopeIn(page, signal), () =>
    showReplay({
      ...{ game, replay, stage, inspector, zoom: true, controls: page.foot },
      view(_, played) {
        world = played;
        return viewOf(venue, played, 0)[1];
      },
      onDraw: (played) => page.showStatus(status?.(played, {}) ?? ""),
    }),
  );
  page.foot.lastElementChild?.append(createButton("New game", restart, { className: "primary" }));
  signal.addEventListener("abort", () => viewer.destroy());
  return { world };
}
