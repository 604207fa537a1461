import type { Mode } from "@carom/shell";
import {
  audibleView,
  type Frame,
  type OnlineMatch,
  type OnlineMode,
  type Table,
  type WatchedMode,
} from "@carom/shell/online";
import { createWorld, step } from "carom";
import type { Sprites } from "carom/pixi";
import { ARROWS, sounds, versusMode } from "../modes.ts";
import { decodeSight, encodeMove, TURN_SECONDS } from "../room/messages.ts";
import { type DuelState, duel, type Sight } from "../rules/index.ts";
import { twoBoards } from "../view/index.ts";
import { DuelController } from "./duel-controller.ts";
import { log } from "./log.ts";
import { onlookersEnding, onlookersStatus, onlookersView } from "./onlooker.ts";
import { endingOf, statusOf } from "./words.ts";

const POLL_MS = 1000 / 60;

const watched: Omit<Mode<DuelState>, "controller" | "game"> = {
  goal: "Place your fleet, then take turns with your friend. The first to sink the other's fleet wins.",
  controls: [
    { keys: ARROWS, does: "Move, aim" },
    { keys: ["Space", "R", "S"], does: "Next ship, rotate, shuffle" },
    { keys: ["Enter"], does: "Ready or fire" },
  ],
  touchHint: versusMode.touchHint,
  turnBased: true,
  scene: versusMode.scene,
  sounds,
  view: onlookersView,
  status: onlookersStatus,
  ending: onlookersEnding,
};

export const friendMode: OnlineMode = {
  mode: { ...watched, game: duel } as WatchedMode,
  begin(send, table): OnlineMatch {
    let match: OnlineMatch | undefined;
    return {
      receive(bytes): void {
        if (match) match.receive(bytes);
        else match = seated(decodeSight(bytes), send, table);
      },
      frame: (now, isHeeded) => (match as OnlineMatch).frame(now, isHeeded),
      ending: () => match?.ending(),
      focus: () => match?.focus?.(),
      destroy: () => match?.destroy(),
    };
  },
};

/** One player's side of a match, from the first that they are told of it. */
function seated(first: Sight, send: (bytes: Uint8Array) => void, { stage, speaker, names }: Table): OnlineMatch {
  let sight = first;
  let nextPoll = 0;
  let toldAt = performance.now();
  const world = createWorld(log, { options: first, capacity: 1 });
  const boards = (): Sprites =>
    twoBoards(stage, world, { isPlacing: () => sight.phase === "placing", waters: (side) => sight[side] });
  const view = audibleView({ sounds, view: boards }, speaker)(stage, world);
  const controller = new DuelController(stage, world, first, (move) => send(encodeMove(first.seat, move)));
  // Isolated, so that a name that runs from right to left does not reorder the words around it.
  const friend = (): string => `\u2068${names()[1 - first.seat]}\u2069`;

  return {
    receive(bytes): void {
      sight = decodeSight(bytes);
      toldAt = performance.now();
      step(world, sight);
      controller.learn(sight);
    },
    frame(now, isHeeded): Frame {
      if (!isHeeded) controller.reset();
      else if (now >= nextPoll) {
        nextPoll = Math.max(nextPoll, now - POLL_MS) + POLL_MS;
        controller.poll();
      }
      view.draw(1);
      const left = TURN_SECONDS - (performance.now() - toldAt) / 1000;
      const tick = sight.enemy.reports.length + sight.player.reports.length;
      return { tick, status: statusOf(sight, Math.max(Math.ceil(left), 0)), extras: controller.draw(friend()) };
    },
    ending: () => endingOf(sight, friend()),
    focus: () => controller.focus(),
    destroy(): void {
      controller.destroy();
      view.destroy();
    },
  };
}
