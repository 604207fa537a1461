import { cue, type SoundName, type Speaker } from "carom/pixi";
import type { Mode } from "../mode.ts";

/** A mode's view, with its sounds: the world's events are heard until the view is destroyed. */
export function audibleView({ view, sounds }: Pick<Mode, "view" | "sounds">, speaker: Speaker): Mode["view"] {
  return (stage, world) => {
    const sprites = view(stage, world);
    const cues = Object.entries(sounds).map(([name, type]) => cue(type, name as SoundName));
    const stop = speaker.hear(world, cues);
    return {
      space: sprites.space,
      draw: (alpha) => sprites.draw(alpha),
      destroy(): void {
        stop();
        sprites.destroy();
      },
    };
  };
}
