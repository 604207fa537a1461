import type { ReadonlyWorld, Replay } from "carom";
import { type ReplayViewer, showReplay } from "carom/pixi";
import type { Ending } from "../mode.ts";
import type { WatchedMode } from "../online/online-mode.ts";
import { audibleView } from "./audible-view.ts";
import type { RecordedWorld, Session, Venue } from "./session.ts";

/** A replay, which has controls of its own for its pace and its inspector. */
export class ReplaySession implements Session {
  readonly uncounted = "it is a replay";
  readonly isAtStake = false;
  readonly isKept = false;
  inspecting: undefined;
  readonly #viewer: ReplayViewer;
  #ending: { readonly tick: number; readonly ending: Ending | undefined } | undefined;

  constructor(
    { page, stage, speaker }: Venue,
    mode: WatchedMode,
    replay: Replay,
    onTakeOver?: (run: RecordedWorld) => void,
  ) {
    page.standing.show({});
    this.#viewer = showReplay({
      ...{ game: mode.game, replay, stage, view: audibleView(mode, speaker) },
      controls: page.replayControls,
      turnBased: mode.turnBased,
      inspector: true,
      onDraw: (world) => {
        const ending = this.#endingOf(mode, world);
        page.showTick(world.tick);
        page.hud.show({ ...mode.status(world), ...(ending && { banner: ending.title, message: ending.detail }) });
      },
      onTakeOver: onTakeOver && ((run) => onTakeOver({ ...run, borrowed: true })),
    });
  }

  setPace(): void {}

  draw(): void {}

  abandon(): boolean {
    return true;
  }

  destroy(): void {
    this.#viewer.destroy();
  }

  /** Once for each tick, as an ending may be costly to work out. */
  #endingOf(mode: WatchedMode, world: ReadonlyWorld): Ending | undefined {
    if (this.#ending?.tick !== world.tick) this.#ending = { tick: world.tick, ending: mode.ending(world) };
    return this.#ending.ending;
  }
}
