// Horde's upgrades, as the player reads them.
import { hasPair, PAIRS, type Pair, pairsIn, type Upgrade, type Upgrades } from "../rules/index.ts";

export const UPGRADE_WORDS: Record<Upgrade, { readonly name: string; readonly does: string }> = {
  net: { name: "Bigger net", does: "Sweep a wider path" },
  speed: { name: "Fast feet", does: "Run 10% faster" },
  dash: { name: "Second wind", does: "Dash again half a second sooner" },
  shield: { name: "Armour", does: "A shield now, and room for one more" },
  gifts: { name: "Lasting gifts", does: "Freezes and wide nets last 2 seconds longer" },
  combo: { name: "Steady hand", does: "A combo survives a longer break" },
  lanterns: { name: "Lanterns", does: "They circle you, and catch what they touch" },
  boomerang: { name: "Boomerang", does: "It flies the way you run, and comes back" },
  embers: { name: "Ember trail", does: "A dash leaves a fire that burns on" },
  shock: { name: "Shockwave", does: "A full net bursts, and clears the ground round you" },
  whistle: { name: "Whistle", does: "Stand still, and zombies are drawn to you" },
};

const PAIR_WORDS: Record<Pair, { readonly name: string; readonly does: string }> = {
  comets: { name: "Comets", does: "lanterns trail fire" },
  volley: { name: "Volley", does: "a dash throws five boomerangs" },
  thunder: { name: "Thunder", does: "a shockwave freezes the hunters" },
  vortex: { name: "Vortex", does: "the whistle pulls while you run" },
};

/** What an upgrade would come to, on top of those that are held. */
export function offerInWords(
  upgrade: Upgrade,
  held: Readonly<Upgrades>,
): { name: string; does: string; bonus: string } {
  const [{ name, does }, rank] = [UPGRADE_WORDS[upgrade], (held[upgrade] ?? 0) + 1];
  const pair = pairsIn({ ...held, [upgrade]: rank }).find((each) => !hasPair(held, each));
  const partner = Object.values(PAIRS)
    .find((both) => both.some((one) => one === upgrade))
    ?.find((one) => one !== upgrade);
  const hint = partner && !held[partner] ? `Pairs with ${UPGRADE_WORDS[partner].name}` : "";
  const bonus = pair ? `★ ${PAIR_WORDS[pair].name}: ${PAIR_WORDS[pair].does}` : hint;
  return { name: rank > 1 ? `${name} ${rank}` : name, does, bonus };
}

/** The pairs first. No name is broken over two lines. */
export function heldInWords(held: Readonly<Upgrades>): string {
  const ranks = Object.entries(held).map(
    ([name, rank]) => `${UPGRADE_WORDS[name as Upgrade].name} ${"•".repeat(rank)}`,
  );
  const all = [...pairsIn(held).map((pair) => `★ ${PAIR_WORDS[pair].name}`), ...ranks];
  return all.map((words) => words.replaceAll(" ", "\u00a0")).join("   ");
}
