import type { Replay } from "carom";
import type { Panel } from "../../../pixi/src/internal.ts";
import { isDay, linkTo, today } from "../link.ts";
import type { Ending } from "../mode.ts";
import type { Card } from "../page/cards.ts";
import { element } from "../page/dom.ts";
import { scoreLists } from "../page/score-list.ts";
import type { RecordedWorld } from "../session/session.ts";
import { copyLink, copyResult } from "../share.ts";
import type { ScoreTable } from "../storage/scores.ts";
import type { Tries } from "../storage/tries.ts";
import { NOT_SAVED, PLAY_TODAY } from "../words.ts";
import { dailyNote } from "./daily.ts";
import type { GameSelection } from "./game-selection.ts";
import { earlierTablesOf, tableOf } from "./high-scores.ts";

/** How a run ended, and what it came to. */
export interface Outcome {
  readonly run: RecordedWorld;
  readonly replay: Replay;
  readonly ending: Ending;
  readonly uncounted: string | undefined;
  /** Among the best scores, from 0; or −1. */
  readonly place: number;
}

export interface EndOptions {
  readonly selection: GameSelection;
  readonly tries: Tries;
  readonly panel: Panel;
  /** It comes in the heat of play. */
  readonly sudden: boolean;
  /** With no seed, it is the next one. */
  readonly onPlay: (seed: string | undefined) => void;
  readonly onToday: () => void;
  readonly onWatch: () => void;
  readonly onMenu: () => void;
  readonly onAside: () => void;
}

export function endCard({ run, replay, ending, uncounted, place }: Outcome, options: EndOptions): Card {
  const { selection, tries, panel, sudden } = options;
  const { mode, answer, friend } = selection;
  const { title, detail, result, match } = ending;
  const [seed, table] = [String(replay.seed), tableOf(mode, answer)];
  const link = linkTo({ ...selection.linkWith(seed), friend: uncounted ? undefined : match?.code });
  const shared = `${uncounted ? "Practice, not a first try. " : ""}${result?.(seed)}\n${new URL(link, location.href)}`;
  const share = { action: "Copy result", act: async () => panel.report(await copyResult(shared)) };
  // To play a secret again is only practice, so it is not what Enter does.
  const isSpent = mode.secret !== undefined && (mode.daily || selection.nextSeed() === seed) && !run.borrowed;
  const again = { action: isSpent ? "Practise" : "Play again", act: () => options.onPlay(isSpent ? seed : undefined) };
  const menu = { action: "New game", act: options.onMenu };
  const isOtherDay = mode.daily && seed !== today();
  const isTodayOpen = isOtherDay && tries.isOpen(today());
  const [main, ...others] = [
    ...(isTodayOpen ? [{ action: PLAY_TODAY, act: options.onToday }] : []),
    ...(isSpent ? [] : [again]),
    ...(result ? [share] : []),
    ...(isSpent ? [menu, again] : []),
    { action: "Watch", act: options.onWatch },
    { action: "Copy link", act: async () => panel.report(await copyLink(replay, mode.secret)) },
    ...(isSpent ? [] : [menu]),
  ];
  const exhibit = (friend?.seed === seed && match?.beside(friend.code)) || ending.exhibit;
  const isUnsaved = table.isUnsaved(place) || (mode.daily && !uncounted && tries.isUnsaved(seed));
  const notices = [uncounted && `Not scored: ${uncounted}.`, isUnsaved && NOT_SAVED];
  return {
    title,
    content: [
      isOtherDay && isDay(seed) ? `The game of ${seed}. ${detail}` : detail,
      ...notices.flatMap((notice) => (notice ? element("p", { class: "notice" }, notice) : [])),
      ...(exhibit ? [exhibit] : []),
      ...(mode.daily ? [dailyNote(tries)] : []),
      element("div", { class: "tables" }, ...scoreLists(mode, table, earlierTablesOf(mode, answer), place)),
    ],
    ...main,
    others,
    sudden,
    festive: sudden && isTriumph({ ending, place }, table),
    putAside: options.onAside,
  };
}

/** A win, or where there is no winning, a best that has beaten another. */
export function isTriumph({ ending, place }: Pick<Outcome, "ending" | "place">, table: ScoreTable): boolean {
  return ending.won ?? (place === 0 && table.list().length > 1);
}
