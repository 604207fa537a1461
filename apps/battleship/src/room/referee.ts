import { createWorld, record, step } from "carom";
import type { CustomRoomRules, Referee } from "carom/server";
import { chooseShot, type DuelMove, duel, isAllowed, sightOf } from "../rules/index.ts";
import { decodeMove, encodeSight, TURN_SECONDS } from "./messages.ts";

const SEATS = [0, 1];
/** Two fleets. */
const CAPACITY = 10;

/** Keeps a duel's world, and sends each seat its own sight of it and nothing else. */
export function startReferee({ seed, send }: Omit<Parameters<CustomRoomRules["start"]>[0], "options">): Referee {
  const world = createWorld(duel, { seed, capacity: CAPACITY });
  const recording = record(world);
  const present = new Set<number>();
  /** When the turn's time began. It begins again for a player who comes back. */
  let since: number | undefined;

  function tell(seat: number): void {
    send(seat, encodeSight(sightOf(world, seat)));
  }

  /** Only a move that counts is a tick, which bounds the replay. The rest may be honest: a double click, say. */
  function play(seat: number, move: DuelMove): void {
    if (!isAllowed(world, seat, move)) return;
    step(
      world,
      SEATS.map((each) => (each === seat ? move : null)),
    );
    since = undefined;
    for (const each of SEATS) tell(each);
  }

  /** The shot is the easy computer's, from what that player knows. */
  function keepTime(now: number): void {
    const { turn, sea, placed, winner } = world.state;
    since = present.has(turn) && placed.every(Boolean) && winner === null ? (since ?? now) : undefined;
    if (since === undefined || now - since < 1000 * TURN_SECONDS) return;
    play(turn, { shot: chooseShot("easy", sea, sightOf(world, turn).enemy.reports, Math.random) });
  }

  return {
    get over(): boolean {
      return world.state.winner !== null;
    },
    join(seat): void {
      present.add(seat);
      if (seat === world.state.turn) since = undefined;
      tell(seat);
    },
    leave: (seat) => void present.delete(seat),
    vacate(seat): void {
      if (world.state.winner === null) play(seat, { forfeit: true });
    },
    receive: (seat, bytes) => play(seat, decodeMove(bytes, seat, world.state.sea)),
    update: keepTime,
    replay: () => recording.replay(),
  };
}
