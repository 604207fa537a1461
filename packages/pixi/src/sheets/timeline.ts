/** The frames of one animation in the order of their showing. */
export interface Timeline {
  readonly frames: readonly number[];
  /** When each ends, in milliseconds. */
  readonly ends: readonly number[];
  readonly loops: boolean;
}

export const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"] as const;

/** Aseprite's rules: a ping-pong shows its ends once at each turn, and counts each way as a repeat. 0 repeats for ever. */
export function timelineOf(
  frames: readonly number[],
  durationOf: (frame: number) => number,
  direction: (typeof DIRECTIONS)[number],
  repeats: number,
): Timeline {
  const there = direction.endsWith("reverse") ? frames.toReversed() : frames;
  const bounces = direction.startsWith("pingpong") && frames.length > 1;
  const pass = (index: number): readonly number[] =>
    bounces && index > 0 ? (index % 2 === 1 ? there.toReversed() : there).slice(1) : there;
  const loop = bounces ? [...there, ...pass(1).slice(0, -1)] : there;
  const order = repeats === 0 ? loop : Array.from({ length: repeats }, (_, index) => pass(index)).flat();
  let time = 0;
  return { frames: order, ends: order.map((frame) => (time += durationOf(frame))), loops: repeats === 0 };
}

/** Before its start it is at the first frame, and past an end that does not loop, at the last. */
export function frameAt({ frames, ends, loops }: Timeline, milliseconds: number): number {
  const time = loops ? Math.max(milliseconds, 0) % ends[ends.length - 1] : milliseconds;
  return frames.at(ends.findIndex((end) => time < end)) as number;
}
