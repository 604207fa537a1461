// Horde's upgrades, as the player reads them.
import type { Upgrade } from "./rules/index.ts";

export const UPGRADE_WORDS: Record<Upgrade, { readonly name: string; readonly does: string }> = {
  net: { name: "Bigger net", does: "Sweep a wider path" },
  speed: { name: "Fast feet", does: "Run 10% faster" },
  dash: { name: "Second wind", does: "Dash again half a second sooner" },
  shield: { name: "Armour", does: "A shield now, and room for one more" },
  gifts: { name: "Lasting gifts", does: "Freezes and wide nets last 2 seconds longer" },
  combo: { name: "Steady hand", does: "A combo survives a longer break" },
};
