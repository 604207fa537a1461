// What the page says of a game, in words.
import { type Checklist, counted, type Ending, type Status } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import { reportsOf, type Sea, type Side, type State, sunkIn, type VersusState } from "./rules/index.ts";
import { type AnyWorld, hintsIn, shotsIn } from "./score.ts";
import { shotInWords } from "./words.ts";

/** Of the computer's shots that the player has not had the time to read, the message holds this many. */
const MAX_UNREAD = 3;

export function soloStatus(world: ReadonlyWorld<State>): Status {
  return {
    readouts: { Shots: shotsIn(world), "Ships left": afloat(world, "enemy") },
    message: lastShotAt(world, "enemy") ?? "Pick a cell to fire at.",
    checklists: [fleetList(world, "enemy", "Fleet")],
  };
}

export function versusStatus(world: ReadonlyWorld<VersusState>): Status {
  const { phase, shots } = world.state;
  const readouts = {
    Shots: shotsIn(world),
    "Enemy ships": afloat(world, "enemy"),
    "Your ships": afloat(world, "player"),
  };
  if (phase === "placing") return { readouts, message: "Place your fleet." };
  return {
    readouts,
    message: exchangeInWords(world, shots.player.length),
    checklists: [fleetList(world, "enemy", "Enemy fleet"), fleetList(world, "player", "Your fleet")],
  };
}

/**
 * The player's last shot, or a `remark` in its place, and the computer's shots after the first `read`. The answer to the
 * player's last shot is always among them.
 */
export function exchangeInWords(world: ReadonlyWorld<State>, read: number, remark?: string): string {
  const { enemy, player } = world.state.shots;
  const last = lastShotAt(world, "enemy");
  const yours = remark ?? (last ? `You: ${last}` : "Pick a cell to fire at.");
  const unread = reportsOf(world, "player")
    .slice(Math.min(read, enemy.length - 1))
    .slice(-MAX_UNREAD);
  if (unread.length === 0) return yours;
  const theirs = `Computer: ${unread.map(shotInWords).join("; ")}.`;
  return player.length === enemy.length ? `${yours} ${theirs}` : `${theirs} ${yours}`;
}

/** The detail tells the last shot, as the card is all that a screen reader then reads. */
export function versusEnding(world: ReadonlyWorld<VersusState>): Ending | undefined {
  const { phase, shots, level } = world.state;
  if (phase === "won") {
    const detail = `You sank the ${level} computer's fleet in ${tookIn(world)}. Last shot: ${lastShotAt(world, "enemy")}`;
    return { title: "You win", detail, won: true, score: shotsIn(world) };
  }
  if (phase !== "lost") return undefined;
  const detail = `The ${level} computer sank your fleet in ${counted(shots.player.length, "shot")}. Last shot: ${lastShotAt(world, "player")}`;
  return { title: "You lose", detail, won: false };
}

/** Such as "41 shots, counting 2 hints". */
export function tookIn(world: AnyWorld): string {
  const hints = hintsIn(world);
  return counted(shotsIn(world), "shot") + (hints > 0 ? `, counting ${counted(hints, "hint")}` : "");
}

function afloat(world: ReadonlyWorld<State>, side: Side): number {
  return sunkIn(world, side).filter((sunk) => !sunk).length;
}

function lastShotAt(world: ReadonlyWorld<State>, side: Side): string | undefined {
  const report = reportsOf(world, side).at(-1);
  return report && `${shotInWords(report)}.`;
}

function fleetList(world: ReadonlyWorld<State>, side: Side, title: string): Checklist {
  return checklistOf(world.state.sea, sunkIn(world, side), title);
}

export function checklistOf({ fleet }: Sea, sunk: readonly boolean[], title: string): Checklist {
  const items = fleet.map(({ name, length }, index) => ({
    text: `${name} ${length}`,
    mark: sunk[index] ? "sunk" : undefined,
  }));
  return { title, items };
}
