// What the rules report, for sound and effects. A `Point` is where it happened.
import { event, type Point } from "carom";
import type { Gift } from "./siege-pieces.ts";

/** In both modes: a shot has left the defender or the battery. */
export const ShotFired = event<Point>("ShotFired");
/** In both modes: the player has shot down a missile. */
export const MissileDestroyed = event<Point>("MissileDestroyed");
/** In both modes: a missile has reached the ground. */
export const MissileLanded = event<Point>("MissileLanded");

/** A shot has reached the point that it was aimed at, and become a blast. */
export const ShotBurst = event<Point>("ShotBurst");
/** A splitter has turned into three missiles. */
export const MissileSplit = event<Point>("MissileSplit");
/** An armoured missile has survived a blast. */
export const ArmourHit = event<Point>("ArmourHit");
/** A missile has landed on a city that was standing. */
export const CityDestroyed = event<Point>("CityDestroyed");
/** A bomber has let a missile go. */
export const BombDropped = event<Point>("BombDropped");
/** A blast has hit a bomber, which now falls. */
export const BomberDowned = event<Point>("BomberDowned");
/** The score has earned a city back. */
export const CityRebuilt = event<Point>("CityRebuilt");
/** A blast has opened a crate, and the player has its gift. */
export const CrateOpened = event<Point>("CrateOpened");
/** A crate has reached the ground, or was still falling when its wave ended. */
export const CrateLost = event<Point>("CrateLost");
/** The last missile of this wave is gone, and the next wave begins. */
export const WaveCleared = event<{ readonly wave: number }>("WaveCleared");
/** What a kill was worth, and what the combo had multiplied that by. */
export const PointsWon = event<Point & { readonly points: number; readonly combo: number }>("PointsWon");
/** What a crate really gave: with no city to rebuild, that is shots. */
export const GiftTaken = event<Point & { readonly gift: Gift }>("GiftTaken");
/** What was left at the end of a wave, and what it scored. */
export const WaveTallied = event<Tally>("WaveTallied");

export interface Tally {
  readonly wave: number;
  readonly cities: { readonly count: number; readonly points: number };
  readonly shots: { readonly count: number; readonly points: number };
}
