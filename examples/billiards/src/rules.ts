import { atan2, attach, Body, Box, bodyContacts, Collider, component, cos, cull, defineGame, hypot } from "carom";
import { type Point, Position, physics, queryCircle, type ReadonlyWorld, random, read, Static, select } from "carom";
import { emit, event, sin, spawn, Velocity, type World, when } from "carom";

export const CLOTH = { x: 0, y: 0, width: 640, height: 320 };
export const RADIUS = 11;
const SPOT = { x: 160, y: 160 };
const APEX = { x: 450, y: 160 };
/** From the middle of a pocket to where a cushion begins to curve away. */
const [CORNER_JAW, SIDE_JAW, CUSHION] = [36, 29, 8];
const [HARDEST, FULL_DRAW_TICKS, FULL_PULL] = [22, 70, 160];
/** The first shot is struck this much harder. */
const BREAK = 1.7;

/** The first player has the reds, and the second the yellows. */
export const [RED, YELLOW, BLACK, WHITE] = [0, 1, 2, 3];
const RACK = [
  [RED],
  [YELLOW, RED],
  [RED, BLACK, YELLOW],
  [YELLOW, RED, YELLOW, RED],
  [RED, YELLOW, YELLOW, RED, YELLOW],
];

export const Ball = component("Ball", { colour: "u8" });
export const CueBall = component("CueBall");
export const Cushion = component("Cushion");
/** Each has how hard it was, from 0 to 1. */
export const [Struck, Clicked] = [event<number>("Struck"), event<number>("Clicked")];
export const Potted = event<Point>("Potted");
export const Fouled = event<null>("Fouled");

/** A stick turns the cue, and a button draws it back. Or a finger pulls it back: `pull` is how far, and which way. */
export type Cue = { turn: number; draw: boolean; pull: Point | null };
/** One for each player. */
export type Input = readonly Cue[];
/** What the balls have done since they were struck. `first` is the colour that the white met first. */
type Shot = { target: number; first: number | null; potted: number[] };
export type State = {
  player: number;
  angle: number;
  turning: number;
  power: number;
  shot: Shot | null;
  isRacked: boolean;
  /** What was wrong with the last shot, if anything. */
  foul: string | null;
  winner: number | null;
};

export function ballsLeft(world: ReadonlyWorld, colour: number): number {
  return select(world, Ball).filter((ball) => read(world, ball, Ball).colour === colour).length;
}

function addBall(world: World, colour: number, at: Point): void {
  const ball = spawn(
    world,
    Ball({ colour }),
    Position(at),
    Velocity,
    Collider({ radius: RADIUS }),
    Body({ restitution: 0.97 }),
  );
  if (colour === WHITE) attach(world, ball, CueBall);
}

function setup(world: World): void {
  const { width, height } = CLOTH;
  const cushion = [Cushion, Static, Collider({ radius: CUSHION }), Body];
  const length = width / 2 - CORNER_JAW - SIDE_JAW;
  for (const y of [-CUSHION, height + CUSHION]) {
    for (const x of [CORNER_JAW + length / 2, width - CORNER_JAW - length / 2])
      spawn(world, ...cushion, Position({ x, y }), Box({ width: length }));
  }
  for (const x of [-CUSHION, width + CUSHION])
    spawn(world, ...cushion, Position({ x, y: height / 2 }), Box({ height: height - 2 * CORNER_JAW }));
  addBall(world, WHITE, SPOT);
  for (const [row, colours] of RACK.entries()) {
    for (const [i, colour] of colours.entries()) {
      // A rack that is tight and true passes the blow on to its corners alone. A loose one scatters, and never twice alike.
      const [x, y] = [22.5 * row + 2.5 * random(world), 25.5 * (i - row / 2) + 3 * (random(world) - 0.5)];
      addBall(world, colour, { x: APEX.x + x, y: APEX.y + y });
    }
  }
}

