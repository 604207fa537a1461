import { attach, Body, Box, bodyContacts, Collider, component, defineGame, type Entity, emit, event } from "carom";
import { hypot, type Point, Position, physics, type ReadonlyWorld, randomInt, read, Static, select } from "carom";
import { type InputOf, isSeatTaken, spawn, stick, teleport, Velocity, type World, when } from "carom";

/** The middle of the table is (0, 0). Seat 0 defends the bottom end, and seat 1 the top. */
export const TABLE = { width: 360, height: 600, goal: 116, rail: 14 };
export const [MALLET, PUCK] = [28, 17];
const [MALLET_SPEED, PUCK_SPEED] = [11, 19];
const [WINNING_GOALS, SERVE_TICKS] = [7, 60];
/** How long a match waits for each player, in all: a minute, which is as long as a room holds their seat. */
export const PATIENCE = 3600;

export const Mallet = component("Mallet", { seat: "u8" });
export const Puck = component("Puck");
export const Goal = event<{ seat: number }>("Goal");
export const Hit = event<Point>("Hit");

/** All that a player can do: push their mallet, in any direction and more or less hard. */
const input = { push: stick() };
export type Push = InputOf<typeof input>;
/** `extraTicks` are for sudden death. The seats that are `missing` now have each been `away` for so many ticks. */
export type State = Record<"ticksLeft" | "extraTicks" | "serveIn", number> &
  Record<"goals" | "missing" | "away", number[]>;

/** Which way from the middle a seat's own end is. */
export const sideOf = (seat: number): number => (seat === 0 ? 1 : -1);
export const malletOf = (world: ReadonlyWorld, seat: number): Entity => select(world, Mallet)[seat];
const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** Once time is up with the scores level, the next goal wins. */
export const isSuddenDeath = ({ state }: ReadonlyWorld<State>): boolean =>
  state.ticksLeft === 0 && state.goals[0] === state.goals[1] && state.extraTicks > 0;

/** The first to seven wins, or whoever leads when time is up. A player who stays away too long loses. */
export function isOver(world: ReadonlyWorld<State>): boolean {
  const { ticksLeft, goals, away } = world.state;
  return (ticksLeft === 0 && !isSuddenDeath(world)) || goals.includes(WINNING_GOALS) || away.includes(PATIENCE);
}

export function resultOf({ state }: ReadonlyWorld<State>): { winners: number[]; scores: readonly number[] } {
  const standing = state.goals.map((goals, seat) => (state.away[seat] === PATIENCE ? -1 : goals));
  return { winners: [0, 1].filter((seat) => standing[seat] > standing[1 - seat]), scores: state.goals };
}

function setup(world: World<State>, { seconds = 120 }: { seconds?: number }): void {
  const { width, height, goal, rail } = TABLE;
  // Rails are capsules, so the goals' posts are round.
  const wall = [Static, Collider({ radius: rail }), Body];
  for (const seat of [0, 1]) {
    const side = sideOf(seat);
    const start = Position({ y: side * height * 0.4 });
    spawn(world, Mallet({ seat }), start, Velocity, Collider({ radius: MALLET }), Body({ mass: 10 }));
    spawn(world, ...wall, Position({ x: side * (width / 2 + rail) }), Box({ height: height + 2 * rail }));
    for (const way of [-1, 1]) {
      const middle = Position({ x: way * ((width + goal) / 4 + rail), y: side * (height / 2 + rail) });
      spawn(world, ...wall, middle, Box({ width: (width - goal) / 2 }));
    }
  }
  spawn(world, Puck, Position, Velocity, Collider({ radius: PUCK }), Body({ restitution: 0.85 }));
  Object.assign(world.state, { ticksLeft: 60 * seconds, extraTicks: 30 * seconds });
  serveTo(world, randomInt(world, 0, 1));
}

/** The mallets go back to their ends, and everything waits for a second. */
function serveTo(world: World<State>, seat: number): void {
  const places = [0.4, -0.4, 0.17 * sideOf(seat)];
  for (const [index, thing] of [...select(world, Mallet), ...select(world, Puck)].entries()) {
    teleport(world, thing, { x: 0, y: places[index] * TABLE.height });
    attach(world, thing, Velocity({ x: 0, y: 0 }));
  }
  world.state.serveIn = SERVE_TICKS;
}

