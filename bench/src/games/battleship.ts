import {
  chooseShot,
  LEVELS,
  type Level,
  type Posn,
  placeFleet,
  reportsOn,
  type Ship,
  shipsAt,
  USUAL_SEA,
} from "../../../apps/battleship/src/rules/index.ts";
import { dice, type Random } from "../dice.ts";
import { median } from "../median.ts";
import { count, startTable } from "../table.ts";

const FLEETS = 20_000;

export function reportBattleship(): void {
  const forFleets = dice("fleets");
  const fleets = Array.from({ length: FLEETS }, () => shipsAt(placeFleet(USUAL_SEA, forFleets), USUAL_SEA));
  const header = ["Level", "Mean", "Standard error", "Median", "Most"];
  const printRow = startTable(
    "battleship",
    `Shots that the computer takes to sink each of ${count(FLEETS)} uniform fleets.`,
    header,
  );
  for (const level of LEVELS) {
    const chance = dice(level);
    const shots = fleets.map((ships) => shotsToSink(ships, level, chance));
    const mean = shots.reduce((sum, taken) => sum + taken) / FLEETS;
    const variance = shots.reduce((sum, taken) => sum + (taken - mean) ** 2, 0) / (FLEETS - 1);
    const error = Math.sqrt(variance / FLEETS);
    printRow([level, mean.toFixed(2), error.toFixed(2), String(median(shots)), String(Math.max(...shots))]);
  }
}

function shotsToSink(ships: readonly Ship[], level: Level, chance: Random): number {
  const shots: Posn[] = [];
  for (;;) {
    const view = reportsOn(ships, shots);
    if (view.filter(({ answer }) => answer === "sunk").length === ships.length) return shots.length;
    shots.push(chooseShot(level, USUAL_SEA, view, chance));
  }
}
