// A duel's replay, which shows both fleets. It holds no names.
import { counted, type Ending, type Status } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Sprites, Stage } from "carom/pixi";
import { type DuelState, SIDE_OF, type Waters, watersOf } from "../rules/index.ts";
import { checklistOf } from "../status.ts";
import { twoBoards } from "../view/index.ts";
import { afloatIn, lastShotIn } from "./words.ts";

type DuelWorld = ReadonlyWorld<DuelState>;

const NAMES = ["Player 1", "Player 2"];

export function onlookersView(stage: Stage, world: DuelWorld): Sprites {
  return twoBoards(stage, world, {
    isPlacing: () => false,
    waters: (side) => watersAt(world, SIDE_OF.indexOf(side)),
    reword: (caption) => caption.replace("Your waters", NAMES[0]).replace("Enemy waters", NAMES[1]),
  });
}

/** In the order of the boards. */
export function onlookersStatus(world: DuelWorld): Status {
  const { sea, turn, placed } = world.state;
  const fleets = [1, 0].map((seat) => ({ title: `${NAMES[seat]}'s ships`, waters: watersAt(world, seat) }));
  const last = lastShotIn(watersAt(world, turn), NAMES[1 - turn]);
  return {
    readouts: Object.fromEntries(fleets.map(({ title, waters }) => [title, afloatIn(waters)])),
    message: placed.every(Boolean) ? last || `${NAMES[turn]} begins.` : "The fleets are being placed.",
    checklists: fleets.map(({ title, waters }) => checklistOf(sea, waters.sunk, title)),
  };
}

export function onlookersEnding(world: DuelWorld): Ending | undefined {
  const { winner } = world.state;
  if (winner === null) return undefined;
  const [loser, waters] = [NAMES[1 - winner], watersAt(world, 1 - winner)];
  const sinking = `${loser}'s fleet was sunk in ${counted(waters.reports.length, "shot")}.`;
  return {
    title: `${NAMES[winner]} wins`,
    detail: afloatIn(waters) > 0 ? `${loser} left, and forfeited the match.` : sinking,
  };
}

function watersAt(world: DuelWorld, seat: number): Waters {
  return watersOf(world, SIDE_OF[seat], world.state.placed[seat]);
}
