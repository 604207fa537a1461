/// <reference path="./zzfx.d.ts" />
import { isMuted, setMuted } from "./storage/settings.ts";

interface Voice {
  readonly hertz: number;
  /** Seconds at full volume, and then fading. */
  readonly hold: number;
  readonly fade: number;
  readonly wave?: "sine" | "triangle" | "saw";
  readonly volume?: number;
  /** How fast the pitch rises. */
  readonly slide?: number;
  /** The pitch leaps by this many hertz, this many seconds in. */
  readonly leap?: readonly [number, number];
  readonly noise?: number;
}

const VOICES = {
  shot: { hertz: 760, hold: 0.02, fade: 0.1, wave: "triangle", slide: -9, volume: 0.5 },
  pop: { hertz: 540, hold: 0.005, fade: 0.045, slide: 14, volume: 0.35 },
  blast: { hertz: 150, hold: 0.03, fade: 0.25, wave: "triangle", slide: -1, noise: 2.2, volume: 0.6 },
  crash: { hertz: 62, hold: 0.1, fade: 0.6, wave: "saw", slide: -0.2, noise: 3, volume: 0.8 },
  splash: { hertz: 410, hold: 0.01, fade: 0.18, slide: -3, noise: 0.8, volume: 0.4 },
  whoosh: { hertz: 190, hold: 0.04, fade: 0.14, slide: 6, noise: 4, volume: 0.35 },
  gift: { hertz: 660, hold: 0.1, fade: 0.2, wave: "triangle", leap: [330, 0.07], volume: 0.6 },
  fanfare: { hertz: 392, hold: 0.28, fade: 0.4, wave: "triangle", leap: [196, 0.14], volume: 0.7 },
  knell: { hertz: 262, hold: 0.35, fade: 0.6, wave: "triangle", leap: [-87, 0.2], volume: 0.7 },
} satisfies Record<string, Voice>;

export type SoundName = keyof typeof VOICES;

/** One sound does not start again sooner than this, in milliseconds. */
const MIN_GAP = 55;

export class Speaker {
  #muted = false;
  readonly #onMute: (muted: boolean) => void;
  #synth: typeof import("zzfx").ZZFX | undefined;
  readonly #made = new Map<SoundName, { readonly samples: number[]; playedAt: number }>();

  /** Browsers allow sound only once the player has done something, and zzfx asks for it as it loads. */
  constructor(onMute: (muted: boolean) => void) {
    this.#onMute = onMute;
    this.#follow(isMuted());
    const wake = async (): Promise<void> => {
      this.#synth ??= (await import("zzfx")).ZZFX;
      await this.#synth.audioContext.resume();
    };
    // Without sound, the game goes on.
    for (const type of ["keydown", "pointerup"]) window.addEventListener(type, () => wake().catch(() => {}), true);
    window.addEventListener("storage", () => this.#follow(isMuted()));
  }

  toggle(): void {
    this.#follow(!this.#muted);
    setMuted(this.#muted);
  }

  play(name: SoundName): void {
    const synth = this.#synth;
    if (this.#muted || synth?.audioContext.state !== "running") return;
    const made = this.#made.get(name) ?? {
      samples: synth.buildSamples(...parametersOf(VOICES[name])),
      playedAt: -MIN_GAP,
    };
    this.#made.set(name, made);
    if (performance.now() - made.playedAt < MIN_GAP) return;
    made.playedAt = performance.now();
    synth.playSamples([made.samples], 1, 0.96 + 0.08 * Math.random());
  }

  #follow(muted: boolean): void {
    this.#muted = muted;
    this.#onMute(muted);
  }
}

/** In zzfx's order. */
function parametersOf({
  hertz,
  hold,
  fade,
  wave = "sine",
  volume = 1,
  slide = 0,
  leap = [0, 0],
  noise = 0,
}: Voice): number[] {
  return [
    volume,
    0,
    hertz,
    0.005,
    hold,
    fade,
    ["sine", "triangle", "saw"].indexOf(wave),
    1,
    slide,
    0,
    ...leap,
    0,
    noise,
  ];
}
