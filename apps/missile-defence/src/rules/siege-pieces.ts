import {
  Collider,
  component,
  Hazard,
  Health,
  hypot,
  Lifetime,
  type Part,
  type Point,
  Position,
  Rotation,
  Velocity,
} from "carom";

/** The sky is as wide as suits the screen. Missiles and shots take the same time in each. */
export const WIDTHS = [600, 900, 1200] as const;
export const HEIGHT = 720;
export const GROUND = 668;
/** No shot bursts lower than this. */
export const LOWEST_AIM = 610;
/** As shares of the width. */
export const CITY_PLACES = [0.1, 0.3, 0.7, 0.9];
export const CITY_HALF_WIDTH = 42;

// Speeds are per tick, and times are in ticks.
export const TICK_RATE = 30;
export const INTERCEPTOR_SPEED = 26;
const BLAST_TICKS = 33;
export const WARHEAD_RADIUS = 7;
export const CRATE_RADIUS = 16;
export const BOMBER_RADIUS = 20;

export const City = component("City");
export const Interceptor = component("Interceptor");
export const Blast = component("Blast", { size: "f64" });
/** Where its trail begins. */
export const Warhead = component("Warhead", { fromX: "f64", fromY: "f64" });
/** A warhead that turns into three when its lifetime ends. */
export const Splitter = component("Splitter");
/** A warhead that swerves from blasts. */
export const Dodger = component("Dodger");
/** It crosses the sky, and drops warheads. */
export const Bomber = component("Bomber");
/** A piece of a city, or a whole bomber, that tumbles by this many radians a tick. */
export const Wreck = component("Wreck", { spin: "f64", size: "f64" });
export const Crate = component("Crate", { gift: "u8" });
// Timers.
export const Combo = component("Combo", { kills: "u32" });
export const Wide = component("Wide");
export const Slow = component("Slow");
export const Lull = component("Lull");

export const GIFTS = ["ammo", "wide", "slow", "city"] as const;
export type Gift = (typeof GIFTS)[number];
export type WarheadKind = "plain" | "splitter" | "armoured" | "dodger";

const [BLASTS, TARGETS] = [1, 2];

export function batteryIn(width: number): Point {
  return { x: width / 2, y: 640 };
}

/** The ticks that a move takes at this speed, as if the sky were the narrowest. */
export function flightTime(from: Point, to: Point, speed: number, width: number): number {
  return hypot(((to.x - from.x) * WIDTHS[0]) / width, to.y - from.y) / speed;
}

export function interceptor(aim: Point, width: number): Part[] {
  const from = batteryIn(width);
  const ticks = Math.max(Math.ceil(flightTime(from, aim, INTERCEPTOR_SPEED, width)), 1);
  const velocity = Velocity({ x: (aim.x - from.x) / ticks, y: (aim.y - from.y) / ticks });
  return [Interceptor, Position(from), velocity, Lifetime({ ticks })];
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

export function warhead(
  kind: WarheadKind,
  from: Point,
  towardsX: number,
  speed: number,
  width: number = WIDTHS[0],
): Part[] {
  const [dx, dy] = [towardsX - from.x, GROUND - from.y];
  const ticks = flightTime(from, { x: towardsX, y: GROUND }, speed, width);
  return [
    Warhead({ fromX: from.x, fromY: from.y }),
    Position(from),
    Velocity({ x: dx / ticks, y: dy / ticks }),
    Collider({ radius: WARHEAD_RADIUS, layer: TARGETS, mask: BLASTS }),
    Health({ max: kind === "armoured" ? 2 : 1 }),
    ...(kind === "splitter" ? [Splitter, Lifetime({ ticks: Math.ceil(0.4 * ticks) })] : []),
    ...(kind === "dodger" ? [Dodger] : []),
  ];
}

export function bomber(at: Point, speed: number): Part[] {
  const collider = Collider({ radius: BOMBER_RADIUS, layer: TARGETS, mask: BLASTS });
  return [Bomber, Position(at), Velocity({ x: speed }), collider, Health];
}

export function wreck(at: Point, velocity: Point, spin: number, size: number): Part[] {
  return [Wreck({ spin, size }), Position(at), Velocity(velocity), Rotation, Lifetime({ ticks: 3 * TICK_RATE })];
}

/** A bomber that has been hit. It destroys the warheads that it falls through. */
export function hulk(at: Point, velocity: Point): Part[] {
  const collider = Collider({ radius: 1.5 * BOMBER_RADIUS, layer: BLASTS, mask: TARGETS });
  return [...wreck(at, velocity, velocity.x / 16, BOMBER_RADIUS), collider, Hazard];
}

export function crate(x: number, gift: Gift): Part[] {
  const collider = Collider({ radius: CRATE_RADIUS, layer: TARGETS, mask: BLASTS });
  return [Crate({ gift: GIFTS.indexOf(gift) }), Position({ x, y: 0 }), Velocity({ y: 2.2 }), collider, Health];
}
