// What brings a player back to a daily mode. Days are in UTC.
import { type Replay, replayFromLink } from "carom";
import { setText } from "../../../pixi/src/internal.ts";
import { dateOf, linkTo, today } from "../link.ts";
import { type Mode, progressOf } from "../mode.ts";
import { element } from "../page/dom.ts";
import { playedThrough } from "../session/resume.ts";
import type { Tries } from "../storage/tries.ts";
import { counted } from "../words.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];

const DAYS_SHOWN = 7;

/** Of the try at that seed that counted, if it was finished. */
export function resultOf(tries: Tries, seed: string): Replay | undefined {
  const result = tries.get(seed)?.result;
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

/** The streak, and the time to the next day once today's is played. It keeps itself up to date while it is on the page. */
export function dailyNote(tries: Tries, onNewDay?: () => void): HTMLElement {
  const [note, day, streak] = [element("p", { class: "daily" }), today(), streakOf(tries)];
  const isOpen = tries.isOpen(day);
  const write = (): void => {
    const minutes = Math.ceil((DAY - (Date.now() % DAY)) / MINUTE);
    const wait = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
    const next = isOpen ? `Today's is open for ${wait}` : `Next game in ${wait}`;
    const news = day === today() ? next : "A new one is ready";
    setText(note, streak > 0 ? `Streak: ${counted(streak, "day")} · ${news}` : news);
  };
  const timer = setInterval(() => {
    write();
    if (!note.isConnected) clearInterval(timer);
    else if (day !== today()) onNewDay?.();
  }, 1000);
  write();
  return note;
}

/** The last week's scores. Each day is a link to its result, or to its game if that was missed. Nothing, for a newcomer. */
export function history(mode: Mode, name: string, tries: Tries): HTMLElement[] {
  const days = Array.from({ length: DAYS_SHOWN }, (_, i) => Date.now() - (DAYS_SHOWN - 1 - i) * DAY);
  if (!days.some((time) => tries.get(dateOf(time))?.result)) return [];
  const items = days.map((time) => {
    const [seed, replay] = [dateOf(time), resultOf(tries, dateOf(time))];
    const world = replay && playedThrough(mode, replay)?.world;
    const score = world && progressOf(mode, world);
    const label = `${seed}: ${score === undefined ? "no result" : counted(score, mode.unit ?? "point")}`;
    const weekday = new Date(time).toLocaleDateString("en", { weekday: "short", timeZone: "UTC" });
    const link = { href: linkTo({ mode: name, seed }), title: label, "aria-label": `${weekday} ${label}` };
    return element("li", {}, element("a", link, weekday, element("b", {}, String(score ?? "–"))));
  });
  return [element("ol", { class: "days", "aria-label": "The last seven days" }, ...items)];
}
