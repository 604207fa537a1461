// Generated scenes for `physics`, as the arguments of `arena`. Most numbers are round, so that bodies often begin
// touching, and meet corner to corner or several at once.
import { type Point, penetration, type Shape } from "carom";
import * as fc from "fast-check";
import {
  type Arena,
  type arena,
  type JointValues,
  SCALES,
} from "../../../../packages/core/src/fixtures/physics-world.ts";
import { jointPlans, jointsAmong } from "./joints.ts";

export type SceneBody = Parameters<Arena["add"]>[0] & Point;
type Options = NonNullable<Parameters<typeof arena>[0]>;

/** Its `a` and `b` are indices among the bodies. */
export type SceneJoint = JointValues & { readonly at: Point };

export interface Scene {
  readonly options: Omit<Options, "gravity"> & { readonly gravity: Point };
  readonly bodies: readonly SceneBody[];
  readonly joints?: readonly SceneJoint[];
}

export interface SceneKind {
  /** Statics, chains, bounds, a grid and one-way things. */
  readonly walls?: boolean;
  /** Characters, conveyors, and immovables that move or spin. With `joined`, motors and springs too. */
  readonly driven?: boolean;
  readonly joined?: boolean;
  /** No two places or speeds are related, so nothing happens at just the same time as anything else. */
  readonly generic?: boolean;
  /** As in most games: no great friction or speed, nothing very thin or heavy, and nothing far from the origin. */
  readonly ordinary?: boolean;
  readonly speeds?: readonly number[];
  readonly restitutions?: readonly number[];
}

export const ROOM = 160;
const CELL = 20;
const SPEEDS = [0, 1e-6, 0.01, 1, 1, 5, 5, 30, 300, 1e4, 3e5];
const SPINS = [0, 0, 0.01, -0.1, 0.3, -0.75, 3];

const pick = fc.constantFrom;
const whole = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const rarely = <T>(value: fc.Arbitrary<T>, usual: T, odds = 3): fc.Arbitrary<T> =>
  fc.oneof({ withCrossShrink: true }, { weight: odds, arbitrary: fc.constant(usual) }, value);

const side = pick(20, 10, 40, 3, 0.2, 70);
const rounding = rarely(pick(2, 5, 0.1), 0);
// biome-ignore format: one outline a line
const OUTLINES: readonly (readonly [number, number])[][] = [
  [[-10, 10], [10, 10], [10, -10]],
  [[-12, 0], [-6, -10], [6, -10], [12, 0], [6, 10], [-6, 10]],
  [[-10, 0], [0, -10], [10, 0], [0, 10]],
  [[-30, 0], [30, -1], [30, 2]],
  [[5, 5], [45, 20], [5, 20]],
  [[0, 0], [30, 0], [30, 10], [10, 10], [10, 30], [0, 30]],
  [[-20, -10], [-15, -10], [-10, 5], [10, 5], [15, -10], [20, -10], [20, 10], [-20, 10]],
];
// biome-ignore format: one chain a line
const CHAINS: readonly Partial<SceneBody>[] = [
  { chain: [[-60, 0], [-20, 0], [0, 0], [20, 0], [60, 0]] },
  { chain: [[-50, -20], [-20, 10], [0, 0], [10, 20], [50, -10]] },
  { chain: [[-50, -30], [0, -60], [50, -30], [50, 30], [0, 60], [-50, 30]], loop: true },
];
const figure: fc.Arbitrary<Partial<SceneBody>> = fc.oneof(
  { withCrossShrink: true },
  { weight: 4, arbitrary: fc.record({ radius: pick(10, 5, 20, 1, 0.1) }) },
  { weight: 4, arbitrary: fc.record({ width: side, height: side, radius: rounding }) },
  { weight: 2, arbitrary: fc.record({ width: side, height: pick(0), radius: pick(5, 10, 0.5) }) },
  { weight: 2, arbitrary: fc.record({ points: pick(...OUTLINES), radius: rounding }) },
  fc.record({ width: pick(0), height: side }),
  fc.record({ radius: pick(0) }),
);

