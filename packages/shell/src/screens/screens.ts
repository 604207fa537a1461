import type { Replay } from "carom";
import type { Stage } from "carom/pixi";
import type { Choice } from "../../../pixi/src/internal.ts";
import { withReleases } from "../frozen.ts";
import { isDay, isFromToday, type Link, today } from "../link.ts";
import type { Ending, GameConfig, Scene } from "../mode.ts";
import { type OnlineOffer, serverAddress, type WatchedMode } from "../online/online-mode.ts";
import { type Card, controlList } from "../page/cards.ts";
import { element } from "../page/dom.ts";
import { fitScene } from "../page/fit-scene.ts";
import type { Page } from "../page/page.ts";
import { LiveSession } from "../session/live-session.ts";
import type { ReplaySession } from "../session/replay-session.ts";
import { playedThrough } from "../session/resume.ts";
import type { RecordedWorld, Session, Venue } from "../session/session.ts";
import { copyLink, forgetLink, forgetLinkedReplay, fragmentOf } from "../share.ts";
import { identityOf, type SavedGame, savedGame, savedGames } from "../storage/saved-games.ts";
import { Tries } from "../storage/tries.ts";
import { resultOf } from "./daily.ts";
import { endCard, isTriumph, type Outcome } from "./end-card.ts";
import { GameSelection } from "./game-selection.ts";
import { tableOf } from "./high-scores.ts";
import { nextScreen, type Screen, type Signal } from "./machine.ts";
import type { Stay } from "./online-screens.ts";
import { earlierDayCard, giveUpCard, spoilsDayCard, spoilsGameCard } from "./questions.ts";
import { nameOf, type StartOptions, startCard } from "./start-card.ts";

const NO_VIEWER = "The replay viewer could not be loaded. Check your connection and reload.";
const ENDED_ELSEWHERE = "That game was ended in another tab.";

/** Playing needs none of the viewer, so a page starts without it. */
function loadViewer(): Promise<typeof ReplaySession | undefined> {
  return import("../session/replay-session.ts").then(
    (loaded) => loaded.ReplaySession,
    () => undefined,
  );
}

/** Runs the machine of screens: for each, which session has the stage, and which card is over it. */
export class Screens {
  readonly #config: GameConfig;
  readonly #venue: Venue;
  readonly #selection: GameSelection;
  readonly #tries: Tries;
  readonly #observer: ResizeObserver;
  #screen: Screen = "loading";
  #session: Session | undefined;
  #scene: Scene | undefined;
  /** Of what is on the stage, unless that is a backdrop. */
  #seed: string | undefined;
  /** While the player is in an online room, or at its door. */
  #stay: Stay | undefined;
  /** Counts the changes of screen, so that what was loaded for one is not shown over a later one. */
  #changes = 0;
  /** Of the run that has ended, while it or its replay is shown. */
  #outcome: Outcome | undefined;
  /** What Escape does, where that is more than the signal "back". */
  #back: (() => void) | undefined;

