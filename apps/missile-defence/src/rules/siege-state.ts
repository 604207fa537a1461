import { type Entity, Health, type ReadonlyWorld, read, select } from "carom";
import { City, Combo, type Slow } from "./siege-pieces.ts";

const MAX_COMBO = 8;

export interface SiegeState {
  width: number;
  wave: number;
  /** Of this wave's warheads, how many are still to come, and in how many ticks the next salvo does. */
  toLaunch: number;
  salvoIn: number;
  ammo: number;
  /** With no shots left, the ticks that have gone into making one more. */
  reload: number;
  score: number;
  /** The score that earns the next city back. */
  rebuildAt: number;
  // Running totals.
  fired: number;
  kills: number;
  landings: number;
  gifts: number;
}

/** Those that still stand. */
export function citiesOf(world: ReadonlyWorld): Entity[] {
  return select(world, City).filter((city) => read(world, city, Health).current > 0);
}

export function isOn(world: ReadonlyWorld, timer: typeof Slow): boolean {
  return select(world, timer).length > 0;
}

/** What the last kill's points were multiplied by, for as long as another would raise it; otherwise 0. */
export function comboOf(world: ReadonlyWorld): number {
  const [timer] = select(world, Combo);
  return timer === undefined ? 0 : Math.min(read(world, timer, Combo).kills, MAX_COMBO);
}
