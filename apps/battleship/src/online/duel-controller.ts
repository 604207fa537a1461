import type { Extras } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { Aim } from "../aim.ts";
import { parseBerths } from "../berth-text.ts";
import { Draft } from "../draft.ts";
import { createHands, type Gesture, type Hands, RUN_ON } from "../hands.ts";
import type { SentMove } from "../room/messages.ts";
import { placeFleet, posnInList, type Sight } from "../rules/index.ts";
import { SpokenTable } from "../spoken-table.ts";
import { layoutOf, Pane } from "../view/index.ts";
import { cellsInWords } from "../words.ts";
import { keepDraft, keptDraft } from "./kept-draft.ts";
import type { LogState } from "./log.ts";
import { isOver, newsOf } from "./words.ts";

/** Turns what one player does into moves, and holds each until the referee has answered it. */
export class DuelController {
  readonly #stage: Stage;
  readonly #send: (move: SentMove) => void;
  readonly #hands: Hands;
  readonly #aim: Aim;
  readonly #draft: Draft;
  readonly #table: SpokenTable;
  readonly #marker: Pane;
  #sight: Sight;
  #pending: SentMove | undefined;
  /** The player has fired out of turn, since the last news. */
  #isEarly = false;
  /** Polls in which an Enter is still the one that meant "Ready". */
  #runOn = 0;
  #spoken: { readonly sight: Sight; readonly draft: string } | undefined;

  constructor(stage: Stage, world: ReadonlyWorld<LogState>, sight: Sight, send: (move: SentMove) => void) {
    const { sea } = sight;
    this.#stage = stage;
    this.#send = send;
    this.#sight = sight;
    this.#hands = createHands(stage);
    this.#aim = new Aim(
      stage,
      { world, waters: () => this.#sight.enemy, isOver: () => isOver(this.#sight) },
      this.#hands,
    );
    this.#draft = new Draft(stage, sea, this.#hands, parseBerths(keptDraft(), sea) ?? placeFleet(sea, Math.random));
    this.#marker = new Pane(stage.root, sea, { grid: false });
    this.#table = new SpokenTable(sea);
    stage.canvas.after(this.#table.element);
  }

  /** A move that this does not answer may have been lost with a connection. The referee ignores a second copy. */
  learn(sight: Sight): void {
    const hadFocus = this.#table.element.contains(document.activeElement) || document.activeElement === document.body;
    const wasPlacing = this.#isPlacing;
    this.#sight = sight;
    this.#isEarly = false;
    if (this.#pending && isOpen(sight, this.#pending)) this.#send(this.#pending);
    else this.#hold(undefined);
    if (wasPlacing && !this.#isPlacing && hadFocus) this.focus();
  }

  /** Call it 60 times a second. */
  poll(): void {
    this.#hands.poll();
    this.#runOn--;
    const move = this.#hands.until((gesture) => (this.#isPlacing ? this.#place(gesture) : this.#fire(gesture)));
    if (!move) return;
    this.#hold(move);
    this.#send(move);
  }

  draw(friend: string): Extras {
    this.#speak();
    if (this.#isPlacing) {
      const extras = this.#draft.draw();
      return this.#pending ? { ...extras, message: "Sending your fleet…" } : extras;
    }
    this.#draft.destroy();
    this.#marker.moveTo(layoutOf(this.#stage).enemy);
    const { message: remark } = this.#aim.draw();
    const awaited = this.#pending && "shot" in this.#pending ? this.#pending.shot : undefined;
    return { message: newsOf(this.#sight, friend, { remark, awaited, isEarly: this.#isEarly }) };
  }

  focus(): void {
    this.#speak();
    (this.#isPlacing ? this.#table : this.#aim).focus();
  }

  reset(): void {
    this.#hands.reset();
  }

  destroy(): void {
    for (const part of [this.#hands, this.#aim, this.#draft, this.#marker]) part.destroy();
    this.#table.element.remove();
  }

  get #isPlacing(): boolean {
    return this.#sight.phase === "placing";
  }

  #place(gesture: Gesture): SentMove | undefined {
    const fleet = this.#pending ? undefined : this.#draft.follow(gesture);
    if (fleet) this.#runOn = RUN_ON;
    return fleet && { fleet };
  }

  /** There are no hints against a friend. A shot out of turn is not saved up, as it may be half a double click. */
  #fire(gesture: Gesture): SentMove | undefined {
    if (gesture.kind !== "confirm" && gesture.kind !== "move") this.#runOn = 0;
    if (gesture.kind === "hint" || (gesture.kind === "confirm" && this.#runOn > 0)) return undefined;
    const shot = this.#aim.follow(gesture)?.shot;
    if (!shot || this.#pending) return undefined;
    this.#isEarly = this.#sight.phase !== "aiming";
    return this.#isEarly ? undefined : { shot };
  }

  #hold(move: SentMove | undefined): void {
    this.#pending = move;
    this.#marker.clear();
    if (move && "shot" in move) this.#marker.awaited(move.shot);
  }

  #speak(): void {
    const [sight, draft] = [this.#sight, this.#draft.text];
    if (sight === this.#spoken?.sight && draft === this.#spoken.draft) return;
    this.#spoken = { sight, draft };
    keepDraft(this.#isPlacing ? draft : undefined);
    const ships = this.#isPlacing ? this.#draft.ships : sight.player.inSight;
    this.#table.show(cellsInWords(ships, sight.player.reports), this.#isPlacing ? "grid" : "table");
  }
}

function isOpen({ phase, enemy }: Sight, move: SentMove): boolean {
  if ("fleet" in move) return phase === "placing";
  return (
    phase === "aiming" &&
    !posnInList(
      move.shot,
      enemy.reports.map(({ shot }) => shot),
    )
  );
}
