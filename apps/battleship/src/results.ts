// The end of a game against a hidden fleet: the player's shots beside the computer's, and lines for a chat.
import { counted, type Ending, element } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import {
  type Board,
  computersAttempt,
  type DailyState,
  isFleetSunk,
  type Report,
  reportsOf,
  type Ship,
  type State,
} from "./rules/index.ts";
import { headlineFor, shotInWords } from "./words.ts";
import "./results.css";

/** They differ in shape, and say nothing of where a ship is. */
const MARKS = { miss: "🔹", hit: "🟧", sunk: "💥" };

type SoloWorld = ReadonlyWorld<State & Partial<DailyState>>;

export function classicEnding(world: SoloWorld): Ending | undefined {
  return ending(world, (took, headline) => ["Fleet sunk", `It took ${took}. ${headline}.`]);
}

export function dailyEnding(world: SoloWorld): Ending | undefined {
  return ending(world, (took, headline) => [headline, `Fleet sunk in ${took}.`]);
}

function ending(world: SoloWorld, word: (took: string, headline: string) => [string, string]): Ending | undefined {
  if (!isFleetSunk(world, "enemy")) return undefined;
  const { sea, hints = [] } = world.state;
  const [yours, theirs] = [reportsOf(world, "enemy"), computersAttempt(world)];
  const took = counted(yours.length, "shot") + (hints.length > 0 ? ` and ${counted(hints.length, "hint")}` : "");
  const lead = theirs.length - yours.length;
  const [title, detail] = word(took, headlineFor(lead));
  const marks = yours.map(({ answer }, index) => MARKS[answer] + (index % 10 === 9 ? "\n" : ""));
  return {
    title,
    detail: `${detail} Last shot: ${shotInWords(yours[yours.length - 1])}.`,
    won: true,
    score: yours.length,
    exhibit: element(
      "div",
      { class: "attempts" },
      chart(`You: ${yours.length}`, sea, yours),
      chart(`Computer: ${theirs.length}`, sea, theirs),
    ),
    result: (seed) => `Battleship ${seed}: ${took}. ${headlineFor(lead, "I", "me")}.\n${marks.join("").trimEnd()}`,
  };
}

/** A small board, for an end card: the shots at it, over the ships that are in sight. */
export function chart(
  caption: string,
  { columns, rows }: Board,
  reports: readonly Report[],
  inSight: readonly Ship[] = [],
): HTMLElement {
  const hulls = inSight.map(({ posns }) => {
    const [first, last] = [posns[0], posns[posns.length - 1]];
    return element("i", {
      class: "hull",
      style: `grid-area: ${first.y + 1} / ${first.x + 1} / ${last.y + 2} / ${last.x + 2}`,
    });
  });
  const marks = reports.map(({ shot: { x, y }, answer }) =>
    element("i", { class: answer === "miss" ? "miss" : "hit", style: `grid-area: ${y + 1} / ${x + 1}` }),
  );
  const style = `grid-template: repeat(${rows}, 1fr) / repeat(${columns}, 1fr); aspect-ratio: ${columns / rows}`;
  return element("figure", {}, element("div", { style }, ...hulls, ...marks), element("figcaption", {}, caption));
}
