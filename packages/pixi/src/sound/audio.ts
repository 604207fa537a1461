/// <reference path="./zzfx.d.ts" />
// The page's one audio context, and the sounds that have been made or loaded. All speakers share them.
import type { Source } from "./sounds.ts";

/** zzfx's own player turns its samples down by this much. */
const SYNTH_GAIN = 0.3;
/** A game may make a new sound for each event, so only the latest are kept. */
const MAX_SYNTHS = 128;
const DECODING_RATE = 48_000;

let zzfx: typeof import("zzfx").ZZFX | undefined;
const synths = /* @__PURE__ */ new Map<string, AudioBuffer>();
const files = /* @__PURE__ */ new Map<string, { readonly loaded: Promise<void>; buffer?: AudioBuffer }>();

/** Browsers allow sound only once the player has done something, and zzfx asks for it as it loads. */
export async function wake(): Promise<void> {
  zzfx ??= (await import("zzfx")).ZZFX;
  await zzfx.audioContext.resume();
}

export function runningContext(): AudioContext | undefined {
  return zzfx?.audioContext.state === "running" ? zzfx.audioContext : undefined;
}

/** None for a file that has not arrived, or before `wake`. */
export function bufferOf(source: Source): AudioBuffer | undefined {
  if (typeof source === "string") return files.get(source)?.buffer;
  if (!zzfx) return undefined;
  const key = String(source);
  let buffer = synths.get(key);
  if (!buffer) {
    const samples = Float32Array.from(zzfx.buildSamples(...source), (sample) => SYNTH_GAIN * sample);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: zzfx.sampleRate });
    buffer.copyToChannel(samples, 0);
    if (synths.size === MAX_SYNTHS) synths.delete(synths.keys().next().value as string);
    synths.set(key, buffer);
  }
  return buffer;
}

export function isAskedFor(file: string): boolean {
  return files.has(file);
}

/** A file is fetched once. One that failed is tried again only with `retry`. */
export function loadFile(file: string, { retry = false } = {}): Promise<void> {
  const known = files.get(file);
  if (known) return retry ? known.loaded.catch(() => fetchFile(file)) : known.loaded;
  return fetchFile(file);
}

function fetchFile(file: string): Promise<void> {
  const loaded = decode(file).then(
    (buffer) => void files.set(file, { loaded, buffer }),
    (cause) => {
      throw new Error(`Could not load the sound ${file.slice(0, 200)}: ${cause.message}`, { cause });
    },
  );
  files.set(file, { loaded });
  return loaded;
}

async function decode(file: string): Promise<AudioBuffer> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  // An offline context needs no leave from the player, so files are ready by the first press.
  return new OfflineAudioContext(1, 1, DECODING_RATE).decodeAudioData(await response.arrayBuffer());
}
