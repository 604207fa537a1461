// What the rules report, for sound and effects. A `Point` is where it happened.
import { event, type Point } from "carom";
import type { Gift } from "./horde-pieces.ts";
import type { Upgrade } from "./upgrades.ts";

/** In every mode: the runner, or its net, has touched a zombie. */
export const ZombieCaught = event<Point>("ZombieCaught");
/** In Classic and Horde: the chaser or a hunter has ended the game. */
export const RunnerCaught = event<Point>("RunnerCaught");

/** A hunter has touched the runner, and it cost a shield. */
export const ShieldBroken = event<Point>("ShieldBroken");
/** The runner has begun a dash. */
export const DashStarted = event<Point>("DashStarted");
/** The runner's move in one tick of a dash. */
export const DashMoved = event<{ readonly from: Point; readonly to: Point }>("DashMoved");
/** The net has touched a pick-up, and the player has its gift. */
export const PickupCollected = event<Point>("PickupCollected");
/** A pick-up has expired, or was still there when its level ended. */
export const PickupLost = event<Point>("PickupLost");
/** The last zombie of this level is caught. */
export const LevelCleared = event<{ readonly level: number }>("LevelCleared");
/** What a pick-up gave, and where. A shield is `spare` when the player has no room for it. */
export const GiftTaken = event<Point & { readonly gift: Gift | "spare" }>("GiftTaken");
/** A catch has raised what the combo multiplies points by. */
export const ComboRaised = event<Point & { readonly multiplier: number }>("ComboRaised");
/** What a cleared level's time was worth. */
export const TimeBonusWon = event<{ readonly points: number }>("TimeBonusWon");
/** A shockwave has left the runner. */
export const Shocked = event<Point>("Shocked");
/** The player has chosen, and play goes on. */
export const UpgradeChosen = event<{ readonly upgrade: Upgrade }>("UpgradeChosen");

/** In Horde together: a hunter has touched this seat's runner. It cost a shield, or the player is down. */
export const PlayerHit = event<Point & { readonly seat: number; readonly isDown: boolean }>("PlayerHit");
/** In Horde together: a friend has come to this seat's runner, who was down. */
export const PlayerRescued = event<Point & { readonly seat: number }>("PlayerRescued");
