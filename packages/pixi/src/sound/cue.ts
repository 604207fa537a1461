import type { EventType } from "carom";
import { badInput, checkFunction, isEventType } from "../../../core/src/internal.ts";
import { type Sound, sourceOf } from "./sounds.ts";
import type { PlayOptions } from "./voice.ts";

/** A sound that an event plays. `cue` makes one. */
export interface Cue {
  readonly on: EventType<unknown>;
  readonly sound: Sound;
  how(data: unknown): PlayOptions | undefined;
}

/** Has each event of a type play a sound. `how` can set its volume, pan or pitch by the event's data. */
export function cue<Data>(on: EventType<Data>, sound: Sound, how?: (data: Data) => PlayOptions): Cue {
  if (!isEventType(on)) throw badInput("cue", "an event type", on);
  sourceOf("cue: sound", sound);
  if (how !== undefined) checkFunction("cue: how", how);
  return { on: on as EventType<unknown>, sound, how: (data) => how?.(data as Data) };
}
