/** What a replay's progress is counted in: ticks are for developers. */
export type Measure = "time" | "moves" | "ticks";

/** "0:12 / 0:25", "Move 3 / 17" or "Tick 357 / 720". Its width is the same all through a replay. */
export function describePosition(measure: Measure, tick: number, length: number, tickRate: number): string {
  const [now, end] = measure === "time" ? clocks(tick, length, tickRate) : [String(tick), String(length)];
  // These spaces are as wide as digits, so that the buttons do not shift.
  return `${{ time: "", moves: "Move ", ticks: "Tick " }[measure]}${now.padStart(end.length, "\u2007")} / ${end}`;
}

/** The length is rounded up, so that the two agree only at the end. */
function clocks(tick: number, length: number, tickRate: number): string[] {
  const end = Math.ceil(length / tickRate);
  return [tick < length ? Math.floor(tick / tickRate) : end, end].map(
    (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
}
