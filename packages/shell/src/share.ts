import { type Replay, replayFromLink, replayToLink } from "carom";
import { element } from "./page/dom.ts";
import { capitalised } from "./words.ts";

/** The replay in this page's address, if it has one, or the start of one. A bad one throws. */
export function linkedReplay({ href, hash }: Location): Replay | undefined {
  const isReplay = /(#|%(25)*23)replay/i.test(href) || (hash.length > 1 && "#replay".startsWith(hash));
  return isReplay ? replayFromLink(href) : undefined;
}

/** So that a reload starts a game, once the player has moved on from a linked replay. */
export function forgetLinkedReplay(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** So that a reload brings the menu, once the player has asked for that. */
export function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}

/** What follows the page's address in a link to a replay; nothing, if that would be too long. */
export function fragmentOf(replay: Replay): string | undefined {
  try {
    return replayToLink(replay, "");
  } catch {
    return undefined;
  }
}

/** With a warning, if the replay shows a secret. */
export async function copyLink(replay: Replay, secret: string | undefined): Promise<HTMLElement> {
  const fragment = fragmentOf(replay);
  if (!fragment) return element("p", { role: "alert" }, "This run is too long for a link.");
  const value = location.origin + location.pathname + fragment;
  const report = await copy("link", element("input", { readonly: "", value, "aria-label": "Link to this replay" }));
  report.firstChild?.appendChild(
    new Text(secret ? ` It gives away ${secret}, so send it only to someone who has played.` : ""),
  );
  return report;
}

export function copyResult(text: string): Promise<HTMLElement> {
  return copy("result", element("textarea", { readonly: "", rows: "2", "aria-label": "Your result" }, text));
}

/** Copies a field's text, and returns a report that also shows it: not every page may use the clipboard. */
async function copy(noun: string, field: HTMLInputElement | HTMLTextAreaElement): Promise<HTMLElement> {
  field.addEventListener("focus", () => field.select());
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const said = element("p", { role: "alert" }, copied ? `${capitalised(noun)} copied.` : `Copy this ${noun}:`);
  return element("div", { class: "share" }, said, field);
}
