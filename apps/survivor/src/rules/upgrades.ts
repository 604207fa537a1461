// What the player chooses in and between Horde's levels. It is all plain data, and abilities are worked out from it.
import { randomInt, type World } from "carom";
import { NET, RUNNER, TICK_RATE } from "./horde-pieces.ts";

/** Each is another way to catch zombies. */
export const POWERS = ["lanterns", "boomerang", "embers", "shock", "whistle"] as const;
export const UPGRADES = ["net", "speed", "dash", "shield", "gifts", "combo", ...POWERS] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** How many times each has been chosen. */
export type Upgrades = Partial<Record<Upgrade, number>>;

/** Two upgrades that do something more when both are held. */
export const PAIRS = {
  comets: ["lanterns", "embers"],
  volley: ["boomerang", "dash"],
  thunder: ["shock", "shield"],
  vortex: ["whistle", "net"],
} as const;
export type Pair = keyof typeof PAIRS;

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

export function hasPair(upgrades: Readonly<Upgrades>, pair: Pair): boolean {
  return PAIRS[pair].every((upgrade) => upgrades[upgrade]);
}

export function pairsIn(upgrades: Readonly<Upgrades>): Pair[] {
  return (Object.keys(PAIRS) as Pair[]).filter((pair) => hasPair(upgrades, pair));
}

/** Three different ones, or as many as can still be raised. The first is a power, while there is one. */
export function drawOffer(world: World, upgrades: Readonly<Upgrades>): Upgrade[] {
  const left = UPGRADES.filter((upgrade) => (upgrades[upgrade] ?? 0) < MAX_RANK);
  const firstPower = left.findIndex((upgrade) => UPGRADES.indexOf(upgrade) >= UPGRADES.indexOf(POWERS[0]));
  return Array.from({ length: Math.min(OFFERED, left.length) }, (_, place) => {
    const from = place === 0 ? Math.max(firstPower, 0) : 0;
    return left.splice(randomInt(world, from, left.length - 1), 1)[0];
  });
}