/** A mallet stays in its own half, and out of its own goal. */
function pushMallets(world: World, pushes: readonly Push[]): void {
  for (const [seat, { push }] of pushes.entries()) {
    const [mallet, side] = [malletOf(world, seat), sideOf(seat)];
    const from = read(world, mallet, Position).y;
    const to = side * clamp(side * (from + push.y * MALLET_SPEED), MALLET / 2, TABLE.height / 2 - MALLET);
    attach(world, mallet, Velocity({ x: push.x * MALLET_SPEED, y: to - from }));
  }
}

/** The puck floats, but not for ever, and only so fast. */
function glide(world: World): void {
  const [puck] = select(world, Puck);
  const { x, y } = read(world, puck, Velocity);
  const kept = Math.min(0.995, PUCK_SPEED / hypot(x, y));
  attach(world, puck, Velocity({ x: x * kept, y: y * kept }));
  if (bodyContacts(world, Puck).some(({ began }) => began)) emit(world, Hit, read(world, puck, Position));
}

/** It is a goal when all of the puck is over the line. Whoever let it in serves. */
function score(world: World<State>): void {
  const { y } = read(world, select(world, Puck)[0], Position);
  if (Math.abs(y) < TABLE.height / 2 + PUCK) return;
  const seat = y < 0 ? 0 : 1;
  world.state.goals[seat]++;
  emit(world, Goal, { seat });
  serveTo(world, 1 - seat);
}

/** The match waits for a player who has lost their connection, and gives both a second to get ready again. */
function callRoll(world: World<State>): void {
  const { state } = world;
  state.missing = [0, 1].filter((seat) => !isSeatTaken(world, seat));
  for (const seat of state.missing) state.away[seat]++;
  if (state.missing.length > 0) state.serveIn = SERVE_TICKS;
}

function keepTime({ state }: World<State>): void {
  if (state.serveIn > 0) state.serveIn--;
  else if (state.ticksLeft > 0) state.ticksLeft--;
  else state.extraTicks--;
}

const state: State = { goals: [0, 0], ticksLeft: 0, extraTicks: 0, serveIn: 0, missing: [], away: [0, 0] };

export const airHockey = defineGame({
  name: "air-hockey",
  version: 2,
  components: [Position, Velocity, Collider, Box, Body, Static, Mallet, Puck],
  input,
  players: 2,
  state,
  setup,
  /** Version 1 had no sudden death and waited for nobody, which is what the new keys' first values say. */
  migrate() {},
  systems: [
    when((world) => !isOver(world), [callRoll]),
    when((world) => world.state.serveIn === 0 && !isOver(world), [pushMallets, physics(), glide, score]),
    when((world) => !isOver(world), [keepTime]),
  ],
});

/** The push that takes a mallet to a point. */
export function pushTo(world: ReadonlyWorld, seat: number, to: Point, effort = 1): Push {
  const from = read(world, malletOf(world, seat), Position);
  const scale = effort / Math.max(hypot(to.x - from.x, to.y - from.y), MALLET_SPEED);
  return { push: { x: scale * (to.x - from.x), y: scale * (to.y - from.y) } };
}

/** It strikes a puck that is in front of it in its own half, and otherwise guards its goal. */
export function computer(world: ReadonlyWorld, seat: number): Push {
  const side = sideOf(seat);
  const [puck, mallet] = [select(world, Puck)[0], malletOf(world, seat)].map((thing) => read(world, thing, Position));
  const isOurs = side * puck.y > -PUCK && side * puck.y < side * mallet.y + PUCK;
  // It strikes now to one side and now to the other, and backs off in between, so it never pins the puck for good.
  const phase = Math.floor(world.tick / 25) % 8;
  if (isOurs && phase % 4 > 0) return pushTo(world, seat, { x: puck.x + 4 * (phase - 4), y: puck.y }, 0.6);
  return pushTo(world, seat, { x: puck.x / 3, y: side * TABLE.height * 0.44 }, 0.6);
}
