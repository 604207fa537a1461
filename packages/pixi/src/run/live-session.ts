import { createWorld, type Recording, record, replayToLink, restore, step, type World } from "carom";
import { layoutFor, messageOf } from "../../../core/src/internal.ts";
import { alertOf } from "../html.ts";
import type { InputScope } from "../input/scope.ts";
import { type Loop, startLoop } from "../loop.ts";
import type { Card, Choice } from "../menu/panel.ts";
import type { Kept } from "./hot-reload.ts";
import { Player, type Venue } from "./player.ts";
import type { Session, Steering } from "./session.ts";

type Phase = "ready" | "playing" | "paused" | "over" | "broken";

const ALONE = { seat: 0 };

/** A game on this machine, from its start card to its end card. */
export class LiveSession implements Session {
  readonly world: World;
  readonly #venue: Venue;
  readonly #steering: Steering;
  readonly #recording: Recording;
  readonly #player: Player;
  readonly #loop: Loop;
  /** None, unless the game declares its players. */
  readonly #seats: number | undefined;
  #phase: Phase = "ready";
  #reason: string | undefined;
  #alert: string | undefined;
  #link = "";
  #isResumed = false;

  constructor(venue: Venue, steering: Steering, signal: AbortSignal, kept?: Kept) {
    const { game, world: settings } = venue.options;
    this.#venue = venue;
    this.#steering = steering;
    this.#seats = layoutFor(game)?.players;
    this.world = createWorld(game, { ...settings, seed: settings?.seed ?? Date.now() });
    if (kept) this.#takeUp(kept);
    this.#recording = record(this.world);
    this.#player = new Player(venue, this.world, signal, {
      isOn: () => this.isPlaying,
      onInspect: () => this.#guard(() => this.#inspect()),
    });
    this.#loop = startLoop({
      tickRate: game.tickRate,
      tick: () => this.#guard(() => this.#tick()),
      draw: (alpha) => this.#guard(() => this.#draw(alpha)),
      onAway: () => this.pause(),
    });
    signal.addEventListener("abort", () => this.#loop.destroy());
  }

  get phase(): Phase {
    return this.#phase;
  }

  get isPlaying(): boolean {
    return this.#phase === "playing";
  }

  get scope(): InputScope {
    return this.#player.scope;
  }

  pause(reason?: string): void {
    if (!this.isPlaying) return;
    this.#reason = reason;
    this.#loop.pause();
    this.#enter("paused");
  }

  resume(): void {
    if (this.#phase !== "ready" && this.#phase !== "paused") return;
    this.#isResumed = this.#phase === "paused";
    this.#alert = undefined;
    // What was pressed behind the start card is forgotten, as it is after a pause.
    this.#loop.pause();
    this.#loop.resume();
    this.#venue.page.focus();
    this.#enter("playing");
  }

  card(): Card | undefined {
    const { restart, watch, goOnline } = this.#steering;
    const { about, status } = this.#venue.options;
    const said = (text: string | undefined): Card["content"] =>
      [text ?? [], this.#alert ? alertOf(this.#alert) : []].flat();
    const act = (): void => this.resume();
    const friend: Choice[] = goOnline ? [{ action: "Play with a friend", act: goOnline }] : [];
    const title = this.#venue.page.root.ariaLabel ?? "";
    if (this.#phase === "playing") return undefined;
    if (this.#phase === "ready") return { title, content: said(about), action: "Play", act, others: friend };
    if (this.#phase === "paused") {
      const others = [{ action: "Restart", act: restart }, ...friend];
      return { title: "Paused", content: said(this.#reason), action: "Resume", act, others };
    }
    const link = this.#link;
    const replay: Choice[] = link ? [{ action: "Watch the replay", act: () => watch(link), href: link }] : [];
    const ending = this.#phase === "broken" ? "The game has stopped" : status?.(this.world, ALONE) || "Game over";
    const others = [...replay, ...friend];
    return { title: ending, content: said(this.#reason), action: "Play again", act: restart, others, sudden: true };
  }

  /** A failed `restore` changes nothing, so the new game is there to play. */
  #takeUp({ bytes, fault }: Kept): void {
    try {
      if (!bytes) throw new Error(fault);
      restore(this.world, bytes);
      // Unlike any other pause it is still drawn, as its images have yet to arrive.
      this.#phase = "paused";
      this.#reason = "Your edit is in, and the game is where it was.";
    } catch (error) {
      this.#alert = `The game could not stay where it was. ${messageOf(error)}`;
    }
  }

  /** In a pause there are no frames, so the inspector's steps and changes are shown here. */
  #inspect(): void {
    if (this.#phase !== "paused") return;
    const { inspector } = this.#player;
    if (inspector?.paused && inspector.allowsTick()) this.#step();
    this.#draw(1);
  }

  #tick(): void {
    if (this.isPlaying && this.#player.inspector?.allowsTick() !== false) this.#step();
  }

  #step(): void {
    const { world } = this;
    const { computer, isOver } = this.#venue.options;
    const own = this.#player.sample(this.#isResumed);
    this.#isResumed = false;
    const seats = this.#seats;
    const inputOf = (_: unknown, seat: number): unknown => (seat === 0 ? own : (computer?.(world, seat) ?? null));
    // A function of controls may give every seat's input, for players who share a screen.
    step(world, seats === undefined || Array.isArray(own) ? own : Array.from({ length: seats }, inputOf));
    if (isOver?.(world)) this.#end("over");
  }

  #draw(alpha: number): void {
    if (this.#phase === "broken") return;
    this.#venue.page.showStatus(this.#venue.options.status?.(this.world, ALONE) ?? "");
    this.#player.draw(this.isPlaying ? alpha : 1);
  }

  /** The fault goes on to the console, with its stack. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#alert = messageOf(error);
      this.#end("broken");
      throw error;
    }
  }

  #end(phase: Phase): void {
    this.#reason = undefined;
    try {
      this.#link = replayToLink(this.#recording.replay(), "");
    } catch (error) {
      this.#reason = `There is no replay. ${messageOf(error)}`;
    }
    this.#enter(phase);
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    // A last step in a pause may have ended the game, whose effects are still to be drawn.
    if (phase === "over") this.#loop.resume();
    this.#steering.refresh();
  }
}
