/** How one sound is played. */
export interface PlayOptions {
  /** 1 by default. */
  readonly volume?: number;
  /** From -1, on the left, to 1, on the right. Anything further out is at that side. */
  readonly pan?: number;
  /** 2 is an octave up, and twice as fast. Without it, a named sound varies a little each time. */
  readonly pitch?: number;
}

/** A sound that is playing. */
export interface Voice {
  /** Seconds into the sound. */
  position(): number;
  stop(): void;
}

/** Stopping dead would click. */
const FADE_SECONDS = 0.02;

export function startVoice(
  out: AudioNode,
  buffer: AudioBuffer,
  { volume = 1, pan = 0, pitch = 1 }: PlayOptions,
  { loop = false, from = 0, onEnd }: { readonly loop?: boolean; readonly from?: number; readonly onEnd?: () => void },
): Voice {
  const { context } = out;
  const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: pitch });
  const level = new GainNode(context, { gain: volume });
  const panner = new StereoPannerNode(context, { pan: Math.min(Math.max(pan, -1), 1) });
  source.connect(panner).connect(level).connect(out);
  source.onended = (): void => {
    level.disconnect();
    onEnd?.();
  };
  const began = context.currentTime;
  source.start(0, from);
  return {
    position: () => (from + (context.currentTime - began) * pitch) % buffer.duration,
    stop(): void {
      level.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
      source.stop(context.currentTime + FADE_SECONDS);
    },
  };
}
