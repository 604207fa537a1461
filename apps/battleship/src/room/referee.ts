import { createWorld, record, step } from "carom";
import type { CustomRoomRules, Referee } from "carom/server";
import { type DuelMove, duel, isAllowed, sightOf } from "../rules/index.ts";
import { decodeMove, encodeSight } from "./messages.ts";

const SEATS = [0, 1];
/** Two fleets. */
const CAPACITY = 10;

/** Keeps a duel's world, and sends each seat its own sight of it and nothing else. */
export function startReferee({ seed, send }: Omit<Parameters<CustomRoomRules["start"]>[0], "options">): Referee {
  const world = createWorld(duel, { seed, capacity: CAPACITY });
  const recording = record(world);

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
    for (const each of SEATS) tell(each);
  }

  return {
    get over(): boolean {
      return world.state.winner !== null;
    },
    join: tell,
    leave(): void {},
    vacate(seat): void {
      if (world.state.winner === null) play(seat, { forfeit: true });
    },
    receive: (seat, bytes) => play(seat, decodeMove(bytes, seat, world.state.sea)),
    update(): void {},
    replay: () => recording.replay(),
  };
}
