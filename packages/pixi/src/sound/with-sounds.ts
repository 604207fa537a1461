import type { ReadonlyWorld } from "carom";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Cue } from "./cue.ts";
import type { Speaker } from "./speaker.ts";

/** The same view, whose world is heard for as long as it is seen. */
export function withSounds(view: Sprites, speaker: Speaker, world: ReadonlyWorld, cues: readonly Cue[]): Sprites {
  const stop = speaker.hear(world, cues);
  return {
    space: view.space,
    draw: (alpha) => view.draw(alpha),
    destroy(): void {
      stop();
      view.destroy();
    },
  };
}