function bodies({ walls, driven, generic, speeds = SPEEDS, restitutions }: SceneKind): fc.Arbitrary<SceneBody[]> {
  const odd = fc.noBias(whole(0, 999_983)).map((part) => part / 999_983);
  const place = generic
    ? odd.map((part) => part * ROOM)
    : fc.oneof(
        whole(0, 16).map((i) => 10 * i),
        whole(0, ROOM),
      );
  const heading = generic ? odd.map((part) => 2 * part - 1) : pick(0, 1, -1, 0.5, -0.5, 0.3, -0.7);
  const character = fc.record({ stepHeight: pick(0, 4, 12), maxSlope: pick(Math.PI / 4, 0, 1.2) });
  const roles: fc.Arbitrary<Partial<SceneBody>>[] = [
    ...(walls ? [fc.record({ fixed: pick(true), oneWay: rarely(pick(true), false) })] : []),
    ...(driven ? [fc.record({ character }), fc.record({ mass: pick(0), oneWay: rarely(pick(true), false) })] : []),
  ];
  const spin = generic ? odd.map((part) => part - 0.5) : pick(...SPINS);
  if (driven) roles.push(fc.record({ fixed: pick(true), spin, oneWay: rarely(pick(true), false) }));
  const body = fc.record({
    shape: figure,
    chain: rarely<Partial<SceneBody> | undefined>(pick(...CHAINS), undefined),
    spin: rarely<number | undefined>(spin, undefined, 1),
    role:
      roles.length > 0 ? rarely<Partial<SceneBody>>(fc.oneof(...roles), {}, 1) : fc.constant<Partial<SceneBody>>({}),
    speed: pick(...speeds),
    values: fc.record({
      x: place,
      y: place,
      vx: heading,
      vy: heading,
      angle: rarely(generic ? odd.map((part) => 6 * part) : pick(Math.PI / 2, Math.PI / 4, 0.3, -1, 1e-3), 0, 2),
      mass: rarely(pick(3, 0.1, 100, 1e4), 1, 1),
      restitution: restitutions ? pick(...restitutions) : rarely(pick(1, 0.5, 0.9), 0, 1),
      friction: rarely(pick(0.5, 0.1, 1, 10), 0, 2),
      gravityScale: rarely(pick(0, 2, -1), 1, 12),
      damping: rarely(pick(0.01, 1), 0, 30),
      angularDamping: rarely(pick(0.01, 1), 0, 12),
      surfaceSpeed: driven ? rarely(pick(2, -5), 0, 8) : pick(0),
    }),
  });
  return fc.array(
    body.map(({ shape, chain, spin, role, speed, values }) => {
      const isImmovable = role.fixed || role.mass === 0;
      const turning = spin === undefined || role.fixed || role.character ? {} : { spin };
      const velocity = { vx: values.vx * speed, vy: values.vy * speed };
      return withoutDefaults({ ...((isImmovable && chain) || shape), ...values, ...velocity, ...turning, ...role });
    }),
    { minLength: 1, maxLength: 30, size: "max" },
  );
}

const maps = fc
  .array(fc.tuple(whole(0, 7), whole(0, 7), whole(1, 5), pick("#", "#", "-")), { maxLength: 8 })
  .map((runs) => {
    const rows = Array.from({ length: ROOM / CELL }, () => Array<string>(ROOM / CELL).fill("."));
    for (const [x, y, length, mark] of runs) rows[y].fill(mark, x, x + length);
    return rows.map((row) => row.join(""));
  });

