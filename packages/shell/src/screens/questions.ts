// What the player is asked before a game or a try is lost. The main button, and Escape, lose nothing.
import type { Choice } from "../../../pixi/src/internal.ts";
import { today } from "../link.ts";
import type { Card } from "../page/cards.ts";
import { PLAY_TODAY } from "../words.ts";

export function giveUpCard(spendsTry: boolean, keep: () => void, confirm: Choice): Card {
  const content = [spendsTry ? "It will be lost, and only the first try at a seed counts." : "It will be lost."];
  return { title: "Give up this game?", content, action: "Keep playing", act: keep, others: [confirm] };
}

/** Before a replay, or a game of another mode, shows the secret of a game in progress. */
export function spoilsGameCard(secret: string, game: string, resume: () => void, anyway: Choice): Card {
  const content = [`This shows ${secret} of a game that you have begun: ${game}. That game would then not be scored.`];
  return { title: "Finish your game first?", content, action: "Continue it", act: resume, others: [anyway] };
}

/** Before a replay shows the secret of a daily game that the player could still try. */
export function spoilsDayCard(secret: string, day: string, play: () => void, anyway: Choice): Card {
  const when = day === today() ? "today" : day;
  const content = [`This replay shows ${secret} of ${when}. Once you have seen that, your own try does not count.`];
  return { title: "Play it first?", content, action: "Play first", act: play, others: [anyway] };
}

export function earlierDayCard(day: string, playToday: () => void, playThat: () => void): Card {
  const content = [
    `This link is to the game of ${day}. Today is ${today()}, in UTC, and only today's adds to a streak.`,
  ];
  const others = [{ action: PLAY_TODAY, act: playToday }];
  return { title: "An earlier day", content, action: `Play ${day}`, act: playThat, others };
}