/** The player at the table aims and draws the cue back. Letting go strikes the white. */
function address(world: World<State>, cues: Input): void {
  const { state } = world;
  const { turn, draw, pull } = cues[state.player];
  // A tap turns it by a hair, and a long press swings it.
  state.turning = turn === 0 ? 0 : Math.min(state.turning + 1, 40);
  state.angle += turn * (0.002 + 0.000025 * state.turning * state.turning);
  if (pull) {
    // A short pull is no shot, so a player can think again.
    state.power = Math.min(Math.max(hypot(pull.x, pull.y) - 15, 0) / FULL_PULL, 1);
    if (state.power > 0) state.angle = atan2(-pull.y, -pull.x);
  } else if (draw) state.power = Math.min(state.power + 1 / FULL_DRAW_TICKS, 1);
  else if (state.power > 0) strike(world);
}

function strike(world: World<State>): void {
  const { state } = world;
  const speed = 1 + (state.isRacked ? BREAK : 1) * HARDEST * state.power * (0.3 + 0.7 * state.power);
  state.isRacked = false;
  for (const white of select(world, CueBall))
    attach(world, white, Velocity({ x: speed * cos(state.angle), y: speed * sin(state.angle) }));
  state.shot = { target: ballsLeft(world, state.player) > 0 ? state.player : BLACK, first: null, potted: [] };
  emit(world, Struck, state.power);
  state.power = 0;
}

/** The cloth slows each ball, and at last stops it. */
function roll(world: World): void {
  for (const ball of select(world, Ball)) {
    const { x, y } = read(world, ball, Velocity);
    const kept = Math.max(0.992 - 0.014 / hypot(x, y), 0);
    attach(world, ball, Velocity({ x: x * kept, y: y * kept }));
  }
}

/** The only ways off the cloth are the pockets. */
function pot(world: World<State>, ball: number): void {
  world.state.shot?.potted.push(read(world, ball, Ball).colour);
  emit(world, Potted, read(world, ball, Position));
}

function click(world: World): void {
  for (const { a, b, began } of bodyContacts(world, Ball, Ball)) {
    const [one, other] = [read(world, a, Velocity), read(world, b, Velocity)];
    if (began) emit(world, Clicked, Math.min(hypot(one.x - other.x, one.y - other.y) / HARDEST, 1));
  }
}

/**
 * It is a foul to pot the white, or not to hit one's own colour first. A fair pot of one's own earns another shot.
 * The black wins once one's own are gone, if it is potted fairly. Otherwise it loses.
 */
function referee(world: World<State>): void {
  const { state } = world;
  const { shot, player } = state;
  if (!shot) return;
  for (const { b } of bodyContacts(world, CueBall, Ball)) shot.first ??= read(world, b, Ball).colour;
  const speeds = select(world, Ball).map((ball) => read(world, ball, Velocity));
  if (speeds.some(({ x, y }) => x !== 0 || y !== 0)) return;

  state.foul = foulIn(shot);
  if (state.foul) emit(world, Fouled, null);
  if (shot.potted.includes(BLACK)) state.winner = shot.target === BLACK && !state.foul ? player : 1 - player;
  else if (state.foul || !shot.potted.includes(player)) state.player = 1 - player;
  if (shot.potted.includes(WHITE)) respot(world);
  state.shot = null;
}

function foulIn({ potted, first, target }: Shot): string | null {
  if (potted.includes(WHITE)) return "the white went down";
  if (first === null) return "no ball was hit";
  return first === target ? null : `${["a red", "a yellow", "the black"][first]} was hit first`;
}

/** The white comes back on its spot, or at the first free place down the table from there. */
function respot(world: World): void {
  const at = { ...SPOT, radius: RADIUS };
  while (queryCircle(world, at).length > 0) at.x = RADIUS + ((at.x + 1) % (CLOTH.width - 2 * RADIUS));
  addBall(world, WHITE, at);
}

const state: State = {
  player: RED,
  angle: 0,
  turning: 0,
  power: 0,
  shot: null,
  isRacked: true,
  foul: null,
  winner: null,
};

export const billiards = defineGame({
  name: "billiards",
  version: 2,
  components: [Position, Velocity, Collider, Box, Body, Static, Ball, CueBall, Cushion],
  state,
  setup,
  /** Version 1 had no harder break, and gave no reason for a foul. */
  migrate({ state: old }) {
    Object.assign(old, { isRacked: false, foul: old.foul ? "a bad shot" : null });
  },
  systems: [
    when((world) => !world.state.shot && world.state.winner === null, [address]),
    physics(),
    click,
    roll,
    cull({ bounds: CLOTH, only: Ball, onCull: pot }),
    referee,
  ],
});
