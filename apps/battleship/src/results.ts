// The end of a game against a hidden fleet: the player's shots beside the computer's, and lines for a chat.
import { type Ending, element } from "@carom/shell";
import { type Board, computersAttempt, isFleetSunk, type Report, reportsOf, type Ship } from "./rules/index.ts";
import { type AnyWorld, hintsIn, shotsIn } from "./score.ts";
import { tookIn } from "./status.ts";
import { headlineFor, shotInWords } from "./words.ts";
import "./results.css";

/** By the letter that stands for each in a link. They differ in shape, and say nothing of where a ship is. */
const MARKS: Record<string, string> = { m: "🔹", h: "🟧", s: "💥", q: "💡" };
const LOOKS: Record<string, string> = { m: "miss", h: "hit", s: "hit sunk", q: "miss hinted" };
const CODE = /^[mhsq]{1,200}$/;

export function classicEnding(world: AnyWorld): Ending | undefined {
  return ending(world, (took, headline) => ["Fleet sunk", `It took ${took}. ${headline}.`]);
}

export function dailyEnding(world: AnyWorld): Ending | undefined {
  return ending(world, (took, headline) => [headline, `Fleet sunk in ${took}.`]);
}

function ending(world: AnyWorld, word: (took: string, headline: string) => [string, string]): Ending | undefined {
  if (!isFleetSunk(world, "enemy")) return undefined;
  const [yours, theirs] = [reportsOf(world, "enemy"), computersAttempt(world)];
  const [{ sea }, score, took] = [world.state, shotsIn(world), tookIn(world)];
  const lead = theirs.length - score;
  const [title, detail] = word(took, headlineFor(lead));
  const code = yours.map(({ answer }) => answer[0]).join("") + "q".repeat(hintsIn(world));
  return {
    title,
    detail: `${detail} Last shot: ${shotInWords(yours[yours.length - 1])}.`,
    won: lead >= 0,
    score,
    exhibit: element(
      "div",
      { class: "attempts" },
      chart(`You: ${score}`, sea, yours),
      chart(`Computer: ${theirs.length}`, sea, theirs),
    ),
    result: (seed) => `Battleship ${seed}: ${took}. ${headlineFor(lead, "I", "me")}.\n${marksOf(code)}`,
    match: { code, beside: (friends) => (CODE.test(friends) ? sideBySide(code, friends) : undefined) },
  };
}

/** Ten to a line. */
function marksOf(code: string): string {
  return [...code].map((letter, index) => (index > 0 && index % 10 === 0 ? "\n" : "") + MARKS[letter]).join("");
}

function sideBySide(yours: string, friends: string): HTMLElement {
  const lead = friends.length - yours.length;
  const figure = (name: string, code: string): HTMLElement =>
    element(
      "figure",
      {},
      element("div", { class: "run" }, ...[...code].map((letter) => element("i", { class: LOOKS[letter] }))),
      element("figcaption", {}, `${name}: ${code.length}`),
    );
  const verdict = element("b", {}, headlineFor(lead, "You", "you", "your friend"));
  return element("div", { class: "attempts" }, figure("You", yours), figure("Friend", friends), verdict);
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
