import type { Gift } from "../rules/index.ts";

export const GIFT_NAMES: Record<Gift | "spare", string> = {
  shield: "Shield taken",
  spare: "Shields full",
  freeze: "Hunters frozen",
  magnet: "Wide net",
};
