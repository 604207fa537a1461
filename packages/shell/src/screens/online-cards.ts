import type { Replay } from "carom";
import type { Choice, Panel } from "../../../pixi/src/internal.ts";
import type { Ending } from "../mode.ts";
import type { WatchedMode } from "../online/online-mode.ts";
import { type Card, controlList } from "../page/cards.ts";
import { element } from "../page/dom.ts";
import { copyLink, fragmentOf } from "../share.ts";
import { WITH_A_FRIEND } from "../words.ts";

/** The lobby has buttons of its own, so these cards have no main one. */
export function lobbyCard(mode: WatchedMode, lobby: HTMLElement): Card {
  return { title: WITH_A_FRIEND, content: [lobby, mode.goal, ...controlList(mode, false)] };
}

export function resultCard(
  ending: Ending,
  { won, lost }: { won: number; lost: number },
  lobby: HTMLElement,
  panel: Panel,
  replayOf: () => Replay | undefined,
): Card {
  const withReplay = (action: string, use: (replay: Replay) => void): Choice => ({
    action,
    act(): void {
      const replay = replayOf();
      if (replay) use(replay);
      else panel.report(element("p", { role: "alert" }, "The server has sent no replay of this match."));
    },
  });
  const copy = async (replay: Replay): Promise<void> => panel.report(await copyLink(replay, undefined));
  const watch = (replay: Replay): void => {
    const fragment = fragmentOf(replay);
    // In a tab of its own, so that this one keeps its seat for a rematch.
    if (fragment) window.open(location.pathname + fragment, "_blank", "noopener");
    else void copy(replay);
  };
  return {
    title: ending.title,
    content: [
      ending.detail,
      ...(ending.exhibit ? [ending.exhibit] : []),
      ...(won + lost > 1 ? [`Matches so far: ${won} won, ${lost} lost.`] : []),
      lobby,
    ],
    others: [withReplay("Watch", watch), withReplay("Copy replay link", copy)],
    sudden: true,
    festive: ending.won,
  };
}

export function leavingCard(mode: WatchedMode, stay: () => void, leave: () => void, inspect?: () => void): Card {
  return {
    title: "Leave the match?",
    content: [
      "If you leave, you give it up. It goes on meanwhile: an online match cannot be paused.",
      ...controlList(mode, false),
    ],
    action: "Keep playing",
    act: stay,
    others: [{ action: "Leave", act: leave }, ...(inspect ? [{ action: "Inspect", act: inspect }] : [])],
  };
}
