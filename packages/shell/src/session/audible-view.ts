import { cue, type SoundName, type Speaker } from "carom/pixi";
import { withSounds } from "../../../pixi/src/internal.ts";
import type { Mode } from "../mode.ts";

/** A mode's view, with its sounds: the world's events are heard until the view is destroyed. */
export function audibleView({ view, sounds }: Pick<Mode, "view" | "sounds">, speaker: Speaker): Mode["view"] {
  return (stage, world) => {
    const cues = Object.entries(sounds).map(([name, type]) => cue(type, name as SoundName));
    return withSounds(view(stage, world), speaker, world, cues);
  };
}
