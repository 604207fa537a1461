import {
  type Bounds,
  Collider,
  component,
  Hazard,
  Health,
  Lifetime,
  type Part,
  type Point,
  Position,
  Velocity,
} from "carom";

export const SKY: Bounds = { x: 0, y: 0, width: 600, height: 720 };
export const GROUND = 668;
export const BATTERY: Point = { x: 300, y: 640 };
/** No shot bursts lower than this. */
export const LOWEST_AIM = 610;
export const CITY_PLACES = [60, 180, 420, 540];
export const CITY_HALF_WIDTH = 42;

// Speeds are per tick, and times are in ticks.
export const TICK_RATE = 30;
const INTERCEPTOR_SPEED = 26;
const BLAST_TICKS = 33;
export const WARHEAD_RADIUS = 7;
export const CRATE_RADIUS = 16;

export const City = component("City");
export const Interceptor = component("Interceptor");
export const Blast = component("Blast", { size: "f64" });
/** Where its trail begins. */
export const Warhead = component("Warhead", { fromX: "f64", fromY: "f64" });
/** A warhead that turns into three when its lifetime ends. */
export const Splitter = component("Splitter");
export const Crate = component("Crate", { gift: "u8" });
// Timers.
export const Combo = component("Combo", { kills: "u32" });
export const Wide = component("Wide");
export const Slow = component("Slow");
export const Lull = component("Lull");

export const GIFTS = ["ammo", "wide", "slow", "city"] as const;
export type Gift = (typeof GIFTS)[number];
export type WarheadKind = "plain" | "splitter" | "armoured";

const [BLASTS, TARGETS] = [1, 2];

export function interceptor(aim: Point): Part[] {
  const [dx, dy] = [aim.x - BATTERY.x, aim.y - BATTERY.y];
  const ticks = Math.max(Math.ceil(Math.sqrt(dx * dx + dy * dy) / INTERCEPTOR_SPEED), 1);
  return [Interceptor, Position(BATTERY), Velocity({ x: dx / ticks, y: dy / ticks }), Lifetime({ ticks })];
}

export function blast(at: Point, size: number): Part[] {
  return [
    Blast({ size }),
    Position(at),
    Collider({ layer: BLASTS, mask: TARGETS }),
    Hazard,
    Lifetime({ ticks: BLAST_TICKS }),
  ];
}

/** It swells quickly, lingers, and collapses. */
export function blastRadius(size: number, ticksLeft: number): number {
  return size * Math.min((BLAST_TICKS - ticksLeft + 1) / 7, 1, ticksLeft / 8);
}

export function warhead(kind: WarheadKind, from: Point, towardsX: number, speed: number): Part[] {
  const [dx, dy] = [towardsX - from.x, GROUND - from.y];
  const ticks = Math.sqrt(dx * dx + dy * dy) / speed;
  return [
    Warhead({ fromX: from.x, fromY: from.y }),
    Position(from),
    Velocity({ x: dx / ticks, y: dy / ticks }),
    Collider({ radius: WARHEAD_RADIUS, layer: TARGETS, mask: BLASTS }),
    Health({ max: kind === "armoured" ? 2 : 1 }),
    ...(kind === "splitter" ? [Splitter, Lifetime({ ticks: Math.ceil(0.4 * ticks) })] : []),
  ];
}

export function crate(x: number, gift: Gift): Part[] {
  const collider = Collider({ radius: CRATE_RADIUS, layer: TARGETS, mask: BLASTS });
  return [Crate({ gift: GIFTS.indexOf(gift) }), Position({ x, y: 0 }), Velocity({ y: 2.2 }), collider, Health];
}
