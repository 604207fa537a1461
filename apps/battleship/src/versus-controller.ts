import type { Controller, Extras } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { Aim, type Move, targetIn } from "./aim.ts";
import { parseBerths } from "./berth-text.ts";
import { Draft } from "./draft.ts";
import { createHands, type Gesture, RUN_ON } from "./hands.ts";
import { berthsOf, reportsOf, shipsOf, type VersusInput, type VersusState } from "./rules/index.ts";
import { SpokenTable } from "./spoken-table.ts";
import { exchangeInWords } from "./status.ts";
import { cellsInWords } from "./words.ts";

// In samples, of which there are 60 to a second.
/** The computer waits this long before it answers, so that each shot can be seen. */
const THINKING = 30;
/** A player who fires sooner than this after the computer's shot has not read it. */
const READING = 60;

export function versusController(
  stage: Stage,
  world: ReadonlyWorld<VersusState>,
  saved?: string,
): Controller<VersusInput> {
  const hands = createHands(stage);
  const { sea } = world.state;
  const aim = new Aim(stage, targetIn(world), hands, saved);
  const draft = new Draft(stage, sea, hands, parseBerths(saved, sea) ?? berthsOf(world, "player"));
  const table = new SpokenTable(sea);
  const isPlacing = (): boolean => world.state.phase === "placing";
  let sinceMove = 0;
  let isJustReady = false;
  /** A move that was made while the computer was thinking. It cuts the thinking short. */
  let queued: Move | undefined;
  /** How many of the computer's shots the player has had the time to read. */
  let read = Math.max(world.state.shots.player.length - 1, 0);
  let spoken = "";
  stage.canvas.after(table.element);

  function moveFor(gesture: Gesture): Move | undefined {
    isJustReady &&= sinceMove < RUN_ON && (gesture.kind === "confirm" || gesture.kind === "move");
    return isJustReady && gesture.kind === "confirm" ? undefined : aim.follow(gesture);
  }

  function move(): VersusInput | undefined {
    if (isPlacing()) {
      const fleet = hands.until((gesture) => draft.follow(gesture));
      isJustReady = fleet !== undefined;
      if (fleet) aim.focus();
      return fleet && { fleet };
    }
    queued ??= hands.until(moveFor);
    if (world.state.phase === "answering") return queued || sinceMove >= THINKING ? {} : undefined;
    if (sinceMove >= READING && queued?.shot) read = world.state.shots.player.length;
    const next = queued;
    queued = undefined;
    return next;
  }

  function speak(): void {
    const now = `${world.tick} ${draft.text}`;
    if (now === spoken) return;
    spoken = now;
    const ships = isPlacing() ? draft.ships : shipsOf(world, "player");
    table.show(cellsInWords(ships, reportsOf(world, "player")), isPlacing() ? "grid" : "table");
  }

  return {
    sample(): VersusInput | undefined {
      hands.poll();
      sinceMove++;
      const input = move();
      if (input) sinceMove = 0;
      return input;
    },
    draw(): Extras {
      speak();
      if (isPlacing()) return draft.draw();
      draft.destroy();
      const { message, buttons } = aim.draw();
      return { message: exchangeInWords(world, read, message), buttons };
    },
    focus(): void {
      speak();
      (isPlacing() ? table : aim).focus();
    },
    draft: () => (isPlacing() ? draft.text : aim.draft),
    reset: hands.reset,
    destroy(): void {
      for (const part of [hands, aim, draft]) part.destroy();
      table.element.remove();
    },
  };
}
