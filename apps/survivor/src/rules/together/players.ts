// Each seat's runner and net: coming and going, running, being hit, and getting up again.
import {
  attach,
  Collider,
  columns,
  contacts,
  type Entity,
  emit,
  isSeatTaken,
  Lifetime,
  type Point,
  Position,
  type ReadonlyWorld,
  read,
  select,
  spawn,
  Velocity,
  type World,
} from "carom";
import { MIDDLE } from "../arena.ts";
import { breakCombo } from "../combo.ts";
import { DashStarted, PlayerHit, PlayerRescued } from "../events.ts";
import { Frozen, Hunter, Magnet, Net, net, RUNNER, runner } from "../horde-pieces.ts";
import { headingOf, isOn, reportDashOf, TICKS } from "../horde-systems.ts";
import { Runner } from "../pieces.ts";
import type { Move } from "./move.ts";
import { ABILITIES, isActive, type Player, SEATS, Seat, type TogetherState, WAITS } from "./state.ts";

type Match = World<TogetherState>;

const CRAWLING_SPEED = 1.5;
const RESCUE_REACH = ABILITIES.netRadius + RUNNER.radius;
/** By seat, the way from the middle to its starting place. */
const CORNERS = [headingOf(-1, -1), headingOf(1, 1), headingOf(1, -1), headingOf(-1, 1)];
const START_DISTANCE = 24;

export function seatOf(world: ReadonlyWorld, entity: Entity): number {
  return columns(world, Seat).seat[entity];
}

/** Whose runner or net this is. */
export function playerOf(world: ReadonlyWorld<TogetherState>, entity: Entity): Player {
  return world.state.players[seatOf(world, entity)] as Player;
}

export function runnerOf(world: ReadonlyWorld, seat: number): Entity | undefined {
  return select(world, Runner).find((entity) => seatOf(world, entity) === seat);
}

export function distanceSquared(world: ReadonlyWorld, a: Entity, b: Entity): number {
  const { x, y } = columns(world, Position);
  return (x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]);
}

/** Gives a seat its runner, on its feet, as a level begins or as the player first comes. */
export function enter(world: Match, seat: number, player: Player): void {
  const heading = CORNERS[seat];
  const at: Point = { x: MIDDLE.x + START_DISTANCE * heading.x, y: MIDDLE.y + START_DISTANCE * heading.y };
  const fresh = { heading: { ...heading }, dash: 0, winded: 0, down: 0, safe: WAITS.safe };
  Object.assign(player, fresh, { shields: Math.max(player.shields, 1) });
  breakCombo(player.combo);
  spawn(world, ...runner(at), Seat({ seat }));
  spawn(world, ...net(at), Seat({ seat }));
}

/** Notes who is here, and counts down their timers. */
export function attend(world: Match): void {
  const { players } = world.state;
  for (let seat = 0; seat < SEATS; seat++) {
    const isHere = isSeatTaken(world, seat);
    if (isHere && !players[seat]) {
      const newcomer = newPlayer();
      players[seat] = newcomer;
      enter(world, seat, newcomer);
    }
    const player = players[seat];
    if (!player) continue;
    player.away = isHere ? 0 : player.away + 1;
    if (player.away > 0 || player.down > 0) player.safe = WAITS.safe;
    for (const timer of ["dash", "winded", "down", "safe"] as const) player[timer] = Math.max(player[timer] - 1, 0);
  }
}

function newPlayer(): Player {
  const totals = { score: 0, caught: 0, rescues: 0 };
  const timers = { away: 0, dash: 0, winded: 0, down: 0, safe: 0 };
  return { heading: { x: 1, y: 0 }, shields: 1, combo: { caught: 0, left: 0 }, ...totals, ...timers };
}

export function run(world: Match, moves: readonly Move[]): void {
  for (const entity of select(world, Runner)) {
    const [player, { run, dash }] = [playerOf(world, entity), moves[seatOf(world, entity)]];
    const [x, y] = [Math.sign(run.x), Math.sign(run.y)];
    const isMoving = x !== 0 || y !== 0;
    if (isMoving && player.dash === 0) player.heading = headingOf(x, y);
    if (dash.pressed && player.winded === 0 && player.down === 0) {
      Object.assign(player, { dash: TICKS.dash, winded: ABILITIES.winded });
      emit(world, DashStarted, read(world, entity, Position));
    }
    const pace = player.down > 0 ? CRAWLING_SPEED : ABILITIES.speed;
    const speed = player.dash > 0 ? RUNNER.dashSpeed : isMoving ? pace : 0;
    attach(world, entity, Velocity({ x: player.heading.x * speed, y: player.heading.y * speed }));
  }
}

export function reportDashes(world: Match): void {
  for (const entity of select(world, Runner)) if (playerOf(world, entity).dash > 0) reportDashOf(world, entity);
}

export function carryNets(world: Match): void {
  const [{ x, y }, { radius }] = [columns(world, Position), columns(world, Collider)];
  for (const entity of select(world, Net)) {
    const carrier = runnerOf(world, seatOf(world, entity)) as Entity;
    x[entity] = x[carrier];
    y[entity] = y[carrier];
    radius[entity] = isOn(world, Magnet) ? ABILITIES.wideNetRadius : ABILITIES.netRadius;
  }
}

/** As in Horde, a dash goes through hunters, frozen ones are harmless, and a shield freezes them. */
export function getHit(world: Match): void {
  for (const { a } of contacts(world, Runner, Hunter)) {
    const player = playerOf(world, a);
    if (!isActive(player) || player.dash > 0 || player.safe > 0 || isOn(world, Frozen)) continue;
    const isDown = player.shields === 0;
    emit(world, PlayerHit, { ...read(world, a, Position), seat: seatOf(world, a), isDown });
    breakCombo(player.combo);
    if (isDown) player.down = WAITS.down;
    else {
      player.shields--;
      spawn(world, Frozen, Lifetime({ ticks: TICKS.stun }));
    }
  }
}

/** One who has only just fallen cannot be helped, or two who kept together could never lose. */
export function rescue(world: Match): void {
  const runners = select(world, Runner);
  for (const fallen of runners) {
    const player = playerOf(world, fallen);
    if (player.down === 0 || player.down > WAITS.down - WAITS.dazed) continue;
    const friend = runners.find(
      (other) =>
        isActive(playerOf(world, other)) && distanceSquared(world, fallen, other) <= RESCUE_REACH * RESCUE_REACH,
    );
    if (friend === undefined) continue;
    player.down = 0;
    playerOf(world, friend).rescues++;
    emit(world, PlayerRescued, { ...read(world, fallen, Position), seat: seatOf(world, fallen) });
  }
}
