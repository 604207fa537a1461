import { listen, type ReadonlyWorld } from "carom";
import { badInput, checkChoice, checkNumber, checkOptions, checkWhole } from "../../../core/src/internal.ts";
import { bufferOf, isAskedFor, loadFile, runningContext, wake } from "./audio.ts";
import type { Cue } from "./cue.ts";
import { type Sound, type Source, sourceOf } from "./sounds.ts";
import { type PlayOptions, startVoice, type Voice } from "./voice.ts";

/** What `createSpeaker` takes. */
export interface SpeakerOptions {
  /** The most sounds at once, besides the music: 16 by default. One more stops the oldest. */
  readonly voices?: number;
  /** From 0 to 1, which is the default. */
  readonly volume?: number;
  readonly muted?: boolean;
}

/** Plays sounds and music. It is silent until the player has pressed something, as browsers insist. */
export interface Speaker {
  volume: number;
  muted: boolean;
  /** The music waits where it is while this is true. */
  paused: boolean;
  play(sound: Sound, options?: PlayOptions): void;
  /** Plays a world's events, until the function that it returns is called. A rewind or a seek is silent. */
  hear(world: ReadonlyWorld, cues: readonly Cue[]): () => void;
  /** Loops one sound in place of the last, or with `undefined` stops it. The same one again plays on. */
  music(sound: Sound | undefined, options?: PlayOptions): void;
  /** Fetches files ahead of their first use. It rejects with an error that names one that failed. */
  load(...sounds: readonly Sound[]): Promise<void>;
  destroy(): void;
}

/** One sound does not start again sooner than this, in milliseconds: many at once would only be louder. */
const MIN_GAP = 55;
/** A sound whose file takes longer than this to arrive is no longer news, in milliseconds. */
const MAX_DELAY = 250;

