import {
  attach,
  type Bounds,
  Chaser,
  Collider,
  chase,
  circlesTouch,
  collisions,
  confine,
  contacts,
  defineGame,
  despawn,
  emit,
  type Game,
  movement,
  type Point,
  Position,
  type ReadonlyWorld,
  randomInt,
  read,
  select,
  spawn,
  Velocity,
  Wanderer,
  type World,
  wander,
  when,
} from "carom";
import { RunnerCaught, ZombieCaught } from "./events.ts";
import { chaser, RADIUS, Runner, runner, Zombie, zombie } from "./pieces.ts";
import { completeSettings, DEFAULTS, type Settings } from "./settings.ts";

export interface State {
  settings: Settings;
  phase: "waiting" | "running" | "won" | "lost";
  eliminated: number;
}

export type Direction = "up" | "down" | "left" | "right";

export interface Input {
  /** Without it, the runner keeps going. */
  readonly turn?: Direction;
}

/** The arena's top left corner, on both axes. */
export const MARGIN = 20;

// In the default box. They scale with it.
const RUNNER_START = { x: 200, y: 400 };
const CHASER_START = { x: 600, y: 200 };
const ZOMBIE_RANGE = { min: 30, max: 770 };

const HEADINGS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const classic: Game<State, Input, Partial<Settings>> = survivor({ practice: false });

/** There is no chaser, and one zombie is enough. */
export const practice: Game<State, Input, Partial<Settings>> = survivor({ practice: true });

function survivor({ practice }: { practice: boolean }): Game<State, Input, Partial<Settings>> {
  return defineGame<State, Input, Partial<Settings>>({
    name: practice ? "survivor/practice" : "survivor/classic",
    tickRateFor: (options) => 1000 / completeSettings(options).sleep,
    components: [Position, Velocity, Collider, Chaser, Wanderer, Runner, Zombie],
    state: { settings: DEFAULTS, phase: "waiting", eliminated: 0 },
    setup(world, options) {
      world.state.settings = completeSettings(options);
      const { zombies, box, move } = world.state.settings;
      const start = scaledPoint(RUNNER_START, box);
      const target = spawn(world, ...runner(start));
      if (!practice) spawn(world, ...chaser(scaledPoint(CHASER_START, box), target, move - 1));
      for (let i = 0; i < zombies; i++) spawn(world, ...zombie(placeClearOf(world, start), move));
    },
    systems: [
      steer,
      when(
        (world) => world.state.phase === "running",
        [
          movement(),
          // Before the chaser aims, so that it aims at where the runner really is.
          confine({ bounds: arenaOf, by: "shape", only: Runner }),
          wander(),
          chase({ moves: "four-way" }),
          confine({ bounds: arenaOf, by: "shape" }),
          collisions(),
          eliminate,
          (world) => decideOutcome(world, practice ? 1 : world.state.settings.zombies),
        ],
      ),
    ],
  });
}

export function arenaOf(world: ReadonlyWorld<State>): Bounds {
  const { box } = world.state.settings;
  return { x: MARGIN, y: MARGIN, width: box, height: box };
}

export function capacityFor(options: Partial<Settings>): number {
  return completeSettings(options).zombies + 2;
}

function steer(world: World<State>, { turn }: Input): void {
  const { state } = world;
  if (!turn || !Object.hasOwn(HEADINGS, turn) || state.phase === "won" || state.phase === "lost") return;
  const { x, y } = HEADINGS[turn];
  attach(world, select(world, Runner)[0], Velocity({ x: x * state.settings.move, y: y * state.settings.move }));
  state.phase = "running";
}

function eliminate(world: World<State>): void {
  for (const { b } of contacts(world, Runner, Zombie)) {
    emit(world, ZombieCaught, read(world, b, Position));
    despawn(world, b);
    world.state.eliminated++;
  }
}

function decideOutcome(world: World<State>, needed: number): void {
  if (contacts(world, Runner, Chaser).length > 0) {
    world.state.phase = "lost";
    emit(world, RunnerCaught, read(world, select(world, Runner)[0], Position));
  } else if (world.state.eliminated >= needed) {
    world.state.phase = "won";
  }
}

function placeClearOf(world: World<State>, start: Point): Point {
  const [min, max] = [ZOMBIE_RANGE.min, ZOMBIE_RANGE.max].map((end) => scaled(end, world.state.settings.box));
  for (;;) {
    const place = { x: randomInt(world, min, max), y: randomInt(world, min, max) };
    if (!circlesTouch({ ...place, radius: RADIUS }, { ...start, radius: RADIUS })) return place;
  }
}

function scaledPoint({ x, y }: Point, box: number): Point {
  return { x: scaled(x, box), y: scaled(y, box) };
}

/** To a whole number, so that every later position is one too; and far enough in for a whole circle. */
function scaled(coordinate: number, box: number): number {
  const inside = Math.round(((coordinate - MARGIN) * box) / DEFAULTS.box);
  return MARGIN + Math.min(Math.max(inside, RADIUS), box - RADIUS);
}
