// What Siege says beside the scene, which is also what a screen reader is told.
import { counted } from "@carom/shell";
import { recent } from "@carom/shell/look";
import type { ReadonlyWorld } from "carom";
import {
  CityDestroyed,
  citiesOf,
  FIRST_BOMBER,
  GiftTaken,
  isOn,
  newKindIn,
  type SiegeState,
  Slow,
  type WarheadKind,
  WaveTallied,
  Wide,
} from "./rules/index.ts";
import { GIFT_NAMES } from "./view/index.ts";

const NEWCOMERS: Partial<Record<WarheadKind, string>> = {
  splitter: "New: a triangle splits into three. Hit it high.",
  armoured: "New: a missile in a hexagon takes two blasts.",
  dodger: "New: a green star dodges. Burst a shot right on it.",
};

const [lastTally, lastGift, lastLoss] = [recent(WaveTallied, 2), recent(GiftTaken, 2.5), recent(CityDestroyed, 2.5)];

export function news(world: ReadonlyWorld<SiegeState>): string {
  const { ammo, fired, wave, gifts } = world.state;
  const [tally, gift, loss] = [lastTally(world), lastGift(world)?.gift, lastLoss(world)];
  if (tally) {
    const saved = `${cities(tally.cities.count)} and ${counted(tally.shots.count, "shot")}`;
    return `Wave ${tally.wave} cleared: ${counted(tally.cities.points + tally.shots.points, "point")} for ${saved}.`;
  }
  const happenings = [
    loss && `A city fell: ${citiesOf(world).length} left`,
    ammo === 0 && "Out of shots: making another",
    (gift === "ammo" || gift === "city") && GIFT_NAMES[gift],
    isOn(world, Wide) && GIFT_NAMES.wide,
    isOn(world, Slow) && GIFT_NAMES.slow,
  ];
  const advice = [
    fired === 0 && "Aim ahead of a missile: it must fly into the blast.",
    wave === FIRST_BOMBER && "New: a bomber. Its wreck destroys what it falls through.",
    NEWCOMERS[newKindIn(wave) ?? "plain"],
    wave === 1 && gifts === 0 && "Blast the green crate, when it comes, for a gift.",
  ];
  return happenings.filter(Boolean).join(" · ") || advice.find(Boolean) || "";
}

function cities(count: number): string {
  return count === 1 ? "1 city" : `${count} cities`;
}