/** Nothing of sound is loaded until the player's first press. Where there is no sound, it does nothing. */
export function createSpeaker(options: SpeakerOptions = {}): Speaker {
  checkOptions("createSpeaker", options, ["voices", "volume", "muted"]);
  const { voices: maxVoices = 16 } = options;
  let { volume = 1, muted = false } = options;
  checkWhole("createSpeaker: voices", maxVoices, 1, 256);
  checkNumber("createSpeaker: volume", volume, 0, 1);
  checkChoice("createSpeaker: muted", muted, [true, false]);
  const listeners = new AbortController();
  const { signal } = listeners;
  const voices = new Set<Voice>();
  const recent = new Map<string, number>();
  let paused = false;
  let out: GainNode | undefined;
  let tune: { readonly source: Source; readonly how: PlayOptions; from: number; voice?: Voice } | undefined;

  function output(): GainNode | undefined {
    const context = runningContext();
    if (!context || signal.aborted) return undefined;
    if (!out) {
      out = new GainNode(context);
      out.connect(context.destination);
    }
    out.gain.value = muted ? 0 : volume;
    return out;
  }

  /** Makes what is heard agree with the settings. */
  function update(): void {
    const to = output();
    if (!tune) return;
    const buffer = to && !paused && !document.hidden ? bufferOf(tune.source) : undefined;
    if (to && buffer) tune.voice ??= startVoice(to, buffer, tune.how, { loop: true, from: tune.from });
    else if (tune.voice) {
      tune.from = tune.voice.position();
      tune.voice.stop();
      tune.voice = undefined;
    }
  }

  function onGesture(): void {
    // Without sound, the game goes on.
    wake().then(update, () => {});
  }

  /** A gamepad's button has no event, and the press that began the game may have come before this speaker. */
  function wakeIfAllowed(): void {
    if (!runningContext() && navigator.userActivation?.hasBeenActive) onGesture();
  }

  /** Nobody awaits it, so a failure is reported, once. */
  function whenLoaded(source: Source, then: () => void): void {
    if (typeof source !== "string" || bufferOf(source)) then();
    else if (isAskedFor(source)) loadFile(source).then(then, () => {});
    else loadFile(source).then(then, reportError);
  }

  function start(source: Source, how: PlayOptions): void {
    const [key, now, to] = [String(source), performance.now(), output()];
    for (const [each, at] of recent) if (now - at >= MIN_GAP) recent.delete(each);
    const buffer = to && !muted && !recent.has(key) ? bufferOf(source) : undefined;
    if (!to || !buffer) return;
    recent.set(key, now);
    const [oldest] = voices;
    if (voices.size === maxVoices && voices.delete(oldest)) oldest.stop();
    const voice = startVoice(to, buffer, how, { onEnd: () => voices.delete(voice) });
    voices.add(voice);
  }

  function play(sound: Sound, how: PlayOptions = {}): void {
    const source = sourceOf("speaker.play", sound);
    checkHow("speaker.play", how);
    if (signal.aborted || how.volume === 0) return;
    wakeIfAllowed();
    const [asked, pitch] = [performance.now(), typeof sound === "string" ? 0.96 + 0.08 * Math.random() : 1];
    whenLoaded(source, () => performance.now() - asked < MAX_DELAY && start(source, { pitch, ...how }));
  }

  function hear(world: ReadonlyWorld, cues: readonly Cue[]): () => void {
    if (!Array.isArray(cues) || !cues.every((each) => each?.on && each.how))
      throw badInput("speaker.hear", "a list from cue(event, sound)", cues);
    const stops: (() => void)[] = [];
    const stop = (): void => {
      for (const each of stops.splice(0)) each();
      signal.removeEventListener("abort", stop);
    };
    for (const { on, sound, how } of cues as readonly Cue[]) {
      stops.push(listen(world, on, (data) => play(sound, how(data))));
      whenLoaded(sourceOf("speaker.hear", sound), () => {});
    }
    signal.addEventListener("abort", stop);
    return stop;
  }

  function music(sound: Sound | undefined, how: PlayOptions = {}): void {
    const source = sound === undefined ? undefined : sourceOf("speaker.music", sound);
    checkHow("speaker.music", how);
    const isSame = String(source) === String(tune?.source);
    if (isSame && JSON.stringify(how) === JSON.stringify(tune?.how)) return;
    const from = isSame ? (tune?.voice?.position() ?? tune?.from ?? 0) : 0;
    tune?.voice?.stop();
    tune = source && !signal.aborted ? { source, how: { ...how }, from } : undefined;
    if (tune) whenLoaded(tune.source, update);
  }

  for (const type of ["keydown", "pointerup"]) window.addEventListener(type, onGesture, { signal, capture: true });
  document.addEventListener("visibilitychange", update, { signal });
  wakeIfAllowed();

  return {
    get volume(): number {
      return volume;
    },
    set volume(value: number) {
      checkNumber("speaker.volume", value, 0, 1);
      volume = value;
      update();
    },
    get muted(): boolean {
      return muted;
    },
    set muted(value: boolean) {
      checkChoice("speaker.muted", value, [true, false]);
      muted = value;
      update();
    },
    get paused(): boolean {
      return paused;
    },
    set paused(value: boolean) {
      checkChoice("speaker.paused", value, [true, false]);
      paused = value;
      wakeIfAllowed();
      update();
    },
    ...{ play, hear, music },
    async load(...sounds): Promise<void> {
      const sources = sounds.map((sound) => sourceOf("speaker.load", sound));
      await Promise.all(sources.map((source) => typeof source === "string" && loadFile(source, { retry: true })));
    },
    destroy(): void {
      listeners.abort();
      music(undefined);
      for (const voice of voices) voice.stop();
      voices.clear();
      out?.disconnect();
    },
  };
}

function checkHow(where: string, how: PlayOptions): void {
  checkOptions(where, how, ["volume", "pan", "pitch"]);
  const { volume = 1, pan = 0, pitch = 1 } = how;
  checkNumber(`${where}: volume`, volume, 0, 10);
  checkNumber(`${where}: pitch`, pitch, 0.01, 100);
  if (!Number.isFinite(pan)) throw badInput(`${where}: pan`, "a finite number", pan);
}
