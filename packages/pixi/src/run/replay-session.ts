import type { Replay, World } from "carom";
import { createButton } from "../html.ts";
import { withinScope } from "../input/scope.ts";
import { showReplay } from "../replay/viewer.ts";
import { scopeIn, type Venue, viewOf } from "./player.ts";
import type { Session, Steering } from "./session.ts";

export function watchReplay(venue: Venue, { restart, fail }: Steering, signal: AbortSignal, replay: Replay): Session {
  const { options, page, stage } = venue;
  const { game, status, inspector = true } = options;
  let world: World | undefined;
  const viewer = withinScope(scopeIn(page, signal), () =>
    showReplay({
      ...{ game, replay, stage, inspector, zoom: true, controls: page.foot },
      view(_, played) {
        world = played;
        const [, view] = viewOf(venue, played, 0);
        const draw = (alpha?: number): void => {
          try {
            view.draw(alpha);
          } catch (error) {
            // The viewer is still at work on this frame.
            queueMicrotask(() => signal.aborted || fail(error));
            throw error;
          }
        };
        return { ...view, draw };
      },
      onDraw: (played) => page.showStatus(status?.(played, {}) ?? ""),
    }),
  );
  page.foot.lastElementChild?.append(createButton("New game", restart, { className: "primary" }));
  signal.addEventListener("abort", () => viewer.destroy());
  return { world };
}
