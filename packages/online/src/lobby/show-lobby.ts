import { badInput, checkFunction, checkName, checkOptions, messageOf } from "../../../core/src/internal.ts";
import { joinParty, type Party, type PartyOptions } from "../party.ts";
import { allTickets, codeInAddress, keepTicket, putCodeInAddress, savedName, savedTicket } from "./memory.ts";
import { Panel } from "./panel.ts";
import { isShort, newsIn } from "./words.ts";

/** For how long it tells news, such as who has left. */
const NEWS_MS = 6000;

/** What `showLobby` takes besides the game. */
export interface LobbyOptions extends Pick<PartyOptions, "onMatch" | "onChange"> {
  /** The lobby is added to it, as a `section.carom-lobby`, whose `data-stage` says what it is showing. */
  readonly container: HTMLElement;
  /** By default, what the page's `<meta name="carom-server">` says, or else the page's own site. */
  readonly server?: string;
  /** Called when the player has chosen to leave, or to play alone. The lobby has then gone. */
  readonly onClose?: () => void;
}

/** A lobby on the page. */
export interface LobbyView {
  /** While the player is in a room. */
  readonly party: Party | undefined;
  /** For a button of your own. It does what the lobby's does, and so asks first if that would give up a match. */
  leave(): void;
  /** Leaves the room, and takes the lobby off the page. */
  destroy(): void;
}

/**
 * Shows all that comes before and between matches: making a room or joining one, its link and its code, its
 * options, who is ready, the count-in, the result, a rematch, and why a connection failed. If the page's address is a
 * link to a room, it joins that, and after a reload it takes the same seat. In a match it shows only who has gone.
 */
export function showLobby(game: { readonly name: string; readonly version: number }, options: LobbyOptions): LobbyView {
  checkOptions("showLobby", options, ["container", "server", "onMatch", "onChange", "onClose"]);
  const { container, onMatch, onChange, onClose } = options;
  if (!(container instanceof HTMLElement)) throw badInput("showLobby: container", "an element", container);
  checkFunction("showLobby: onMatch", onMatch);
  if (onChange !== undefined) checkFunction("showLobby: onChange", onChange);
  if (onClose !== undefined) checkFunction("showLobby: onClose", onClose);
  if (options.server !== undefined) checkName("showLobby: server", options.server);
  const server = options.server ?? document.querySelector<HTMLMetaElement>('meta[name="carom-server"]')?.content ?? "/";
  let party: Party | undefined;
  let isGone = false;
  let isAskingToLeave = false;
  let seen: Party["lobby"] | undefined;
  let news = { words: "", timer: undefined as ReturnType<typeof setTimeout> | undefined };

  const panel = new Panel({
    create: () => void connect(undefined),
    join: (code) => void connect(code),
    rename(name): void {
      savedName.set(name);
      party?.setName(name);
    },
    toggleReady: () => party?.setReady(!party.lobby.members[party.lobby.seat]?.ready),
    toggleWatching: () => party?.setWatching(party.lobby.seat >= 0),
    choose: (chosen) => party?.setOptions(chosen),
    leave: () => (isAskingToLeave ? close() : leave()),
    stay: () => ask(false),
  });

  async function connect(code: string | undefined): Promise<void> {
    panel.showConnecting();
    const tickets = code === undefined ? {} : { ticket: savedTicket.get(), spareTickets: allTickets() };
    try {
      await joinParty(game, { server, code, name: panel.name.value, ...tickets, onMatch, onChange: follow });
    } catch (error) {
      // The link stays in the address, so that a reload tries it again.
      panel.showDoor(messageOf(error));
    }
  }

  function isAtStake(): boolean {
    const lobby = party?.lobby;
    return lobby?.phase === "playing" && lobby.members[lobby.seat]?.playing === true && !isShort(lobby);
  }

  function leave(): void {
    if (isAtStake()) ask(true);
    else close();
  }

  function close(): void {
    if (isGone) return;
    destroy();
    onClose?.();
  }

  function ask(isAsking: boolean): void {
    isAskingToLeave = isAsking;
    draw();
  }

  function tell(words: string): void {
    clearTimeout(news.timer);
    news = { words, timer: words ? setTimeout(() => tell(""), NEWS_MS) : undefined };
    draw();
  }

  function follow(changed: Party): void {
    if (isGone) changed.leave();
    else if (changed.ended === undefined) {
      const isNew = changed !== party;
      const words = newsIn(isNew ? undefined : seen, changed.lobby);
      [party, seen] = [changed, changed.lobby];
      if (isNew) keepTicket(changed.ticket);
      if (isNew || words) tell(words);
      else draw();
    } else if (changed === party) {
      party = undefined;
      panel.showDoor(changed.ended);
    }
    // The replay of a room that has closed may come after the player has gone on to another.
    if (!isGone && (party === undefined || party === changed)) onChange?.(changed);
  }

  function draw(): void {
    isAskingToLeave &&= isAtStake();
    if (party) panel.showParty(party, { link: putCodeInAddress(party.code), news: news.words, isAskingToLeave });
  }

  function destroy(): void {
    if (isGone) return;
    isGone = true;
    clearTimeout(news.timer);
    party?.leave();
    party = undefined;
    putCodeInAddress(undefined);
    panel.element.remove();
  }

  panel.name.value = savedName.get() ?? "";
  container.append(panel.element);
  const code = codeInAddress();
  if (code === undefined) panel.showDoor("");
  else void connect(code);
  return {
    get party(): Party | undefined {
      return party;
    },
    leave,
    destroy,
  };
}
