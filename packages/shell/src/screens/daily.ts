// What brings a player back to a daily mode. Days are in UTC.
import { type Replay, replayFromLink } from "carom";
import { setText } from "../../../pixi/src/internal.ts";
import { dateOf, today } from "../link.ts";
import { element } from "../page/dom.ts";
import type { Tries } from "../storage/tries.ts";
import { counted } from "../words.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];

/** Of the try that counted, if it was finished. */
export function todaysResult(tries: Tries): Replay | undefined {
  const result = tries.get(today())?.result;
  try {
    return result === undefined ? undefined : replayFromLink(result);
  } catch {
    return undefined;
  }
}

/** How many days in a row were begun on their own day, and finished. It lasts while today is still to be played. */
function streakOf(tries: Tries): number {
  const now = Date.now();
  const wasPlayed = (time: number): boolean => {
    const tried = tries.get(dateOf(time));
    return tried?.result !== undefined && dateOf(tried.time) === dateOf(time);
  };
  let days = 0;
  for (let time = wasPlayed(now) ? now : now - DAY; wasPlayed(time); time -= DAY) days++;
  return days;
}

/** The streak, and the time to the next day. It keeps itself up to date while it is on the page. */
export function dailyNote(tries: Tries, onNewDay?: () => void): HTMLElement {
  const [note, day, streak] = [element("p", { class: "daily" }), today(), streakOf(tries)];
  const write = (): void => {
    const minutes = Math.ceil((DAY - (Date.now() % DAY)) / MINUTE);
    const next =
      day === today() ? `Next game in ${Math.floor(minutes / 60)} h ${minutes % 60} min` : "A new one is ready";
    setText(note, streak > 0 ? `Streak: ${counted(streak, "day")} · ${next}` : next);
  };
  const timer = setInterval(() => {
    write();
    if (!note.isConnected) clearInterval(timer);
    else if (day !== today()) onNewDay?.();
  }, 1000);
  write();
  return note;
}
