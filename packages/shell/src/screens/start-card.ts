import type { Choice } from "../../../pixi/src/internal.ts";
import { today } from "../link.ts";
import { type GameConfig, type Mode, progressOf } from "../mode.ts";
import { type Card, controlList } from "../page/cards.ts";
import { element } from "../page/dom.ts";
import { modePicker, PromptField } from "../page/fields.ts";
import { scoreLists } from "../page/score-list.ts";
import { playedThrough } from "../session/resume.ts";
import type { RecordedWorld } from "../session/session.ts";
import { type SavedGame, savedGames } from "../storage/saved-games.ts";
import type { Tries } from "../storage/tries.ts";
import { capitalised, counted, WITH_A_FRIEND } from "../words.ts";
import { dailyNote, history, resultOf } from "./daily.ts";
import type { GameSelection } from "./game-selection.ts";
import { earlierTablesOf, tableOf } from "./high-scores.ts";

export interface StartOptions {
  readonly config: GameConfig;
  readonly selection: GameSelection;
  readonly tries: Tries;
  /** For the prompt, in place of the last answer. If it is bad, that is said at once. */
  readonly typed?: string;
  /** The mode has just been picked, so the picker keeps the focus. */
  readonly isPicking?: boolean;
  /** Something that the player should know. */
  readonly note?: string;
  readonly onPlay: () => void;
  readonly onResume: (saved: SavedGame) => void;
  readonly onResult: (run: RecordedWorld) => void;
  /** If the game can be played online from this site. */
  readonly onFriend?: () => void;
  readonly onChange: (isPicking: boolean) => void;
}

/** More games in progress than this come into sight as the later ones end. */
const LISTED = 3;

/** Its main button never leaves a game behind: it continues one, or shows a result, where there is one. */
export function startCard(options: StartOptions): Card {
  const { config, selection, tries, typed, isPicking = false, note, onChange } = options;
  const { mode } = selection;
  const field = mode.prompt && new PromptField(mode.prompt, typed ?? selection.answer ?? "");
  if (typed !== undefined) field?.read(typed);
  const play = (seed: string | undefined): void => {
    const given = field?.read();
    if (field && !given) return;
    selection.setOptions(given?.options);
    selection.seed = seed;
    options.onPlay();
  };
  const modes = modePicker(Object.keys(config.modes), selection.name, isPicking, (name) => {
    selection.name = name;
    onChange(true);
  });

  const saves = mode.turnBased ? savedGames(mode.game.name) : [];
  const isWanted = ({ replay }: SavedGame): boolean =>
    (selection.seed === undefined && !mode.daily) || String(replay.seed) === selection.nextSeed();
  const wanted = saves.filter(isWanted).slice(0, LISTED);
  const rest = saves.filter((saved) => !isWanted(saved)).slice(0, LISTED - wanted.length);
  const resume = (saved: SavedGame): Choice => ({
    action: `Continue ${nameOf(mode, selection.name, saved)}`,
    act: () => options.onResume(saved),
  });
  const isToday = mode.daily && selection.nextSeed() === today();
  const result = isToday ? resultOf(tries, today()) : undefined;
  const run = result && playedThrough(mode, result);
  const isSeen = isToday && tries.get(today()) !== undefined;
  const fresh = {
    action: isSeen ? "Practise" : wanted.length > 0 ? "New game" : "Play",
    act: () => play(selection.seed),
  };
  const [main, ...others] = [
    ...(run ? [{ action: "Today's result", act: () => options.onResult(run) }] : []),
    ...wanted.map(resume),
    ...(mode.daily && wanted.length > 0 ? [] : [fresh]),
    ...rest.map(resume),
    ...(mode.daily ? [] : [{ action: "Today's seed", act: () => play(today()) }]),
    ...(options.onFriend ? [{ action: WITH_A_FRIEND, act: options.onFriend }] : []),
  ];
  const headline = run && mode.ending(run.world)?.title;
  return {
    title: config.title,
    content: [
      modes,
      ...(note ? [element("p", { role: "alert", class: "notice" }, note)] : []),
      headline ? `Today: ${headline}. Only the first try counts.` : mode.goal,
      ...controlList(mode),
      ...(field ? [field.element] : []),
      ...(mode.daily ? [...history(mode, selection.name, tries), dailyNote(tries, () => onChange(false))] : []),
      scoresBeside(mode, field),
    ],
    ...main,
    others,
  };
}

/** Such as "Daily of 2026-12-24, 5 shots in". */
export function nameOf(mode: Mode, name: string, { replay }: SavedGame): string {
  const { daily, prompt, unit = "move" } = mode;
  const which = daily ? ` of ${replay.seed}` : prompt ? ` (${prompt.format(replay.options)})` : "";
  const world = playedThrough(mode, replay)?.world;
  return `${capitalised(name)}${which}${world ? `, ${counted(progressOf(mode, world), unit)} in` : ""}`;
}

/** They follow the answer as it is typed. */
function scoresBeside(mode: Mode, field: PromptField | undefined): HTMLElement {
  const holder = element("div", { class: "tables" });
  const fill = (): void => {
    const answer = field?.answer;
    const isKnown = !field || answer !== undefined;
    holder.replaceChildren(...(isKnown ? scoreLists(mode, tableOf(mode, answer), earlierTablesOf(mode, answer)) : []));
  };
  field?.element.addEventListener("input", fill);
  fill();
  return holder;
}