/** In which all that can move begins apart, or just touching. */
export function scenes(kind: SceneKind): fc.Arbitrary<Scene> {
  return fc
    .record({
      all: bodies(kind),
      spinning: rarely(pick(false), true, 2),
      plans: kind.joined ? jointPlans(!!kind.driven) : pick([]),
      gravity: pick({ x: 0, y: 0 }, { x: 0, y: 0.5 }, { x: 0, y: 0.5 }, { x: 0.3, y: 0.4 }, { x: 0, y: 20 }),
      scale: rarely(pick(...SCALES), SCALES[0], 1),
      sleep: rarely(pick(false), true),
      isBounded: kind.walls ? pick(false, true, true, true) : pick(false),
      map: kind.walls ? rarely<string[] | undefined>(maps, undefined, 2) : pick(undefined),
      far: rarely(pick(1e4, -1e6, 3e7), 0, 4),
    })
    .map(({ all: drawn, spinning, plans, isBounded, map, far, ...options }) => {
      const free = spinning ? drawn : drawn.map(({ spin: _, ...body }) => body);
      const all = kind.ordinary ? free.map(tamed).filter(isThickEnough) : free;
      // A grid is always at the origin.
      const origin = map || kind.ordinary ? 0 : far;
      const bounds = isBounded ? { x: origin, y: origin, width: ROOM, height: ROOM } : undefined;
      const bodies = thoseApart(all, isBounded, map).map((body) => ({
        ...body,
        x: body.x + origin,
        y: body.y + origin,
      }));
      const gravity = kind.ordinary && options.gravity.y > 1 ? { x: 0, y: 1 } : options.gravity;
      return {
        options: { ...options, gravity, ...(bounds && { bounds }), ...(map && { map, cellSize: CELL }) },
        bodies,
        ...(plans.length > 0 && { joints: jointsAmong(bodies, plans) }),
      };
    });
}

function tamed(body: SceneBody): SceneBody {
  const { mass = 1, friction = 0, vx = 0, vy = 0 } = body;
  const slowed = Math.min(30 / Math.max(Math.abs(vx), Math.abs(vy)), 1);
  return withoutDefaults({
    ...body,
    mass: Math.min(mass, 10),
    friction: Math.min(friction, 0.5),
    vx: vx * slowed,
    vy: vy * slowed,
    ...(body.spin !== undefined && { spin: Math.min(body.spin, 0.75) }),
  });
}

function isThickEnough({ radius = 0, width = 0, height = 0, points, chain }: SceneBody): boolean {
  return !!points || !!chain || 2 * radius + Math.min(width, height) >= 1;
}

export function isMovable({ fixed, mass }: SceneBody): boolean {
  return !fixed && mass !== 0;
}

function thoseApart(all: readonly SceneBody[], isBounded: boolean, map: readonly string[] = []): SceneBody[] {
  const square = (x: number, y: number, size: number): Shape => ({
    x: (x + 0.5) * size,
    y: (y + 0.5) * size,
    width: size,
    height: size,
  });
  const walls = map.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [square(x, y, CELL)] : [])));
  if (isBounded) for (const i of [0, 1, 2, 3, 5, 6, 7, 8]) walls.push(square((i % 3) - 1, Math.floor(i / 3) - 1, ROOM));
  const kept: SceneBody[] = [];
  for (const body of all) {
    const others = kept.filter((other) => isMovable(body) || isMovable(other)).map(shapeFor);
    if ([...others, ...(isMovable(body) ? walls : [])].every((other) => isClear(shapeFor(body), other)))
      kept.push(body);
  }
  return kept;
}

/** What has no thickness may not even touch, as it would be on neither side. Nor may two outlines, which may share an edge. */
function isClear(a: Shape, b: Shape): boolean {
  const depth = penetration(a, b)?.depth;
  return depth === undefined || (depth === 0 && isThick(a) && isThick(b) && !(a.points && b.points));
}

function isThick({ radius, width, height, points, chain }: Shape): boolean {
  return !!(radius || (points && !chain) || (width && height));
}

export function shapeFor({ x, y, radius, width, height, angle, points, chain, loop }: SceneBody): Shape {
  const corners = (chain ?? points)?.map(([across, down]) => ({ x: across, y: down }));
  return { x, y, radius, width, height, angle, points: corners, chain: chain && (loop ? "loop" : "open") };
}

/** So that a failure is short to read. */
function withoutDefaults(body: SceneBody): SceneBody {
  const defaults: Record<string, unknown> = { mass: 1, gravityScale: 1, oneWay: false };
  for (const name of [
    "vx",
    "vy",
    "angle",
    "radius",
    "restitution",
    "friction",
    "damping",
    "angularDamping",
    "surfaceSpeed",
  ])
    defaults[name] = 0;
  const given = Object.entries(body).filter(([name, value]) => value !== defaults[name]);
  return { ...Object.fromEntries(given), x: body.x, y: body.y };
}
