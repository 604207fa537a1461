import {
  Body,
  Chaser,
  Collider,
  chase,
  collisions,
  confine,
  contacts,
  defineGame,
  despawn,
  emit,
  expiry,
  type Game,
  Lifetime,
  movement,
  NONE,
  Position,
  type ReadonlyWorld,
  select,
  solidBodies,
  solidWalls,
  spawn,
  Velocity,
  type World,
  when,
} from "carom";
import { ARENA, buildWalls, FLOOR, MIDDLE } from "../arena.ts";
import { fadeCombo } from "../combo.ts";
import { LevelCleared } from "../events.ts";
import { Frozen, Hunter, Lull, looseZombie, Magnet, Net, Pickup, TICK_RATE } from "../horde-pieces.ts";
import {
  catchZombie,
  dropPickup,
  huntersAreLoose,
  releaseHunters,
  reportExpiry,
  scatterZombies,
  TICKS,
  takeGift,
  timeBonus,
} from "../horde-systems.ts";
import { Runner, Zombie } from "../pieces.ts";
import { pickPrey, turnAtWalls } from "./crowd.ts";
import { INPUT, type Move } from "./move.ts";
import { TOGETHER_NAME } from "./name.ts";
import { completeOptions, type TogetherOptions } from "./options.ts";
import { attend, carryNets, enter, getHit, playerOf, reportDashes, rescue, run } from "./players.ts";
import { ABILITIES, isActive, LEVELS, SEATS, Seat, type TogetherState, WAITS } from "./state.ts";

type Match = World<TogetherState>;

export const together: Game<TogetherState, (Move | null)[], TogetherOptions> = defineGame<
  TogetherState,
  typeof INPUT,
  TogetherOptions
>({
  name: TOGETHER_NAME,
  version: 2,
  tickRate: TICK_RATE,
  input: INPUT,
  players: SEATS,
  components: [
    ...[Position, Velocity, Collider, Body, Chaser, Lifetime],
    ...[Runner, Net, Seat, Zombie, Hunter, Pickup, Frozen, Magnet, Lull],
  ],
  grids: { arena: ARENA },
  state: { level: 0, lastLevel: 0, limit: 0, left: 0, score: 0, players: Array(SEATS).fill(null), outcome: null },
  setup(world, options) {
    const { firstLevel, lastLevel, seconds } = completeOptions(options);
    Object.assign(world.state, { lastLevel, limit: seconds * TICK_RATE });
    beginLevel(world, firstLevel, WAITS.countIn);
  },
  // Only the numbers of the first level differ.
  migrate: () => {},
  systems: [
    when(
      (world) => world.state.outcome === null,
      [
        expiry({ onExpire: reportExpiry }),
        attend,
        run,
        pickPrey,
        turnAtWalls,
        movement(),
        chase({ grid: ARENA, only: Zombie }),
        when(huntersAreLoose, [chase({ grid: ARENA, only: Hunter })]),
        solidBodies({ iterations: 2 }),
        ...[Runner, Hunter].flatMap((only) => [
          confine<TogetherState>({ bounds: FLOOR, by: "shape", only }),
          solidWalls<TogetherState>({ grid: ARENA, only }),
        ]),
        reportDashes,
        carryNets,
        collisions(),
        sweep,
        gather,
        getHit,
        rescue,
        passTime,
      ],
    ),
  ],
});

export function isMatchOver({ state }: ReadonlyWorld<TogetherState>): boolean {
  return state.outcome !== null;
}

/** The most entities that a match can have, with room to spare. */
export const TOGETHER_CAPACITY = 3100;

function sweep(world: Match): void {
  const { state } = world;
  const [caught, catchers] = [new Set<number>(), new Set<object>()];
  for (const { a, b } of contacts(world, Net, Zombie)) {
    const player = playerOf(world, a);
    // Two nets may touch the same zombie.
    if (!isActive(player) || caught.has(b)) continue;
    const points = catchZombie(world, b, player.combo, ABILITIES);
    caught.add(b);
    catchers.add(player);
    player.caught++;
    player.score += points;
    state.score += points;
  }
  // A combo waits for a player who is away.
  for (const player of state.players) if (player?.away === 0 && !catchers.has(player)) fadeCombo(player.combo);
}

function gather(world: Match): void {
  const taken = new Set<number>();
  for (const { a, b } of contacts(world, Net, Pickup)) {
    if (!isActive(playerOf(world, a)) || taken.has(b)) continue;
    takeGift(world, b, playerOf(world, a), ABILITIES);
    taken.add(b);
  }
}

function passTime(world: Match): void {
  const { state } = world;
  if ((state.limit - --state.left) % TICKS.pickup === 0) dropPickup(world, MIDDLE);
  if (select(world, Zombie).length === 0) clearLevel(world);
  else if (isEveryoneDown(state)) state.outcome = "caught";
  else if (state.left === 0) state.outcome = "late";
}

/** One who is away may be reloading, and counts for a while as they were left. */
function isEveryoneDown({ players }: TogetherState): boolean {
  const team = players.filter((player) => player !== null).filter(({ away }) => away < WAITS.missed);
  return team.length > 0 && team.every(({ down }) => down > 0);
}

function clearLevel(world: Match): void {
  const { state } = world;
  state.score += timeBonus(state.left);
  if (state.level === state.lastLevel) state.outcome = "won";
  else {
    emit(world, LevelCleared, { level: state.level });
    beginLevel(world, state.level + 1);
  }
}

function beginLevel(world: Match, number: number, lull = TICKS.lull): void {
  const [{ state }, level] = [world, LEVELS[number - 1]];
  state.level = number;
  state.left = state.limit;
  for (const entity of select(world)) despawn(world, entity);
  buildWalls(world);
  for (const [seat, player] of state.players.entries()) if (player) enter(world, seat, player);
  releaseHunters(world, level, NONE, lull);
  for (const at of scatterZombies(world, level)) spawn(world, ...looseZombie(at, level.radius));
}
