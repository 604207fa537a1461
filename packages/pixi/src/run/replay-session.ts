import type { Replay, World } from "carom";
import { createButton } from "../html.ts";
import { withinScope } from "../input/scope.ts";
import { showReplay } from "../replay/viewer.ts";
import { audibleView, scopeIn, type Venue } from "./player.ts";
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
        const [view, destroy] = audibleView(venue, played, 0);
        return { space: view.space, draw: (alpha) => view.draw(alpha), destroy };
      },
      onDraw: (played) => page.showStatus(status?.(played, {}) ?? ""),
    }),
  );
  page.foot.lastElementChild?.append(createButton("New game", restart, { className: "primary" }));
  signal.addEventListener("abort", () => viewer.destroy());
  return { world };
}
