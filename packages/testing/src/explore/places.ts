// What counts as a place: where the player is, with the milestones. Those are what the inputs change, but seldom.
import { type Influence, newRow, type Trait } from "./influence.ts";
import { mix } from "./mix.ts";
import { ABSENT } from "./senses.ts";

/** A milestone has few values and changes in few of the pairs, or else changes in very few. */
const [FEW_VALUES, SELDOM, RARELY] = [8, 0.1, 0.01];
/** Past this many values, what goes both up and down is a tally too. */
const MANY_VALUES = 32;
/** A busy sense is told apart in about this many steps. */
const STEPS = 8;
/** In places. */
const COMPANY = 5;

/** Such as a key or the level; where a crate is; a score; and a speed, or where a chaser is. */
const ROLES = ["milestone", "scenery", "tally", "busy"] as const;

/** A sense that the inputs affect. */
export interface Feature {
  readonly slot: number;
  readonly trait: Trait;
  readonly values: Set<number>;
  /** Its values count to the nearest this, or exactly if it is 0. */
  step: number;
  role: (typeof ROLES)[number];
}

export class Places {
  readonly influence: Influence;
  features: Feature[] = [];
  /** The world as it began. A feature that is still so is left out of a key, so that finding it changes no key. */
  readonly #first = newRow();
  readonly #known: Feature[] = [];

  constructor(influence: Influence) {
    this.influence = influence;
    influence.senses.read(this.#first);
  }

  /** Call it when the influence has learnt more. */
  review(): void {
    const { traits, senses, pairs, x, y, isSettled } = this.influence;
    if (isSettled) return;
    // A walker's height changes seldom, but it is no milestone.
    const restless = new Set(traits.map(({ isBusy }, slot) => isBusy && senses.all[slot].position?.kind));
    this.features = [];
    for (let slot = 0; slot < traits.length; slot++) {
      const trait = traits[slot];
      if (!trait.isAffected || slot === x || slot === y) continue;
      this.#known[slot] ??= { slot, trait, values: new Set(), step: 0, role: "milestone" };
      const [feature, { position, isHash, isMotion }] = [this.#known[slot], senses.all[slot]];
      const { size } = feature.values;
      const isBusy = trait.isBusy || isMotion || (position !== undefined && restless.has(position.kind));
      const isMilestone = trait.changed < 4 + pairs * (size <= FEW_VALUES ? SELDOM : RARELY);
      const isScenery = position !== undefined || size <= (trait.isOneWay ? FEW_VALUES : MANY_VALUES);
      feature.role = isBusy ? "busy" : isMilestone ? "milestone" : isScenery ? "scenery" : "tally";
      const busyStep = Math.max(2 ** Math.ceil(Math.log2(trait.range / STEPS)), trait.isWhole ? 1 : 0);
      feature.step = isHash ? 0 : isBusy ? busyStep : position ? senses.grain : 0;
      this.features.push(feature);
    }
  }

  /** Where the player is, in squares of a place's side, or of a part of that. */
  spotOf(row: Float64Array, parts = 1): number {
    const { x, y, width, height } = this.influence;
    return mix(mix(width, Math.round((parts * row[x]) / width)), Math.round((parts * row[y]) / height));
  }

  /** Where something that moves is from the player, as the world is now: the same spot is another when the lift is there. */
  companyIn(row: Float64Array): number | undefined {
    const { senses, x, y, width, height } = this.influence;
    const near = senses.all[x]?.position && senses.neighbourOf(row[x], row[y], COMPANY * width);
    return near && mix(mix(1, Math.round(near.x / width / 2)), Math.round(near.y / height / 2));
  }

  /** Nothing, while it is as it began. */
  valueOf(row: Float64Array, { slot, step, values }: Feature): number | undefined {
    const [now, first] = [row[slot], this.#first[slot]];
    if (now === first) return undefined;
    const value = step > 0 && now !== ABSENT ? step * Math.round(now / step) : now;
    if (step > 0 && value === step * Math.round(first / step)) return undefined;
    if (values.size <= MANY_VALUES) values.add(value);
    return value;
  }

  /** The spot with the milestones; that with the scenery too; and that with the tallies too. */
  keysOf(row: Float64Array): number[] {
    const spot = this.spotOf(row);
    const keys = [spot, spot, spot];
    for (const feature of this.features) {
      const value = feature.role === "busy" ? undefined : this.valueOf(row, feature);
      if (value === undefined) continue;
      for (let rank = ROLES.indexOf(feature.role); rank < keys.length; rank++)
        keys[rank] = mix(mix(keys[rank], feature.slot), value);
    }
    return keys;
  }
}
