// Whether the player has muted the games of this site. Format 1 is `{ "version": 1, "muted": true }`.
export const MUTE_KEY = "carom/settings/sound";

export function wasMuted(): boolean {
  try {
    const { version, muted } = JSON.parse(localStorage.getItem(MUTE_KEY) ?? "{}");
    return version === 1 && muted === true;
  } catch {
    return false;
  }
}

export function rememberMuted(muted: boolean): void {
  try {
    localStorage.setItem(MUTE_KEY, JSON.stringify({ version: 1, muted }));
  } catch {
    // Where storage is full or forbidden, the choice lasts as long as the page.
  }
}
