// What the page says of a duel to one of its players.
import { counted, type Ending, element, type Status } from "@carom/shell";
import { chart } from "../results.ts";
import { type Posn, posnName, type Sight, type Waters } from "../rules/index.ts";
import { checklistOf } from "../status.ts";
import { shotInWords } from "../words.ts";

/** What the page knows and the referee does not. */
interface Doings {
  /** Stands in for the player's last shot. */
  readonly remark?: string;
  readonly awaited?: Posn;
  readonly isEarly: boolean;
}

export function isOver({ phase }: Sight): boolean {
  return phase === "won" || phase === "lost";
}

export function afloatIn({ sunk }: Waters): number {
  return sunk.filter((isSunk) => !isSunk).length;
}

export function lastShotIn({ reports }: Waters, who: string): string {
  const report = reports.at(-1);
  return report ? `${who}: ${shotInWords(report)}.` : "";
}

/** `seconds` are left of the turn. They are shown only near its end, as a screen reader is told each one. */
export function statusOf({ sea, phase, enemy, player }: Sight, seconds: number): Status {
  const readouts = { Shots: enemy.reports.length, "Enemy ships": afloatIn(enemy), "Your ships": afloatIn(player) };
  if (phase === "placing") return { readouts };
  return {
    readouts,
    banner: phase === "aiming" && seconds <= 10 ? `Fire within ${seconds}` : "",
    turn: phase === "aiming" ? "mine" : "theirs",
    checklists: [checklistOf(sea, enemy.sunk, "Enemy fleet"), checklistOf(sea, player.sunk, "Your fleet")],
  };
}

/** The last shots, in their order, and whose turn it is. */
export function newsOf(sight: Sight, friend: string, { remark, awaited, isEarly }: Doings): string {
  const { phase, enemy, player } = sight;
  if (awaited) return `Firing at ${posnName(awaited)}…`;
  if (isOver(sight)) return lastWords(sight, friend);
  const [yours, notYet] = [remark ?? lastShotIn(enemy, "You"), isEarly ? "Not yet. " : ""];
  if (phase === "waiting") return `${notYet}${friend} is still placing their fleet.`;
  const parts =
    phase === "aiming" ? [yours, lastShotIn(player, friend), "Your turn."] : [yours, `${notYet}${friend}'s turn.`];
  return parts.filter(Boolean).join(" ");
}

export function endingOf(sight: Sight, friend: string): Ending | undefined {
  if (!isOver(sight)) return undefined;
  const { sea, enemy, player, phase } = sight;
  const afloat = enemy.inSight
    .filter((_, index) => !enemy.sunk[index])
    .map(({ name, posns }) => `${name}, ${posnName(posns[0])} to ${posnName(posns[posns.length - 1])}.`);
  const exhibit = element(
    "div",
    { class: "attempts" },
    chart("Enemy waters", sea, enemy.reports, enemy.inSight),
    chart("Your waters", sea, player.reports, player.inSight),
    ...(afloat.length > 0 ? [element("p", { class: "unseen" }, `Enemy ships afloat: ${afloat.join(" ")}`)] : []),
  );
  const won = phase === "won";
  return { title: won ? "You win" : "You lose", detail: lastWords(sight, friend), won, exhibit };
}

function lastWords({ phase, enemy, player }: Sight, friend: string): string {
  const won = phase === "won";
  const losers = won ? enemy : player;
  if (afloatIn(losers) > 0)
    return won ? `${friend} has left, and forfeits the match.` : "This seat was given up, which forfeits the match.";
  const sinking = won ? `You sank ${friend}'s fleet` : `${friend} sank your fleet`;
  return `${sinking} in ${counted(losers.reports.length, "shot")}. ${lastShotIn(losers, "Last shot")}`;
}
