import { badInput, checkChoice, checkNumber, checkOptions, isRecord } from "../../../core/src/internal.ts";

/** A sound that is made from a few numbers, with no file. */
export interface Synth {
  readonly hertz: number;
  /** Seconds at full volume: none by default. */
  readonly hold?: number;
  /** Seconds of fading after that: 0.1 by default. */
  readonly fade?: number;
  /** A sine by default. */
  readonly wave?: "sine" | "triangle" | "saw" | "square";
  /** 1 by default. */
  readonly volume?: number;
  /** How fast the pitch rises: 1 is 500 hertz a second. Below 0, it falls. */
  readonly slide?: number;
  /** The pitch leaps by this many hertz, this many seconds in. */
  readonly leap?: readonly [hertz: number, seconds: number];
  /** Roughness: 1 is a rasp, and 4 a hiss. */
  readonly noise?: number;
}

/** The sounds that come with Carom. */
export type SoundName = "shot" | "pop" | "blast" | "crash" | "splash" | "whoosh" | "gift" | "fanfare" | "knell";

/** One of Carom's sounds by its name, one of your own making, or a file by its address. */
export type Sound = SoundName | Synth | { readonly file: string };

const NAMED: Readonly<Record<SoundName, Synth>> = {
  shot: { hertz: 760, hold: 0.02, fade: 0.1, wave: "triangle", slide: -9, volume: 0.5 },
  pop: { hertz: 540, hold: 0.005, fade: 0.045, slide: 14, volume: 0.35 },
  blast: { hertz: 150, hold: 0.03, fade: 0.25, wave: "triangle", slide: -1, noise: 2.2, volume: 0.6 },
  crash: { hertz: 62, hold: 0.1, fade: 0.6, wave: "saw", slide: -0.2, noise: 3, volume: 0.8 },
  splash: { hertz: 410, hold: 0.01, fade: 0.18, slide: -3, noise: 0.8, volume: 0.4 },
  whoosh: { hertz: 190, hold: 0.04, fade: 0.14, slide: 6, noise: 4, volume: 0.35 },
  gift: { hertz: 660, hold: 0.1, fade: 0.2, wave: "triangle", leap: [330, 0.07], volume: 0.6 },
  fanfare: { hertz: 392, hold: 0.28, fade: 0.4, wave: "triangle", leap: [196, 0.14], volume: 0.7 },
  knell: { hertz: 262, hold: 0.35, fade: 0.6, wave: "triangle", leap: [-87, 0.2], volume: 0.7 },
};

/** zzfx's numbers for them. */
const WAVES = { sine: 0, triangle: 1, saw: 2, square: 5 };
const RANGES = {
  hertz: [1, 20_000],
  hold: [0, 10],
  fade: [0, 10],
  volume: [0, 10],
  slide: [-1000, 1000],
  noise: [0, 100],
} as const;
const ATTACK_SECONDS = 0.005;

/** A sound, checked: a file's address, or zzfx's parameters. */
export type Source = string | readonly number[];

export function sourceOf(where: string, sound: Sound): Source {
  if (typeof sound === "string") {
    if (Object.hasOwn(NAMED, sound)) return sourceOf(where, NAMED[sound]);
    throw badInput(where, `{ file }, { hertz, … } or one of ${Object.keys(NAMED).join(", ")}`, sound);
  }
  if (isRecord(sound) && "file" in sound) {
    checkOptions(where, sound, ["file"]);
    if (typeof sound.file !== "string" || !sound.file) throw badInput(`${where}: file`, "an address", sound.file);
    return sound.file;
  }
  checkOptions(where, sound, [...Object.keys(RANGES), "wave", "leap"]);
  const {
    hertz,
    hold = 0,
    fade = 0.1,
    wave = "sine",
    volume = 1,
    slide = 0,
    leap = [0, 0],
    noise = 0,
  } = sound as Synth;
  for (const [name, value] of Object.entries({ hertz, hold, fade, volume, slide, noise })) {
    const [min, max] = RANGES[name as keyof typeof RANGES];
    checkNumber(`${where}: ${name}`, value, min, max);
  }
  checkChoice(`${where}: wave`, wave, Object.keys(WAVES));
  if (!Array.isArray(leap) || leap.length !== 2 || !leap.every(Number.isFinite))
    throw badInput(`${where}: leap`, "[hertz, seconds]", leap);
  return [volume, 0, hertz, ATTACK_SECONDS, hold, fade, WAVES[wave], 1, slide, 0, ...leap, 0, noise];
}
