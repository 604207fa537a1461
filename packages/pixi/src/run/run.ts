import { replayFromLink } from "carom";
import { messageOf } from "../../../core/src/internal.ts";
import { rememberMuted, wasMuted } from "../menu/mute.ts";
import { createSpeaker, type Speaker } from "../sound/speaker.ts";
import { createStage } from "../stage.ts";
import { type Device, hintsFor, type KeyCaps } from "./hints.ts";
import { type Kept, keepThroughEdits, type ToKeep } from "./hot-reload.ts";
import { LiveSession } from "./live-session.ts";
import { type Command, listenToMenu } from "./menu-input.ts";
import type { AnyRunOptions } from "./options.ts";
import { type Card, Page } from "./page.ts";
import type { Venue } from "./player.ts";
import { watchReplay } from "./replay-session.ts";
import type { Session, Steering } from "./session.ts";

/** Keys that were meant for the game's last moment must not answer its end card. */
const DEAF_MS = 600;
const MENU_HINTS = {
  keys: {
    begin: "Enter plays · Esc pauses · M mutes",
    paused: "Enter resumes · R restarts",
    end: "Enter or R plays again",
  },
  pad: { begin: "A plays · Start pauses", paused: "A resumes · Back restarts", end: "A or Start plays again" },
  touch: { begin: "", paused: "", end: "" },
};

/** Has one session at a time on one page and stage, and answers the player between games. */
export class Run {
  readonly speaker: Speaker;
  readonly #options: AnyRunOptions;
  readonly #page: Page;
  readonly #life = new AbortController();
  #venue: Venue | undefined;
  #session: Session = {};
  #sessionLife = new AbortController();
  #device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  #caps: KeyCaps | undefined;
  #hasFocus = false;
  #endedAt: number | undefined;

  constructor(options: AnyRunOptions) {
    const { game, container, background = "black", title = (!container && document.title) || game.name } = options;
    this.#options = options;
    this.#page = new Page(
      container,
      { title, background },
      {
        pause: () => this.#obey("pause"),
        mute: () => this.#obey("mute"),
      },
    );
    this.speaker = createSpeaker({ muted: wasMuted() });
    const listener = {
      onCommand: (command: Command) => this.#obey(command),
      onDevice: (device: Device): void => {
        if (device === this.#device) return;
        this.#device = device;
        this.#refresh();
      },
      onFocus: (hasFocus: boolean): void => {
        this.#hasFocus = hasFocus;
        if (!hasFocus) this.#session.pause?.("The game lost the focus.");
        this.#refresh();
      },
    };
    listenToMenu(this.#page, listener, (code) => this.#live?.hasKey(code) === true, this.#life.signal);
    if (!container) this.#page.focus();
    this.#refresh();
  }

  get session(): Session {
    return this.#session;
  }

  async start(): Promise<void> {
    const { container, width, height, background, pixelArt, music } = this.#options;
    const { signal } = this.#life;
    const stage = await createStage({ container: this.#page.scene, width, height, background, pixelArt });
    if (signal.aborted) return stage.destroy();
    this.#venue = { options: this.#options, page: this.#page, stage, speaker: this.speaker };
    if (music) this.speaker.music(music);
    this.#learnKeyCaps();
    const kept = keepThroughEdits(this.#options, () => this.#worthKeeping(), signal);
    // Any other fragment is the page's own business.
    const onHashChange = ({ oldURL, newURL }: HashChangeEvent): unknown =>
      [oldURL, newURL].some(hasReplay) && this.#openAddress();
    if (!container) window.addEventListener("hashchange", onHashChange, { signal });
    this.#openAddress(kept);
  }

  restart(): void {
    this.#begin();
    this.#session.resume?.();
  }

  /** Shows what went wrong in place of the game. */
  fail(title: string, error: unknown): void {
    const choices = this.#venue ? [{ label: "Play", act: () => this.restart() }] : [];
    if (!this.#life.signal.aborted)
      this.#switchTo(() => ({ card: () => ({ title, alert: messageOf(error), choices }) }));
  }

  destroy(): void {
    this.#life.abort();
    this.#sessionLife.abort();
    this.#session = {};
    this.speaker.destroy();
    this.#venue?.stage.destroy();
    this.#venue = undefined;
    this.#page.root.remove();
  }

  get #steering(): Steering {
    // `carom serve` puts this in the page.
    const hasServer = this.#options.online && document.querySelector('meta[name="carom-server"]');
    return {
      refresh: () => this.#refresh(),
      restart: () => this.restart(),
      fail: (error) => this.fail("The game has stopped", error),
      watch: (link): void => {
        if (!this.#options.container) history.pushState(null, "", link);
        this.#watch(link);
      },
      goOnline: hasServer ? (): void => this.#goOnline() : undefined,
    };
  }

  #openAddress(kept?: Kept): void {
    const { container, game } = this.#options;
    const { goOnline } = this.#steering;
    if (hasReplay(location.href) && (!container || namesGame(location.href, game.name))) this.#watch(location.href);
    else if (goOnline && new URLSearchParams(location.search).has("room")) goOnline();
    else this.#begin(kept);
    if (kept?.bytes && kept.wasPlaying && this.#page.hasFocus && this.#live?.phase === "paused") this.#live.resume();
  }

  #begin(kept?: Kept): void {
    const venue = this.#venue;
    if (!venue) return;
    if (!this.#options.container && hasReplay(location.href))
      history.pushState(null, "", location.pathname + location.search);
    try {
      this.#switchTo((signal) => new LiveSession(venue, this.#steering, signal, kept));
    } catch (error) {
      this.fail("The game could not start", error);
      throw error;
    }
  }

  #watch(link: string): void {
    try {
      this.#switchTo((signal) => watchReplay(this.#venue as Venue, this.#steering, signal, replayFromLink(link)));
    } catch (error) {
      this.fail("This replay does not open", error);
    }
  }

  #goOnline(): void {
    this.#switchTo(() => ({}));
    const { signal } = this.#sessionLife;
    this.#page.showStatus("Play with a friend");
    const load = async (): Promise<void> => {
      const online = await this.#options.online?.();
      const { playOnline } = await import("./online-session.ts");
      if (signal.aborted || !online) return;
      this.#switchTo((life) => playOnline(this.#venue as Venue, this.#steering, life, online));
    };
    load().catch((error) => this.fail("Online play could not be loaded", error));
  }

  #switchTo(make: (signal: AbortSignal) => Session): void {
    // What has the focus may be about to go.
    if (this.#page.hasFocus) this.#page.focus();
    this.#session = {};
    this.#sessionLife.abort();
    this.#sessionLife = new AbortController();
    this.#endedAt = undefined;
    this.#session = make(this.#sessionLife.signal);
    this.#refresh();
  }

  get #live(): LiveSession | undefined {
    return this.#session instanceof LiveSession ? this.#session : undefined;
  }

  /** A game that an edit has broken, or that is still behind its start card, passes on what it was given. */
  #worthKeeping(): ToKeep {
    const live = this.#live;
    if (live?.phase === "playing" || live?.phase === "paused") return live;
    return live?.phase === "over" ? "nothing" : "what was kept";
  }

  #obey(command: Command): boolean {
    if (command === "mute") {
      this.speaker.muted = !this.speaker.muted;
      rememberMuted(this.speaker.muted);
      this.#refresh();
      return true;
    }
    const act = this.#actFor(command);
    act?.();
    return act !== undefined;
  }

