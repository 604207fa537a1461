// What a lobby remembers: the room in the page's address, its seat for this tab, and the player's name.

const PARAMETER = "room";
const TICKET = "carom.ticket";
const KEPT_TICKETS = 20;
const NAME = "carom.name";

/** An empty one names no room. */
export function codeInAddress(): string | undefined {
  return new URLSearchParams(location.search).get(PARAMETER)?.trim() || undefined;
}

/** Makes this page's address the link to a room, or to none, and returns it. */
export function putCodeInAddress(code: string | undefined): string {
  const url = new URL(location.href);
  if (code === undefined) url.searchParams.delete(PARAMETER);
  else url.searchParams.set(PARAMETER, code);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
  return url.href;
}

export const savedTicket = slot("sessionStorage", TICKET);
const ticketList = slot("localStorage", "carom.tickets");
export const savedName = slot("localStorage", NAME);

/** Of every tab, the newest first, for a player who has closed theirs and opens the link again. */
export function allTickets(): string[] {
  return ticketList.get()?.split(" ") ?? [];
}

export function keepTicket(ticket: string): void {
  savedTicket.set(ticket);
  ticketList.set([...new Set([ticket, ...allTickets()])].slice(0, KEPT_TICKETS).join(" "));
}

/** A browser may refuse storage altogether. The lobby then works, and forgets. */
function slot(
  area: "sessionStorage" | "localStorage",
  key: string,
): { get(): string | undefined; set(text: string): void } {
  return {
    get(): string | undefined {
      try {
        return window[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(text): void {
      try {
        window[area].setItem(key, text);
      } catch {
        return;
      }
    },
  };
}