  constructor(config: GameConfig, page: Page, stage: Stage) {
    this.#config = config;
    this.#venue = { page, stage, speaker: page.menu.speaker };
    this.#selection = new GameSelection(config, () => page.scene.getBoundingClientRect());
    this.#tries = new Tries(config.title);
    page.onCommand = (command): void => {
      if (command === "pause") this.#send("toggle");
      else if (command === "restart") this.#quickRestart();
      else if (command !== "any") (this.#back ?? ((): void => this.#send("back")))();
    };
    window.addEventListener("beforeunload", (event) => {
      if (this.#session?.isAtStake && !this.#session.isKept) event.preventDefault();
    });
    this.#observer = new ResizeObserver(() => {
      fitScene(stage, this.#scene ?? this.#selection.mode.scene, page.scene);
      this.#session?.draw();
    });
    this.#observer.observe(page.scene);
  }

  /** Resumes a game in progress if there is one. A link that names a game whole skips the start screen. */
  open(link: Link): void {
    const { mode, seed, settings } = link;
    const selection = this.#selection;
    selection.follow(link);
    const day = selection.mode.daily && seed !== undefined && isDay(seed) ? seed : undefined;
    if (day && day > today()) this.#newGame(`The game of ${day} has not come yet. Today is ${today()}, in UTC.`);
    else if (selection.savedFor(link).some((saved) => this.#resume(saved))) return;
    else if (settings !== undefined && !selection.tryAnswer(settings)) this.#menu({ typed: settings });
    else if (settings === undefined && (mode === undefined || seed === undefined)) this.#menu();
    else if (selection.mode.daily && this.#showResultOf(selection.nextSeed())) return;
    else if (day && day < today()) {
      this.#stage(selection.createRun(), true);
      this.#ask(
        earlierDayCard(
          day,
          () => this.#playToday(),
          () => this.#begin(),
        ),
      );
    } else {
      this.#begin();
      this.#venue.page.showPrimer(controlList(selection.mode), selection.mode.turnBased === true);
    }
  }

  async openReplay(replay: Replay): Promise<void> {
    const Viewer = await loadViewer();
    if (!Viewer) throw new Error(NO_VIEWER);
    this.#selection.followReplay(replay);
    this.#watchUnlessSpoiling(Viewer, replay);
  }

  /** To the lobby, and from there to the room that the page's address names, if it names one. */
  async goOnline(): Promise<void> {
    const [offer, changes] = [this.#config.online, this.#changes];
    if (!offer || !serverAddress()) {
      this.#newGame("That link is to an online game, but this site has no server for one. You can play alone.");
      return;
    }
    const screens = import("./online-screens.ts").then(({ stayOnline }) => stayOnline);
    const loaded = await Promise.all([offer.load(), screens]).catch(() => undefined);
    if (changes !== this.#changes) return;
    if (!loaded) {
      this.#menu({ note: "Online play could not be loaded. Check your connection and reload, or play alone." });
      return;
    }
    const [online, stayOnline] = loaded;
    this.#clearStageFor(online.mode);
    const send = (signal: Signal, card?: Card, back?: () => void): void => this.#send(signal, card, back);
    this.#stay = stayOnline(this.#venue, online, send, () => this.#newGame());
    this.#session = this.#stay.session;
  }

  async watchMatch(replay: Replay, offer: OnlineOffer): Promise<void> {
    const [online, Viewer] = await Promise.all([offer.load(), loadViewer()]);
    if (!Viewer) throw new Error(NO_VIEWER);
    const mode = { ...online.mode, game: await withReleases(online.mode.game, replay) };
    this.#clearStageFor(mode);
    this.#session = new Viewer(this.#venue, mode, replay);
    this.#send("watch", undefined, () => this.#newGame());
  }

  /** The only way from one screen to another. */
  #send(signal: Signal, card?: Card, back?: () => void): void {
    const screen = nextScreen(this.#screen, signal);
    if (!screen) return;
    const isInPlay = screen === "playing" || screen === "online";
    this.#screen = screen;
    this.#changes++;
    this.#back = back;
    const shown = card ?? this.#usualCard();
    this.#venue.page.showScreen(screen, shown, this.#outcome !== undefined);
    if (this.#session && shown) this.#session.inspecting = false;
    this.#session?.setPace(isInPlay ? "running" : screen === "inspecting" ? "stepping" : "stopped");
  }

  #ask(card: Card): void {
    this.#send("ask", card, card.act);
  }

  #usualCard(): Card | undefined {
    if (this.#screen === "paused") return this.#pauseCard();
    if (this.#screen === "ended") return this.#endCard(false);
    return this.#screen === "leaving" ? this.#stay?.leavingCard() : undefined;
  }

  #newGame(note?: string): void {
    this.#selection.seed = undefined;
    forgetLink();
    this.#menu({ note });
  }

  #menu(more: Pick<StartOptions, "typed" | "isPicking" | "note"> = {}): void {
    const selection = this.#selection;
    this.#stage(selection.createRun(), true);
    const card = startCard({
      ...{ config: this.#config, selection, tries: this.#tries, ...more },
      onPlay: () => this.#begin(),
      onFriend: this.#config.online && serverAddress() ? () => void this.goOnline() : undefined,
      onResume: (saved) => this.#continue(saved),
      onResult: (run) => this.#showResult(run),
      onChange: (isPicking) => {
        // Or a reload would go back to the link's mode.
        if (isPicking && /[?&]mode=/i.test(location.search)) forgetLink();
        this.#menu({ isPicking });
      },
    });
    this.#send("menu", card);
  }

  /** A game that is in progress under the same seed is taken up, and not written over. */
  #begin(seed?: string): void {
    const selection = this.#selection;
    const run = selection.createRun(seed);
    const start = run.recording.replay();
    const saved = selection.mode.turnBased ? savedGame(start) : undefined;
    const play = (): void => {
      this.#stage(run);
      this.#send("begin");
    };
    selection.remember();
    if (saved) this.#continue(saved);
    else if (!this.#asksAboutRival(start, { action: "Play anyway", act: play })) play();
  }

  /** A turn-based game keeps its seed. Any other gets the next. */
  #restart(): void {
    const seed = this.#selection.mode.turnBased ? this.#seed : undefined;
    this.#giveUp({ action: "Restart", act: () => this.#begin(seed) });
  }

  #playToday(): void {
    this.#selection.seed = undefined;
    forgetLink();
    if (!this.#showResultOf(today())) this.#begin();
  }

  /** As it is in storage now, which a card that has been up for a while may not know. */
  #continue({ replay }: SavedGame, title?: string): void {
    const saved = savedGame(replay);
    if (!saved) this.#newGame(ENDED_ELSEWHERE);
    else if (!this.#resume(saved, title)) this.#newGame("That game is for rules that this page does not have.");
  }

  /** False if it is for rules that this page does not have. It is then left in storage. */
  #resume(saved: SavedGame, title = "Game in progress"): boolean {
    const [selection, { replay }] = [this.#selection, saved];
    const mode = Object.values(this.#config.modes).find(({ game }) => game.name === replay.game);
    const run = mode && playedThrough(mode, replay);
    if (!run) return false;
    selection.followReplay(replay);
    const act = (): void =>
      this.#offer({ ...run, from: saved }, title, "Resume", `${nameOf(mode, selection.name, saved)}.`);
    if (!this.#asksAboutRival(replay, { action: "Play anyway", act })) act();
    return true;
  }

  /** Whether another game in progress has the first try at this seed. `isReplay` makes any such game another. */
  #asksAboutRival(replay: Replay, anyway: Choice, isReplay = false): boolean {
    const [{ secret }, playing] = [this.#selection.mode, this.#tries.get(String(replay.seed))?.playing];
    if (!secret || !playing || (!isReplay && playing === identityOf(replay))) return false;
    for (const [name, mode] of Object.entries(this.#config.modes)) {
      const rival = savedGames(mode.game.name).find((saved) => identityOf(saved.replay) === playing);
      if (!rival) continue;
      this.#stage(this.#selection.createRun(), true);
      this.#ask(spoilsGameCard(secret, nameOf(mode, name, rival), () => this.#continue(rival), anyway));
      return true;
    }
    return false;
  }

  /** A replay shows its seed's secret, and so ends a try that is under way or still to come. */
  #watchUnlessSpoiling(Viewer: typeof ReplaySession, replay: Replay): void {
    const [{ secret }, seed] = [this.#selection.mode, String(replay.seed)];
    const anyway = { action: "Watch anyway", act: () => this.#watch(Viewer, replay) };
    if (this.#asksAboutRival(replay, anyway, true)) return;
    if (secret && isFromToday(seed) && !this.#tries.get(seed))
      this.#ask(spoilsDayCard(secret, seed, () => this.#newGame(), anyway));
    else anyway.act();
  }

  #offer(run: RecordedWorld, title: string, action: string, note: string): void {
    if (this.#selection.mode.ending(run.world)) {
      this.#showResult(run);
      return;
    }
    this.#stage(run);
    this.#send("offer", this.#pauseCard(title, action, [note]));
  }

  #watch(Viewer: typeof ReplaySession, replay: Replay): void {
    const selection = this.#selection;
    const { mode } = selection;
    const { page } = this.#venue;
    const [seed, outcome] = [String(replay.seed), this.#outcome];
    const takeOver = (run: RecordedWorld): void => {
      selection.seed = seed;
      this.#offer(
        run,
        "Your turn",
        "Play",
        "A run that is taken over is not scored. Restart to play this seed from its start.",
      );
    };
    this.#clearStage(seed, replay);
    this.#session = new Viewer(this.#venue, mode, replay, takeOver);
    if (mode.secret) this.#tries.close(seed);
    page.addReplayChoice({
      action: "Copy link",
      act: async () => page.showReport(await copyLink(replay, mode.secret)),
    });
    this.#send("watch", undefined, () => (outcome ? this.#showResult(outcome.run, outcome) : this.#newGame()));
  }

  #quickRestart(): void {
    const { panel } = this.#venue.page;
    const isRunning = ["playing", "paused", "inspecting", "ended", "reviewing"].includes(this.#screen);
    if (this.#selection.mode.turnBased || panel.isArriving) return;
    if (this.#screen === "asking") panel.choose("Restart");
    else if (isRunning) this.#restart();
  }

  /** Asks first, if there is anything to lose. */
  #giveUp({ action, act }: Choice): void {
    const session = this.#session;
    const confirmed = (): void => {
      if (session?.abandon() !== false) act();
    };
    const spendsTry = this.#selection.mode.secret !== undefined && !session?.uncounted;
    if (!session?.isAtStake) confirmed();
    else
      this.#send(
        "ask",
        giveUpCard(spendsTry, () => this.#send("begin"), { action, act: confirmed }),
      );
  }

  #pauseCard(title = "Paused", action = "Resume", notes: readonly string[] = []): Card {
    const session = this.#session;
    const menu = { action: "New game", act: () => this.#newGame() };
    const inspect = (): void => void Object.assign(session ?? {}, { inspecting: true });
    return {
      title,
      content: [...notes, ...controlList(this.#selection.mode)],
      action,
      act: () => this.#send("toggle"),
      others: [
        { action: "Restart", act: () => this.#restart() },
        { ...menu, act: () => (session?.isKept ? menu.act() : this.#giveUp(menu)) },
        ...(session?.inspecting === undefined ? [] : [{ action: "Inspect", act: inspect }]),
      ],
    };
  }

  #end(run: RecordedWorld, ending: Ending): void {
    const { mode, answer } = this.#selection;
    const { score = 0 } = ending;
    const [replay, uncounted] = [run.recording.replay(), this.#session?.uncounted];
    const table = tableOf(mode, answer, replay.version);
    const place = uncounted || score <= 0 ? -1 : table.add(score, fragmentOf(replay));
    this.#venue.speaker.play(isTriumph({ ending, place }, table) ? "fanfare" : "knell");
    this.#outcome = { run, replay, ending, uncounted, place };
    this.#send("end", this.#endCard(true));
  }

  /** Of the daily game's try that counted. False if there is none. */
  #showResultOf(seed: string): boolean {
    const replay = resultOf(this.#tries, seed);
    const run = replay && playedThrough(this.#selection.mode, replay);
    if (run) this.#showResult(run);
    return run !== undefined;
  }

  /** Of a run that ended earlier. It is not scored again. */
  #showResult(run: RecordedWorld, known?: Outcome): void {
    const ending = this.#selection.mode.ending(run.world) as Ending;
    this.#stage(run);
    this.#outcome = known ?? {
      run,
      replay: run.recording.replay(),
      ending,
      uncounted: this.#session?.uncounted,
      place: -1,
    };
    this.#send("end");
  }

  #endCard(sudden: boolean): Card {
    const outcome = this.#outcome as Outcome;
    const loading = loadViewer();
    const onWatch = async (): Promise<void> => {
      const changes = this.#changes;
      const Viewer = await loading;
      if (changes !== this.#changes) return;
      if (Viewer) this.#watchUnlessSpoiling(Viewer, outcome.replay);
      else this.#venue.page.panel.report(element("p", { role: "alert" }, NO_VIEWER));
    };
    return endCard(outcome, {
      ...{ selection: this.#selection, tries: this.#tries, panel: this.#venue.page.panel, sudden },
      onPlay: (seed) => this.#begin(seed),
      onToday: () => this.#playToday(),
      onWatch,
      onMenu: () => this.#newGame(),
      onAside: () => this.#send("back"),
    });
  }

  /** Gives a run the stage. One that is only a backdrop has a seed that will not be played. */
  #stage(run: RecordedWorld, isBackdrop = false): void {
    const { mode } = this.#selection;
    const start = run.recording.replay();
    forgetLinkedReplay();
    this.#clearStage(isBackdrop ? undefined : String(start.seed), start);
    this.#outcome = undefined;
    this.#session = new LiveSession(this.#venue, {
      ...{ mode, run, isBackdrop, tries: this.#tries },
      isEcho: () => this.#venue.page.menu.mayEchoOnPad,
      onAway: () => this.#send("away"),
      onInspect: (open) => this.#send(open ? "inspect" : "uninspect"),
      onRun: () => this.#send("toggle"),
      onOutdated: () => {
        const saved = savedGame(start);
        if (saved) this.#continue(saved, "Played on in another tab");
        else if (this.#session?.isAtStake) this.#newGame(ENDED_ELSEWHERE);
        else this.#begin(String(start.seed));
      },
      onEnd: (ending) => this.#end(run, ending),
    });
  }

  #clearStage(seed: string | undefined, { options = {} }: Replay): void {
    const { mode, answer } = this.#selection;
    const { scene } = mode;
    this.#endSession(scene.sizeOf ? { ...scene, sizes: [scene.sizeOf(options as never)] } : scene);
    this.#seed = seed;
    this.#venue.page.standing.begin(mode, tableOf(mode, answer), seed);
  }

  #clearStageFor({ scene }: WatchedMode): void {
    const { page, stage } = this.#venue;
    this.#endSession(scene);
    this.#outcome = undefined;
    page.standing.clear();
    page.hud.show({ readouts: {} });
    stage.render();
  }

  #endSession(scene: Scene): void {
    const { stage, page } = this.#venue;
    this.#session?.destroy();
    this.#session = this.#stay = undefined;
    this.#scene = scene;
    fitScene(stage, scene, page.scene);
    // Again, once the next session's words and buttons have taken their room.
    this.#observer.unobserve(page.scene);
    this.#observer.observe(page.scene);
  }
}
