// Whether the player has muted the games of this site. Format 1 is the text "true" or "false".
const KEY = "carom/muted/1";

export function wasMuted(): boolean {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}

export function rememberMuted(muted: boolean): void {
  try {
    localStorage.setItem(KEY, String(muted));
  } catch {
    // Where storage is full or forbidden, the choice lasts as long as the page.
  }
}
