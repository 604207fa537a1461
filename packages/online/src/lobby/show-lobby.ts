import { badInput, checkFunction, checkName, checkOptions, messageOf } from "../../../core/src/internal.ts";
import { joinParty, type Party, type PartyOptions } from "../party.ts";
import { FULL } from "../refusals.ts";
import { codeInAddress, lastTicket, putCodeInAddress, savedName, savedTicket } from "./memory.ts";
import { Panel } from "./panel.ts";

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
  /** Leaves the room, and takes the lobby off the page. */
  destroy(): void;
}

/**
 * Shows all that comes before and between matches: making a room or joining one, its link and its code, who is
 * ready, a rematch, and why a connection failed. If the page's address is a link to a room, it joins that, and after
 * a reload it takes the same seat. In a match it shows only who is reconnecting.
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

  const panel = new Panel({
    create: () => void connect(undefined),
    join: (code) => void connect(code),
    rename(name): void {
      savedName.set(name);
      party?.setName(name);
    },
    toggleReady: () => party?.setReady(!party.lobby.members[party.lobby.seat]?.ready),
    leave(): void {
      destroy();
      onClose?.();
    },
  });

  async function connect(code: string | undefined): Promise<void> {
    panel.showConnecting();
    const join = (ticket: string | undefined): Promise<Party> =>
      joinParty(game, {
        server,
        code,
        name: panel.name.value,
        ticket: code === undefined ? undefined : ticket,
        onMatch,
        onChange: show,
      });
    try {
      // Another tab's seat is taken only if there is no other, so that two tabs can play each other.
      await join(savedTicket.get()).catch((error) =>
        messageOf(error) === FULL ? join(lastTicket.get()) : Promise.reject(error),
      );
    } catch (error) {
      // The link stays in the address, so that a reload tries it again.
      panel.showDoor(messageOf(error));
    }
  }

  function show(changed: Party): void {
    if (isGone) {
      changed.leave();
      return;
    }
    const isNew = changed !== party;
    party = changed.ended === undefined ? changed : undefined;
    if (changed.ended !== undefined) panel.showDoor(changed.ended);
    else {
      savedTicket.set(changed.ticket);
      if (isNew) lastTicket.set(changed.ticket);
      panel.showParty(changed, putCodeInAddress(changed.code));
    }
    onChange?.(changed);
  }

  function destroy(): void {
    if (isGone) return;
    isGone = true;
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
    destroy,
  };
}
