import { expect, it } from "vitest";
import { SETTLING, UpgradeChoice } from "./upgrade-choice.ts";

const wait = (ticks) => Array(ticks).fill([]);
/** What is chosen among three, by these ticks' presses. */
function chosen(...ticks) {
  const choice = new UpgradeChoice(3);
  return ticks.map((presses) => choice.take(presses)).find((place) => place !== undefined);
}

it.each([
  [["second"], 1],
  [["run.down", "confirm"], 0],
  [["run.up", "dash"], 2],
  [["run.right", "run.right", "confirm"], 1],
  [["confirm"], undefined],
  [["dash"], undefined],
])("takes %j for place %s, but not while the player is still settling", (presses, place) => {
  const ticks = presses.map((press) => [press]);
  expect(chosen(...wait(SETTLING), ...ticks)).toBe(place);
  expect(chosen(...wait(SETTLING - ticks.length), ...ticks)).toBeUndefined();
});

it.each([1, 5, 15])("takes no choice from steering with a dash every %i ticks, until it stops", (gap) => {
  const hammering = Array.from({ length: 150 }, (_, tick) => (tick % gap === 0 ? ["run.down", "dash"] : []));
  expect(chosen(...hammering)).toBeUndefined();
  expect(chosen(...hammering, ...wait(SETTLING), ["dash"])).toBeDefined();
});
