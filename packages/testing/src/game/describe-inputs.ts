import { type GameInfo, isRecord, layoutFor } from "../../../core/src/internal.ts";

/** Of a long list, so many are shown from its start, and so many from its end. */
const [FIRST, LAST] = [12, 24];
const [LONGEST_LINE, MAX_RUNS_A_LINE] = [140, 3];
const WAYS = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"];

/** A short run is one line of JSON: `inputs: 3 × {"fire":false}, {"fire":true}`. A longer one is in words, a change to a line. */
export function describeInputs(inputs: readonly unknown[], game: GameInfo): string[] {
  const exact = runsOf(inputs.map((input) => JSON.stringify(input) ?? "none"));
  const line = `inputs: ${exact.map(({ text, count }) => (count > 1 ? `${count} × ${text}` : text)).join(", ")}`;
  if (exact.length === 1 || (exact.length <= MAX_RUNS_A_LINE && line.length <= LONGEST_LINE)) return [line];
  const lines = runsOf(inputs.map((input) => inWords(input, game))).map(
    ({ text, count, from }) => `  ${(count > 1 ? `${from}–${from + count - 1}` : `${from}`).padEnd(11)} ${text}`,
  );
  const hidden = lines.length - FIRST - LAST;
  return ["inputs, by tick:", ...(hidden > 1 ? lines.toSpliced(FIRST, hidden, `  … ${hidden} more changes …`) : lines)];
}

function runsOf(texts: readonly string[]): { text: string; count: number; from: number }[] {
  const runs: { text: string; count: number; from: number }[] = [];
  for (const [index, text] of texts.entries()) {
    if (runs.at(-1)?.text === text) runs[runs.length - 1].count++;
    else runs.push({ text, count: 1, from: index + 1 });
  }
  return runs;
}

function inWords(input: unknown, game: GameInfo): string {
  if (game.players === undefined || !Array.isArray(input)) return seatInWords(input, game);
  return input.map((each, seat) => `seat ${seat}: ${each === null ? "empty" : seatInWords(each, game)}`).join("; ");
}

/** Controls that are at rest are left out. */
function seatInWords(input: unknown, game: GameInfo): string {
  if (!isRecord(input)) return shown(input);
  const idle = layoutFor(game)?.idle();
  const words = Object.entries(input).flatMap(([name, value]) => {
    if (!value || JSON.stringify(value) === JSON.stringify(idle?.[name])) return [];
    const { x = 0, y = 0, held, pressed } = value as { x?: number; y?: number; held?: boolean; pressed?: boolean };
    const kind = game.input?.[name]?.kind;
    if (kind === "button") return `${name} ${held && pressed ? "pressed and held" : held ? "held" : "pressed"}`;
    if (kind !== "stick") return value === true ? name : `${name} ${shown(value)}`;
    const eighths = (4 * Math.atan2(y, x)) / Math.PI;
    return `${name} ${Number.isInteger(eighths) && Math.hypot(x, y) > 0.95 ? WAYS[(eighths + 8) % 8] : shown(value)}`;
  });
  return words.join(", ") || "nothing";
}

function shown(value: unknown): string {
  const text = JSON.stringify(value, (_, part) => (typeof part === "number" ? Number(part.toPrecision(4)) : part));
  return (text ?? "nothing").slice(0, LONGEST_LINE);
}
