import { replayFromLink } from "carom";
import { messageOf } from "../../../core/src/internal.ts";
import { alertOf, create } from "../html.ts";
import { isOnWidget } from "../input/page-widgets.ts";
import { withinScope } from "../input/scope.ts";
import { type Command, Menu } from "../menu/menu.ts";
import type { Card } from "../menu/panel.ts";
import type { Speaker } from "../sound/speaker.ts";
import { createStage } from "../stage.ts";
import { hintsFor, type KeyCaps } from "./hints.ts";
import { type Kept, keepThroughEdits, type ToKeep } from "./hot-reload.ts";
import { LiveSession } from "./live-session.ts";
import type { AnyRunOptions } from "./options.ts";
import { Page } from "./page.ts";
import { scopeIn, type Venue } from "./player.ts";
import { watchReplay } from "./replay-session.ts";
import type { Session, Steering } from "./session.ts";

const MENU_HINTS = {
  keys: {
    begin: "Enter plays · Esc pauses · M mutes",
    paused: "Enter resumes · R restarts",
    end: "Enter or R plays again",
  },
  pad: { begin: "A plays · Start pauses", paused: "A resumes · X restarts", end: "B or Start plays again" },
  touch: { begin: "", paused: "", end: "" },
};

/** Has one session at a time on one page and stage, and answers the player between games. */
export class Run {
  readonly speaker: Speaker;
  readonly #options: AnyRunOptions;
  readonly #page: Page;
  readonly #menu: Menu;
  readonly #life = new AbortController();
  #venue: Venue | undefined;
  #session: Session = {};
  #sessionLife = new AbortController();
  #caps: KeyCaps | undefined;
  #hasFocus = false;
  /** Tells the card that is up from any other, whatever its words. */
  #cardKey: string | undefined;

  constructor(options: AnyRunOptions) {
    const { game, container, background = "black", title = (!container && document.title) || game.name } = options;
    const { signal } = this.#life;
    const acts = {
      stop: () => (this.#session.leave ? this.#session.leave() : this.#obey("back")),
      mute: () => this.#menu.toggleMute(),
    };
    const page = new Page(container, { title, background }, acts);
    const listener = { onCommand: (command: Command) => this.#obey(command), onChange: () => this.#refresh() };
    this.#options = options;
    this.#page = page;
    this.#watchFocus();
    this.#menu = withinScope(scopeIn(page, signal), () => new Menu(page.root, listener, signal));
    this.speaker = this.#menu.speaker;
    page.root.append(this.#menu.panel.element);
    if (!container) page.focus();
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
    const play = this.#venue && { action: "Play", act: () => this.restart() };
    if (!this.#life.signal.aborted)
      this.#switchTo(() => ({ card: () => ({ title, content: [alertOf(messageOf(error))], ...play }) }));
  }

  destroy(): void {
    this.#life.abort();
    this.#sessionLife.abort();
    this.#session = {};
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
    // The next session's card is a new one, even if it reads the same.
    this.#cardKey &&= "";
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

  #watchFocus(): void {
    const [page, { signal }] = [this.#page, this.#life];
    const onFocus = (hasFocus: boolean): void => {
      if (hasFocus === this.#hasFocus) return;
      this.#hasFocus = hasFocus;
      if (!hasFocus) this.#session.pause?.("The game lost the focus.");
      this.#refresh();
    };
    const onPointerDown = (event: PointerEvent): unknown => (page.hasFocus && isOnWidget(event)) || page.focus();
    const onFocusOut = ({ relatedTarget }: FocusEvent): void => onFocus(page.root.contains(relatedTarget as Node));
    page.root.addEventListener("pointerdown", onPointerDown, { signal, capture: true });
    page.root.addEventListener("focusin", () => onFocus(true), { signal });
    page.root.addEventListener("focusout", onFocusOut, { signal });
  }

  #obey(command: Command): boolean {
    // Keys that were meant for the game's last moment must not answer its end card.
    const act = this.#menu.panel.isArriving ? undefined : this.#actFor(command);
    act?.();
    // Any other key that begins the game is its first move too.
    return act !== undefined && command !== "any";
  }

  #actFor(command: Command): (() => void) | undefined {
    const [live, { world, leave, card }] = [this.#live, this.#session];
    // A room and a replay have no card, and a gamepad needs a way out of each.
    if (!card) return command === "start" ? (leave ?? (world && ((): void => this.restart()))) : undefined;
    const [pause, resume, restart] = [
      (): void => live?.pause(),
      (): void => live?.resume(),
      (): void => this.restart(),
    ];
    const acts: Record<LiveSession["phase"], { [Name in Command]?: () => void }> = {
      ready: { start: resume, any: resume },
      playing: { pause, back: pause, start: pause },
      paused: { pause: resume, back: resume, start: resume, restart },
      over: { start: restart, restart },
      broken: { start: restart, restart },
    };
    // Any other card tells of a failure.
    return acts[live?.phase ?? "broken"][command];
  }

  #refresh(): void {
    if (this.#life.signal.aborted) return;
    const [live, card] = [this.#live, this.#session.card?.()];
    const phase = live?.phase;
    this.speaker.paused = phase === "paused" || phase === "ready";
    this.#page.showMuted(this.speaker.muted);
    this.#page.showStop(
      this.#session.leave ? "leave" : phase === "playing" || phase === "paused" ? "pause" : undefined,
    );
    this.#show(card && live ? this.#withHints(card, live) : card);
  }

  #show(card: Card | undefined): void {
    const key = card && JSON.stringify([card.title, card.action]);
    const isNew = key !== this.#cardKey;
    this.#cardKey = key;
    if (card && !isNew) this.#menu.panel.reword(card);
    if (!isNew) return;
    // What has the focus may be about to go. The game's own element keeps it, so that no key is lost to a button.
    if (this.#menu.panel.element.matches(":focus-within")) this.#page.focus();
    this.#menu.show(card, { takesFocus: false });
  }

  #withHints(card: Card, { phase, scope }: LiveSession): Card {
    const { device } = this.#menu;
    const moment = phase === "ready" ? "begin" : phase === "paused" ? "paused" : "end";
    const hasKeys = this.#hasFocus || device === "touch";
    const textContent = hasKeys ? MENU_HINTS[device][moment] : "Click the game to give it the keys";
    const foot = textContent ? [create("small", { textContent })] : [];
    if (moment === "end") return { ...card, foot };
    const list = create("dl", {});
    for (const [name, ways] of hintsFor(device, scope.bound, this.#caps))
      list.append(create("dt", { textContent: name }), create("dd", { textContent: ways }));
    return { ...card, foot, content: [...card.content, list, this.#options.hints?.[device] ?? []].flat() };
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
