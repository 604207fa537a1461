export const WITH_A_FRIEND = "Play with a friend";
export const PLAY_TODAY = "Play today's";
export const NOT_SAVED = "Not saved: this browser's storage is full or blocked.";

/** "1 missile", "10,000 zombies". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
