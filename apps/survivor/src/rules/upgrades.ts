// What the player chooses between Horde's levels. It is all plain data, and abilities are worked out from it.
import { randomInt, type World } from "carom";
import { NET, RUNNER, TICK_RATE } from "./horde-pieces.ts";

export const UPGRADES = ["net", "speed", "dash", "shield", "gifts", "combo"] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** How many times each has been chosen. */
export type Upgrades = Partial<Record<Upgrade, number>>;

export interface Abilities {
  readonly netRadius: number;
  readonly wideNetRadius: number;
  readonly speed: number;
  readonly maxShields: number;
  // In ticks.
  readonly winded: number;
  readonly gift: number;
  /** The longest break that a combo survives. */
  readonly comboBreak: number;
}

export const MAX_RANK = 3;
const OFFERED = 3;

export function abilitiesOf(upgrades: Readonly<Upgrades> = {}): Abilities {
  const { net = 0, speed = 0, dash = 0, shield = 0, gifts = 0, combo = 0 } = upgrades;
  return {
    netRadius: NET.radius + 6 * net,
    wideNetRadius: NET.wide + 6 * net,
    speed: RUNNER.speed * (1 + 0.1 * speed),
    maxShields: 2 + shield,
    winded: (2.5 - 0.5 * dash) * TICK_RATE,
    gift: (4 + 2 * gifts) * TICK_RATE,
    comboBreak: 15 + 9 * combo,
  };
}

/** Three different ones, or as many as can still be raised. */
export function drawOffer(world: World, upgrades: Readonly<Upgrades>): Upgrade[] {
  const left = UPGRADES.filter((upgrade) => (upgrades[upgrade] ?? 0) < MAX_RANK);
  const length = Math.min(OFFERED, left.length);
  return Array.from({ length }, () => left.splice(randomInt(world, 0, left.length - 1), 1)[0]);
}
