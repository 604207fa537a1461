// The fleet that is being placed, kept through a reload. It is the tab's own, as the seat is.
const KEY = "battleship/draft";

export function keptDraft(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepDraft(text: string | undefined): void {
  try {
    if (text === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, text);
  } catch {
    // Without storage the seat is not kept either.
  }
}