  #actFor(command: Command): (() => void) | undefined {
    const live = this.#live;
    const [pause, resume, restart] = [
      (): void => live?.pause(),
      (): void => live?.resume(),
      (): void => this.restart(),
    ];
    const isDeaf = this.#endedAt !== undefined && performance.now() - this.#endedAt < DEAF_MS;
    const again = isDeaf ? {} : { confirm: restart, start: restart, restart };
    const acts: Record<LiveSession["phase"], { [Name in Command]?: () => void }> = {
      ready: { confirm: resume, start: resume, any: resume },
      playing: { pause, start: pause },
      paused: { confirm: resume, start: resume, pause: resume, restart },
      over: again,
      broken: again,
    };
    // Any other card tells of a failure.
    return live || this.#session.card ? acts[live?.phase ?? "broken"][command] : undefined;
  }

  #refresh(): void {
    if (this.#life.signal.aborted) return;
    const [live, card] = [this.#live, this.#session.card?.()];
    const phase = live?.phase;
    if (phase === "over" || phase === "broken") this.#endedAt ??= performance.now();
    this.speaker.paused = phase === "paused" || phase === "ready";
    this.#page.showMuted(this.speaker.muted);
    this.#page.pauseButton.style.visibility = phase === "playing" || phase === "paused" ? "" : "hidden";
    this.#page.showCard(card && live ? { ...card, ...this.#hintsFor(live) } : card);
  }

  #hintsFor({ phase, scope }: LiveSession): Partial<Card> {
    const device = this.#device;
    const moment = phase === "ready" ? "begin" : phase === "paused" ? "paused" : "end";
    const smallPrint =
      this.#hasFocus || device === "touch" ? MENU_HINTS[device][moment] : "Click the game to give it the keys";
    if (moment === "end") return { smallPrint };
    return { smallPrint, hints: hintsFor(device, scope.bound, this.#caps), tip: this.#options.hints?.[device] };
  }

  /** Only some browsers tell what is printed on the keys, and a frame may be forbidden to ask. */
  #learnKeyCaps(): void {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyCaps> } };
    keyboard?.getLayoutMap().then(
      (caps) => {
        this.#caps = caps;
        this.#refresh();
      },
      () => {},
    );
  }
}

function hasReplay(link: string): boolean {
  return /[#&]replay(=|%3D)/i.test(new URL(link).hash);
}

/** A game in a container shares the address with its page, and with other games. */
function namesGame(link: string, name: string): boolean {
  try {
    return replayFromLink(link).game === name;
  } catch {
    return false;
  }
}
