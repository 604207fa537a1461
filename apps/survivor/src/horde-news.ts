// What Horde says beside the scene, which is also what a screen reader is told.
import { counted } from "@carom/shell";
import { recent } from "@carom/shell/look";
import type { ReadonlyWorld } from "carom";
import { Frozen, GiftTaken, type HordeState, isOn, Magnet, ShieldBroken, UpgradeChosen } from "./rules/index.ts";
import { GIFT_NAMES, UPGRADE_WORDS } from "./view/index.ts";

const [lastGift, lastBreak, lastUpgrade] = [recent(GiftTaken, 3), recent(ShieldBroken, 2), recent(UpgradeChosen, 3)];

export function news(world: ReadonlyWorld<HordeState>): string {
  const { caught, shields } = world.state;
  const [gift, broken, upgrade] = [lastGift(world)?.gift, lastBreak(world), lastUpgrade(world)?.upgrade];
  const offer = world.state.offer.map((each, place) => `${place + 1} ${UPGRADE_WORDS[each].name}`);
  if (offer.length > 0) return `Choose an upgrade: ${offer.join(", ")}`;
  const all = [
    caught === 0 && "You are the green one.",
    upgrade && `Upgrade: ${UPGRADE_WORDS[upgrade].name}`,
    (gift === "shield" || gift === "spare") && `${GIFT_NAMES[gift]}: you have ${counted(shields, "shield")}`,
    broken && `Shield broken: ${shields || "none"} left`,
    isOn(world, Frozen) && GIFT_NAMES.freeze,
    isOn(world, Magnet) && GIFT_NAMES.magnet,
  ];
  return all.filter(Boolean).join(" · ");
}
