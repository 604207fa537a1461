import type { Replay } from "carom";
import type { Panel } from "../../../pixi/src/internal.ts";
import { linkTo } from "../link.ts";
import type { Ending } from "../mode.ts";
import type { Card } from "../page/cards.ts";
import { element } from "../page/dom.ts";
import { scoreLists } from "../page/score-list.ts";
import type { RecordedWorld } from "../session/session.ts";
import { copyLink, copyResult } from "../share.ts";
import type { Tries } from "../storage/tries.ts";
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
  readonly onAgain: () => void;
  readonly onWatch: () => void;
  readonly onMenu: () => void;
  readonly onAside: () => void;
}

export function endCard({ run, replay, ending, uncounted, place }: Outcome, options: EndOptions): Card {
  const { selection, panel, sudden } = options;
  const { mode, answer } = selection;
  const { title, detail, exhibit, result } = ending;
  const seed = String(replay.seed);
  const page = new URL(linkTo(selection.linkWith(seed)), location.href).href;
  const shared = `${uncounted ? "Practice, not a first try. " : ""}${result?.(seed)}\n${page}`;
  const share = { action: "Copy result", act: async () => panel.report(await copyResult(shared)) };
  // To play a secret again is only practice, so it is not what Enter does.
  const isSpent = mode.secret !== undefined && selection.nextSeed() === seed && !run.borrowed;
  const again = { action: isSpent ? "Practise" : "Play again", act: options.onAgain };
  const menu = { action: "New game", act: options.onMenu };
  const [main, ...others] = [
    ...(isSpent ? [] : [again]),
    ...(result ? [share] : []),
    ...(isSpent ? [menu, again] : []),
    { action: "Watch", act: options.onWatch },
    { action: "Copy link", act: async () => panel.report(await copyLink(replay, mode.secret)) },
    ...(isSpent ? [] : [menu]),
  ];
  return {
    title,
    content: [
      detail,
      ...(uncounted ? [element("p", { class: "notice" }, `Not scored: ${uncounted}.`)] : []),
      ...(exhibit ? [exhibit] : []),
      ...(mode.daily ? [dailyNote(options.tries)] : []),
      element(
        "div",
        { class: "tables" },
        ...scoreLists(mode, tableOf(mode, answer), earlierTablesOf(mode, answer), place),
      ),
    ],
    ...main,
    others,
    sudden,
    festive: sudden && place === 0,
    putAside: options.onAside,
  };
}
